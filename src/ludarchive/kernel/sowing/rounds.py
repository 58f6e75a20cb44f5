"""The end of a round, and filling the holes from the takings for the next."""

from ..core.agendas import set_count
from ..core.book import Moment
from ..core.chance import lot_for
from ..core.log import Event, Log, report
from ..core.state import Count, Result, State, bind, most_captures, offer, use, win_for
from .board import add, award, full, hand_to
from .table import CloseFrom, Holder, PartHoleful, Rounds, RoundStarter, Rule, SowingRules, Winner
from .tests import can_sow


def result_of_round(rules: SowingRules, state: State, log: Log) -> int:
    use(state, Rule.WINNER)
    if rules.winner == Winner.MOST_CAPTURES:
        for hole in range(rules.sites):
            holder = state.sowing.holder[hole]
            if Holder.OWNED_BY_SOUTH <= holder <= Holder.OWNED_BY_NORTH and state.cells[hole]:
                award(state, log, hole, holder & 1, state.cells[hole])
        return most_captures(state)
    south, north = can_sow(rules, state, log, 0), can_sow(rules, state, log, 1)
    if south != north:
        return win_for(0 if south else 1)
    return Result.DRAW if south else win_for(state.sowing.last_sower)


def offer_lots(rules: SowingRules, state: State) -> bool:
    """Wait for a lot, if each side has half a holeful over. Says whether one is due."""
    for side in range(2):
        if state.counts[Count.TAKEN + side] % rules.counters * 2 != rules.counters:
            return False
    state.waiting, state.throwing, state.move_count = Moment.ROUND_BEGINS, 1, 0
    bind(state, Rule.ODD_COUNTERS)
    for side in range(2):
        offer(state, lot_for(side), True)
    return True


def settle_lot(rules: SowingRules, state: State, winner: int) -> None:
    state.waiting = state.throwing = 0
    state.sowing.lots += 1
    state.counts[Count.TAKEN + winner] += rules.counters // 2
    state.counts[Count.TAKEN + 1 - winner] -= rules.counters // 2


def holes_won(rules: SowingRules, state: State, side: int) -> int:
    """How many of the opponent's holes a side's takings are worth, beyond its own."""
    surplus = max(state.counts[Count.TAKEN + side] - rules.held[side] * rules.counters, 0)
    part = surplus if rules.part_holeful == PartHoleful.FIRST_ONLY else surplus % rules.counters
    if rules.part_holeful and rules.counters // 2 < part < rules.counters:
        use(state, Rule.PART_HOLEFUL)
        surplus += rules.counters
    return min(surplus // rules.counters, rules.held[1 - side])


def nth_to_fill(rules: SowingRules, side: int, nth: int) -> int:
    """A side is filled towards the end at which holes go without."""
    if rules.close_from == CloseFrom.LEFT:
        nth = rules.held[side] - 1 - nth
    return rules.refilling[side * rules.held[0] + nth]


def can_refill(rules: SowingRules, state: State, side: int) -> bool:
    """Whether a side will have a hole with counters in the next round."""
    if rules.rounds == Rounds.WIN_HOLES:
        return holes_won(rules, state, 1 - side) < rules.held[side]
    if rules.rounds == Rounds.BY_CLAUSES:
        return state.counts[Count.TAKEN + side] > 0
    for nth in range(rules.held[side]):
        counters = full(rules, nth_to_fill(rules, side, nth))
        if counters:
            return state.counts[Count.TAKEN + side] >= counters
    return False


def refill(rules: SowingRules, state: State, log: Log, result: int) -> None:
    """Make ready for a new round. The last had this result."""
    use(state, Rule.ROUND_STARTER)
    set_count(rules.book, state, Count.ROUND, state.counts[Count.ROUND] + 1)
    report(log, Event.ROUND, 0, state.counts[Count.ROUND])
    if rules.rounds == Rounds.WIN_HOLES:
        share_by_takings(rules, state, log)
    else:
        refill_side(rules, state, log, 0)
        refill_side(rules, state, log, 1)
    state.counts[Count.QUIET] = state.remembered = state.again = 0
    state.mover, state.sowing.unplayed = next_starter(rules, state, result), 1
    state.counts[Count.STARTER + state.mover], state.counts[Count.STARTER + 1 - state.mover] = 1, 0


def next_starter(rules: SowingRules, state: State, result: int) -> int:
    if rules.round_starter == RoundStarter.SOUTH:
        return 0
    if rules.round_starter == RoundStarter.ALTERNATE or result == Result.DRAW:
        return state.counts[Count.STARTER]
    winner = result - Result.FIRST
    return winner if rules.round_starter == RoundStarter.WINNER else 1 - winner


def refill_side(rules: SowingRules, state: State, log: Log, side: int) -> None:
    """Fill a side's holes in order, until its takings will not fill the next."""
    short = False
    for nth in range(rules.held[side]):
        hole = nth_to_fill(rules, side, nth)
        wanted = 0 if rules.rounds == Rounds.BY_CLAUSES else full(rules, hole)
        short = short or state.counts[Count.TAKEN + side] < wanted
        closed = short and rules.rounds == Rounds.CLOSE_HOLES
        hand_to(state, log, hole, Holder.CLOSED if closed else side)
        if short:
            use(state, Rule.CLOSE_FROM)
        else:
            put_back(state, log, hole, side, wanted)


def share_by_takings(rules: SowingRules, state: State, log: Log) -> None:
    """The richer side's holes run on along the track into the other's. All are filled again."""
    for side in range(2):
        lost = holes_won(rules, state, 1 - side)
        for nth in range(rules.held[side]):
            hand_to(state, log, nth_to_fill(rules, side, nth), side ^ (nth < lost))
    for lender in range(2):  # then odd counters make up what the other side lacks
        for hole in range(rules.held[0] + rules.held[1]):
            wanted = max(rules.counters - state.cells[hole], 0)
            put_back(state, log, hole, state.sowing.holder[hole] ^ lender, wanted)


def put_back(state: State, log: Log, hole: int, side: int, wanted: int) -> None:
    counters = min(wanted, state.counts[Count.TAKEN + side])
    if counters:
        state.counts[Count.TAKEN + side] -= counters
        log.spent[side] += counters * log.on
        add(state, hole, counters)
        report(log, Event.SOUTH_FILLS + side, hole, counters)
