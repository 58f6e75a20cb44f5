"""Following a game move by move, to see whether something happens in it."""

from dataclasses import dataclass, replace
from enum import Enum
from functools import cached_property

from ...errors import LudarchiveError, unknown
from ...games.atlarge import ENDINGS, NO_END, Event, amounts
from ...games.game import Reading
from ...play.outcome import SIDES, Outcome
from ...play.position import Position, Report
from ...vocabulary.family import CLAUSE
from ...wording import SEATS, count, series

LAPS_IN_A_POSITION = 2000  # which take about as long
SAID = {
    "first": "South wins",
    "second": "North wins",
    "draw": "the game is drawn",
    "unfinished": "the game is left unfinished",
}


class Fate(Enum):
    OPEN = "open"
    MET = "met"
    MISSED = "missed"  # the game is over, or the turns that count
    UNKNOWN = "unknown"  # one of the engine's limits stands in the way


@dataclass(frozen=True)
class Step:
    """A position, and what matters of the way to it."""

    position: Position
    fate: Fate = Fate.OPEN
    turns: int = 0  # that are over
    captured: int = 0  # in the turn that is under way
    used: bool = False  # whether that turn has used the rule

    @property
    def cost(self) -> int:
        """In positions. A very long relay counts as several."""
        last = self.position.last_move
        return 1 + (last.laps // LAPS_IN_A_POSITION if last else 0)


def ends_turn(before: Position, after: Position) -> bool:
    """A turn is all the moves that one player makes in a row, within one round."""
    return bool(after.outcome()) or (before.mover, before.round) != (after.mover, after.round)


def seat(side: str) -> str:
    return SEATS[side != SIDES[0]]


class Watch:
    """An event, looked for under one reading. Printed, it is a clause of a sentence."""

    def __init__(self, event: Event, reading: Reading, within: int | None = None) -> None:
        self.event, self.reading, self.within = event, reading, within
        self.terms = _terms_named(event.uses, reading) if event.uses else []
        self._amounts = amounts(event.captures) if event.captures else None

    def begin(self, position: Position) -> Step:
        outcome = position.outcome()
        met = outcome and self.fits(outcome.result, outcome.termination)
        return Step(position, Fate.MET if met and not self.event.is_of_a_turn else _fate(outcome))

    def after(self, step: Step, move: str) -> Step:
        position = step.position.play(move)
        last, outcome = position.last_move, position.outcome()
        assert last
        over = ends_turn(step.position, position)
        captured = step.captured + last.captured if self._amounts else 0
        used = step.used or any(term in last.rules for term in self.terms)
        next_step = Step(position, _fate(outcome), step.turns, captured, used)
        if over:
            next_step = Step(position, next_step.fate, step.turns + 1)
            if next_step.fate == Fate.OPEN and next_step.turns == self.within:
                next_step = replace(next_step, fate=Fate.MISSED)
        ended = bool(outcome and self.fits(outcome.result, outcome.termination))
        mine = self.event.by in (None, last.player) or not self.event.is_of_a_turn
        if not (mine and (ended or not self.event.is_of_the_end) and (used or not self.event.uses)):
            return next_step
        fate = self._by_captures(captured, last, over)
        return replace(next_step, fate=fate) if fate else next_step

    def fits(self, result: str, ending: str) -> bool:
        """Whether a game's end is such as the event speaks of."""
        event = self.event
        wanted = result in (event.result or [result]) and event.ending in (None, ending)
        return wanted and ending != "lap-limit"

    def _by_captures(self, captured: int, last: Report, over: bool) -> Fate | None:
        """What is swept up as a round ends cannot be told from what its last move captures."""
        if not self._amounts:
            return Fate.MET
        if last.captured and self._sweeps.intersection(last.rules):
            possible = range(captured - last.captured, captured + 1)
            if not all(each in self._amounts for each in possible):
                return Fate.UNKNOWN if any(each in self._amounts for each in possible) else None
        settled = over or self._amounts.stop == NO_END
        return Fate.MET if settled and captured in self._amounts else None

    @cached_property
    def _sweeps(self) -> set[str]:
        clauses = self.reading.rules.clauses.items()
        late = {CLAUSE + name for name, each in clauses if each.when.written == "a round ends"}
        return {"leftovers", *late}

    def __str__(self) -> str:
        event, sentences = self.event, self.reading.rules.sentences()
        deeds = [f"takes {event.captures}"] if event.captures else []
        if event.uses:
            rules = series((f"“{sentences[term].rstrip('.')}”" for term in self.terms), "or")
            deeds.append(f"uses the rule {rules}" if rules else "uses a rule that is absent here")
        whose = f"a turn of {seat(event.by)}'s" if event.by else "a turn"
        parts = [f"{whose} {series(deeds)}"] if deeds else []
        if {*event.result} == {"first", "second", "draw"}:
            parts.append("the game comes to an end")
        elif event.result:
            parts.append(series((SAID[each] for each in event.result), "or"))
        if event.ending:
            parts.append(f"play stops because {ENDINGS[event.ending]}")
        return series(parts) + (f", within {count(self.within, 'turn')}" if self.within else "")


def _fate(outcome: Outcome | None) -> Fate:
    if not outcome:
        return Fate.OPEN
    return Fate.UNKNOWN if outcome.termination == "lap-limit" else Fate.MISSED


def _terms_named(name: str, reading: Reading) -> list[str]:
    """Those of a question's answer, or one term or clause, if a move can be seen to use them."""
    game, usable = reading.game, reading.rules.usable_terms()
    if name in game.questions:
        answer = game.questions[name].answers.get(reading.answers.get(name, ""))
        return [term for term in usable if answer and term in answer.values]
    clauses = [each.removeprefix(CLAUSE) for each in game.slots.clauses]
    if name not in (known := [*game.questions, *game.vocabulary.terms, *clauses]):
        raise LudarchiveError(unknown("question, term or clause", name, known))
    return [term for term in usable if term in (name, CLAUSE + name)]
