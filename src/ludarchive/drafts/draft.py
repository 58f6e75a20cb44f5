"""A game drafted from its records, and how far it can be trusted."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from ..archive import documents
from ..archive.problems import FileError
from ..archive.records import Record
from ..archive.rights import Restrictions
from ..archive.store import Store
from ..archive.text import file_name
from ..errors import LudarchiveError
from ..games.game import Game
from ..games.gamefile import GameFile
from ..games.questionnaire import questionnaire_of
from ..games.witnesses import SUPPORT
from ..reconcile.anchors import Texts
from ..vocabulary.family import term_of
from ..vocabulary.ruleset import vocabulary_of
from ..wording import count, series
from .answering import Entry, answers_of
from .layout import Line, lines_of
from .summary import PARTS, Summary, summary_of
from .writing import bare_text, file_text, sentences_text


class Draft:
    """Its family is the one that the summaries tell of, unless one is given. It may have none."""

    def __init__(self, summaries: Sequence[Summary], store: Store, family: str) -> None:
        self.records, self._store = [each.record for each in summaries], store
        self.record, self.family = self.records[0], family
        self.refusal = ""  # why the engine cannot play what was read, which is then left out
        self._summaries, self._read = summaries, list[Summary]()
        self._questions: dict[str, Entry] = {}
        for summary in summaries:
            if summary.questions:
                self._take(summary)
        self.missing = [part for part in PARTS if not any(part in each.parts for each in summaries)]

    def _take(self, summary: Summary) -> None:
        several = len(self.records) > 1
        questions = answers_of([*self._read, summary], questionnaire_of(self.family), several)
        try:
            game = self._game_of(bare_text(self.records, self.family, questions))
            if any(game.reading(n).start().legal_moves in ([], ["pass"]) for n in game.playable):
                raise LudarchiveError("The first player has no move.")
        except LudarchiveError as error:
            self.refusal = error.problems[0].message if isinstance(error, FileError) else str(error)
        else:
            self._read.append(summary)
            self._questions, self._game = questions, game

    def _game_of(self, text: str, id: str = "draft") -> Game:
        document = documents.parse(text, Path("games", f"{id}.yaml"))
        return Game(id, document.validate(GameFile), document, self._store)

    @cached_property
    def _game(self) -> Game:
        return self._game_of(bare_text(self.records, self.family, {}))

    @property
    def name(self) -> str:
        """What its file is called, unless the editor chooses otherwise."""
        return file_name(self._game.name)

    @cached_property
    def lines(self) -> list[Line]:
        texts = Texts(self._game)
        return [line for record in self.records for line in lines_of(record, texts)]

    @property
    def unassigned(self) -> list[Line]:
        """The sentences, of any text, on which nothing rests."""
        return [line for line in self.lines if not line.is_used]

    @cached_property
    def withheld(self) -> list[str]:
        restrictions = Restrictions(self._store.sources.survey()[0])
        return [each.id for each in self.records if restrictions.on(each)]

    @property
    def left_over(self) -> list[str]:
        """The sentences of the summaries that were not understood."""
        return [words for each in self._summaries for words, _ in self._left_over(each)]

    @property
    def obstacles(self) -> list[str]:
        """Those left over that may change the board, the start, the moves or the captures."""
        return [w for each in self._summaries for w, bears in self._left_over(each) if bears]

    def _left_over(self, summary: Summary) -> list[tuple[str, bool]]:
        if summary.left_over is not None:
            return [(each.words, each.bears_on_play) for each in summary.left_over]
        own = (line for line in self.lines if line.record is summary.record)
        return [(line.words, True) for line in own if line.field == "summary"]

    @cached_property
    def _open(self) -> list[str]:
        """The standard questions that apply, or will once the board is known, and have no phrase."""
        if not self.family:
            return []
        game, questionnaire = self._game, questionnaire_of(self.family)
        readings = [game.reading(name) for name in game.readings]
        unsettled = {each.id for reading in readings for each in reading.open}
        applying = unsettled.union(*(reading.answers for reading in readings))

        def waits(name: str) -> bool:
            askers = {questionnaire.askers.get(term_of(fact)) for fact in questionnaire.needs(name)}
            return (
                bool(askers) and askers <= unsettled and not questionnaire.questions[name].on_demand
            )

        def is_open(name: str) -> bool:
            if name not in game.questions:
                return waits(name)
            answers = game.questions[name].answers.values()
            return name in applying and not any(each.anchors(*SUPPORT) for each in answers)

        return list(filter(is_open, questionnaire.questions))

    @property
    def open_questions(self) -> list[str]:
        """What no summary was found to settle, or what is settled in more than one way."""
        asked = questionnaire_of(self.family).questions if self.family else {}
        several = [n for n in self._questions if len(self._game.questions[n].entry.answers) > 1]
        return [each.ask for name, each in asked.items() if name in (*self._open, *several)]

    @property
    def has_board(self) -> bool:
        """Whether the engine can play something, however little of it is the text's."""
        return bool(self._game.playable)

    @property
    def playable(self) -> bool:
        return not (self.missing or self.obstacles or self.refusal) and self.has_board

    @property
    def complete(self) -> bool:
        return self.playable and not self.left_over

    @property
    def verdict(self) -> str:
        """In a few words: `playable, 2 sentences left over`."""
        if not (self._read or self.refusal):
            return "no rule recognised" + ("" if self.family else ", and no family of games")
        states = ["playable" if self.playable else "not playable"]
        if self.complete or self.left_over:
            left = f"{count(len(self.left_over), 'sentence')} left over"
            states.append("complete" if self.complete else left)
        if self.missing:
            states.append(f"lacks {series(self.missing)}")
        if self.refusal:
            states.append("refused by the engine")
        return ", ".join(states)

    @property
    def excuse(self) -> str:
        return self.refusal and f"Rules that the engine refused are not written. {self.refusal}"

    @cached_property
    def text(self) -> str:
        """The game's file."""
        questionnaire = questionnaire_of(self.family) if self.family else None
        remarks = [f"As drafted: {self.verdict}. {self.excuse}"]
        text = file_text(self.records, questionnaire, self._questions, self._open, remarks)
        return text + sentences_text(self.lines, len(self.records) > 1, self.withheld)

    def game(self, id: str) -> Game:
        """The game that the file would give, held in memory under an id."""
        return self._game_of(bare_text(self.records, self.family, self._questions), id)

    def as_json(self) -> dict[str, Any]:
        return {
            "record": self.record.id,
            "records": [each.id for each in self.records],
            "game": self.record.game,
            "family": self.family or None,
            "playable": self.playable,
            "complete": self.complete,
            "missing": self.missing,
            "left_over": self.left_over,
            "obstacles": self.obstacles,
            "open_questions": self.open_questions,
            "refusal": self.refusal,
            "unassigned": [
                {"record": line.record.id, "text": line.field, "sentence": line.words}
                for line in self.unassigned
            ],
        }

    def __repr__(self) -> str:
        return f"<Draft of {series(each.id for each in self.records)}>"


def draft_of(records: Sequence[Record], store: Store, family: str | None = None) -> Draft:
    """An empty family asks for none. Summaries that tell of different ones give none."""
    records = list({each.id: each for each in records}.values())
    if family is None:
        told = {summary_of(each).family for each in records} - {""}
        family = told.pop() if len(told) == 1 else ""
    family = family and vocabulary_of(family).name
    return Draft([summary_of(each, family) for each in records], store, family)


def drafts_of(store: Store) -> list[Draft]:
    """A draft of each record in whose summary a way of moving or capturing is recognised."""
    summaries = map(summary_of, store.records.whole().values())
    return [Draft([each], store, each.family) for each in summaries if each.tells_of_play]
