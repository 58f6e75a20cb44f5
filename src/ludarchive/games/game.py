"""A game as an editor has interpreted it: its questions, and the readings that answer them."""

import contextlib
from collections.abc import Iterator, Mapping
from typing import Any

from ..archive.documents import Document, Key
from ..archive.problems import raise_errors
from ..archive.records import Record
from ..archive.store import Store
from ..archive.text import file_name
from ..errors import LudarchiveError, unknown
from ..play import position
from ..play.position import Position
from ..vocabulary.ruleset import Rules, vocabulary_of
from ..vocabulary.slots import Slots
from .gamefile import GameFile, ReadingEntry
from .questions import Answer, Question, QuestionReader


class Game:
    def __init__(self, id: str, file: GameFile, document: Document, store: Store) -> None:
        self.id = id
        self.name = file.name
        self.file, self.document, self.store = file, document, store
        self.vocabulary = vocabulary_of(file.family)
        reader = QuestionReader(document, self.vocabulary, file)
        self.fixed = reader.values(["rules"], file.rules)
        self.questions = reader.questions(file, self.fixed)
        self.entries = file.readings or {"standard": ReadingEntry()}
        for keys, code, message in self._faults():
            reader.refuse(keys, code, message)
        answers = (
            each for question in self.questions.values() for each in question.answers.values()
        )
        try:
            self.slots = Slots(self.vocabulary, [self.fixed, *(each.values for each in answers)])
        except LudarchiveError as error:
            reader.refuse([], "bad-rule", error)
        raise_errors(reader.problems)

    @property
    def readings(self) -> list[str]:
        return list(self.entries)

    @property
    def records(self) -> list[Record]:
        return [self.store.record(name) for name in self.file.records]

    def reading(self, name: str | None = None, /, **answers: str | int) -> "Reading":
        """A named reading, or the first, with any answers changed: `reading("source", holes=15)`."""
        name = self.readings[0] if name is None else name.strip().lower()
        if name not in self.entries:
            raise LudarchiveError(unknown(f"reading of {self.name} called", name, self.entries))
        changes = {}
        for question, answer in answers.items():
            asked = self.question(question)
            changes[asked.id] = asked.answer(str(answer).strip().lower()).id
        return Reading(self, name, changes)

    def __repr__(self) -> str:
        return f"<Game {self.name}: {', '.join(self.readings)}>"

    def question(self, name: str) -> Question:
        name = name.strip().lower().replace("_", "-")
        if name not in self.questions:
            raise LudarchiveError(
                unknown(f"question about {self.name} called", name, self.questions)
            )
        return self.questions[name]

    def given(self, reading: str) -> dict[str, str]:
        """The answers that a reading gives, or has from those that it is like."""
        given: dict[str, str] = {}
        for name in self._lineage(reading):
            given = {**self.entries[name].answers, **given}
        return given

    def _lineage(self, reading: str) -> list[str]:
        names = [reading]
        while (like := self.entries[names[-1]].like) in self.entries and like not in names:
            names.append(str(like))
        return names

    def _faults(self) -> Iterator[tuple[list[Key], str, str]]:
        """Names in the file that name nothing."""
        if self.id != file_name(self.id):
            message = f"The file's name is part of an address. Call it {file_name(self.id)}.yaml."
            yield [], "file-name", message
        for index, record in enumerate(self.file.records):
            if record not in self.store.records:
                yield (
                    ["records", index],
                    "unknown-record",
                    unknown("record", record, self.store.records),
                )
        for name, entry in self.entries.items():
            keys: list[Key] = ["readings", name]
            if entry.like and entry.like not in self.entries:
                yield (
                    [*keys, "like"],
                    "unknown-reading",
                    unknown("reading", entry.like, self.entries),
                )
            elif self.entries[self._lineage(name)[-1]].like == name:
                yield [*keys, "like"], "circular-reading", "In the end this reading is like itself."
            yield from self._unknown_answers(keys, entry.answers)
            for question in entry.because.keys() - self.questions.keys():
                yield (
                    [*keys, "because"],
                    "unknown-question",
                    unknown("question", question, self.questions),
                )

    def _unknown_answers(
        self, keys: list[Key], answers: Mapping[str, str]
    ) -> Iterator[tuple[list[Key], str, str]]:
        for question, answer in answers.items():
            try:
                self.question(question).answer(answer)
            except LudarchiveError as error:
                code = "unknown-answer" if question in self.questions else "unknown-question"
                yield [*keys, question], code, str(error)


class Reading:
    """One answer to each question that applies: a complete game."""

    def __init__(self, game: Game, name: str, changes: Mapping[str, str]) -> None:
        self.game = game
        self.name = name
        self.answers: dict[str, str] = {}
        self.assumed: list[str] = []  # questions that came into play, and took their first answer
        self.changes = dict(changes)
        given = game.given(name) | self.changes
        values = dict(game.fixed)
        for question in game.questions.values():
            if not question.applies(self.answers):
                if question.id in changes:
                    raise LudarchiveError(
                        f"“{question.id}” applies only when {question.condition}."
                    )
                continue
            answer = question.answers[given.get(question.id) or question.playable[0]]
            if answer.unplayable:
                raise LudarchiveError(
                    f"“{question.id}={answer.id}” cannot be played. {answer.unplayable}"
                )
            if (
                question.id not in given
                and len(question.playable) > 1
                and not question.entry.choice
            ):
                self.assumed.append(question.id)
            self.answers[question.id] = answer.id
            values |= answer.values
        self.rules = Rules(game.file.family, values, game.slots)

    @property
    def digest(self) -> str:
        """Changes when any of the rules' values does."""
        return self.rules.digest

    def start(self) -> Position:
        return position.start(self.rules)

    def set_up(self, first: str, second: str, **details: Any) -> Position:
        return position.set_up(self.rules, first, second, **details)

    def __str__(self) -> str:
        return ",".join([
            self.name,
            *(f"{question}={answer}" for question, answer in self.changes.items()),
        ])

    def __repr__(self) -> str:
        return f"<Reading {self} of {self.game.name}>"

    @property
    def chosen(self) -> list[Answer]:
        """The answers themselves, where `answers` has their names."""
        return [self.game.questions[name].answers[each] for name, each in self.answers.items()]

    def amended(self, changes: Mapping[str, str]) -> "Reading":
        return Reading(self.game, self.name, {**self.changes, **changes})

    def neighbours(self) -> Iterator[tuple[str, "Reading"]]:
        """Each change of one answer that can be played, with the question that it changes."""
        for name, chosen in self.answers.items():
            for answer in self.game.questions[name].playable:
                with contextlib.suppress(LudarchiveError):
                    if answer != chosen:
                        yield name, self.amended({name: answer})
