"""Where a record's quotation is from. Only what the record itself ties to the quotation is said."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ...archive.records import Record
from ...archive.references import (
    CITATION,
    PLACES,
    YEAR,
    Reference,
    find_references,
    label_in,
    label_of,
    sources_meant,
)
from ...archive.rights import editors_words
from ...archive.sources import Source
from ...archive.text import collapse, fold
from ...wording import series

SHORT_REMARK = 90  # characters
MARKS = '"“”'
# A work and a place in it, as classical and medieval texts are cited: “Ovid, Tristia II.477”.
WORK = re.compile(
    r"(?P<title>[A-Z][\w’'.-]*(?:,? (?:[A-Z][\w’'-]*|de|del|los|la|le|of|the))*?),? "
    r"(?:(?:fols?|ff?)\. ?)?(?:[IVXL]+[.:][ivxl\d]|\d)[\w.:–-]*(?:(?:, |\. )\d[\w.–-]*)*(?<![.:])"
)
_ENDS_THERE = re.compile(r"$| ?[.;,()]| and ")


@dataclass(frozen=True)
class Quoted:
    short: str  # Pankhurst 1971: 170
    source: Source | None = None
    pages: str = ""
    work: str = (
        ""  # the work and the place in it, in the record's words, if the source only holds it
    )
    caveat: str = ""  # how the record's text and its links disagree


def quoted_source(record: Record, sources: Sequence[Source]) -> Quoted | None:
    if not record.quoted:
        return None
    between = _around_quotations(record)
    references = _references(record, sources)
    closing = [found for text in between[1:] if (found := _closing(text, references))]
    if len(distinct := list(dict.fromkeys(closing))) > 1:
        return Quoted("; ".join(each.text for each in distinct))
    if closing:
        return _from_reference(closing[0], sources)
    if work := next(_works(between), None):
        return Quoted(work, _holder(work, record, sources), work=work)
    if reference := _opening_or_ending(between, references):
        return _from_reference(reference, sources)
    if len(sources) == 1 and not references:
        pages = _pages_after(between[-1], sources[0])
        return Quoted(": ".join(filter(None, (sources[0].short, pages))), sources[0], pages)
    return None


def _around_quotations(record: Record) -> list[str]:
    """The editor's words before the first quotation, and after each."""
    spans = [span for span, _ in record.quoted]
    starts, stops = [0, *(each.stop for each in spans)], [*(each.start for each in spans), None]
    return [collapse(record.content[start:stop]) for start, stop in zip(starts, stops, strict=True)]


def _references(record: Record, sources: Sequence[Source]) -> list[Reference]:
    """As they are read today, and as stored, where an editor may have said which source one means."""
    found = find_references(record.content, [span for span, _ in record.quoted], sources)
    settled = {each.text: each for each in record.references if each.source}
    return [*(settled.get(each.text, each) for each in found), *record.references]


def _closing(after: str, references: Sequence[Reference]) -> Reference | None:
    """One that follows a quotation at once, and does not go on as a sentence about it."""
    text = after.lstrip(f"{MARKS}.,( )")
    starting = [each for each in references if text.startswith(each.text)]
    longest = max(starting, key=lambda each: len(each.text), default=None)
    return longest if longest and _ENDS_THERE.match(text.rstrip(MARKS), len(longest.text)) else None


def _opening_or_ending(between: Sequence[str], references: Sequence[Reference]) -> Reference | None:
    """One that introduces the quotation, or the only one if that ends a short remark after it."""
    before, after = between[0].rstrip(f"{MARKS}:., )"), between[-1].strip(f"{MARKS},( )")
    opening = [each for each in references if before.endswith(each.text.rstrip("."))]
    only = len({label_in(each.text) for each in references}) == 1 and len(after) <= SHORT_REMARK
    ending = [e for e in references if only and after.rstrip(".)").endswith(e.text.rstrip("."))]
    return max(opening or ending, key=lambda each: len(each.text), default=None)


def _works(between: Sequence[str]) -> Iterator[str]:
    """A work that is the first thing said before the quotation, or after it."""
    for text in (between[0], between[-1]):
        text = text.strip(f"{MARKS} ").lstrip(".( ")
        match = WORK.match(text)
        if (
            match
            and " " in match["title"]
            and re.match(r"$|[.:,)]", text[match.end() :])
            and not re.search(YEAR, match[0])
        ):
            yield match[0]


def _holder(work: str, record: Record, sources: Sequence[Source]) -> Source | None:
    """The source that is the work, or else the only one, if the record names no other."""
    first = fold(work).split()[0].rstrip(",")
    same = [each for each in sources if first in re.findall(r"\w+", fold(each.text))[:3]]
    if len(same) == 1:
        return same[0]
    cited = [match[0] for match in CITATION.finditer(editors_words(record))]
    alone = len(sources) == 1 and all(sources_meant(each, sources) for each in cited)
    return sources[0] if alone else None


def _pages_after(after: str, source: Source) -> str:
    """Those of a citation that is too irregular to be found, such as “matus Z. 1918: 168”."""
    match = re.search(rf"{YEAR}: ?(?P<pages>{PLACES})", after[:SHORT_REMARK])
    return match["pages"] if match and match["year"] == str(source.year) else ""


def _from_reference(reference: Reference, sources: Sequence[Source]) -> Quoted:
    text = reference.text + ")" * (reference.text.count("(") - reference.text.count(")"))
    meant = [each for each in sources if each.id == reference.source]
    if meant := meant or sources_meant(text, sources):
        return Quoted(text, meant[0] if len(meant) == 1 else None, reference.pages)
    cited = label_in(text)
    undated = [
        each for each in sources if cited and not each.year and label_of(each).has_name_of(cited)
    ]
    if len(undated) == 1:
        return Quoted(text, undated[0], reference.pages, caveat=f"The record cites it as “{text}”.")
    if not sources:
        return Quoted(text, pages=reference.pages)
    linked = series(each.short.rstrip(".") for each in sources)
    caveat = (
        f"The record cites “{text}” for the passage, which does not match "
        f"{'its sources' if sources[1:] else 'its source'}, {linked}."
    )
    return Quoted("", caveat=caveat)


def pages_cited(record: Record, source: Source) -> str:
    mine = (each for each in record.references if each.source == source.id)
    return "; ".join(dict.fromkeys(each.pages for each in mine if each.pages))
