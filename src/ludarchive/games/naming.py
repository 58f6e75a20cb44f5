"""Names in a game's file that name nothing."""

from collections.abc import Iterator, Mapping

from ..archive.documents import Key
from ..archive.store import Store
from ..archive.text import file_name
from ..errors import LudarchiveError, unknown
from .following import followed_by, lineage
from .gamefile import ReadingEntry
from .questions import Question
from .witnesses import Witnesses, anchors_in

Fault = tuple[list[Key], str, str]  # where it is, its code and its message


def file_faults(
    id: str, entries: Mapping[str, ReadingEntry], witnesses: Witnesses, store: Store
) -> Iterator[Fault]:
    if id != file_name(id):
        message = f"The file's name is part of an address. Call it {file_name(id)}.yaml."
        yield [], "file-name", message
    for index, record in enumerate(witnesses.file.records):
        if record not in store.records and not _can_do_without(record, witnesses, store):
            yield ["records", index], "unknown-record", unknown("record", record, store.records)
    for name, entry in entries.items():
        keys: list[Key] = ["readings", name]
        if entry.like and entry.like not in entries:
            yield [*keys, "like"], "unknown-reading", unknown("reading", entry.like, entries)
        elif entries[lineage(name, entries)[-1]].like == name:
            yield [*keys, "like"], "circular-reading", "In the end this reading is like itself."
        try:
            followed_by(name, entry, witnesses)
        except LudarchiveError as error:
            yield [*keys, "follows"], "unknown-witness", str(error)


def answer_faults(
    entries: Mapping[str, ReadingEntry], questions: Mapping[str, Question]
) -> Iterator[Fault]:
    for name, entry in entries.items():
        keys: list[Key] = ["readings", name]
        for question, answer in entry.answers.items():
            if question not in questions:
                yield (
                    [*keys, question],
                    "unknown-question",
                    unknown("question", question, questions),
                )
                continue
            try:
                questions[question].answer(answer)
            except LudarchiveError as error:
                yield [*keys, question], "unknown-answer", str(error)
        for question in entry.because.keys() - questions.keys():
            yield [*keys, "because"], "unknown-question", unknown("question", question, questions)


def _can_do_without(record: str, witnesses: Witnesses, store: Store) -> bool:
    """Whether the game is sealed, or came with figures alone, and spells out no phrase of that record."""
    anchors = [anchor for _, anchor in anchors_in(witnesses.file) if not anchor.figure]
    came = any(each.is_sealed for each in anchors) or bool(store.figures.of(record))
    return came and all(each.is_sealed for each in anchors if witnesses.of(each).record == record)
