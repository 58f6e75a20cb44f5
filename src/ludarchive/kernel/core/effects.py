"""The effects that mean the same in every family, and the course of a moment.

At a moment its clauses are tried in order, each on the board as the last has left it. One may close
the moment, repeat itself, or hand the mover a choice. The moment then waits for the next move.
"""

from enum import IntEnum

from .agendas import set_count
from .book import THAT_MANY, Act, Book, Clause, Effect
from .log import Log, must_stop
from .moves import Kind, detail_of, kind_of, move_of, target_of, with_detail
from .state import (
    Base,
    Count,
    Result,
    State,
    abandon,
    finish,
    is_interrupted,
    offer,
    offer_pass,
    win_for,
)

MAX_TALLY = 9999
MAX_REPEATS = 10_000  # in one move


class Flow(IntEnum):
    """What follows an effect."""

    ON = 0
    OUT = 1  # of this clause, since there was nothing to choose
    REPEAT = 2
    WAIT = 3


def fire(state: State, clause: Clause) -> None:
    state.used[0] |= clause.uses
    state.used[1] |= clause.own


def bind_clause(state: State, clause: Clause) -> None:
    state.binding[0] |= clause.binds
    state.binding[1] |= clause.own


def amount_of(state: State, effect: Effect) -> int:
    return state.counts[Count.NUMBER] if effect.amount == THAT_MANY else effect.amount


def perform_common(book: Book, state: State, log: Log, slot: int, effect: Effect) -> int:
    """An effect that names no place."""
    act, target = effect.operation, effect.target ^ state.mover & effect.sided
    if act == Act.CLOSE_MOMENT:
        state.settled = 1
    elif act == Act.MOVE_AGAIN:
        state.again = 1
    elif act in (Act.SET, Act.ADD, Act.SUBTRACT):
        number = amount_of(state, effect) * (-1 if act == Act.SUBTRACT else 1)
        number += state.counts[target] * (act != Act.SET)
        set_count(book, state, target, min(max(number, 0), MAX_TALLY))
    elif act == Act.NOTE:
        bind_clause(state, book.clauses[slot])
    elif act == Act.REPEAT:
        log.repeats += 1
        if log.repeats > MAX_REPEATS or must_stop(log):
            abandon(state)
        return Flow.REPEAT
    elif not state.result:
        state.decider = slot
        if act == Act.STOP:
            state.stopping = effect.amount
        else:
            finish(state, win_for(target) if act == Act.WIN else Result.DRAW, effect.amount)
    return Flow.ON


def mark(state: State, effect: Effect, site: int) -> None:
    marks = state.marks[site] & ~effect.amount
    state.marks[site] = marks | effect.amount * (effect.operation == Act.MARK)


def offer_choice(state: State, site: int) -> None:
    """A place may name a site twice, and it is offered once."""
    move = move_of(Kind.CHOOSE, site, site)
    fresh = True
    for index in range(state.move_count):
        fresh &= state.moves[index] != move
    offer(state, move, fresh)


def offer_instead(state: State, slot: int) -> None:
    offer(state, with_detail(move_of(Kind.INSTEAD, 0, 0), slot), True)


def ask(state: State, clause: Clause, optional: int) -> int:
    """The mover's choices are listed. Wait for one, if there is any."""
    if state.move_count == 0 or state.result or state.stopping:
        state.move_count = 0
        return Flow.OUT
    bind_clause(state, clause)
    if optional:
        offer_pass(state)
    return Flow.WAIT


def wait(state: State, moment: int, turn: int, effect: int) -> None:
    state.waiting, state.waiting_turn, state.waiting_effect = moment, turn, effect


def still_to_try(state: State, turn: int, flow: int) -> int:
    """The clauses of a moment that may follow the one that has just had its turn."""
    if is_interrupted(state):
        return 0
    itself = (flow == Flow.REPEAT) << turn
    return itself if state.settled else itself | -2 << turn


def wait_instead(book: Book, state: State, moment: int, move: int) -> None:
    """Make ready to carry out the clause that a player has taken in place of a move."""
    turn = 0
    while book.agendas[moment].slots[turn] != detail_of(move):
        turn += 1
    state.settled = 1
    wait(state, moment, turn, 0)


def hear(state: State, move: int) -> None:
    """Take a move as the answer to a choice."""
    kind = kind_of(move)
    if kind == Kind.CHOOSE:
        state.places[Base.CHOSEN] = target_of(move)
    elif kind == Kind.NUMBER:
        state.counts[Count.NUMBER] = detail_of(move)
    elif kind in (Kind.ANTICLOCKWISE, Kind.CLOCKWISE):
        state.counts[Count.WAY] = kind - Kind.ANTICLOCKWISE


def flag(state: State, index: int, applies: bool) -> None:
    """Flag a listed move for `sift`, by turning it negative."""
    state.moves[index] ^= -1 * applies


def sift(state: State, clause: Clause) -> None:
    """Forbid, require or avoid the listed moves that a clause has flagged."""
    listed, flagged, effect = state.move_count, 0, clause.effects[0]
    for index in range(listed):
        flagged += state.moves[index] < 0
    requires = effect.operation == Act.REQUIRE
    left = flagged if requires else listed - flagged
    narrows = left < listed and (left > 0 or effect.operation == Act.FORBID)
    state.move_count = 0
    for index in range(listed):
        move = state.moves[index]
        offer(state, max(move, ~move), not narrows or (move < 0) == requires)
    state.binding[0] |= clause.binds | effect.uses * (flagged > 0) | clause.uses * narrows
    state.binding[1] |= clause.own * narrows
