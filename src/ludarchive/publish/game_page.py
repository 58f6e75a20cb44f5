"""A game's page, worked out for its templates."""

import contextlib
import inspect
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from markupsafe import Markup
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from ..archive.records import Record
from ..boards.drawing import as_svg
from ..errors import LudarchiveError
from ..games.game import Game, Reading
from ..games.questions import Answer, Question
from ..play.compiled import KERNEL
from ..play.position import Position
from ..reconcile.claims import TriedClaim
from ..reconcile.reconciliation import Finding, reconcile, standings
from ..reconcile.verdicts import SHARPNESS, Comparison, Testimony, standing
from ..study.plan import Settings, host_for
from ..study.run import kept_study
from .game_data import game_data, title_of
from .marking import Mark, marks_in


@dataclass(frozen=True)
class Listing:
    """The source of one of the kernel's functions."""

    file: str
    html: Markup


class GamePage:
    """A game that has no file is a draft, shown for this build alone and not for citing."""

    def __init__(self, game: Game, has_file: bool = True) -> None:
        self.game, self.file, self.has_file = game, game.file, has_file
        self.reconciliation = reconcile(game)
        self.findings = self.reconciliation.findings
        self.claims = self.reconciliation.claims
        self.readings = [game.reading(name) for name in game.readings]
        self.shown = self.readings[0]
        self.study = kept_study(game) if has_file else None
        self.settings = self.study.settings if self.study else Settings()

    @property
    def path(self) -> str:
        return f"{'games' if self.has_file else 'drafts'}/{self.game.id}.html"

    @property
    def data(self) -> dict[str, Any]:
        return game_data(self.reconciliation, self.settings)

    @cached_property
    def disagreements(self) -> list[tuple[Finding, Comparison]]:
        """The sharpest first, and among equals those that the editor gave a headline."""
        if self.file.draft:
            return []  # nobody has read its quotation, so its silence means nothing
        pairs = [
            (finding, each) for finding in self.findings.values() for each in finding.disagreements
        ]
        return sorted(
            pairs, key=lambda p: (SHARPNESS.index(p[1].verdict), not p[0].question.entry.headline)
        )

    def title(self, reading: Reading) -> str:
        """A reading's title, with the answers that it changes."""
        questions = self.game.questions
        changes = (
            f"{name}: {questions[name].answers[a].says}" for name, a in reading.changes.items()
        )
        return " · ".join([title_of(self.game, reading.name), *changes])

    def about(self, reading: Reading) -> str:
        return self.game.entries[reading.name].about

    def departures(self, reading: Reading) -> dict[str, str]:
        return self.game.entries[reading.name].because

    def standings(self, reading: Reading) -> dict[str, int]:
        return standings(reading)

    def standing(self, answer: Answer) -> str:
        return standing(answer, self.shown.name)

    def marks(self, record: Record) -> dict[str, list[Mark]]:
        translation = self.game.store.translation_of(record)
        return marks_in(record, self.game, translation.text if translation else "")

    def sharpest(self, questions: Iterable[str]) -> str:
        return min((self.findings[name].verdict for name in questions), key=SHARPNESS.index)

    def sentences(self, values: dict[str, Any]) -> list[str]:
        return [self.game.vocabulary.terms[name].kind.say(value) for name, value in values.items()]

    def told(self, reading: Reading) -> list[tuple[str, str]]:
        """A reading's sentences in order, each with its standing."""
        standings = {
            term: standing(answer, reading.name)
            for answer in reading.chosen
            for term in answer.values
        }
        return [
            (sentence, standings.get(term, ""))
            for term, sentence in reading.rules.sentences().items()
        ]

    @property
    def blank_board(self) -> Markup:
        start, name = self.shown.start(), f"An empty board for {self.game.name}"
        return Markup(as_svg(start.rules.board, [0] * len(start.cells), name, start.marks))

    def formal(self, values: dict[str, Any]) -> str:
        terms = self.game.vocabulary.terms
        return "\n".join(
            f"{name}: {terms[name].kind.write(value)}" for name, value in values.items()
        )

    def listings(self, terms: Iterable[str]) -> list[Listing]:
        functions = (each for term in terms for each in self.game.vocabulary.terms[term].code)
        return [_listing(function) for function in dict.fromkeys(functions)]

    def terms_of(self, question: Question) -> list[str]:
        return [term for answer in question.answers.values() for term in answer.values]

    def address(self, reading: Reading, moves: Sequence[str] = (), start: str = "") -> str:
        """What follows the # in the address of a position."""
        parts = {
            "reading": reading.name,
            **reading.changes,
            "start-from": start,
            "moves": ",".join(moves),
        }
        return "#" + "&".join(f"{key}={value}" for key, value in parts.items() if value)

    def claim_address(self, claim: TriedClaim) -> str:
        trial = claim.telling
        return self.address(
            trial.reading, trial.position.moves, claim.id if claim.entry.start else ""
        )

    def reading_for(self, question: Question, testimony: Testimony) -> Reading | None:
        """A reading that plays a question the way that a text has it."""
        own = {"quotation": "source", "summary": "summary"}[testimony.text]
        host = host_for(
            question.id, self.game.reading(own) if own in self.game.readings else self.shown
        )
        if host is None or not testimony.supports:
            return None
        if host.answers[question.id] in testimony.supports:
            return host
        for answer in testimony.supports:
            with contextlib.suppress(LudarchiveError):
                return host.amended({question.id: answer})
        return None


def diagram(position: Position) -> Markup:
    return Markup(position.as_svg())


@cache
def _listing(function: Callable[..., Any]) -> Listing:
    file = Path(inspect.getfile(function)).relative_to(KERNEL.parent).as_posix()
    html = highlight(inspect.getsource(function), PythonLexer(), HtmlFormatter(nowrap=True))
    return Listing(file, Markup(html))
