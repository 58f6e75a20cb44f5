"""Relays that never end, found by their cycle and not by their length.

This is Brent's method: remember one moment of the move, and a much later one if that does not come
again. A cycle may be millions of laps long, so the last few that were long are remembered.
"""

from ..core.log import Log, must_stop
from ..core.speed import apart
from ..core.state import (
    COUNTS,
    Base,
    Count,
    Result,
    State,
    Termination,
    abandon,
    finish,
    use,
    win_for,
)
from .table import MAX_ENDLESS, Endless, Rule, Snapshot, SowingRules

FIRST_LOOK = 16  # nearly every move is over before this lap
LONG = 64 * FIRST_LOOK
MAX_LAPS = 20_000_000  # past this, with no cycle found, the game is left unfinished


@apart
def stop_if_endless(rules: SowingRules, state: State, log: Log) -> None:
    """Asked before each lap after the first look."""
    if must_stop(log):
        abandon(state)
    elif log.laps == LONG and not log.on and recognise(rules, state, log):
        rule_on_endless(rules, state, log)
    elif log.laps in (FIRST_LOOK, 64 * rules.seen_lap):
        rules.seen_lap = log.laps
        photograph(rules, state, rules.seen)
    elif log.laps >= MAX_LAPS or is_as(rules, state, rules.seen):
        log.cycle = log.laps - rules.seen_lap if log.laps < MAX_LAPS else 0
        if log.laps > LONG and not log.on:
            remember(rules, state, log)
        rule_on_endless(rules, state, log)


def rule_on_endless(rules: SowingRules, state: State, log: Log) -> None:
    if log.cycle == 0:
        abandon(state)
        return
    use(state, Rule.ENDLESS)
    if rules.endless == Endless.LOSES:
        finish(state, win_for(1 - state.mover), Termination.ENDLESS_MOVE)
    else:
        result = Result.DRAW if rules.endless == Endless.DRAW else Result.UNFINISHED
        finish(state, result, Termination.ENDLESS_MOVE)


def recognise(rules: SowingRules, state: State, log: Log) -> bool:
    """Skip to the end of a long move that has been followed before, or else note how it stands."""
    for index in range(MAX_ENDLESS):
        known = rules.endless_moves[index]
        alike = known.used_before[0] == state.used[0] and known.used_before[1] == state.used[1]
        if known.laps and alike and is_as(rules, state, known.before):
            restore(rules, state, known.after)
            log.laps, log.cycle = known.laps, known.cycle
            state.used[0], state.used[1] = known.used[0], known.used[1]
            return True
    fresh = rules.endless_moves[rules.endless_count % MAX_ENDLESS]
    fresh.laps, fresh.used_before[0], fresh.used_before[1] = 0, state.used[0], state.used[1]
    photograph(rules, state, fresh.before)
    return False


def remember(rules: SowingRules, state: State, log: Log) -> None:
    fresh = rules.endless_moves[rules.endless_count % MAX_ENDLESS]
    photograph(rules, state, fresh.after)
    fresh.laps, fresh.cycle = log.laps, log.cycle
    fresh.used[0], fresh.used[1] = state.used[0], state.used[1]
    rules.endless_count += 1


def photograph(rules: SowingRules, state: State, snapshot: Snapshot) -> None:
    snapshot.onward, snapshot.manner = state.sowing.onward, state.sowing.manner
    snapshot.origin, snapshot.chosen = state.places[Base.ORIGIN], state.places[Base.CHOSEN]
    snapshot.mover = state.mover
    for index in range(COUNTS):
        snapshot.counts[index] = state.counts[index]
    for hole in range(rules.sites):
        snapshot.cells[hole], snapshot.marks[hole] = state.cells[hole], state.marks[hole]
        snapshot.holder[hole] = state.sowing.holder[hole]


def restore(rules: SowingRules, state: State, snapshot: Snapshot) -> None:
    for index in range(COUNTS):
        state.counts[index] = snapshot.counts[index]
    for hole in range(rules.sites):
        state.cells[hole], state.marks[hole] = snapshot.cells[hole], snapshot.marks[hole]
        state.sowing.holder[hole] = snapshot.holder[hole]


def is_as(rules: SowingRules, state: State, snapshot: Snapshot) -> bool:
    """The count of laps is left out: no clause can tell apart those after the first look."""
    if snapshot.onward != state.sowing.onward:
        return False
    for hole in range(rules.sites):
        if snapshot.cells[hole] != state.cells[hole]:
            return False
    same = snapshot.manner == state.sowing.manner and snapshot.mover == state.mover
    same &= snapshot.origin == state.places[Base.ORIGIN]
    same &= snapshot.chosen == state.places[Base.CHOSEN]
    for hole in range(rules.sites):
        same &= snapshot.marks[hole] == state.marks[hole]
        same &= snapshot.holder[hole] == state.sowing.holder[hole]
    for index in range(COUNTS):
        same &= snapshot.counts[index] == state.counts[index] or index == Count.LAPS
    return same
