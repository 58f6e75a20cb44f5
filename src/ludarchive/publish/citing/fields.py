"""Names, dates and sources as CSL-JSON. No field is given that the archive does not hold."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from ...archive.bibliography.names import PARTICLES, Name, is_body
from ...archive.sources import Source
from ...archive.text import collapse

Item = dict[str, Any]
OTHERS = {"literal": "others"}  # how BibTeX and pandoc write “et al.”
ADDRESS = re.compile(r"(?i)[a-z]+:|www\.|\S+$")  # and no remark in the place of one
# A terminal's escape codes, whole; any other control character; and what reverses the flow of text.
UNPRINTABLE = re.compile(
    r"(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b]*(?:\x07|\x1b\\)|[\x00-\x08\x0e-\x1f\x7f-\x9f]"
    r"|[\u202a-\u202e\u2066-\u2069]"
)


def source_item(source: Source) -> Item:
    """A source with no title of its own has its whole string for one."""
    item: Item = {
        "id": source.id,
        "type": source.type or "document",
        "title": printable(source.title) or printable(source.text) or source.id,
        "author": csl_names(source.authors),
        "editor": csl_names(source.editors),
        "translator": csl_names(source.translators),
        "container-title": source.container,
        "issued": csl_years(source.year, source.end_year),
        "volume": source.volume,
        "issue": source.issue,
        "page": source.pages,
        "edition": source.edition,
        "collection-title": source.series,
        "collection-number": source.series_number,
        "genre": source.genre,
        "publisher": source.publisher,
        "publisher-place": source.place,
        "URL": source.url if ADDRESS.match(source.url) else "",
    }
    if source.et_al and (role := _first_role(item)):
        item[role] = [*item[role], OTHERS]
    return cleaned(item)


def _first_role(item: Item) -> str:
    return next((role for role in ("author", "editor", "translator") if item.get(role)), "")


def csl_names(names: Sequence[Name]) -> list[Item]:
    return [_csl_name(name, first=index == 0) for index, name in enumerate(names)]


def _csl_name(name: Name, first: bool) -> Item:
    name = name.model_copy(update={"family": printable(name.family) or "?"})
    words = printable(name.given).split()
    if not words:
        return {"literal" if " " in name.family else "family": name.family}
    if words[-1] == "of":  # a peer's title, which has no initials
        return {"literal": f"{name.family}, {name.given}" if first else str(name)}
    particles: list[str] = []
    while words[1:] and words[-1] in PARTICLES:
        particles.insert(0, words.pop())
    return {
        "family": name.family,
        "given": _spaced(" ".join(words)),
        "dropping-particle": " ".join(particles),
        "suffix": name.suffix,
    }


def _spaced(given: str) -> str:
    """`W.M.F` and `WMF` are `W. M. F.`"""
    if given.isalpha() and given.isupper() and len(given) <= 3:
        given = ".".join(given)
    given = re.sub(r"\.(?=\w)", ". ", given)
    return re.sub(r"\b(\w)(?![\w.'’])", lambda m: f"{m[1]}." if m[1].isupper() else m[1], given)


def editor_name(text: str) -> Name:
    """One of an edition's editors: “Family, Given”, or a body."""
    parts = None if is_body(text) else re.fullmatch(r"([^,]+), ([^,]+)", text)
    return Name(family=parts[1], given=parts[2]) if parts else Name(family=text)


def name_as_filed(name: Item) -> str:
    """`Example, Simone de`."""
    given = " ".join(filter(None, (name.get("given"), name.get("dropping-particle"))))
    return ", ".join(
        filter(None, (name.get("literal") or name["family"], given, name.get("suffix")))
    )


def csl_years(year: int | None, end: int | None = None) -> Item:
    return {"date-parts": [[each] for each in (year, end) if each]} if year else {}


def year_of(item: Item) -> str:
    return str(item["issued"]["date-parts"][0][0]) if "issued" in item else ""


def page_ends(item: Item) -> list[str]:
    """The first page and the last, which is written out: `123–73` ends on 173."""
    ends = re.split(r"\s*[-–]+\s*", item.get("page", ""), maxsplit=1)
    if len(ends) == 2 and all(each.isdecimal() for each in ends):
        ends[1] = ends[0][: -len(ends[1])] + ends[1]
    return ends


@lru_cache(maxsize=1024)
def printable(text: str) -> str:
    return collapse(UNPRINTABLE.sub("", text))


def cleaned(item: Item) -> Item:
    """With every text on one line and printable, and without the empty fields."""
    return {key: kept for key, value in item.items() if (kept := _cleaned(value))}


def _cleaned(value: Any) -> Any:
    if isinstance(value, list):
        return [kept for each in value if (kept := _cleaned(each))]
    if isinstance(value, dict):
        return cleaned(value)
    return printable(value) if isinstance(value, str) else value
