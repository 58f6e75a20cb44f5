"""What an edition leaves out because it is not for redistribution, and what would slip through."""

import contextlib
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

from ..archive.documents import Document, Key
from ..archive.figures import Figure
from ..archive.leaks import WithheldWords, texts_in
from ..archive.problems import FileError, Problem
from ..archive.records import Record
from ..archive.rights import Restriction, Restrictions
from ..archive.shelf import Shelf
from ..archive.sources import Source
from ..audit.decisions import read_decisions
from ..games.library import Library

ANCHORED = ("quotation", "description", "translation")  # an anchor's phrases go with their record


class Withholding:
    """It passes over faulty files, so that `check` can use it beside their errors."""

    def __init__(self, library: Library) -> None:
        self.library, self.store = library, library.store

    @cached_property
    def rules(self) -> Restrictions:
        return Restrictions(self.store.sources.survey()[0])

    @cached_property
    def restrictions(self) -> dict[str, Restriction]:
        """By the id of each record that is withheld."""
        records = self.store.records.survey()[0]
        return {id: found for id, record in records.items() if (found := self.rules.on(record))}

    def record(self, record: Record) -> Record:
        """Not every quotation is in quotation marks, so the whole content goes."""
        if record.id not in self.restrictions:
            return record
        return Record.model_validate({**record.model_dump(), "content": "", "quotations": ()})

    def source(self, source: Source) -> Source:
        """Without its link, if that holds withheld words."""
        return source.model_copy(update={"url": ""}) if self.words.found_in(source.url) else source

    def withholds(self, figure: Figure, record: str) -> bool:
        """A figure's own `redistribute: true` overrules neither its record nor its source."""
        source = self.rules.sources.get(figure.source)
        return (
            figure.redistribute is False
            or record in self.restrictions
            or bool(source and not source.redistribute)
        )

    def warnings(self) -> list[Problem]:
        return [*self._doubts(), *self._repetitions()] if self.restrictions else []

    @cached_property
    def words(self) -> WithheldWords:
        words, notes = WithheldWords(), self.store.notes.survey()[0]
        for id in self.restrictions:
            own = notes[id].notes if id in notes else ()
            words.add(self.store.records[id], (n.text for n in own if n.kind == "translation"))
        return words

    def _doubts(self) -> Iterator[Problem]:
        for id, restriction in self.restrictions.items():
            if restriction.doubt and restriction.source:
                message = (
                    f"Its words are withheld, since “{restriction.doubt}” may mean "
                    f"{restriction.source.id}, which is not for redistribution. If so, add "
                    "“redistribute: false” to this record, and if not, “redistribute: true”."
                )
                document = self.store.records.document(id)
                yield document.problem(["content"], "perhaps-restricted", message, "warning", id)

    def _repetitions(self) -> Iterator[Problem]:
        store = self.store
        shelves: list[Shelf[Any]] = [store.records, store.sources, store.notes, store.catalogue]
        for shelf in (*shelves, *store.figures.shelves.values(), self.library.game_files):
            for name in shelf.survey()[0]:
                document = shelf.document(name)
                for keys, text in texts_in(document):
                    if not self._is_left_out(shelf, name, keys):
                        yield from self._repetition(document, keys, text, shelf is store.sources)
        with contextlib.suppress(FileError):
            decisions = read_decisions(store.root)[1]
            for keys, text in texts_in(decisions):
                yield from self._repetition(decisions, keys, text, in_source=False)

    def _is_left_out(self, shelf: Shelf[Any], name: str, keys: Sequence[Key]) -> bool:
        if shelf is self.library.game_files:
            key = next(key for key in reversed(keys) if isinstance(key, str))
            return (
                key.partition("_")[0] in ANCHORED
            )  # as `quotation 749`, with one phrase or a list
        if shelf is self.store.records:
            return keys[0] == "quotations" or (keys[0] == "content" and name in self.restrictions)
        if shelf is self.store.notes and name in self.restrictions and keys[-1] == "text":
            index = next((key for key in keys if isinstance(key, int)), 0)
            return self.store.notes[name].notes[index].kind == "translation"
        return False

    def _repetition(
        self, document: Document, keys: Sequence[Key], text: str, in_source: bool
    ) -> Iterator[Problem]:
        if found := self.words.found_in(text):
            record, words = found
            key = next(key for key in reversed(keys) if isinstance(key, str))
            outcome = (
                "The link is therefore left out too."
                if in_source and key == "url"
                else "Here they are published."
            )
            message = (
                f"“{key}” repeats words that are withheld from {record} (“{words}”). {outcome}"
            )
            yield document.problem(keys, "withheld-words", message, "warning", record)
