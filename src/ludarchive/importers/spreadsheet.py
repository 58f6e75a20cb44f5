"""A scholar's own records, from a spreadsheet saved as CSV."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator
from itertools import islice
from typing import Any

from ..archive.problems import fault
from ..archive.sources import Source
from ..archive.text import fold
from .batch import LISTS, LONGEST_TEXT, Batch

_OTHER_NAMES = {
    "id": "record, record id, identifier",
    "type": "evidence type, kind",
    "game": "game name",
    "ruleset": "",
    "location": "place, coordinates, points",
    "regions": "region",
    "latitude": "lat",
    "longitude": "lon, long, lng",
    "date": "year, dates",
    "start": "year start, date start, start date, start year, from",
    "end": "year end, date end, end date, end year, to",
    "rules": "summary",
    "content": "description, text",
    "quotation": "quote",
    "confidence": "",
    "ages": "age",
    "genders": "gender",
    "social_statuses": "social status",
    "spaces": "space",
    "uncertainty_factors": "uncertainty",
    "sources": "source",
    "pages": "page",
    "url": "source url, link",
}
COLUMNS = {
    heading: name
    for name, others in _OTHER_NAMES.items()
    for heading in (name.replace("_", " "), *filter(None, others.split(", ")))
}
TITLE_ROWS = 30  # the headings must come within so many rows


def separator_of(text: str) -> str | None:
    """What parts the cells, if the text is a table with an `id` column and another that we know."""
    for separator in ",;\t|":
        for line in text[:100_000].split("\n")[:TITLE_ROWS]:
            if _is_heading(line.replace('"', "").split(separator)):
                return separator
    return None


def read_spreadsheet(text: str, file: str, separator: str, prefix: str = "") -> Batch:
    batch = Batch(file)
    rows = _rows(text, file, separator)
    line, headings = next((row for row in islice(rows, TITLE_ROWS) if _is_heading(row[1])), (1, []))
    names = [_column(heading) or heading for heading in headings]
    if not names:
        raise fault(
            file, line, "csv", "The row of headings could not be read. Check its quotation marks."
        )
    for name in (name for name in names if name and names.count(name) > 1):
        raise fault(file, line, "duplicate-column", f"Two columns give the {name}. Keep one.")
    for line, cells in rows:
        if cells == headings:
            continue
        if any(cell for index, cell in enumerate(cells) if index >= len(names) or not names[index]):
            advice = f"Give its column a heading, or put a text that holds “{separator}” in quotes."
            raise fault(file, line, "csv", f"This row has a cell under no heading. {advice}")
        row = {name: cell for name, cell in zip(names, cells, strict=False) if cell}
        sources = [
            each for each in re.split(r"\n|\s[,|]\s", row.get("sources", "")) if each.strip()
        ]
        cited = [
            batch.add_source(each, row.get("url", "") if len(sources) == 1 else "")
            for each in sources
        ]
        try:
            fields = {"id": _own_id(row.get("id", ""), prefix), **_fields(row, cited)}
        except ValueError as error:
            raise fault(file, line, "bad-value", str(error)) from None
        batch.add_record(fields, cited, line)
    if not batch.records:
        raise fault(file, line, "empty", "The spreadsheet has headings but no records.")
    return batch


def _column(heading: str) -> str | None:
    return COLUMNS.get(" ".join(re.findall(r"[a-z]+", fold(heading))))


def _is_heading(cells: list[str]) -> bool:
    names = {_column(cell) for cell in cells} - {None}
    return "id" in names and len(names) > 1


def _rows(text: str, file: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    csv.field_size_limit(max(csv.field_size_limit(), LONGEST_TEXT))
    reader = csv.reader(
        io.StringIO(text), delimiter=separator, skipinitialspace=separator != "\t", strict=True
    )
    line = 1
    try:
        for cells in reader:
            if any(map(str.strip, cells)):
                # A spreadsheet is told that a cell is no formula by an apostrophe before it.
                yield line, [re.sub(r"^'(?=[=+@-])", "", cell.strip()) for cell in cells]
            line = reader.line_num + 1
    except csv.Error as error:
        advice = "A quotation mark inside a cell must be doubled, and the whole cell put in quotes."
        raise fault(file, line, "csv", f"This row cannot be read: {error}. {advice}") from None


def _own_id(id: str, prefix: str) -> str:
    prefix = prefix.rstrip(".")
    if not id:
        raise ValueError("This row has no id.")
    if prefix and not id.casefold().startswith(f"{prefix.casefold()}."):
        id = f"{prefix}.{id}"
    advice = (
        "Give your records a prefix of their own, as in Smith.1, or import with --prefix Smith."
    )
    if id[0].isdigit() or id.casefold().startswith("dlp."):
        raise ValueError(f"The id “{id}” would be taken for one of the DLP's. {advice}")
    if id.isalpha():
        raise ValueError(f"“{id}” is a word, and no id. {advice}")
    return id


def _fields(row: dict[str, str], sources: list[Source]) -> dict[str, Any]:
    """A column that we do not know is kept under its own heading."""
    used = {"id", "sources", "latitude", "longitude", "regions", "location", "quotation"}
    fields: dict[str, Any] = {
        name: row[name]
        for name in ("type", "game", "ruleset", "date", "rules", "confidence", *LISTS)
        if name in row
    }
    places = (_point(row), row.get("location"), row.get("regions"))
    fields["location"] = "; ".join(filter(None, places))
    if "date" not in row and row.keys() & {"start", "end"}:
        fields["date"] = f"{row.get('start', '')} - {row.get('end', '')}"
        used |= {"start", "end"}
    content, quotation = row.get("content", ""), row.get("quotation", "")
    if quotation and quotation not in content:
        in_marks = quotation[0] in '"“' and quotation[-1] in '"”'
        content += f"{chr(10) * 2 if content else ''}{quotation if in_marks else f'“{quotation}”'}"
    if len(sources) == 1:
        used.add("url")
        if "pages" in row and sources[0].year:
            content += f" {sources[0].short}: {row['pages'].removesuffix('.0')}."
            used.add("pages")
    fields["content"] = content
    return fields | {
        "other": {name: cell for name, cell in row.items() if name not in used | fields.keys()}
    }


def _point(row: dict[str, str]) -> str:
    """A latitude and a longitude, each a number or in degrees with its N, S, E or W."""
    parts = []
    for name in ("latitude", "longitude") if row.keys() & {"latitude", "longitude"} else ():
        text = unicodedata.normalize("NFKC", row.get(name, "")).replace("−", "-").replace(",", ".")
        if re.fullmatch(r"[-+]?[0-9]+(\.[0-9]*)?([Ee][-+]?[0-9]{1,2})?", text):
            parts.append(f"{float(text):.6f}")
        elif re.fullmatch(r"[0-9].*[NSEW]", text):
            parts.append(row[name])
        else:
            raise ValueError(
                f"The {name} is “{text}”. Write both as numbers, such as 10.5 and -20.25."
            )
    return ", ".join(parts)
