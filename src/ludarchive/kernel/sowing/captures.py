"""Captures that an empty hole brings about: the one where a move ends, or the one after it."""

from ..core.log import Log
from ..core.state import State, use
from .board import following, in_row, loose, opposite, take
from .singles import take_resting
from .table import Capture, GapCapture, Row, Rule, SinglesCapture, SowingRules


def capture(rules: SowingRules, state: State, log: Log, hole: int) -> None:
    """The last counter has fallen in an empty hole: take what the rules allow."""
    victim = opposite(rules, hole)
    if rules.capture == Capture.NEXT_HOLE:
        victim = following(rules, state, hole)
    anywhere = rules.capture in (Capture.OPPOSITE_EITHER_ROW, Capture.NEXT_HOLE)
    if rules.capture and (anywhere or in_row(state, hole, Row.OWN)) and loose(state, victim):
        if state.singles:
            use(state, Rule.SINGLES_CAPTURE)
        if not state.singles or rules.singles_capture == SinglesCapture.CONTINUES:
            use(state, Rule.CAPTURE)
            take(state, log, victim)
            if rules.capture == Capture.OPPOSITE_AND_LAST:
                take(state, log, hole)
    if state.singles and state.cells[hole]:
        take_resting(rules, state, log, hole)


def capture_at_gap(rules: SowingRules, state: State, log: Log, last: int) -> None:
    """The move is over. If the hole after its last counter is empty, that gap may capture."""
    gap = following(rules, state, last)
    if state.cells[gap]:
        return
    if rules.gap_capture == GapCapture.OPPOSITE_GAP:
        take_by(state, log, opposite(rules, gap), Rule.GAP_CAPTURE)
    elif rules.gap_capture == GapCapture.OPPOSITE_LAST:
        if in_row(state, last, Row.OWN):
            take_by(state, log, opposite(rules, last), Rule.GAP_CAPTURE)
    else:
        take_beyond(rules, state, log, gap)


def take_beyond(rules: SowingRules, state: State, log: Log, gap: int) -> None:
    """Take the hole beyond a gap, and perhaps go on while empty and full holes alternate."""
    rule = Rule.GAP_CAPTURE
    while state.cells[gap] == 0:
        beyond = following(rules, state, gap)
        if not take_by(state, log, beyond, rule):
            return
        if rules.gap_capture == GapCapture.BEYOND_AND_OPPOSITE:
            take_by(state, log, opposite(rules, beyond), rule)
        if not rules.gap_chain:
            return
        gap, rule = following(rules, state, beyond), Rule.GAP_CHAIN


def take_by(state: State, log: Log, hole: int, rule: int) -> bool:
    """Take a hole under a rule, if there is anything to take."""
    if not loose(state, hole):
        return False
    use(state, rule)
    take(state, log, hole)
    return True
