"""Whole games between agents, added up as they are played."""

from typing import Annotated

from .agents.choose import choose
from .agents.desk import Desk
from .core.chance import MASK, reseed
from .core.state import MAX_SITES, Result, State, Termination, finish, origin_of, target_of
from .core.struct import Long, Struct, struct
from .game import Table, play, start

SCALE = 1000  # branching and coverage are kept in thousandths, so that sums are exact
RULE_BITS = 62
TERMINATIONS = 32


@struct
class Match(Struct):
    seed: int
    first_game: int
    games: int
    max_moves: int
    methods: Annotated[list[int], 2]
    budgets: Annotated[list[int], 2]


@struct
class Sums(Struct):
    total: Long
    squares: Long


@struct
class Totals(Struct):
    """Sums over games. Those of two batches add up to those of both."""

    results: Annotated[list[int], 5]
    terminations: Annotated[list[int], TERMINATIONS]
    rule_uses: Annotated[list[int], RULE_BITS]  # the games in which each rule was used
    moves: Sums
    branching: Sums
    coverage: Sums
    checksum: int  # of every move, to show that two hosts played the same games
    visited: Annotated[list[int], MAX_SITES]  # in the game being played


def play_match(table: Table, state: State, desk: Desk, match: Match, totals: Totals) -> None:
    for game in range(match.first_game, match.first_game + match.games):
        reseed(desk.dice, match.seed, game)
        start(table, state, desk.log)
        play_game(table, state, desk, match, totals)


def play_game(table: Table, state: State, desk: Desk, match: Match, totals: Totals) -> None:
    used = choices = checksum = 0
    while not state.result:
        if state.ply >= match.max_moves:
            finish(state, Result.UNFINISHED, Termination.MOVE_LIMIT)
            break
        choices += state.move_count
        move = choose(table, state, desk, match.methods[state.mover], match.budgets[state.mover])
        play(table, state, desk.log, move)
        used |= state.used
        totals.visited[origin_of(move)] = totals.visited[target_of(move)] = 1
        checksum = (checksum * 31 + move) & MASK

    totals.results[state.result] += 1
    totals.terminations[state.termination] += 1
    totals.checksum ^= checksum % 2147483647
    rule = 0
    while used:
        totals.rule_uses[rule] += used & 1
        used >>= 1
        rule += 1
    visited = 0
    for site in range(table.sites):
        visited += totals.visited[site]
        totals.visited[site] = 0
    add(totals.moves, state.ply)
    add(totals.branching, SCALE * choices // max(state.ply, 1))
    add(totals.coverage, SCALE * visited // table.sites)


def add(sums: Sums, value: int) -> None:
    sums.total += value
    sums.squares += value * value
