"""The data of the search page, as the script that `browser/find/holdings.d.ts` describes."""

import json

from ..archive.sources import Source
from ..archive.text import PLAIN_LETTERS, collapse
from .edition import Edition
from .entries import UNCLASSIFIED
from .finding import excerpt


def search_script(edition: Edition) -> str:
    holdings = {
        "plainLetters": PLAIN_LETTERS,
        "unclassified": UNCLASSIFIED,
        "entries": [
            {key: value for key, value in vars(entry).items() if key != "description"}
            for entry in edition.entries
        ],
        "descriptions": {entry.game: entry.description for entry in edition.entries},
        "questions": edition.atlas.filters(),
        "sources": {source.id: _label(source) for source in edition.sources.values()},
        "places": {
            place.id: {
                "name": edition.place_name(place),
                "point": place.point,
                "polygons": place.outline and place.outline.rings(),
            }
            for place in edition.places.values()
        },
    }
    return f"const HOLDINGS = {json.dumps(holdings, ensure_ascii=False, separators=(',', ':'))};\n"


def _label(source: Source) -> str:
    titled = source.title and source.short != source.text
    return excerpt(collapse(f"{source.short}, {source.title}" if titled else source.text), 0, 60)
