"""A turn in a race: throws, the moves that use them, and the end of the game."""

from ..core.agendas import wake_all
from ..core.book import Moment
from ..core.chance import Odds
from ..core.log import Log
from ..core.moves import Kind, detail_of, kind_of
from ..core.speed import apart
from ..core.state import (
    Count,
    Result,
    State,
    Termination,
    bind,
    end_turn,
    finish,
    is_interrupted,
    most_captures,
    offer,
    offer_pass,
    recall,
    stirred,
    use,
    win_for,
)
from .board import call_roll, set_out
from .effects import carry_out, run_moment
from .listing import list_instead, list_moves, look_back
from .moves import advance
from .numbers import gain, put_by
from .table import FurtherThrows, Goal, MustUse, RaceRules, Rule, Stage, Tallied

OF_A_THROW = 1 << Rule.DICE | 1 << Rule.BIAS | 1 << Rule.VALUES | 1 << Rule.DICE_USE


@apart
def start_race(rules: RaceRules, odds: Odds, state: State, log: Log) -> None:
    set_out(rules, state)
    call_roll(rules, state)
    wake_all(rules.book, state)
    for _ in range(2):
        run_moment(rules, state, log, Moment.ROUND_BEGINS)
        state.mover ^= 1
    begin_turn(rules, state, log)
    go_on(rules, odds, state, log)


@apart
def resume_race(rules: RaceRules, odds: Odds, state: State, log: Log) -> None:
    """Make ready to play on from whatever stands on the board."""
    call_roll(rules, state)
    wake_all(rules.book, state)
    begin_turn(rules, state, log)
    go_on(rules, odds, state, log)


@apart
def play_race(rules: RaceRules, odds: Odds, state: State, log: Log, move: int) -> None:
    kind, state.throwing = kind_of(move), 0
    if kind == Kind.THROW:
        receive_throw(rules, state, log, detail_of(move))
    else:
        forced = kind == Kind.PASS and state.move_count == 1
        state.counts[Count.PASSES] = (state.counts[Count.PASSES] + 1) * forced
        state.counts[Count.QUIET] += 1
        if kind == Kind.ADVANCE:
            advance(rules, state, log, move)
        else:
            state.race.number_count, state.race.stage = 0, Stage.DONE
        if kind == Kind.INSTEAD:
            carry_out(rules, state, log, detail_of(move))
    go_on(rules, odds, state, log)


def receive_throw(rules: RaceRules, state: State, log: Log, index: int) -> None:
    race, counts, throw = state.race, state.counts, rules.throws[index]
    same = counts[Tallied.THROWS] > 0 and counts[Tallied.THROW] == throw.value
    counts[Tallied.RUNNING] = counts[Tallied.RUNNING] * same + 1
    counts[Tallied.THROW], counts[Tallied.DOUBLE] = throw.value, throw.double
    counts[Tallied.THROWS] += 1
    counts[Tallied.OWED] -= 1
    counts[Tallied.ADDING] = 0
    race.casts[state.mover] += 1
    race.thrown, race.stage, race.fresh = index, Stage.THROWN, race.number_count
    for each in range(throw.number_count):
        gain(state, throw.numbers[each])
    state.used[0] |= OF_A_THROW
    run_moment(rules, state, log, Moment.DICE_FALL)
    put_by(rules, state)


def begin_turn(rules: RaceRules, state: State, log: Log) -> None:
    counts, race = state.counts, state.race
    counts[Count.CAPTURES] = counts[Tallied.HITS] = counts[Tallied.THROWS] = 0
    counts[Tallied.THROW] = counts[Tallied.RUNNING] = counts[Tallied.DOUBLE] = 0
    counts[Tallied.OWED], race.stage = 1, Stage.DONE
    race.number_count = race.made = race.spent = 0
    look_back(rules, state, log)
    if rules.book.remembers:
        fingerprint = counts[Tallied.KEPT] << 16 ^ counts[Tallied.KEPT + 1]
        for stop in range(rules.stops):
            marks = state.marks[rules.site_at[stop]]
            fingerprint = stirred(fingerprint, race.standing[stop] << 8 | marks)
        recall(state, fingerprint, rules.book.tallies_end)
    if not is_interrupted(state):
        run_moment(rules, state, log, Moment.TURN_BEGINS)


@apart
def go_on(rules: RaceRules, odds: Odds, state: State, log: Log) -> None:
    """Until there is a throw or a move to make, or the game is over. A new turn is owed a throw."""
    race, counts = state.race, state.counts
    while not is_over(rules, state):
        state.move_count = 0
        if race.stage == Stage.ENDED:
            counts[Tallied.OWED], race.number_count, race.stage = 0, 0, Stage.DONE
        saving = rules.further_throws == FurtherThrows.SAVED_UP
        if counts[Tallied.OWED] and (saving or race.number_count == 0):
            state.throwing = 1
            state.binding[0] |= (race.number_count > 0) << Rule.FURTHER_THROWS
            for index in range(odds.count):
                offer(state, odds.moves[index], True)
            return
        offer_moves(rules, state, log)
        if is_over(rules, state) or state.move_count:
            return
        run_moment(rules, state, log, Moment.TURN_ENDS)
        if not is_over(rules, state):
            end_turn(state)
            begin_turn(rules, state, log)


def offer_moves(rules: RaceRules, state: State, log: Log) -> None:
    """A throw is always answered, if only by a pass. A number that is kept need never be used."""
    race = state.race
    owing = race.number_count > 0 or race.stage == Stage.THROWN
    if not owing and not (race.stage and state.counts[Tallied.KEPT + state.mover]):
        return
    list_moves(rules, state, log)
    listed = state.move_count
    if owing and not listed and not state.result:
        run_moment(rules, state, log, Moment.NO_MOVE)
    if owing:
        list_instead(rules, state, log)
    optional = race.number_count == 0 or rules.must_use == MustUse.OPTIONAL
    if optional if listed else owing:
        offer_pass(state)
    if race.number_count and (not listed or rules.must_use != MustUse.MOST):
        bind(state, Rule.MUST_USE)


def is_over(rules: RaceRules, state: State) -> bool:
    """If play has stopped, give the result."""
    for side in range(2 * (not is_interrupted(state))):
        left = state.counts[Count.PIECES + side]
        if rules.reduced_to and left + state.counts[Tallied.OFF + side] <= rules.reduced_to:
            use(state, Rule.REDUCED_TO)
            finish(state, win_for(1 - side), Termination.FEW_PIECES)
        elif left == 0 and rules.goal != Goal.BY_CLAUSES:
            state.stopping = Termination.NO_PIECES
    if not is_interrupted(state):
        return False
    if not state.result:
        use(state, Rule.GOAL)
    finish(state, winner(rules, state), state.stopping)
    return True


def winner(rules: RaceRules, state: State) -> int:
    if rules.goal == Goal.MOST_CAPTURES:
        return most_captures(state)
    for side in range(2 * (rules.goal != Goal.BY_CLAUSES)):
        escaped = state.counts[Tallied.OFF + side] * (rules.goal == Goal.CAPTURES_ALL)
        if state.counts[Count.PIECES + side] + escaped == 0:
            return win_for(1 - side)
    return Result.DRAW
