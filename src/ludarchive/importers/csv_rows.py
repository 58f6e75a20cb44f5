"""The rows of a CSV file."""

import csv
import io
from collections.abc import Iterator

from ..archive.problems import fault
from .batch import LONGEST_TEXT
from .columns import TITLE_ROWS, is_heading


def separator_of(text: str) -> str | None:
    """What parts the cells, if the text is a table of records."""
    lines = text[:100_000].split("\n")[:TITLE_ROWS]
    for separator in ",;\t|":
        if any(is_heading(line.replace('"', "").split(separator)) for line in lines):
            return separator
    return None


def csv_rows(text: str, file: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    csv.field_size_limit(max(csv.field_size_limit(), LONGEST_TEXT))
    reader = csv.reader(
        io.StringIO(text), delimiter=separator, skipinitialspace=separator != "\t", strict=True
    )
    line = 1
    try:
        for cells in reader:
            yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        if "field limit" in str(error):
            message = f"A cell in this row is longer than the limit of {LONGEST_TEXT:,} characters."
            raise fault(file, line, "too-large", message) from None
        advice = "A quotation mark inside a cell must be doubled, and the whole cell put in quotes."
        raise fault(file, line, "csv", f"This row cannot be read: {error}. {advice}") from None
