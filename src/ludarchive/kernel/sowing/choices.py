"""The holes from which a player may sow, and which way."""

from ..core.log import Log
from ..core.state import Kind, State, bind, copy, move_of, offer, target_of
from .board import hole_count
from .relay import make_move
from .table import Direction, Feed, Rule, SowingRules, among


def may_lift(rules: SowingRules, state: State, hole: int, side: int) -> bool:
    """Whether a side may begin a move from a hole."""
    enough = state.cells[hole] >= max(rules.least_sown, 1)
    return (
        (state.holder[hole] == side) & enough & (not among(rules.barred_holes, rules.place[hole]))
    )


def can_sow(rules: SowingRules, state: State, side: int) -> bool:
    if not rules.least_sown and not rules.barred_holes:
        return state.on_board[side] > 0
    hole = 0
    while hole < hole_count(rules) and not may_lift(rules, state, hole, side):
        hole += 1
    return hole < hole_count(rules)


def list_sowings(rules: SowingRules, state: State, log: Log) -> None:
    state.move_count = 0
    first = 0 if rules.rounds else state.mover * rules.holes  # rounds may win holes in either row
    for hole in range(first, hole_count(rules) if rules.rounds else first + rules.holes):
        offer_hole(rules, state, hole, may_lift(rules, state, hole, state.mover))
    if rules.least_sown:
        bind(state, Rule.LEAST_SOWN)
    if rules.barred_holes:
        bind(state, Rule.BARRED_HOLES)
    if state.ply == 0 and rules.first_hole:
        keep_first_holes(rules, state)
    if rules.feed == Feed.NEVER_STARVE or (
        rules.feed and not can_sow(rules, state, 1 - state.mover)
    ):
        keep_feeding(rules, state, log)


def offer_hole(rules: SowingRules, state: State, hole: int, allowed: bool) -> None:
    if rules.direction in (Direction.ANTICLOCKWISE, Direction.CLOCKWISE):
        offer(state, move_of(Kind.SOW, hole, hole), allowed)
        return
    leftwards = 2 * rules.place[hole] - rules.holes - 1  # how far left of the middle of its row
    either = rules.direction == Direction.EITHER
    offer(
        state, move_of(Kind.SOW_ANTICLOCKWISE, hole, hole), allowed and (either or leftwards <= 0)
    )
    offer(state, move_of(Kind.SOW_CLOCKWISE, hole, hole), allowed and (either or leftwards >= 0))


def keep_first_holes(rules: SowingRules, state: State) -> None:
    """Of the moves listed, keep those with which the game may open."""
    bind(state, Rule.FIRST_HOLE)
    listed = state.move_count
    state.move_count = 0
    for index in range(listed):
        move = state.moves[index]
        offer(state, move, among(rules.first_hole, rules.place[target_of(move)]))


def keep_feeding(rules: SowingRules, state: State, log: Log) -> None:
    """Keep the moves that leave the opponent something to sow."""
    listed = state.move_count
    kept = 0
    for index in range(listed):
        move = state.moves[index]
        if feeds(rules, state, log, move):
            state.moves[kept] = move
            kept += 1
    if kept < listed and (kept > 0 or rules.feed == Feed.OR_STOP):
        bind(state, Rule.FEED)
        state.move_count = kept


def feeds(rules: SowingRules, state: State, log: Log, move: int) -> bool:
    """Try a move on a copy of the board, leaving no trace of it in the log."""
    on, laps, cycle = log.on, log.laps, log.cycle
    log.on = log.laps = log.cycle = 0
    copy(state, log.trial, hole_count(rules))
    make_move(rules, log.trial, log, move)
    log.on, log.laps, log.cycle = on, laps, cycle
    return can_sow(rules, log.trial, 1 - state.mover)
