"""A game as an editor has interpreted it: its questions, and the readings that answer them."""

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING

from ..archive.documents import Document, Key
from ..archive.problems import raise_errors
from ..archive.records import Record
from ..archive.store import Store
from ..archive.text import file_name
from ..errors import LudarchiveError, unknown
from ..vocabulary.ruleset import vocabulary_of
from .gamefile import GameFile, ReadingEntry
from .questions import Question, QuestionReader
from .reading import Reading

if TYPE_CHECKING:
    from ..reconcile.reconciliation import Reconciliation


class Game:
    """Get one from `Archive.game`."""

    def __init__(self, id: str, file: GameFile, document: Document, store: Store) -> None:
        self.id = id
        self.name = file.name
        self._file, self._document, self._store = file, document, store
        self._vocabulary = vocabulary_of(file.family)
        reader = QuestionReader(document, self._vocabulary)
        self._fixed = reader.values(["rules"], file.rules)
        self._questions = reader.questions(file, self._fixed)
        self._entries = file.readings or {"standard": ReadingEntry()}
        for keys, code, message in self._faults():
            reader.refuse(keys, code, message)
        raise_errors(reader.problems)

    @property
    def questions(self) -> dict[str, list[str]]:
        """Each question's name, with the names of its answers."""
        return {name: list(question.answers) for name, question in self._questions.items()}

    @property
    def readings(self) -> list[str]:
        return list(self._entries)

    @property
    def records(self) -> list[Record]:
        return [self._store.record(name) for name in self._file.records]

    def reading(self, name: str | None = None, /, **answers: str | int) -> Reading:
        """A named reading, or the first, with any answers changed: `reading("source", holes=15)`."""
        name = self.readings[0] if name is None else name.strip().lower()
        if name not in self._entries:
            raise LudarchiveError(unknown(f"reading of {self.name} called", name, self._entries))
        changes = {}
        for question, answer in answers.items():
            asked = self._question(question)
            changes[asked.id] = asked.answer(str(answer).strip().lower()).id
        return Reading(self, name, changes)

    def reconcile(self) -> "Reconciliation":
        """Compare the quotations with the summaries, and try the claims."""
        from ..reconcile.reconciliation import reconcile

        return reconcile(self)

    def __repr__(self) -> str:
        return f"<Game {self.name}: {', '.join(self.readings)}>"

    def _question(self, name: str) -> Question:
        name = name.strip().lower().replace("_", "-")
        if name not in self._questions:
            raise LudarchiveError(
                unknown(f"question about {self.name} called", name, self._questions)
            )
        return self._questions[name]

    def _given(self, reading: str) -> dict[str, str]:
        """The answers that a reading gives, or has from those that it is like."""
        given: dict[str, str] = {}
        for name in self._lineage(reading):
            given = {**self._entries[name].answers, **given}
        return given

    def _lineage(self, reading: str) -> list[str]:
        names = [reading]
        while (like := self._entries[names[-1]].like) in self._entries and like not in names:
            names.append(str(like))
        return names

    def _faults(self) -> Iterator[tuple[list[Key], str, str]]:
        """Names in the file that name nothing."""
        if self.id != file_name(self.id):
            message = f"The file's name is part of an address. Call it {file_name(self.id)}.yaml."
            yield [], "file-name", message
        for index, record in enumerate(self._file.records):
            if record not in self._store.records:
                yield (
                    ["records", index],
                    "unknown-record",
                    unknown("record", record, self._store.records),
                )
        for name, entry in self._entries.items():
            keys: list[Key] = ["readings", name]
            if entry.like and entry.like not in self._entries:
                yield (
                    [*keys, "like"],
                    "unknown-reading",
                    unknown("reading", entry.like, self._entries),
                )
            elif self._entries[self._lineage(name)[-1]].like == name:
                yield [*keys, "like"], "circular-reading", "In the end this reading is like itself."
            yield from self._unknown_answers(keys, entry.answers)
            for question in entry.because.keys() - self._questions.keys():
                yield (
                    [*keys, "because"],
                    "unknown-question",
                    unknown("question", question, self._questions),
                )

    def _unknown_answers(
        self, keys: list[Key], answers: Mapping[str, str]
    ) -> Iterator[tuple[list[Key], str, str]]:
        for question, answer in answers.items():
            try:
                self._question(question).answer(answer)
            except LudarchiveError as error:
                code = "unknown-answer" if question in self._questions else "unknown-question"
                yield [*keys, question], code, str(error)
