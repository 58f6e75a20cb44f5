"""A game's page, worked out for its templates."""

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
from ..archive.text import file_name
from ..boards.drawing import blank_sheets
from ..games.anchor import Anchor
from ..games.game import Game, Reading
from ..games.questions import Answer, Question
from ..games.witnesses import Witness
from ..play.compiled import KERNEL
from ..play.position import Position
from ..reconcile.reconciliation import Finding, reconcile, standings
from ..reconcile.table import Table, table_of
from ..reconcile.verdicts import SHARPNESS, Comparison
from ..study.plan import Settings, host_for
from ..study.run import kept_study
from ..vocabulary.ruleset import VOCABULARIES
from ..wording import series
from .citing.bibliography import Bibliography
from .citing.speakers import Speakers
from .game_data import game_data
from .marking import Mark, marks_in
from .sheets import Line, basis, is_elaborated, lines_of, unspoken
from .ways import Disagreement, disagreement, rivals


@dataclass(frozen=True)
class Listing:
    """The source of one of the kernel's functions."""

    file: str
    name: str
    html: Markup

    @property
    def id(self) -> str:
        return f"{self.file.removesuffix('.py').replace('/', '.')}.{self.name}"


class GamePage:
    """A game that has no file is a draft, shown for this build alone and not for citing."""

    def __init__(
        self, game: Game, bibliography: Bibliography | None = None, has_file: bool = True
    ) -> None:
        self.game, self.file, self.has_file = game, game.file, has_file
        self.reconciliation = reconcile(game)
        self.findings = self.reconciliation.findings
        self.claims = self.reconciliation.claims
        self.readings = [game.reading(name) for name in game.readings]
        self.shown = game.reading()
        self.texts, self.speakers = self.reconciliation.texts, Speakers(game, bibliography)
        self.study = kept_study(game) if has_file and game.playable else None
        self.settings = self.study.settings if self.study else Settings()

    @property
    def path(self) -> str:
        return f"{'games' if self.has_file else 'drafts'}/{self.game.id}.html"

    @property
    def picture_path(self) -> str:
        return self.path.removesuffix("html") + "svg"

    def picture(self) -> str:
        """The start, for a card. At that size the names of its sites are only clutter."""
        return (
            self.shown
            .start()
            .as_svg()
            .replace("<title>", "<style>.label{display:none}</style><title>", 1)
        )

    @cached_property
    def tags(self) -> list[str]:
        """What the list of games can filter it by."""
        verdicts = {each.verdict for _, each in self.disagreements}
        found = {
            "conflict": "conflict" in verdicts,
            "departure": bool(verdicts),
            "failed-claim": any(claim.holds is False for claim in self.claims),
            "witnesses": self.has_table,
            "odd-play": bool(self.file.random_play),
            "not-modelled": any(reading.left_out for reading in self.readings),
            "no-board": not self.game.playable,
        }
        return [self.file.family or "other", *(tag for tag, holds in found.items() if holds)]

    @property
    def data(self) -> dict[str, Any]:
        return game_data(self.reconciliation, self.settings, self.speakers)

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

    @property
    def conflicts(self) -> list[tuple[Finding, Comparison]]:
        return [pair for pair in self.disagreements if pair[1].verdict == "conflict"]

    @cached_property
    def table(self) -> Table:
        return table_of(self.game)

    @property
    def has_table(self) -> bool:
        return len(self.file.records) > 1 and bool(self.table.rows)

    @property
    def records(self) -> list[Record]:
        """Those of its own and those that it cites, where the archive holds them."""
        held = self.game.store.records
        return [held[id] for id in self.game.witnesses.records if id in held]

    @property
    def absent(self) -> list[str]:
        return [id for id in self.file.records if id not in self.game.store.records]

    def witness(self, record: str) -> Witness:
        return Witness(record, "quotation")

    def speaker(self, anchor: Anchor) -> str:
        """A figure is its maker's, who need not be the author that the record quotes."""
        witness, part = self.game.witnesses.of(anchor), self.texts.part(anchor)
        if part:
            return self.game.store.figures.of(part.record)[part.name].credit
        return f"A figure of {witness.record}" if anchor.figure else self.speakers.name(witness)

    def names(self, anchors: Sequence[Anchor]) -> str:
        """Of those who speak in some anchors, for the middle of a sentence."""
        spoken = (self.game.witnesses.of(each) for each in anchors if not each.figure)
        shown = dict.fromkeys(f"a figure ({self.speaker(each)})" for each in anchors if each.figure)
        return series(filter(None, [self.speakers.in_sentence(spoken), *shown]))

    def referring(self, question: Question, answer: Answer) -> list[Witness]:
        """The witnesses that support an answer only through the text that they refer to."""
        own = set(map(self.game.witnesses.of, answer.anchors("stated", "implied")))
        return [each for each in self.game.witnesses.attesting(question, answer) if each not in own]

    @cached_property
    def absences(self) -> list[Finding]:
        return [each for each in self.findings.values() if each.question.is_absence]

    def description(self, record: Record) -> str:
        return self.game.store.catalogue[file_name(record.game)].description

    def disagreement(self, question: Question, comparison: Comparison) -> Disagreement:
        return self._ways[question.id, comparison]

    @cached_property
    def _ways(self) -> dict[tuple[str, Comparison], Disagreement]:
        return {
            (finding.question.id, each): disagreement(self.game, finding.question, each)
            for finding, each in self.disagreements
        }

    def rivals(self, finding: Finding, answer: Answer) -> list[Answer]:
        return rivals(finding.question, answer, self.readings, self._ways.values())

    def takers(self, question: Question, answer: Answer | None = None) -> list[str]:
        """The titles of the readings that take an answer, or any answer, to a question."""
        wanted = [answer.id] if answer else question.answers
        return [
            self.title(each) for each in self.readings if each.answers.get(question.id) in wanted
        ]

    def host_for(self, question: Question) -> Reading | None:
        return host_for(question.id, self.shown)

    def is_anchored(self, question: Question) -> bool:
        return any(
            each.anchors("stated", "implied", "excluded") for each in question.answers.values()
        )

    def title(self, reading: Reading) -> str:
        """A reading's title, with the answers that it changes."""
        questions = self.game.questions
        changes = (
            f"{questions[name].entry.ask} {questions[name].answers[answer].says}"
            for name, answer in reading.changes.items()
        )
        return " · ".join([self.speakers.title(reading.name), *changes])

    def about(self, reading: Reading) -> str:
        return self.game.entries[reading.name].about

    def departures(self, reading: Reading) -> dict[str, str]:
        return self.game.entries[reading.name].because

    def standings(self, reading: Reading) -> dict[str, int]:
        return standings(reading)

    def standing(self, question: Question, answer: Answer) -> str:
        return self.game.standing(question, answer, self.shown.name)

    def basis(self, question: Question, answer: Answer, reading: Reading) -> str:
        return basis(question, answer, reading, self.speakers)

    def marks(self, record: Record) -> dict[str, list[Mark]]:
        return marks_in(record, self.texts)

    def sharpest(self, questions: Iterable[str]) -> str:
        telling = filter(None, (self.findings[name].telling for name in questions))
        return min((each.verdict for each in telling), key=SHARPNESS.index, default="")

    def sentences(self, values: dict[str, Any]) -> list[str]:
        return [self.game.vocabulary.term(name).kind.say(value) for name, value in values.items()]

    def is_elaborated(self, answer: Answer) -> bool:
        return is_elaborated(answer, self.game)

    def unspoken(self, reading: Reading) -> list[str]:
        return unspoken(reading)

    def told(self, reading: Reading) -> list[Line]:
        return lines_of(reading, self.speakers)

    @property
    def blank_board(self) -> Markup:
        start, name = self.shown.start(), f"An empty board for {self.game.name}"
        return Markup("".join(blank_sheets(start.rules.board, start.family.scene(None), name)))

    def formal(self, values: dict[str, Any]) -> str:
        return self.game.vocabulary.written(values)

    def listings(self, terms: Iterable[str]) -> list[Listing]:
        functions = (each for term in terms for each in self.game.vocabulary.code_of(term))
        return [_listing(function) for function in dict.fromkeys(functions)]

    def terms_of(self, question: Question) -> list[str]:
        return [term for answer in question.answers.values() for term in answer.values]

    def address(
        self, reading: Reading, moves: Sequence[str] = (), start: str = "", part: str = ""
    ) -> str:
        """What follows the # in the address of a position, as `address.js` reads it."""
        parts = {
            "reading": reading.name,
            **reading.changes,
            "start-from": start,
            "moves": ",".join(moves),
        }
        pairs = [f"{key}={value}" for key, value in parts.items() if value]
        return "#" + "&".join([*pairs, part] if part else pairs)

    def parting_address(self, disagreement: Disagreement) -> str:
        assert disagreement.parting
        reading, other = disagreement.parting
        return f"{self.address(reading)}&versus:{disagreement.question.id}={other.id}&parting"


def diagram(position: Position) -> Markup:
    return Markup(position.as_svg())


def all_listings() -> list[Listing]:
    functions = (f for each in VOCABULARIES.values() for t in each.terms for f in each.code_of(t))
    return sorted(map(_listing, dict.fromkeys(functions)), key=lambda each: each.id)


@cache
def _listing(function: Callable[..., Any]) -> Listing:
    file = Path(inspect.getfile(function)).relative_to(KERNEL.parent).as_posix()
    html = highlight(inspect.getsource(function), PythonLexer(), HtmlFormatter(nowrap=True))
    return Listing(file, function.__name__, Markup(html))
