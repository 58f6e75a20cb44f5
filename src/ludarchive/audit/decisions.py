"""Editors' decisions on leads. They have a file of their own, which no import touches."""

import textwrap
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from ..archive import documents
from ..archive.documents import Document
from ..archive.model import FORMAT, AnyCase, Many, Model, Stored
from ..archive.problems import FileError
from ..archive.records import RecordId
from ..archive.writing import amend, dump

FILE = "audit.yaml"
BLANK = f"""\
# Decisions on the leads of `ludarchive audit`. The last one on a lead stands.
# Delete a lead's entries to open it again.
format: {FORMAT}
"""

Status = Literal["confirmed", "dismissed"]
Filled = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]


class Decision(Model):
    lead: Annotated[Filled, StringConstraints(to_lower=True)] = Field(description="The lead's id.")
    record: RecordId | None = None
    about: str = Field("", description="The lead in a few words, for those who read the file.")
    status: Annotated[Status, AnyCase]
    by: Filled = Field(description="Who decided.")
    why: Filled
    date: str = ""


class Decisions(Stored):
    """Every decision, the earliest first."""

    decisions: Many[Decision] = ()


def read_decisions(root: Path) -> tuple[tuple[Decision, ...], Document]:
    path = root / FILE
    document = documents.read(path) if path.exists() else documents.parse(BLANK, path)
    return document.validate(Decisions).decisions, document


def with_decision(root: Path, decision: Decision) -> str:
    """The file's text with one more entry. If it can be, the rest is left letter for letter."""
    earlier, document = read_decisions(root)
    wanted = (*earlier, decision)
    entries = [each.model_dump(exclude_defaults=True) for each in wanted]
    first = document.text.split("\n")[document.line_of(["decisions", 0]) - 1]
    entry = dump({"decisions": entries[-1:]}).removeprefix("decisions:\n")
    margin = " " * (len(first) - len(first.lstrip()))
    appended = document.text.removesuffix("\n") + "\n" + textwrap.indent(entry, margin)
    try:
        if documents.parse(appended, document.path).validate(Decisions).decisions == wanted:
            return appended
    except FileError:
        pass  # the list is missing, is in brackets, or does not end the file
    return amend(document, {"decisions": entries})
