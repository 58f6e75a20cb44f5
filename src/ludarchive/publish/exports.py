"""The archive in other formats. Those of `EXPORTS` are also the site's downloads."""

import csv
import io
import json
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from ..archive.records import Record
from ..archive.text import collapse
from ..errors import LudarchiveError, unknown
from ..games.library import Library
from . import corrigenda
from .exporting.excerpt import Excerpt, games_in
from .holdings import Holdings
from .linked_data import linked_data
from .witness_csv import COLUMNS, witness_rows


def record_json(record: Record, holdings: Holdings) -> dict[str, Any]:
    """A record as plain data, with each run of white space made one space."""
    shown, (start, end) = holdings.shown(record), record.date.years
    return {
        "id": record.id,
        "type": record.type or None,
        "game": record.game or None,
        "ruleset": record.ruleset or None,
        "points": [list(point) for point in record.location.points],
        "regions": list(record.location.regions),
        "year_start": start,
        "year_end": end,
        "rules": collapse(record.rules) or None,
        "content": collapse(shown.content) or None,
        "confidence": record.confidence,
        "ages": list(record.ages),
        "genders": list(record.genders),
        "social_statuses": list(record.social_statuses),
        "spaces": list(record.spaces),
        "uncertainty_factors": list(record.uncertainty_factors),
        "sources": [source.text for source in holdings.store.sources_of(record)],
        "date": record.date.edtf or None,
        "quotation": collapse(shown.quotation) or None,
        "language": record.language,
        "references": [each.text for each in record.references],
        "other": record.other,
        "withheld": holdings.is_withheld(record),
        "digest": record.digest,
        "approximate": record.date.approximate,
        "redistribute": not holdings.withholding.rules.on(record),
        "figures": [figure.as_json() for figure in holdings.figures_of(record.id)],
    }


def _line(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")) + "\n"


def as_jsonl(holdings: Holdings) -> str:
    return "".join(_line(record_json(record, holdings)) for record in holdings.records.values())


def as_csv(holdings: Holdings) -> str:
    rows = (record_cells(record, holdings).values() for record in holdings.records.values())
    return _csv(record_json(Record(id="Any.1"), holdings), rows)


def _csv(columns: Iterable[str], rows: Iterable[Iterable[object]]) -> str:
    """It starts with a byte-order mark, which tells Excel that it is UTF-8."""
    text = io.StringIO()
    csv.writer(text).writerows([columns, *(map(_not_a_formula, row) for row in rows)])
    return "\ufeff" + text.getvalue()


def record_cells(record: Record, holdings: Holdings) -> dict[str, object]:
    """A record as a row of a table."""
    row = record_json(record, holdings)
    del row["figures"]
    row["points"] = [f"{latitude}, {longitude}" for latitude, longitude in row["points"]]
    row["other"] = [f"{key}: {value}" for key, value in row["other"].items()]
    row["sources"] = " | ".join(row["sources"])
    return {
        key: "; ".join(value) if isinstance(value, list) else "" if value is None else value
        for key, value in row.items()
    }


def _not_a_formula(cell: object) -> object:
    """An apostrophe keeps a spreadsheet from running a text as a formula."""
    return f"'{cell}" if isinstance(cell, str) and cell.lstrip().startswith(tuple("=+-@")) else cell


def as_geojson(holdings: Holdings) -> str:
    features = [
        {
            "type": "Feature",
            "id": record.id,
            "geometry": _geometry(record, holdings),
            "properties": {
                k: v
                for k, v in record_json(record, holdings).items()
                if k not in ("points", "quotation")
            },
        }
        for record in holdings.records.values()
    ]
    return _line({"type": "FeatureCollection", "features": features})


def _geometry(record: Record, holdings: Holdings) -> dict[str, Any] | None:
    """A record's points or, if it has none, the outlines of its regions."""
    from ..archive.geometry import for_geojson

    if points := [[longitude, latitude] for latitude, longitude in record.location.points]:
        return (
            {"type": "MultiPoint", "coordinates": points}
            if points[1:]
            else {"type": "Point", "coordinates": points[0]}
        )
    polygons = [
        each
        for place in holdings.places_of(record)
        if place.outline
        for each in place.outline.rings()
    ]
    return {"type": "MultiPolygon", "coordinates": for_geojson(polygons)} if polygons else None


def as_jsonld(holdings: Holdings) -> str:
    return _line(linked_data(holdings))


def as_witnesses(holdings: Holdings) -> str:
    """CSV too."""
    games = games_in(holdings)
    return _csv(COLUMNS, (row for game in games for row in witness_rows(game, holdings)))


def corrigenda_csv(found: corrigenda.Corrigenda) -> str:
    def cell(value: object) -> object:
        return " | ".join(value) if isinstance(value, list) else value

    rows = ([cell(row[name]) for name in corrigenda.COLUMNS] for row in found.rows())
    return _csv(corrigenda.COLUMNS, rows)


EXPORTS: dict[str, Callable[[Holdings], str]] = {
    "jsonl": as_jsonl,
    "csv": as_csv,
    "geojson": as_geojson,
    "jsonld": as_jsonld,
    "witnesses": as_witnesses,
}


def as_tei(holdings: Holdings) -> str:
    from .exporting import tei

    return tei.as_tei(holdings)


def as_docx(holdings: Holdings) -> bytes:
    from .exporting import appendix

    return appendix.as_docx(holdings)


def as_nexus(holdings: Holdings) -> str:
    from .exporting.characters import Nexus

    return str(Nexus(holdings))


def as_matrix(holdings: Holdings) -> str:
    """CSV too."""
    from .exporting.characters import Characters

    columns, *rows = Characters(holdings).rows()
    return _csv(columns, rows)


# These are made to be handed on, so they always withhold. The site does not offer them.
EDITIONS: dict[str, Callable[[Holdings], str | bytes]] = {
    "tei": as_tei,
    "docx": as_docx,
    "nexus": as_nexus,
    "matrix": as_matrix,
}
FORMATS = {**EXPORTS, **EDITIONS}


def holdings_for(library: Library, format: str, public: bool, games: Sequence[str]) -> Holdings:
    if format in EDITIONS:
        return Excerpt(library, True, games or library.games)
    return Excerpt(library, public, games) if games else Holdings(library, public)


def export(library: Library, format: str, public: bool) -> str:
    """In any format that is text."""
    if (key := format.lower().replace("-", "")) not in FORMATS:
        raise LudarchiveError(unknown("format", format, FORMATS))
    if key == "docx":
        raise LudarchiveError(
            "A Word file is no text. `ludarchive export --out FILE.docx` writes one."
        )
    return str(FORMATS[key](holdings_for(library, key, public, ())))
