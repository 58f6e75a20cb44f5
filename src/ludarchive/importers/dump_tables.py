"""Reading tables out of a MySQL dump, with no database server."""

import logging
import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass

import sqlglot
from sqlglot import exp
from sqlglot.errors import SqlglotError

from ..archive.problems import fault

_COMMENT = r"--[^\n]*+|\#[^\n]*+|/\*(?:[^*]++|\*(?!/))*+\*/"
GAP = re.compile(rf"(?:\s++|{_COMMENT})*+")
STATEMENT = re.compile(
    rf"""(?:[^'"`;\#/-]++|'(?:[^'\\]++|\\.)*+'|"(?:[^"\\]++|\\.)*+"|`[^`]*+`|{_COMMENT}|/(?!\*)|-)*+;""",
    re.DOTALL,
)
SUBJECT = re.compile(
    r"(CREATE\s+TABLE(?:\s+IF\s+NOT\s+EXISTS)?|(?:INSERT|REPLACE)(?:\s+IGNORE)?\s+INTO)\s+"
    r"(?:`?\w+`?\.)?[`\"]?(\w+)",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Row:
    """Values as text, by column names in lower case. NULL, or a missing column, is empty."""

    values: dict[str, str]
    line: int

    def __getitem__(self, column: str) -> str:
        return self.values.get(column, "")


def is_dump(text: str) -> bool:
    return bool(
        re.search(
            r"(?im)^[ \t]*(?:CREATE\s+TABLE|INSERT\s+INTO)\s+\S+\s*(?:\(|NOT|VALUES)",
            text[:1_000_000],
        )
    )


def read_tables(text: str, file: str, wanted: Collection[str]) -> dict[str, list[Row]]:
    """The rows of the tables named, in lower case. The rest, however large, are only skipped."""
    logging.getLogger("sqlglot").setLevel(logging.ERROR)
    tables: dict[str, list[Row]] = {}
    columns: dict[str, list[str]] = {}
    for line, start, end in _statements(text, file):
        subject = SUBJECT.match(text, start, end)
        if not subject or (name := subject[2].lower()) not in wanted:
            continue
        creates = subject[1].upper().startswith("CREATE")
        body = text[subject.end() : end].lstrip('`"')
        rows = tables.setdefault(name, [])
        try:
            tree = sqlglot.parse_one(
                f"{'CREATE TABLE' if creates else 'INSERT INTO'} t {body}", read="mysql"
            )
            if creates:
                columns[name] = [column.name.lower() for column in tree.find_all(exp.ColumnDef)]
            else:
                rows += _rows(tree, columns.get(name, []), file, line)
        except (SqlglotError, RecursionError) as error:
            within = (getattr(error, "errors", None) or [{}])[0].get("line") or 1
            message = f"This statement about the table {subject[2]} is not SQL that can be read."
            raise fault(file, line + within - 1, "sql", message) from None
    return tables


def _statements(text: str, file: str) -> Iterator[tuple[int, int, int]]:
    """The line, start and end of each."""
    position, counted, line = 0, 0, 1
    while (gap := GAP.match(text, position)) and (start := gap.end()) < len(text):
        line, counted = line + text.count("\n", counted, start), start
        if not (statement := STATEMENT.match(text, start)):
            raise fault(
                file,
                line,
                "cut-short",
                "This statement has no end. The dump may have been cut short.",
            )
        position = statement.end()
        yield line, start, position


def _rows(insert: exp.Expr, declared: list[str], file: str, line: int) -> Iterator[Row]:
    named = [column.name.lower() for column in insert.this.expressions] or declared
    for row in insert.expression.expressions if isinstance(insert.expression, exp.Values) else ():
        cells = row.expressions
        at = line + (cells[0].meta.get("line", 1) if cells else 1) - 1
        if len(cells) != len(named):
            raise fault(
                file, at, "sql", f"This row has {len(cells)} values for {len(named)} columns."
            )
        yield Row(dict(zip(named, map(_text, cells), strict=True)), at)


def _text(cell: exp.Expr) -> str:
    if isinstance(cell, exp.Introducer):
        cell = cell.expression
    if isinstance(cell, exp.Boolean):
        return str(int(cell.this))
    return (
        ""
        if isinstance(cell, exp.Null)
        else cell.name
        if isinstance(cell, exp.Literal)
        else cell.sql()
    )
