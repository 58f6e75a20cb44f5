"""A game of several rounds, each begun by filling the holes again from the takings."""

from ..core.log import Event, Log, report
from ..core.state import Holder, Result, State, use
from .board import hand_to, hole_count, row_of, take_stock
from .table import CloseFrom, Rounds, RoundStarter, Rule, SowingRules


def wins_holes(rules: SowingRules) -> bool:
    return rules.rounds in (Rounds.WIN_HOLES, Rounds.WIN_HOLES_ROUNDED)


def holes_won(rules: SowingRules, state: State, side: int) -> int:
    """How many of the opponent's holes a side's takings are worth, beyond its own row."""
    surplus = max(state.taken[side] - rules.holes * rules.counters, 0)
    if rules.rounds == Rounds.WIN_HOLES_ROUNDED:
        surplus += (rules.counters - 1) // 2
    return min(surplus // rules.counters, rules.holes)


def nth_to_fill(rules: SowingRules, side: int, nth: int) -> int:
    """A row is filled towards the end at which holes go without."""
    return side * rules.holes + (
        rules.holes - 1 - nth if rules.close_from == CloseFrom.LEFT else nth
    )


def can_refill(rules: SowingRules, state: State, side: int) -> bool:
    """Whether a side will have a hole with counters in the next round."""
    if wins_holes(rules):
        return holes_won(rules, state, 1 - side) < rules.holes
    for nth in range(rules.holes):
        full = rules.full[nth_to_fill(rules, side, nth)]
        if full:
            return state.taken[side] >= full
    return False


def begin_round(rules: SowingRules, state: State, log: Log, result: int) -> None:
    """The board is empty, and the last round had this result."""
    use(state, Rule.ROUND_STARTER)
    state.round += 1
    report(log, Event.ROUND, 0, state.round + 1)
    if wins_holes(rules):
        share_by_takings(rules, state, log)
    else:
        refill_row(rules, state, log, 0)
        refill_row(rules, state, log, 1)
    take_stock(rules, state)
    state.singles = state.quiet = state.remembered = 0
    state.mover = state.starter = next_starter(rules, state, result)


def next_starter(rules: SowingRules, state: State, result: int) -> int:
    if rules.round_starter == RoundStarter.SOUTH:
        return 0
    if rules.round_starter == RoundStarter.ALTERNATE or result == Result.DRAW:
        return 1 - state.starter
    winner = result - Result.FIRST
    return winner if rules.round_starter == RoundStarter.WINNER else 1 - winner


def refill_row(rules: SowingRules, state: State, log: Log, side: int) -> None:
    """Fill a side's holes in order, until its takings will not fill the next."""
    short = False
    for nth in range(rules.holes):
        hole = nth_to_fill(rules, side, nth)
        short = short or state.taken[side] < rules.full[hole]
        closed = short and rules.rounds == Rounds.CLOSE_HOLES
        hand_to(state, log, hole, Holder.CLOSED if closed else side)
        if short:
            use(state, Rule.CLOSE_FROM)
        else:
            put_back(state, log, hole, side, rules.full[hole])


def share_by_takings(rules: SowingRules, state: State, log: Log) -> None:
    """The richer side's holes run on anticlockwise into the other row. All are filled again."""
    for hole in range(hole_count(rules)):
        side = row_of(rules, hole)
        lost = hole % rules.holes < holes_won(rules, state, 1 - side)
        hand_to(state, log, hole, 1 - side if lost else side)
    for hole in range(hole_count(rules)):
        side = state.holder[hole]
        put_back(state, log, hole, side, rules.counters)
    for hole in range(hole_count(rules)):  # odd counters make up what the other side lacks
        put_back(state, log, hole, 1 - state.holder[hole], rules.counters - state.cells[hole])


def put_back(state: State, log: Log, hole: int, side: int, wanted: int) -> None:
    counters = min(wanted, state.taken[side])
    if counters:
        state.taken[side] -= counters
        state.cells[hole] += counters
        report(log, Event.SOUTH_FILLS + side, hole, counters)
