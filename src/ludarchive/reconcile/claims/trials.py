"""How a claim came out."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Protocol

from ...games.claimfile import Claim
from ...games.game import Reading
from ...play.position import Position

UNDECIDED, UNTRIED = "undecided", "cannot be tried"


class Method(Protocol):
    """A simulation or a search. Printed, it says what was done."""

    def as_json(self) -> dict[str, Any]: ...


@dataclass(frozen=True)
class Result:
    came_true: bool | None  # None if it is undecided
    found: str  # for an example, only what was not expected
    witness: Callable[[], Position] | None = None  # a game is played again only when it is shown
    asked: str = ""  # of play at large, in the engine's terms
    methods: tuple[Method, ...] = ()
    refused: bool = False  # whether it stopped at a move that is not legal there
    untried: bool = False  # whether something that is not modelled stands in the way


@dataclass(frozen=True)
class Trial:
    """A claim played out under one set of answers."""

    answer: str  # the one of `each` that was tried, if any
    reading: Reading
    wanted: bool  # whether the claim says that it should come true here
    result: Result

    @property
    def came_true(self) -> bool | None:
        return self.result.came_true

    @property
    def goes_against(self) -> bool:
        return self.came_true is (not self.wanted)

    @cached_property
    def position(self) -> Position | None:
        """Where the moves of the example led, or those of a game that bears witness."""
        return self.result.witness() if self.result.witness else None

    @property
    def moves(self) -> tuple[str, ...]:
        return self.position.moves if self.position else ()

    def as_json(self) -> dict[str, Any]:
        return {
            "reading": str(self.reading),
            "came_true": self.came_true,
            "not_modelled": self.reading.not_modelled,
            "asked": self.result.asked or None,
            "found": self.result.found or None,
            "methods": [each.as_json() for each in self.result.methods],
            "moves": list(self.moves) if self.position else None,
        }


@dataclass(frozen=True)
class TriedClaim:
    id: str
    entry: Claim
    reading: Reading  # before `each` changes it
    trials: tuple[Trial, ...] = ()
    obstacle: str = ""  # why it cannot be tried, if it cannot
    is_mistyped: bool = False  # whether that is the file's fault

    @property
    def holds(self) -> bool | None:
        """None if it is undecided, or cannot be tried."""
        if self.obstacle:
            return None
        if any(trial.goes_against for trial in self.trials):
            return False
        return None if any(trial.came_true is None for trial in self.trials) else True

    @property
    def result(self) -> str:
        words = {True: "holds", False: "fails", None: UNDECIDED}
        untried = self.obstacle or any(trial.result.untried for trial in self.trials)
        return UNTRIED if untried and self.holds is None else words[self.holds]

    @property
    def qualifier(self) -> str:
        """A simulation speaks of its own players only."""
        simulated = self.entry.usually or self.entry.favours
        return "for these players" if simulated and self.holds is not None else ""

    @property
    def is_surprise(self) -> bool:
        return self.holds not in (self.expected, None)

    @property
    def expected(self) -> bool:
        return self.entry.holds

    @property
    def telling(self) -> Trial | None:
        """The trial to show: one that goes against the claim, or is undecided, or else the first."""
        return min(
            self.trials, key=lambda t: (not t.goes_against, t.came_true is not None), default=None
        )

    @property
    def happened(self) -> str:
        """What happened instead, or why it is undecided or cannot be tried. Nothing if it holds."""
        return "" if self.holds else self._found(lambda question, answer: f"{question}={answer}")

    @property
    def found(self) -> str:
        """For a reader, and even if it holds."""

        def in_words(question: str, answer: str) -> str:
            return f"the answer “{self.reading.game.question(question).answers[answer].says}”"

        return self._found(in_words)

    def _found(self, named: Callable[[str, str], str]) -> str:
        trial = self.telling
        if self.obstacle or not trial:
            return self.obstacle
        found = trial.result.found or "It comes true where it should not." * trial.goes_against
        under = "".join(f"With {named(each, trial.answer)}: " for each in self.entry.each)
        return found and under + found

    @property
    def omissions(self) -> str:
        """What is left out of the rules under which it was tried."""
        readings = (trial.reading for trial in self.trials if not trial.result.untried)
        said = " ".join(dict.fromkeys(filter(None, (each.omissions for each in readings))))
        spared = (
            self.entry.independent_of and " The editor holds that the claim does not depend on it."
        )
        return said and said + (spared if self.holds is False or self.entry.is_at_large else "")

    @property
    def set_up_under(self) -> Reading | None:
        """The rules of its own position, if it has one that the board can show."""
        trials = filter(None, (self.telling, *self.trials)) if self.entry.start else ()
        return next((trial.reading for trial in trials if not trial.result.untried), None)

    @property
    def before_last_move(self) -> Position | None:
        if not (trial := self.telling):
            return None
        reading, start = trial.reading, self.entry.start
        first = reading.set_up(**dict(start)) if start else reading.start()
        return first.play(*trial.moves[:-1])

    def as_json(self) -> dict[str, Any]:
        return {
            "id": self.id,
            "says": self.entry.says,
            "holds": self.holds,
            "expected": self.expected,
            "happened": self.happened or None,
            "result": self.result,
            "kind": self.entry.kind.replace("_", "-"),
            "reading": str(self.reading),
            "not_modelled": self.reading.not_modelled,
            "trials": [trial.as_json() for trial in self.trials],
        }
