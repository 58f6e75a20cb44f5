"""A scholar's own records, from the rows of a spreadsheet."""

import difflib
import re
from collections.abc import Iterable, Mapping
from itertools import islice
from typing import Any

from ..archive.problems import FileError, fault
from ..archive.sources import Source
from ..archive.text import collapse
from .batch import LISTS, Batch
from .cells import own_id, point_text, quoted_words, source_texts, whole_numbers
from .columns import COLUMNS, TITLE_ROWS, column_names, is_heading, plain_heading
from .exported import add_exported, export_names
from .options import Options
from .restricting import restriction_in

COPIED = ("type", "game", "ruleset", "date", "rules", "confidence", *LISTS)
FIELD_OF = {
    **{name: name for name in (*COPIED, "content", "sources", "redistribute")},
    **dict.fromkeys(("location", "regions", "latitude", "longitude"), "location"),
    **{"start": "date", "end": "date", "quotation": "content"},
}


def read_spreadsheet(given: Iterable[tuple[int, list[str]]], file: str, options: Options) -> Batch:
    """Each row comes with its line."""
    batch = Batch(file)
    rows = ((n, list(map(_cell, cells))) for n, cells in given if any(map(str.strip, cells)))
    line, headings = next((row for row in islice(rows, TITLE_ROWS) if is_heading(row[1])), (1, []))
    if not headings:
        raise fault(
            file, line, "csv", "The row of headings could not be read. Check its quotation marks."
        )
    exported = export_names(headings)
    names = exported or column_names(headings)
    _check_headings(batch, line, names)
    table = {n: _row(file, n, names, cells) for n, cells in rows if cells != headings}
    if not table:
        raise fault(file, line, "empty", "The spreadsheet has headings but no records.")
    ids = whole_numbers([row.get("id", "") for row in table.values()])
    for id, (line, row) in zip(ids, table.items(), strict=True):
        try:
            (add_exported if exported else _add)(batch, row | {"id": id}, line, options)
        except FileError:
            raise
        except ValueError as error:
            raise fault(file, line, "bad-value", str(error)) from None
    return batch


def _cell(text: str) -> str:
    """A spreadsheet is told that a cell is no formula by an apostrophe before it."""
    return re.sub(r"^'(?=\s*[=+@-])", "", text.strip()).strip()


def _check_headings(batch: Batch, line: int, names: list[str]) -> None:
    for name in filter(None, names):
        if names.count(name) > 1:
            message = f"Two columns give the {name}. Keep one."
            raise fault(batch.file, line, "duplicate-column", message)
        if plain_heading(name) not in COLUMNS:
            for meant in difflib.get_close_matches(plain_heading(name), COLUMNS, 1, 0.87):
                message = f"The column “{name}” is kept under that heading. Did you mean “{meant}”?"
                batch.warn(line, "misspelt", message)


def _row(file: str, line: int, names: list[str], cells: list[str]) -> dict[str, str]:
    if any(cell for index, cell in enumerate(cells) if index >= len(names) or not names[index]):
        advice = "Give its column a heading. In CSV, a text that holds the separator needs quotes."
        raise fault(file, line, "csv", f"This row has a cell under no heading. {advice}")
    return dict.fromkeys(filter(None, names), "") | {
        name: cell for name, cell in zip(names, cells, strict=False) if cell
    }


def _add(batch: Batch, cells: Mapping[str, str], line: int, options: Options) -> None:
    id, row = own_id(cells["id"], options.prefix), {k: cell for k, cell in cells.items() if cell}
    texts = source_texts(row.get("sources", ""))
    if any(".\n" in text for text in texts):
        message = (
            "The lines of the source are read as one. If they are several, part them with “ | ”."
        )
        batch.warn(line, "source-lines", message, id)
    url = row.get("url", "") if len(texts) == 1 else ""
    sources = [batch.add_source(collapse(text), url) for text in texts]
    batch.add_record(
        {"id": id, **_fields(row, sources)},
        sources,
        line,
        quotation=quoted_words(row.get("quotation", "")),
        whole={FIELD_OF[name] for name in cells if name in FIELD_OF},
    )


def _fields(row: dict[str, str], sources: list[Source]) -> dict[str, Any]:
    """A column that we do not know is kept under its own heading."""
    used = {"id", "sources", "latitude", "longitude", "regions", "location", "quotation"}
    fields: dict[str, Any] = {name: row[name] for name in COPIED if name in row}
    point = row.get("latitude", ""), row.get("longitude", "")
    places = (point_text(*point) if any(point) else "", row.get("location"), row.get("regions"))
    fields["location"] = "; ".join(filter(None, places))
    if "date" not in row and row.keys() & {"start", "end"}:
        start, end = (row.get(name, "").removesuffix(".0") for name in ("start", "end"))
        fields["date"] = f"{start} - {end}"
        used |= {"start", "end"}
    content, quotation = row.get("content", ""), row.get("quotation", "")
    if collapse(quoted_words(quotation)) not in collapse(content):
        in_marks = f"“{quotation}”" if quoted_words(quotation) == quotation else quotation
        content = f"{content}\n\n{in_marks}"
    if len(sources) == 1:
        used.add("url")
        if "pages" in row and sources[0].year:
            content += f" {sources[0].short}: {row['pages'].removesuffix('.0')}."
            used.add("pages")
    fields |= {"content": content, **restriction_in(row.get("redistribute", ""))}
    used.add("redistribute")
    return fields | {
        "other": {name: cell for name, cell in row.items() if name not in used | fields.keys()}
    }
