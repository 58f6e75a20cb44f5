"""Which records' words may not be published, and why."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from .records import Record
from .references import CITATION, YEAR, Label, label_in, label_of
from .sources import Source
from .text import collapse, fold

# What may stand between a name and its year: initials, other authors, a bracket.
_TO_YEAR = (
    r"(?:'s|,? (?:[a-z]\.[ -]?){1,4}|,? et\.? al\.?|(?:, \w+){0,3},? (?:and|&) \D{2,30}?)?"
    r"[,.]? ?[(\[]?"
)


@dataclass(frozen=True)
class Restriction:
    source: Source | None = None  # None if the record itself says so
    doubt: str = ""  # words of the record that may mean the source, if nothing surer does


class Restrictions:
    """The restrictions that some sources put on the records that link or name them."""

    def __init__(self, sources: Mapping[str, Source]) -> None:
        self.sources = sources
        self.restricted = [each for each in sources.values() if not each.redistribute]
        self.labels = {id: label_of(each) for id, each in sources.items() if self.restricted}

    def on(self, record: Record) -> Restriction | None:
        """A record's own `redistribute: true` settles a doubt, and overrules nothing else."""
        if record.redistribute is False:
            return Restriction()
        if not self.restricted:
            return None
        links = {*record.sources, *(each.source for each in record.references)}
        linked = [self.labels[id] for id in links if id in self.labels]
        for source in self.restricted:
            if source.id in links or self._is_named(self.labels[source.id], record, linked):
                return Restriction(source)
        return None if record.redistribute else next(self._doubts(record, linked), None)

    def _is_named(self, label: Label, record: Record, linked: Sequence[Label]) -> bool:
        """Whether the content gives a source's name and year, and no other source fits them better."""
        names = re.findall(r"\w+", fold(label.name))
        if not (names and label.year and label.year in record.content):
            return False
        mentions = re.finditer(rf"(?<!\w){names[-1]}{_TO_YEAR}{YEAR}", fold(record.content))
        letters = {each["letter"] for each in mentions if each["year"] == label.year}
        letters -= (linked_letters := _letters(label, linked))
        if label.letter in letters:
            return True
        return not linked_letters and bool(letters - _letters(label, self.labels.values()))

    def _doubts(self, record: Record, linked: Sequence[Label]) -> Iterator[Restriction]:
        """A citation that fits no source and is near a restricted one; or a name with no year."""
        editorial = editors_words(record)
        citations = {
            collapse(match[0]): label
            for match in CITATION.finditer(editorial)
            if (label := label_in(match[0]))
        }
        for source in self.restricted:
            own = self.labels[source.id]
            for words, cited in citations.items():
                if own.is_near(cited) and not self._fits_another(cited, linked):
                    yield Restriction(source, words)
            if (
                own.name
                and re.search(rf"(?<!\w){re.escape(own.name)}(?!\w)", CITATION.sub("", editorial))
                and (record.quoted or not linked)
                and not any(each.has_name_of(own) for each in linked)
            ):
                yield Restriction(source, own.name)

    def _fits_another(self, cited: Label, linked: Sequence[Label]) -> bool:
        return any(each.is_near(cited) for each in linked) or bool(
            _letters(cited, self.labels.values())
        )


def _letters(label: Label, among: Iterable[Label]) -> set[str]:
    """The letters of the labels that share a name and a year with one."""
    return {each.letter for each in among if each.year == label.year and each.has_name_of(label)}


def editors_words(record: Record) -> str:
    """The content without what it quotes."""
    cuts = [0, *(end for span, _ in record.quoted for end in (span.start, span.stop)), None]
    return "".join(
        record.content[start:stop] for start, stop in zip(cuts[::2], cuts[1::2], strict=True)
    )
