"""A row of our own CSV export, which may have been edited since."""

import re
from collections.abc import Collection, Mapping
from typing import Any

from ..archive.dates import Date
from ..archive.records import DLP
from ..archive.sources import Source
from ..archive.text import collapse, composed
from .batch import LISTS, Batch
from .cells import own_id
from .columns import plain_heading
from .options import Options
from .restricting import restriction_in

SIGNS = {"digest", "withheld", "year_start", "references"}  # headings that few other tables have
COPIED = ("type", "game", "ruleset", "rules", "content", "confidence")
WORKED_OUT = {"quotation": "content", "language": "content", "references": "content"}
OURS = {
    *("id", "points", "regions", "date", "year_start", "year_end", "approximate", "sources"),
    *("other", "redistribute", *SIGNS, *COPIED, *LISTS, *WORKED_OUT),
}


def export_names(headings: Collection[str]) -> list[str] | None:
    """The names of the columns, if they are an export's."""
    names = [plain_heading(each).replace(" ", "_") for each in headings]
    if len(SIGNS & set(names)) < 2:
        return None
    return [name if name in OURS else each for name, each in zip(names, headings, strict=True)]


def add_exported(batch: Batch, row: Mapping[str, str], line: int, options: Options) -> None:
    """A cell holds less than a field does, so of a record that we hold only edited cells are read."""
    id = row["id"]
    if not (id.startswith(DLP) or (id[:1].isalpha() and row.get("digest") and not options.prefix)):
        id = own_id(id, options.prefix)
    held = options.held(id)
    before = held.cells if held else {}
    edited = {name for name, cell in row.items() if not _same(cell, before.get(name, ""))}
    fields: dict[str, Any] = {"id": id} | {name: row[name] for name in edited & set(COPIED)}
    fields |= {name: row[name].split(";") for name in edited & set(LISTS)}
    if edited & {"points", "regions"}:
        parts = (row.get(name, before.get(name, "")) for name in ("points", "regions"))
        fields["location"] = "; ".join(filter(None, parts))
    if "date" in edited and row["date"]:
        fields["date"] = Date.from_edtf(row["date"]) or row["date"]
    elif edited & {"year_start", "year_end"}:
        start, end = (row.get(name, before.get(name, "")) for name in ("year_start", "year_end"))
        fields["date"] = start if start == end else f"{start} - {end}"
    other = re.findall(r"(?:^|; )([^:;]+): (.*?)(?=; [^:;]+: |$)", row.get("other", ""), re.DOTALL)
    added = {name: cell for name, cell in row.items() if cell and name not in OURS}
    if "other" in edited or added:
        fields["other"] = dict(other) | added
    for name in sorted(edited & set(WORKED_OUT)) if held and "content" not in edited else ():
        if row[name]:
            message = f"The {name} is worked out from the content, so this edit is not imported."
            batch.warn(line, "not-imported", message, id)
    sources: list[Source] = []
    if "sources" in edited:
        known = {composed(collapse(each.text)): each for each in (held.sources if held else ())}
        texts = filter(None, map(collapse, row["sources"].split(" | ")))
        sources = [known.get(text) or batch.add_source(text) for text in texts]
    if not restriction_in(before.get("redistribute", "")):
        fields |= restriction_in(row.get("redistribute", ""))
    whole = set(fields) | (edited & {"sources"})
    if row.get("withheld", "").lower() == "true":
        whole.discard("content")
    quotation = row.get("quotation", "") if "content" in edited else ""
    batch.add_record(fields, sources, line, quotation=quotation, whole=whole)


def _same(cell: str, before: str) -> bool:
    return collapse(cell) == composed(collapse(before))
