"""A publication: the string as it was given, and the fields that can safely be read from it."""

import hashlib
import re
from typing import Annotated, Any, Literal

from pydantic import Field

from .model import AnyCase, Many, Model, Stored
from .text import collapse, composed, slug

Kind = Literal["article-journal", "book", "chapter", "thesis", "document"]

_INITIALS = r"(?:[^\W\d_]\.?[ -]{0,2}){0,4}[^\W\d_]\.?"
HEAD = re.compile(
    r"(?P<names>[^\d(]{2,200}?)\s*(?P<role>\((?:eds?|trans)\.?\)\.?)?\s*"
    r"(?P<year>\d{4})[a-z]?(?:[-–/]\d{2,4})?[.:,]\s*(?P<rest>.+)"
)
_PAGES = r"(?P<pages>\d+\s*[-–]\s*\d+|\d+)"
_TITLE = r"(?:['‘\"“](?P<quoted>.+?)\.?['’\"”]\.?|(?P<title>[^'‘\"“].*[^\WA-Z]|.+[)?])\.)\s+"
_IMPRINT = r"(?P<place>[^.:\d]{2,40}): (?P<publisher>[^:\d/]+?)"
FORMS: tuple[tuple[Kind, re.Pattern[str]], ...] = tuple(
    (kind, re.compile(pattern))  # type: ignore[misc]
    for kind, pattern in (
        (
            "thesis",
            rf"{_TITLE}(?P<genre>(?i:Unpublished [\w. ]*?(?:thesis|dissertation))), (?P<publisher>.+?)\.?",
        ),
        (
            "chapter",
            rf"{_TITLE}In (?P<editors>[^()]+?),? \(eds?\.?\)[,.]? (?P<container>.+?)\. {_IMPRINT}"
            rf"(?:[,.]? ?(?:pp?\. ?)?{_PAGES})?\.?",
        ),
        (
            "article-journal",
            rf"{_TITLE}(?P<container>[^.:\d]+?)[.,]? (?P<volume>\d+) ?(?:\((?P<issue>[\d/–-]+)\))?"
            rf"[:,] ?{_PAGES}\.?",
        ),
        ("book", rf"(?P<title>[^'‘\"“](?:(?!\. In ).)*?)\. {_IMPRINT}\.?"),
    )
)


class Name(Model):
    family: str
    given: str = ""

    def __str__(self) -> str:
        return f"{self.given} {self.family}".strip()


class Source(Stored):
    """A publication that records cite."""

    id: str = Field(pattern=r"^[a-z0-9][a-z0-9-]{0,79}$", description="Also the file's name.")
    text: str = Field(description="The reference as it was given.")
    url: str = ""
    type: Annotated[Kind, AnyCase] | None = None
    authors: Many[Name] = ()
    editors: Many[Name] = ()
    translators: Many[Name] = ()
    year: int | None = None
    title: str = ""
    container: str = Field("", description="The journal or book that it appeared in.")
    volume: str = ""
    issue: str = ""
    pages: str = ""
    genre: str = ""
    place: str = ""
    publisher: str = ""
    redistribute: bool = Field(True, description="If false, the site leaves out its quotations.")

    @property
    def creators(self) -> tuple[Name, ...]:
        return self.authors or self.editors or self.translators

    @property
    def short(self) -> str:
        """`Pankhurst 1971`, or the string itself."""
        if not (self.creators and self.year):
            return self.text
        families = [name.family for name in self.creators]
        return f"{' and '.join(families) if len(families) < 3 else families[0] + ' et al.'} {self.year}"


def parse_source(text: str, url: str = "") -> Source:
    """Fields are given only where the string has a known form. The id depends on nothing else."""
    given = collapse(text)
    text = composed(given)  # a page and a dump may spell one accent in two ways
    fields: dict[str, Any] = {}
    if (
        len(text) < 1000
        and (head := HEAD.fullmatch(text))
        and (names := parse_names(head["names"]))
    ):
        role = {"(e": "editors", "(t": "translators"}.get((head["role"] or "")[:2], "authors")
        fields = {role: names, "year": int(head["year"]), **_publication(head["rest"])}
        label = f"{names[0].family} {head['year']}"
    else:
        label = " ".join(text.split()[:3])
    digest = hashlib.sha256(text.encode()).hexdigest()[:6]
    return Source(id=f"{slug(label) or 'source'}-{digest}", text=given, url=url.strip(), **fields)


def _publication(rest: str) -> dict[str, Any]:
    for kind, form in FORMS:
        if match := form.fullmatch(rest):
            fields: dict[str, Any] = {
                key: value.strip() for key, value in match.groupdict().items() if value
            }
            fields["title"] = fields.pop("quoted", None) or fields["title"]
            if "editors" in fields:
                fields["editors"] = parse_names(fields["editors"], inverted=False)
                if not fields["editors"]:
                    return {}
            return {"type": kind, **fields}
    return {}


def parse_names(text: str, inverted: bool = True) -> list[Name]:
    """`Crist, W., A.-E. Dunn-Vaturi and A. de Voogt`. Nothing, unless every name can be read."""
    parts = [part for part in re.split(r",? (?:and|And|&) |, ?", text.strip(" ,")) if part]
    names = []
    if inverted:
        if len(parts) < 2 or not (
            _are_initials(parts[1]) or re.fullmatch(r"[A-Z][\w -]+\.?", parts[1])
        ):
            return []
        given = parts[1] if _are_initials(parts[1]) else parts[1].rstrip(".")
        names, parts = [Name(family=parts[0], given=given)], parts[2:]
    for part in parts:
        match = re.fullmatch(r"((?:[^\W\d_]\.[ -]{0,2})+)([^.]{2,})\.?", part.strip())
        if not match:
            return []
        names.append(Name(family=match[2].strip(), given=match[1].strip()))
    return names


def _are_initials(text: str) -> bool:
    return bool(re.fullmatch(_INITIALS, text)) and text.isupper()
