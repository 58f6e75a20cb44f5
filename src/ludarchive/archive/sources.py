"""A publication: the string as it was given, and the fields that can safely be read from it."""

from typing import Annotated, Any, Literal

from pydantic import Field

from .bibliography.heads import read_head
from .bibliography.ids import source_id
from .bibliography.names import Name
from .bibliography.publications import read_publication
from .model import AnyCase, Many, Stored
from .text import collapse, composed

Kind = Literal["article-journal", "book", "chapter", "thesis", "webpage", "document"]
LONGEST_READ = 1000  # characters; a longer string is no reference


class Source(Stored):
    """A publication that records cite."""

    id: str = Field(pattern=r"^[a-z0-9][a-z0-9-]{0,79}$", description="Also the file's name.")
    text: str = Field(description="The reference as it was given.")
    url: str = ""
    type: Annotated[Kind, AnyCase] | None = None
    authors: Many[Name] = ()
    editors: Many[Name] = ()
    translators: Many[Name] = ()
    et_al: bool = Field(False, description="Whether the reference leaves some authors unnamed.")
    year: int | None = None
    end_year: int | None = Field(None, description="For a work that came out over several years.")
    title: str = ""
    container: str = Field("", description="The journal or book that it appeared in.")
    volume: str = ""
    issue: str = ""
    pages: str = ""
    edition: str = Field("", description="Its number, or a few words.")
    series: str = ""
    series_number: str = ""
    genre: str = ""
    place: str = ""
    publisher: str = ""
    note: str = Field("", description="What else a citation should say.")
    redistribute: bool = Field(True, description="If false, the site leaves out its quotations.")

    @property
    def creators(self) -> tuple[Name, ...]:
        return self.authors or self.editors or self.translators

    @property
    def short(self) -> str:
        """`Pankhurst 1971`; with no year, `Ovid, Tristia`; or the string itself."""
        if not (self.creators and (self.year or self.title)):
            return self.text
        families = [name.family for name in self.creators]
        many = self.et_al or len(families) > 2
        names = f"{families[0]} et al." if many else " and ".join(families)
        return f"{names} {self.year}" if self.year else f"{names}, {self.title}"


def parse_source(text: str, url: str = "") -> Source:
    """The id depends on nothing but the string."""
    given = collapse(text)
    fields = read_reference(given) | ({"url": url.strip()} if url.strip() else {})
    # A page and a dump may spell one accent in two ways.
    return Source(id=source_id(composed(given)), text=given, **fields)


def read_reference(text: str) -> dict[str, Any]:
    """The fields that a string gives. One that shows no author and no imprint is left unread."""
    text = composed(collapse(text))
    if not text or len(text) >= LONGEST_READ:
        return {}
    head, rest = read_head(text)
    fields = read_publication(rest, head)
    if _families(fields.get("authors")) == _families(fields.get("translators")):
        fields.pop("authors", None)  # the reference is filed under its translator
    return fields if head or "publisher" in fields else {}


def _families(names: list[Name] | None) -> list[str]:
    return [each.family for each in names or ()]
