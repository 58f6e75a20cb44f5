"""The in-text citations in a record's content, such as “Pankhurst 1971: 170”."""

import re
from collections.abc import Sequence

from .model import Model
from .sources import Source
from .text import collapse, fold

_NAME = r"(?:(?:[Dd]e|[Vv]an|[Vv]on|der|den|du|al|el)[ -]){0,2}[A-ZÀ-ÞŠŽČİ][^\W\d_A-Z][\w’'-]{0,40}"
_LOCUS = r"(?:(?i:p?p|pls?|plates?|figs?|figures?|nos?|n)\b\.? ?)?(?:\d+(?:\.\d+)?[a-z]?|[IVXLC]+|[ivxl]+)\b"
_RANGE = rf"{_LOCUS}(?: ?[-–] ?{_LOCUS})?"
CITATION = re.compile(
    rf"(?<![\w’'-])(?P<names>{_NAME}(?:(?:, {_NAME},?)? (?:and|And|&) {_NAME}| et\.? al\.?)?),?\s\(?"
    rf"(?P<year>1[4-9]\d\d|20\d\d)[a-z]?(?:[-–/]\d{{2,4}})?\b"
    rf"(?:\s?:\s?(?P<pages>{_RANGE}(?:, ?{_RANGE})*))?"
)


class Reference(Model):
    text: str
    source: str = ""  # the id of the linked source that it means, if there is just one
    pages: str = ""


def find_references(
    content: str, quoted: Sequence[range], sources: Sequence[Source]
) -> list[Reference]:
    """The citations in the editor's own words. One with no pages must close a sentence or match."""
    references = []
    for match in CITATION.finditer(content):
        if any(match.start() in span for span in quoted):
            continue
        meant = [source.id for source in sources if cites(match[0], source)]
        before, after = (
            content[: match.start()].rstrip(" ")[-1:],
            content[match.end() :].lstrip()[:1],
        )
        if match["pages"] or meant or (before in '.;"”\n(' and after in ".;)"):
            source = meant[0] if len(meant) == 1 else ""
            references.append(
                Reference(text=collapse(match[0]), source=source, pages=match["pages"] or "")
            )
    return list(dict.fromkeys(references))


def cites(citation: str, source: Source) -> bool:
    """Whether a source starts with the citation's first name and has its year."""
    match = CITATION.match(citation)
    if not match:
        return False
    year = re.search(r"\b\d{4}", source.text)
    name = re.split(r",| and | & | et\.? al", fold(match["names"]))[0]
    return bool(year and year[0] == match["year"] and name in fold(source.text.split(",")[0][:80]))
