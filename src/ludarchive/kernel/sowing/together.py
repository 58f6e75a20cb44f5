"""Both players sowing at once. They take turns by the hole, and not by the move.

Each chooses a move before either lifts anything. The state holds one player's move as usual, and the
other's in `other`, with its lifted counters in that player's hand. Whoever finishes first moves next.
"""

from ..core.book import Moment
from ..core.log import Log, must_stop
from ..core.moves import Kind, detail_of, kind_of
from ..core.speed import apart
from ..core.state import (
    BASES,
    COUNTS,
    NO_MOVE,
    NOWHERE,
    Count,
    State,
    Together,
    abandon,
    end_turn,
    is_interrupted,
    use,
)
from .carrying import put_handful_aside
from .effects import end_lap
from .lap import begin_lap, go_to_next_hole, lift_for
from .listing import keep_successes
from .relay import sow_on, take_up
from .table import Rule, SowingRules
from .tests import due

MAX_STEPS = 20_000  # of both together, before the game is given up


@apart
def play_together(rules: SowingRules, state: State, log: Log, move: int) -> None:
    """Go on until one of them has something to choose, or both have finished."""
    sowing = state.sowing
    sowing.lap.move = move
    if sowing.together == Together.CHOOSING:
        sowing.together, sowing.other.move, sowing.other_again = Together.BOTH, NO_MOVE, 0
        for count in range(COUNTS):
            sowing.other_counts[count] = 0
        for base in range(BASES):
            sowing.other_places[base] = NOWHERE
        change_hands(state)
        return
    if sowing.other.move != NO_MOVE and not state.waiting:  # whoever chose first begins
        change_hands(state)
    use(state, Rule.PACE)
    hurrying = False
    for _ in range(MAX_STEPS):
        is_over = step(rules, state, log)
        if is_interrupted(state) or (is_over and not finish_move(state)):
            return
        hurrying = rules.pace == state.mover + 1 and not hurrying
        if sowing.together == Together.BOTH and not hurrying:
            change_hands(state)
        if must_stop(log):
            break
    abandon(state)


def step(rules: SowingRules, state: State, log: Log) -> bool:
    """Take up a decision, or go one hole on. Says whether the move is over."""
    sowing = state.sowing
    move, sowing.lap.move = sowing.lap.move, NO_MOVE
    if move == NO_MOVE:
        if state.counts[Count.HANDFUL]:
            go_to_next_hole(rules, state, log)
        if state.counts[Count.HANDFUL] or is_interrupted(state):
            return False
        end_lap(rules, state, log, due(rules, state, Moment.LAP_ENDS))
    elif (kind_of(move) == Kind.PASS and not state.waiting) or not take_up(rules, state, log, move):
        return True
    elif state.waiting and kind_of(move) == Kind.INSTEAD:
        keep_successes(rules, state, log, rules.book.clauses[detail_of(move)])
    if sowing.together == Together.BOTH and sowing.onward != NOWHERE and not is_interrupted(state):
        lift_for(rules, state, log, begin_lap(state, log))
        return False
    laps, log.laps = log.laps, 0  # the search for an endless relay counts from here
    sow_on(rules, state, log)
    log.laps += laps
    return True


def finish_move(state: State) -> bool:
    """Says whether the other player now goes on alone."""
    moves_again = state.again
    end_turn(state)
    if moves_again:
        return False
    if state.sowing.together == Together.ALONE:
        state.sowing.together = Together.NO
        return False
    state.sowing.together = Together.ALONE
    state.mover ^= 1
    change_hands(state)
    return True


def change_hands(state: State) -> None:
    """Put the mover's move aside, and take up the other player's."""
    sowing, counts = state.sowing, state.counts
    one, other = sowing.lap, sowing.other
    one.move, other.move = other.move, one.move
    one.stop, other.stop = other.stop, one.stop
    one.origin, other.origin = other.origin, one.origin
    one.store_next, other.store_next = other.store_next, one.store_next
    state.again, sowing.other_again = sowing.other_again, state.again
    for base in range(BASES):
        state.places[base], sowing.other_places[base] = (
            sowing.other_places[base],
            state.places[base],
        )
    counts[Count.HAND + state.mover] += counts[Count.HANDFUL]
    for count in range(Count.CAPTURES, Count.NUMBER + 1):
        if count != Count.CROWDED:
            counts[count], sowing.other_counts[count] = sowing.other_counts[count], counts[count]
    state.mover ^= 1
    counts[Count.HANDFUL] = min(counts[Count.HANDFUL], counts[Count.HAND + state.mover])
    counts[Count.HAND + state.mover] -= counts[Count.HANDFUL]


def call_off(state: State, log: Log) -> None:
    """Play has stopped, and what the other player has lifted goes to their takings."""
    if state.sowing.together == Together.BOTH:
        change_hands(state)
        put_handful_aside(state, log)
        change_hands(state)
    state.sowing.together = Together.NO
