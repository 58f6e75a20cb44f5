"""Records from the DLP's database. Columns are found by name, and account names are never read."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from ..archive.catalogue import CatalogueEntry, Ruleset
from ..archive.problems import fault
from ..archive.records import DLP
from ..archive.text import collapse, file_name, tidy
from .batch import Batch
from .dump_tables import Row, read_tables

# Each list of a record: the table that links to it, that table's column, and where the words are.
LISTS = {
    "ages": ("evidenceages", "ageid", "ages", "age"),
    "genders": ("evidencegenders", "genderid", "genders", "gender"),
    "social_statuses": (
        "evidencesocialstatuses",
        "socialstatusid",
        "socialstatuses",
        "socialstatus",
    ),
    "spaces": ("evidencespaces", "spaceid", "spaces", "space"),
    "uncertainty_factors": (
        "evidenceuncertaintyfactors",
        "uncertaintyfactorid",
        "uncertaintyfactors",
        "uncertaintyfactor",
    ),
}
REQUIRED = {
    "Evidence": (
        "Id",
        "TypeId",
        "GameId",
        "DateStart",
        "DateStartBC",
        "DateEnd",
        "DateEndBC",
        "Rules",
        "Misc",
    ),
    "EvidenceTypes": ("Id", "EvidenceType"),
    "EvidenceSources": ("EvidenceId", "SourceId"),
    "Games": ("Id", "Name"),
    "Sources": ("Id", "Source"),
}
TABLES = {
    *map(str.lower, REQUIRED),
    *(table for links, _, words, _ in LISTS.values() for table in (links, words)),
    *("categories", "gamecategories", "gamerulesets", "rulesettypes"),
}


def read_dump(text: str, file: str) -> Batch:
    database = _Database(read_tables(text, file, TABLES), Batch(file))
    for row in database.rows("evidence"):
        database.add_record(row)
    for game in dict.fromkeys(row["gameid"] for row in database.rows("evidence")):
        database.add_game(game)
    return database.batch


class _Database:
    def __init__(self, tables: dict[str, list[Row]], batch: Batch) -> None:
        self.tables, self.batch = tables, batch
        self._indexes: dict[tuple[str, str], dict[str, list[Row]]] = {}
        needed = dict(REQUIRED)
        for links, column, words, word in LISTS.values():
            if self.rows(links):
                needed |= {links: ("evidenceid", column), words: ("id", word)}
        for table, columns in needed.items():
            if table.lower() not in tables:
                cause = "It is not the DLP's database, or it was cut short."
                raise fault(
                    batch.file, None, "missing-table", f"The dump has no table {table}. {cause}"
                )
            for row in self.rows(table.lower())[:1]:
                for column in (each for each in columns if each.lower() not in row.values):
                    raise fault(
                        batch.file,
                        row.line,
                        "missing-column",
                        f"The table {table} has no column {column}.",
                    )

    def rows(self, table: str) -> list[Row]:
        return self.tables.get(table, [])

    def where(self, table: str, column: str, value: str) -> list[Row]:
        if (table, column) not in self._indexes:
            self._indexes[table, column] = defaultdict(list)
            for row in self.rows(table):
                self._indexes[table, column][row[column]].append(row)
        return self._indexes[table, column].get(value, [])

    def follow(self, row: Row, column: str, table: str) -> Row:
        """The row that a column refers to, or an empty one."""
        found = self.where(table, "id", row[column]) if row[column] else []
        if row[column] and not found:
            self.batch.warn(
                row.line, "dangling-link", f"The table {table} has no row {row[column]}."
            )
        return found[0] if found else Row({}, row.line)

    def linked(self, row: Row, links: str, column: str, table: str) -> Iterator[Row]:
        return (
            self.follow(link, column, table) for link in self.where(links, "evidenceid", row["id"])
        )

    def add_record(self, row: Row) -> None:
        irregular = {
            f"BC flag of the {end}": row[f"date{end}bc"]
            for end in ("start", "end")
            if row[f"date{end}bc"] not in ("", "0", "1")
        }
        fields: dict[str, Any] = {
            "id": DLP + row["id"],
            "type": self.follow(row, "typeid", "evidencetypes")["evidencetype"],
            "game": self.follow(row, "gameid", "games")["name"],
            "ruleset": self.follow(row, "rulesetid", "gamerulesets")["name"],
            "location": "; ".join(filter(None, (row["location"].strip(), row["kml"].strip()))),
            "date": _date(row),
            "rules": row["rules"],
            "content": row["misc"],
            "confidence": row["confidencemultiplier"] or row["confidence"],
            "irregular": irregular,
        }
        for name, (links, column, words, word) in LISTS.items():
            fields[name] = [each[word] for each in self.linked(row, links, column, words)]
        cited = self.linked(row, "evidencesources", "sourceid", "sources")
        sources = [
            self.batch.add_source(each["source"], each["url"])
            for each in cited
            if each["source"].strip()
        ]
        self.batch.add_record(
            fields, sources, row.line, whole=["location"] * bool(fields["location"])
        )

    def add_game(self, id: str) -> None:
        for game in self.where("games", "id", id)[:1]:
            name = collapse(game["name"])
            aliases = map(
                collapse, re.split(r"[,;\n]", f"{game['knownaliases']},{game['nativename']}")
            )
            kinds = (
                self.follow(link, "categoryid", "categories")
                for link in self.where("gamecategories", "gameid", id)
            )
            rulesets = [
                Ruleset(
                    name=collapse(each["name"]),
                    type=next(
                        (kind["name"] for kind in self.where("rulesettypes", "id", each["type"])),
                        "",
                    ),
                    summary=collapse(each["summary"]),
                )
                for each in self.where("gamerulesets", "gameid", id)
            ]
            self.batch.catalogue[file_name(name)] = CatalogueEntry(
                name=name,
                native_name="" if (native := collapse(game["nativename"])) == name else native,
                aliases=tuple(dict.fromkeys(alias for alias in aliases if alias and alias != name)),
                categories=tuple(dict.fromkeys(filter(None, (kind["category"] for kind in kinds)))),
                description=tidy(game["description"]),
                rulesets=tuple(rulesets),
            )


def _date(row: Row) -> str:
    """As the portal writes it. Only a flag of 1 means BCE."""
    start, end = (
        row[column] and row[column] + "BCE" * (row[f"{column}bc"] == "1")
        for column in ("datestart", "dateend")
    )
    return f"{start} - {end}" if start or end else ""
