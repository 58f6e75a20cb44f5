"""An editor's signed additions to a record. They have a file of their own, which no import touches."""

from typing import Annotated, Literal

from pydantic import Field

from .model import AnyCase, Many, Model, Stored
from .records import RecordId

Kind = Literal["translation", "correction", "figure", "collation", "comment"]


class Note(Model):
    kind: Annotated[Kind, AnyCase] = Field(
        "comment", description="A collation says that the quotation was compared with the book."
    )
    by: str = Field(description="Who wrote it.")
    text: str


class Notes(Stored):
    """The notes on one record."""

    record: RecordId = Field(description="Also the file's name.")
    notes: Many[Note] = ()
