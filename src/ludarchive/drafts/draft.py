"""A game drafted from one record's summary, and how far it can be trusted."""

import contextlib
from functools import cached_property
from pathlib import Path
from typing import Any

from ..archive import documents
from ..archive.records import Record
from ..archive.store import Store
from ..archive.text import file_name
from ..errors import LudarchiveError
from ..games.game import Game
from ..games.gamefile import GameFile
from ..play import position
from ..vocabulary.ruleset import Rules, vocabulary_of
from ..wording import count, series
from .asking import plainest_answers
from .family import family_of
from .interpretation import interpret
from .sentences import sentences_of
from .writing import file_text

PARTS = ("the board", "the start", "the moves", "the captures")
LONGEST_SUMMARY = 10_000  # characters


class Draft:
    """Raises `LudarchiveError` if too little of the summary is understood to make a start."""

    def __init__(self, record: Record, store: Store) -> None:
        self.record, self._store = record, store
        summary = record.rules
        if not summary.strip():
            raise LudarchiveError(f"{record.id} has no summary, under “rules”, to draft from.")
        if len(summary) > LONGEST_SUMMARY:
            limit = f"{LONGEST_SUMMARY:,} characters"
            raise LudarchiveError(f"The summary of {record.id} is over the limit of {limit}.")
        family = family_of(summary)
        if family.shows("other-games", summary):
            kinds = "two-row sowing, leaping, hunt and line games"
            raise LudarchiveError(f"{record.id} seems to describe none of the {kinds}.")
        self.family = family.name
        too_little = LudarchiveError(
            f"No way of moving or capturing was recognised in the summary of {record.id}. "
            "The manual's page on drafts shows the wording that is read."
        )
        sentences = sentences_of(summary, family)
        if not any(each.clauses for each in sentences):
            raise too_little
        self._read = interpret(sentences, family)
        answered = (each for each in self._read.questions.values() if each.support)
        terms = {term for question in answered for term in question.plainest_rules}
        found = {topic.part for topic in family.topics if topic.term in terms}
        self.missing = [part for part in PARTS if part not in found]
        if {"the moves", "the captures"}.isdisjoint(found):
            raise too_little

    @property
    def name(self) -> str:
        """What its file is called, unless the editor chooses otherwise."""
        return file_name(self.record.game or self.record.id)

    @property
    def left_over(self) -> list[str]:
        """The sentences on which no rule of the draft rests."""
        return [each.words for each in self._read.left_over]

    @property
    def obstacles(self) -> list[str]:
        """Those left over that may change the board, the start, the moves or the captures."""
        return [each.words for each in self._read.left_over if each.bears_on_play]

    @property
    def open_questions(self) -> list[str]:
        """What the summary was not found to settle, or settles in more than one way."""
        asked = self._read.questions.values()
        return [each.topic.ask for each in asked if not each.support or len(each.answers) > 1]

    @cached_property
    def refusal(self) -> str:
        """Why the engine cannot play these rules, if it cannot."""
        values: dict[str, Any] = {}
        for name in plainest_answers(self._read.questions):
            values |= self._read.questions[name].plainest_rules
        try:
            moves = position.start(Rules.parse(self.family, values)).legal_moves
            for question in self._read.questions.values():
                for each in question.answers.values():
                    _require_known(self.family, each.rules)
        except LudarchiveError as error:
            return str(error)
        return "The first player has no move." if moves in ([], ["pass"]) else ""

    @property
    def playable(self) -> bool:
        return not (self.missing or self.obstacles or self.refusal)

    @property
    def complete(self) -> bool:
        return self.playable and not self.left_over

    @property
    def verdict(self) -> str:
        """In a few words: `playable, 2 sentences left over`."""
        states = ["playable" if self.playable else "not playable"]
        if self.complete or self.left_over:
            left = f"{count(len(self.left_over), 'sentence')} left over"
            states.append("complete" if self.complete else left)
        if self.missing:
            states.append(f"lacks {series(self.missing)}")
        if self.refusal:
            states.append("refused by the engine")
        return ", ".join(states)

    @cached_property
    def text(self) -> str:
        """The game's file."""
        return file_text(self.record, self.family, self._read, self.verdict)

    def game(self, id: str) -> Game:
        """The game that the file would give, held in memory under an id."""
        document = documents.parse(self.text, Path("games", f"{id}.yaml"))
        return Game(id, document.validate(GameFile), document, self._store)

    def as_json(self) -> dict[str, Any]:
        return {
            "record": self.record.id,
            "game": self.record.game,
            "family": self.family,
            "playable": self.playable,
            "complete": self.complete,
            "missing": self.missing,
            "left_over": self.left_over,
            "obstacles": self.obstacles,
            "open_questions": self.open_questions,
            "refusal": self.refusal,
        }

    def __repr__(self) -> str:
        return f"<Draft of {self.record.id}>"


def drafts_of(store: Store) -> list[Draft]:
    """A draft of each record from which one can be made."""
    drafts = []
    for record in store.records.whole().values():
        with contextlib.suppress(LudarchiveError):
            drafts.append(Draft(record, store))
    return drafts


def _require_known(family: str, rules: dict[str, Any]) -> None:
    for term, value in rules.items():
        vocabulary_of(family).term(term).kind.parse(value)
