"""The in-text citations in a record's content, such as “Pankhurst 1971: 170”."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import lru_cache

from .model import Model
from .sources import Source
from .text import collapse, fold

_NAME = r"(?:(?:[Dd]e|[Vv]an|[Vv]on|der|den|du|al|el)[ -]){0,2}[A-ZÀ-ÞŠŽČİ][^\W\d_A-Z][\w’'-]{0,40}"
_UNIT = (
    r"(?i:p?p|pls?|plates?|figs?|figures?|nos?|n|ff?|fols?|folios?|cols?|v|book|chapter|act|scene)"
)
_LOCUS = rf"(?:{_UNIT}\b\.? ?)?(?:\d+(?:\.\d+)?[a-z]?|[IVXLC]+|[ivxl]+)\b"
_RANGE = rf"{_LOCUS}(?: ?[-–] ?{_LOCUS})?"
PLACES = rf"{_RANGE}(?:(?:, ?| (?={_UNIT}\b)){_RANGE})*"  # pages, plates or folios
YEAR = r"(?P<year>1[4-9]\d\d|20\d\d|n\.d\.)(?P<letter>[a-z]?)(?:[-–/]\d{2,4})?(?!\w)"
CITATION = re.compile(
    rf"(?<![\w’'-])(?P<names>{_NAME}(?:(?:, {_NAME},?)? (?:and|And|&) {_NAME}| et\.? al\.?)?),?\s\(?"
    rf"{YEAR}(?:(?: \(\d{{4}}\))?(?:\s?:\s?|, (?={_UNIT}\.))(?P<pages>{PLACES}))?"
)
ALIKE = 0.8  # the share of letters that two spellings of one name have in common


class Reference(Model):
    text: str
    source: str = ""  # the id of the linked source that it means, if there is just one
    pages: str = ""


@dataclass(frozen=True)
class Label:
    """What a citation knows a source by: the first name, the year, and the letter of “1971a”."""

    name: str
    year: str = ""
    letter: str = ""

    def has_name_of(self, other: "Label") -> bool:
        """A citation may give only part of a name, as “Tomás” for “Santo Tomás”."""
        return _words(other.name) in _words(self.name)

    def is_near(self, other: "Label") -> bool:
        """Whether a slip in the year, or in the name, could turn one into the other."""
        alike = SequenceMatcher(None, fold(self.name), fold(other.name)).ratio() >= ALIKE
        return self.has_name_of(other) or (alike and self.year == other.year)


@lru_cache(maxsize=4096)
def _words(name: str) -> str:
    return " ".join(["", *re.findall(r"\w+", fold(name)), ""])


def label_of(source: Source) -> Label:
    dated = re.search(r"(?<![\d/])(\d{4})([a-z]?)(?![\w/])", source.text)
    year = str(source.year or (dated[1] if dated else ""))
    opening = re.split(r",|\.\s|\d", source.text, maxsplit=1)[0][:80].strip(" .")
    name = source.creators[0].family if source.creators else opening
    return Label(name, year, dated[2] if dated and dated[1] == year else "")


def label_in(citation: str) -> Label | None:
    if not (match := CITATION.match(citation)):
        return None
    name = re.split(r",| [Aa]nd | & | et\.? al", match["names"])[0]
    return Label(name, match["year"].removeprefix("n.d."), match["letter"])


def find_references(
    content: str, quoted: Sequence[range], sources: Sequence[Source]
) -> list[Reference]:
    """The citations in the editor's own words. One with no pages must close a sentence or match."""
    references = []
    for match in CITATION.finditer(content):
        if any(match.start() in span for span in quoted):
            continue
        meant = sources_meant(match[0], sources)
        before, after = (
            content[: match.start()].rstrip(" ")[-1:],
            content[match.end() :].lstrip()[:1],
        )
        if match["pages"] or meant or (before in '.;"”\n(' and after in ".;)"):
            source = meant[0].id if len(meant) == 1 else ""
            references.append(
                Reference(text=collapse(match[0]), source=source, pages=match["pages"] or "")
            )
    return list(dict.fromkeys(references))


def cites(citation: str, source: Source) -> bool:
    """Whether a source has the citation's year, and its name as the first or as a translator's."""
    cited, own = label_in(citation), label_of(source)
    labels = [own, *(Label(each.family) for each in source.translators)]
    return bool(
        cited and own.year == cited.year and any(each.has_name_of(cited) for each in labels)
    )


def sources_meant(citation: str, sources: Iterable[Source]) -> list[Source]:
    """The sources that a citation fits. The letter after a year only decides between several."""
    cited, fitting = label_in(citation), [each for each in sources if cites(citation, each)]
    return [each for each in fitting if cited and label_of(each).letter == cited.letter] or fitting
