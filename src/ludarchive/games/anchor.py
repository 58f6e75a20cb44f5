"""An anchor: the words of a record on which something rests."""

from typing import Literal, Self

from pydantic import Field, model_validator

from ..archive.model import Model
from ..archive.records import RecordId

Text = Literal["quotation", "summary"]


class Anchor(Model):
    """A phrase that occurs exactly once in one text of a record."""

    record: RecordId | None = Field(None, description="Needed where the game has several records.")
    quotation: str = ""
    summary: str = ""
    description: str = Field("", description="For a record whose content quotes nobody.")
    translation: str = Field("", description="The same phrase in the quotation's translation.")

    @model_validator(mode="after")
    def _has_one_phrase(self) -> Self:
        if (
            sum(bool(each.strip()) for each in (self.quotation, self.summary, self.description))
            != 1
        ):
            raise ValueError("An anchor has one phrase, under quotation, summary or description.")
        return self

    @property
    def field(self) -> str:
        return "summary" if self.summary else "description" if self.description else "quotation"

    @property
    def text(self) -> Text:
        """Which side it speaks for. A description stands where a quotation would."""
        return "summary" if self.summary else "quotation"

    @property
    def phrase(self) -> str:
        return " ".join((self.quotation or self.summary or self.description).split())
