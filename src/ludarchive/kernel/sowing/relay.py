"""A whole move: lap after lap, and what its last counter does."""

from ..core.log import Log
from ..core.state import NOWHERE, Kind, State, kind_of, target_of, use
from .board import ANTICLOCKWISE, CLOCKWISE, following, loose
from .captures import capture, capture_at_gap
from .counts import capture_by_count
from .endless import never_ends, rule_on_endless
from .lap import IN_STORE, sow_lap
from .opening import first_to_play, make_opening
from .owning import own_hole
from .singles import review_phase
from .table import Direction, EmptyRow, LastInStore, Relay, Rule, SowingRules


def make_move(rules: SowingRules, state: State, log: Log, move: int) -> int:
    """Sow as a move says. Gives the side that moves next."""
    use(state, Rule.DIRECTION)
    clockwise = rules.direction == Direction.CLOCKWISE or kind_of(move) == Kind.SOW_CLOCKWISE
    state.way = CLOCKWISE if clockwise else ANTICLOCKWISE
    state.last_sower = state.mover
    if state.opening:
        make_opening(rules, state, log, target_of(move))
        return first_to_play(rules, state)
    if sow(rules, state, log, target_of(move)) == IN_STORE:
        use(state, Rule.LAST_IN_STORE)
        if rules.last_in_store == LastInStore.MOVES_AGAIN:
            return state.mover
    return 1 - state.mover


def sow(rules: SowingRules, state: State, log: Log, hole: int) -> int:
    """Sow from a hole, and on for as long as the rules say. Gives where the last counter fell."""
    use(state, Rule.SOW)
    while True:
        last = sow_lap(rules, state, log, hole)
        review_phase(rules, state, False)
        if last >= IN_STORE or stops_short(rules, state, log, last):
            return last
        hole = next_lap(rules, state, last)
        if hole == NOWHERE:
            end_move(rules, state, log, last)
            return last
        if rules.empty_row == EmptyRow.ENDS_AT_ONCE and a_row_is_empty(state):
            return last
        use(state, Rule.RELAY)
        if never_ends(rules, state, log, hole):
            rule_on_endless(rules, state, log)
            return last


def stops_short(rules: SowingRules, state: State, log: Log, last: int) -> bool:
    """A last counter ends the move if it falls in an owned hole, wins one, or captures by count."""
    if not loose(state, last):
        return True
    if rules.owning and own_hole(rules, state, log, last):
        return True
    return rules.capture_count != 0 and capture_by_count(rules, state, log, last)


def next_lap(rules: SowingRules, state: State, last: int) -> int:
    """The hole from which the move goes on, or NOWHERE."""
    if rules.relay == Relay.NONE:
        return NOWHERE
    if rules.relay != Relay.NEXT_HOLE and state.cells[last] == 1:
        return NOWHERE
    if rules.relay == Relay.OCCUPIED:
        return last
    hole = following(rules, state, last)
    return hole if loose(state, hole) else NOWHERE


def end_move(rules: SowingRules, state: State, log: Log, last: int) -> None:
    """A move captures from the empty hole where it ends, or failing that at a gap."""
    before = state.taken[state.mover]
    if state.cells[last] == 1:
        capture(rules, state, log, last)
    if rules.gap_capture and state.taken[state.mover] == before:
        capture_at_gap(rules, state, log, last)


def a_row_is_empty(state: State) -> bool:
    return state.on_board[0] == 0 or state.on_board[1] == 0
