"""The archive in other formats."""

import json
from collections.abc import Iterator
from typing import Any

from ..archive.records import Record
from ..archive.store import Store
from ..archive.text import collapse


def record_json(record: Record, store: Store) -> dict[str, Any]:
    """A record as plain data, with each run of white space made one space."""
    start, end = record.date.years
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
        "content": collapse(record.content) or None,
        "confidence": record.confidence,
        "ages": list(record.ages),
        "genders": list(record.genders),
        "social_statuses": list(record.social_statuses),
        "spaces": list(record.spaces),
        "uncertainty_factors": list(record.uncertainty_factors),
        "sources": [source.text for source in store.sources_of(record)],
        "date": record.date.edtf or None,
        "quotation": collapse(record.quotation) or None,
        "language": record.language,
        "references": [each.text for each in record.references],
        "digest": record.digest,
    }


def jsonl(store: Store) -> Iterator[str]:
    for record in store.records.whole().values():
        yield json.dumps(record_json(record, store), ensure_ascii=False) + "\n"
