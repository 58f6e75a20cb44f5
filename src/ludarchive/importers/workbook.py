"""The sheets of an Excel workbook, as the text that their cells show."""

import datetime
import io
import re
import warnings
from typing import Any

import openpyxl

from ..archive.days import Day
from ..archive.problems import Problem, fault, raise_errors
from ..archive.text import composed
from .batch import Batch
from .columns import TITLE_ROWS, is_heading
from .options import Options
from .spreadsheet import read_spreadsheet

Rows = list[tuple[int, list[str]]]


def read_workbook(data: bytes, file: str, options: Options) -> list[Batch]:
    """Each sheet that is a table of records."""
    batches, others = [], Batch(file)
    sheets = _sheets(data, file)
    for title, (rows, faults) in sheets.items():
        if rows and any(is_heading(cells) for _, cells in rows[:TITLE_ROWS]):
            raise_errors(faults)
            label = f"{file} ({title})" if len(sheets) > 1 else file
            batches.append(read_spreadsheet(rows, label, options))
        elif rows != []:
            why = "is hidden" if rows is None else "has no “id” column"
            others.warn(None, "skipped", f"The sheet “{title}” {why}, and is passed over.")
    if not batches:
        message = "No sheet has a row of headings with “id” and another, such as “game”."
        raise fault(file, None, "unknown-kind", message)
    return [*batches, others]


def _sheets(data: bytes, file: str) -> dict[str, tuple[Rows | None, list[Problem]]]:
    """Each one's rows, unless it is hidden, and its faults. Only `written` shows formulas."""
    try:
        with warnings.catch_warnings(action="ignore"):  # of styles, which do not concern us
            shown = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            written = openpyxl.load_workbook(io.BytesIO(data), keep_links=False)
            return {
                sheet.title: _rows(shown[sheet.title], sheet, file)
                if sheet.sheet_state == "visible"
                else (None, [])
                for sheet in written.worksheets
            }
    except Exception as error:  # openpyxl passes on whatever a damaged part of the file raises
        message = f"The workbook cannot be read: {error}. Save it again, as .xlsx or CSV."
        raise fault(file, None, "workbook", message) from None


def _rows(shown: Any, written: Any, file: str) -> tuple[Rows, list[Problem]]:
    rows, faults = [], []
    shown.reset_dimensions()
    merged: dict[int, dict[int, str]] = {}  # a cell merged down a column speaks for each row
    depths = {(each.min_row, each.min_col): each.max_row for each in written.merged_cells.ranges}
    for number, cells in enumerate(shown.iter_rows(), 1):
        texts = merged.pop(number, {})
        for cell in (each for each in cells if hasattr(each, "column")):
            lacks_value = cell.value is None and cell.data_type not in ("str", "s")
            if cell.data_type == "e" or (
                lacks_value and written.cell(number, cell.column).data_type == "f"
            ):
                cause = f"shows {cell.value}" if cell.value else "is a formula with no saved result"
                place = f"The cell {cell.coordinate} of “{written.title}”"
                message = f"{place} {cause}. Mend it, and save again."
                faults.append(Problem("error", "workbook", None, file, number, message))
            if text := _text(cell):
                texts[cell.column] = text
                for row in range(number + 1, depths.get((number, cell.column), 0) + 1):
                    merged.setdefault(row, {})[cell.column] = text
        if texts:
            rows.append((number, [texts.get(column, "") for column in range(1, max(texts) + 1)]))
    return rows, faults


def _text(cell: Any) -> str:
    value = cell.value
    if value is None or isinstance(value, str | bool):
        return "" if value is None else composed(_unescaped(str(value)))
    form = re.sub(r'"[^"]*"|\[[^]]*\]|\\.', "", cell.number_format or "").lower()
    if isinstance(value, datetime.date):
        if "d" in form:
            return value.isoformat().replace("T00:00:00", "").replace("T", " ")
        return Day(value.year, value.month if "m" in form else None).words
    if not isinstance(value, int | float):
        return str(value)
    if form.endswith("%"):
        return f"{value * 100:.15g}%"
    if re.fullmatch("00+", form) and value == int(value):
        return f"{int(value):0{len(form)}}"
    return f"{value:.15g}"


def _unescaped(text: str) -> str:
    """Excel writes a carriage return as `_x000D_`."""
    return re.sub(r"(?:_x000D_|\r)\n?", "\n", text)
