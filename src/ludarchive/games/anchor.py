"""An anchor: the words of a record, or the part of a figure, on which something rests."""

import re
from collections.abc import Iterator, Mapping
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from ..archive.model import Model, field_name
from ..archive.records import RecordId
from ..archive.text import collapse
from .seals import is_sealed

Text = Literal["quotation", "summary"]
FIELDS = ("quotation", "summary", "description", "catalogue", "figure")
KEY = re.compile(rf"({'|'.join(FIELDS)})(?:\s+(\S+))?", re.IGNORECASE)  # as `quotation 749`
PART = re.compile(r"(\S+)(?:[ ,]+([\d.]+)%?[ ,]+([\d.]+)%?[ ,]+([\d.]+)%?[ ,]+([\d.]+)%?)?")


class Anchor(Model):
    """A phrase that occurs exactly once in one text of a record."""

    record: RecordId | None = Field(None, description="Needed where the game has several records.")
    quotation: str = ""
    summary: str = ""
    description: str = Field("", description="For a record whose content quotes nobody.")
    catalogue: str = Field("", description="In the catalogue's description of the record's game.")
    figure: str = Field("", description="Its name, and perhaps left, top, width and height in %.")
    translation: str = Field("", description="The same phrase in the quotation's translation.")

    @model_validator(mode="after")
    def _has_one_phrase(self) -> Self:
        if sum(bool(getattr(self, each).strip()) for each in FIELDS) != 1:
            raise ValueError("An anchor has one phrase, under quotation, summary or description.")
        if self.figure and not PART.fullmatch(self.phrase):
            raise ValueError("Give a figure's name, or its name, left, top, width and height.")
        return self

    @property
    def field(self) -> str:
        if self.quotation.strip():  # most are one of these two, and this is asked very often
            return "quotation"
        if self.summary.strip():
            return "summary"
        return next(each for each in FIELDS if getattr(self, each).strip())

    @property
    def text(self) -> str:
        """Which text it speaks for. A description or a figure stands where a quotation would."""
        return field if (field := self.field) in ("summary", "catalogue") else "quotation"

    @property
    def phrase(self) -> str:
        """As the file has it, which may be sealed."""
        return collapse(getattr(self, self.field))

    @property
    def is_sealed(self) -> bool:
        return is_sealed(self.phrase)


def _is_anchor_key(key: object) -> bool:
    return field_name(key) in ("record", "translation") or bool(KEY.fullmatch(str(key).strip()))


def single_anchors(written: Any) -> Iterator[Any]:
    """One mapping may hold phrases of several texts, and a list of phrases for each."""
    if not isinstance(written, Mapping):
        yield written
        return
    found = {key: match for key in written if (match := KEY.fullmatch(str(key).strip()))}
    shared = {field_name(key): value for key, value in written.items() if key not in found}
    anchors = [
        {**shared, match[1].lower(): phrase, **({"record": match[2]} if match[2] else {})}
        for key, match in found.items()
        for phrase in _listed(written[key])
    ]
    if len(anchors) > 1 and "translation" in shared:
        translated = [each for each in anchors if each.keys() & {"quotation", "description"}]
        if len(translations := _listed(shared["translation"])) != len(translated):
            raise ValueError("Give one “translation” for each phrase of the quotation, in order.")
        for anchor in anchors:
            del anchor["translation"]
        for anchor, translation in zip(translated, translations, strict=True):
            anchor["translation"] = translation
    yield from anchors or [dict(written)]


def _listed(written: Any) -> list[Any]:
    return list(written) if isinstance(written, list | tuple) else [written] * (written is not None)


def spread(written: Any) -> list[Any]:
    return [anchor for each in _listed(written) for anchor in single_anchors(each)]


def with_stated(written: Any) -> Any:
    """Phrases that stand beside the keys of an answer or a claim are `stated`."""
    if not isinstance(written, dict):
        return {} if written is None else written
    phrases = {key: value for key, value in written.items() if _is_anchor_key(key)}
    rest = {field_name(key): value for key, value in written.items() if key not in phrases}
    return {**rest, "stated": [phrases, *_listed(rest.get("stated"))]} if phrases else written


Anchors = Annotated[tuple[Anchor, ...], BeforeValidator(spread)]
