"""What the headings of a spreadsheet mean."""

import re

from ..archive.text import fold

# A row's own id is in the first of these that the table has. The rest may hold a shelf mark.
IDS = ("id", "objectid", "object id", "record id", "record", "identifier")
_OTHER_NAMES = {
    "id": ", ".join(IDS),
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
    "redistribute": "",
    "pages": "page",
    "url": "source url, link",
}
COLUMNS = {
    heading: name
    for name, others in _OTHER_NAMES.items()
    for heading in (name.replace("_", " "), *filter(None, others.split(", ")))
}
TITLE_ROWS = 30  # the headings must come within so many rows


def plain_heading(heading: str) -> str:
    return " ".join(re.findall(r"[a-z]+", fold(heading)))


def is_heading(cells: list[str]) -> bool:
    """Whether a row has an `id` column and another that we know."""
    names = {COLUMNS.get(plain_heading(cell)) for cell in cells} - {None}
    return "id" in names and len(names) > 1


def column_names(headings: list[str]) -> list[str]:
    """Our name for each column or, if we have none, its own heading."""
    plain = list(map(plain_heading, headings))
    id = next(each for each in IDS if each in plain)
    return [
        heading if words in IDS and words != id else COLUMNS.get(words, heading)
        for heading, words in zip(headings, plain, strict=True)
    ]
