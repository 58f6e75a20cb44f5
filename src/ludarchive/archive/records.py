"""One piece of evidence. Its texts are kept as written, beside what is parsed from them."""

import hashlib
import json
import re
from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import Annotated, Any

from pydantic import AfterValidator, Field

from .dates import Date
from .model import Many, Stored, field_name
from .places import Location
from .quotations import Quotation, find_quotations, locate
from .references import Reference, find_references
from .sources import Source
from .text import collapse, composed, is_reserved

DLP = "DLP.Evidence."
OBJECTS = ("Artifact", "Artistic depiction")


@lru_cache(maxsize=4096)
def checked_id(text: str) -> str:
    """An id is also a file's name and part of an address."""
    if len(text) > 80 or not re.fullmatch(r"[A-Za-z][\w-]*(\.[\w-]+)*", text, re.ASCII):
        raise ValueError(
            f"“{text[:100]}” cannot be an id. Start with a letter and use up to 80 letters, "
            "digits, hyphens and single dots, as in Smith.Evidence.1."
        )
    if is_reserved(text):
        raise ValueError(f"“{text}” cannot be an id: Windows keeps that name for a device.")
    return text


@lru_cache(maxsize=4096)
def full_id(text: str) -> str:
    """`2284` stands for `DLP.Evidence.2284`."""
    match = re.fullmatch(rf"(?:{re.escape(DLP)})?([0-9]+)", text.strip(), re.IGNORECASE)
    return DLP + match[1] if match else text.strip()


def id_order(text: str) -> tuple[str, ...]:
    """Sorts ids by their numbers, 9 before 10."""
    return tuple(part.zfill(20) if part.isdigit() else part for part in re.split(r"(\d+)", text))


RecordId = Annotated[str, AfterValidator(lambda text: checked_id(full_id(text)))]

# The DLP's own spellings, so that “male” and “Male” are one value.
_USUAL = (
    "Artifact, Artistic depiction, Contemporary rule description, Contemporary text, Ethnography, "
    "Historical rule description, Historical text, Rules text, All, Child, Adolescent, Adult, Elder, "
    "Female, Male"
)
USUAL = {word.lower(): word for word in _USUAL.split(", ")} | {"artefact": "Artifact"}
Usual = Annotated[str, AfterValidator(lambda text: USUAL.get(text.lower().rstrip("."), text))]


class Record(Stored):
    """One piece of evidence for a game."""

    id: RecordId = Field(description="Also the file's name, such as DLP.Evidence.2284.")
    type: Usual = Field("", description="Such as Ethnography or Artifact.")
    game: str = ""
    ruleset: str = ""
    location: Location = Field(default_factory=Location)
    date: Date = Field(default_factory=Date)
    rules: str = Field("", description="The editor's summary of the rules.")
    content: str = Field("", description="The quotation with its lead-in, or a description.")
    quotations: Many[Quotation] = Field((), description="The parts of the content that are quoted.")
    references: Many[Reference] = Field((), description="The citations in the content.")
    confidence: int | None = Field(None, ge=0, le=100)
    ages: Many[Usual] = ()
    genders: Many[Usual] = ()
    social_statuses: Many[str] = ()
    spaces: Many[str] = ()
    uncertainty_factors: Many[str] = ()
    sources: Many[str] = Field((), description="The ids of files in sources/.")
    other: dict[str, str] = Field({}, description="Anything else, under headings of your own.")
    irregular: dict[str, str] = Field({}, description="Values that could not be read, as given.")
    redistribute: bool | None = Field(
        None, description="If false, the site leaves out its content."
    )

    @classmethod
    def expand(cls, written: Any) -> Any:
        """A record typed by hand may leave out what can be read from its content."""
        if not isinstance(written, dict):
            return written
        given = {field_name(key): value for key, value in written.items()}
        content = given.get("content")
        if not isinstance(content, str) or given.keys() & {"quotations", "references"}:
            return written
        return {**written, **read_content(content, [])}

    @cached_property
    def quoted(self) -> list[tuple[range, str]]:
        """Where each quotation lies in the content, and its language."""
        spans = locate(self.quotations, self.content)
        return [(s, q.language) for s, q in zip(spans, self.quotations, strict=True) if s]

    @property
    def is_from_dlp(self) -> bool:
        return self.id.startswith(DLP)

    @property
    def heading(self) -> str:
        """What the content is. A text may quote without quotation marks, so it is called neither."""
        return "Quotation" if self.quoted else "Description" if self.type in OBJECTS else "Text"

    @property
    def summary(self) -> str:
        return self.rules

    @property
    def quotation(self) -> str:
        """The quoted words alone. Several quotations are parted by a blank line."""
        return "\n\n".join(self.content[span.start : span.stop] for span, _ in self.quoted)

    @property
    def language(self) -> str | None:
        """Of the longest quotation."""
        return max(self.quoted, key=lambda each: len(each[0]))[1] if self.quoted else None

    @property
    def digest(self) -> str:
        """Changes with what the record says, and not with how its file is laid out."""
        said = [
            self.id,
            self.type,
            self.game,
            self.ruleset,
            composed(collapse(self.rules)),
            composed(collapse(self.content)),
        ]
        date, location = self.date.as_digested, self.location.as_digested
        said += [str(day or "") for day in date.days] + ["approximate"] * date.approximate
        lists = [
            self.ages,
            self.genders,
            self.social_statuses,
            self.spaces,
            self.uncertainty_factors,
        ]
        lists += [self.sources, location.regions]
        whole = [said, [sorted(each) for each in lists], location.points, self.confidence]
        return hashlib.sha256(json.dumps(whole).encode()).hexdigest()[:10]


def read_content(content: str, sources: Sequence[Source], quotation: str = "") -> dict[str, Any]:
    """The fields of a record that are parsed from its content."""
    quotations = find_quotations(content, quotation)
    quoted = [span for span in locate(quotations, content) if span]
    references = find_references(content, quoted, sources)
    return {"quotations": tuple(quotations), "references": tuple(references)}
