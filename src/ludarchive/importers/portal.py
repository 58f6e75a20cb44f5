"""Reading the text of a page of evidence from the DLP's portal."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from ..archive.date_reading import padded_years
from ..archive.dates import Date
from ..archive.problems import fault
from ..archive.text import collapse
from ..wording import count
from .batch import Batch

# Each label's field, in the portal's order.
LABELS = {
    "id": "id",
    "type": "type",
    "game": "game",
    "location": "location",
    "ruleset": "ruleset",
    "date": "date",
    "rules": "rules",
    "content": "content",
    "confidence": "confidence",
    "ages": "ages",
    "social status": "social_statuses",
    "spaces": "spaces",
    "genders": "genders",
    "source": "source",
}
ORDER = {name: index for index, name in enumerate(LABELS.values())}
PROSE = ("rules", "content")

LABEL = re.compile(rf"({'|'.join(LABELS)})(?: ?:|(?= )|$) ?(.*)", re.IGNORECASE)
RECORD_ID = re.compile(r"DLP\.Evidence\.\d+", re.IGNORECASE)
HEADING = re.compile(
    r"(?:Evidence (?:for (?P<game>.+)|in (?P<location>.+))|All Evidence)", re.IGNORECASE
)
ANNOUNCEMENT = re.compile(r"(\d[\d,]{0,10}) pieces? of evidence found\.?", re.IGNORECASE)


@dataclass(frozen=True)
class Line:
    number: int
    text: str
    after_gap: bool  # whether a blank line or a frame comes just before it

    @property
    def field(self) -> str | None:
        match = LABEL.fullmatch(self.text)
        return LABELS[match[1].lower()] if match else None

    @property
    def value(self) -> str:
        match = LABEL.fullmatch(self.text)
        return match[2] if match else self.text


def is_portal_page(text: str) -> bool:
    return bool(
        re.search(r"pieces?\s+of\s+evidence\s+found|\bId:?\s+DLP\.Evidence\.", text, re.IGNORECASE)
    )


def read_portal_page(text: str, file: str, links: Mapping[str, str] | None = None) -> Batch:
    """Several pages may have been saved in one file. Links are addresses, by their text."""
    lines = _lines(text)
    starts = [index for index, line in enumerate(lines) if ANNOUNCEMENT.fullmatch(line.text)]
    if not starts:
        message = "The line “N pieces of evidence found.” is missing. Save the whole page."
        raise fault(file, None, "not-a-portal-page", message)
    batch = Batch(file)
    if early := _record_starts(lines[: starts[0]]):
        raise fault(
            file, lines[early[0]].number, "record-count", "This record stands above the heading."
        )
    for start, end in pairwise([*starts, len(lines)]):
        heading = HEADING.fullmatch(lines[start - 1].text) if start else None
        if not heading:
            headings = "“Evidence for GAME”, “Evidence in REGION” or “All Evidence”"
            raise fault(
                file,
                lines[start].number,
                "no-heading",
                f"The heading above is missing: {headings}.",
            )
        shared = {key: value for key, value in heading.groupdict().items() if value}
        _read_records(batch, lines[start], lines[start + 1 : end - (end < len(lines))], shared)
    for source in list(batch.sources.values()):
        if (url := (links or {}).get(source.text, "")).startswith(("http://", "https://")):
            batch.add_source(source.text, url)
    return batch


def _lines(text: str) -> list[Line]:
    lines, gap = [], False
    for number, raw in enumerate(text.split("\n"), 1):
        content = re.sub(r"[ \t]+", " ", raw).strip()
        if not content.strip("|-_=— "):
            gap = True
            continue
        if (label := LABEL.fullmatch(collapse(content))) and not LABEL.fullmatch(content):
            content = f"{label[1]} {label[2]}"  # its label was set off by a no-break space
        is_title = HEADING.fullmatch(collapse(content)) or ANNOUNCEMENT.fullmatch(collapse(content))
        lines.append(Line(number, collapse(content) if is_title else content, gap))
        gap = False
    return lines


def _record_starts(lines: list[Line]) -> list[int]:
    """An `Id` line has the id after its label, or on the next line."""
    texts = [line.text for line in lines[1:]] + [""]
    return [
        index
        for index, line in enumerate(lines)
        if line.field == "id" and RECORD_ID.fullmatch(line.value or texts[index])
    ]


def _read_records(
    batch: Batch, announcement: Line, lines: list[Line], shared: dict[str, str]
) -> None:
    starts = _record_starts(lines)
    announced = int(announcement.text.split()[0].replace(",", ""))
    if len(starts) != announced:
        advice = "It may have been cut short; save it again." if len(starts) < announced else ""
        message = (
            f"The page announces {count(announced, 'record')} but holds {len(starts)}. {advice}"
        )
        raise fault(batch.file, announcement.number, "record-count", message.strip())
    records = [_fields(lines[start:end]) for start, end in pairwise([*starts, len(lines)])]
    if records:
        _drop_footer(records)
    for record in records:
        given = {name: _value(batch, name, parts) for name, parts in record.items()}
        cited = re.split(r"\s+,\s+", given.pop("source", ""))
        sources = [batch.add_source(text) for text in cited if text.strip(" ,")]
        fields: dict[str, Any] = shared | {name: value for name, value in given.items() if value}
        if date := collapse(given.get("date", "")):
            fields["date"] = Date(text=date, **Date.parts_of(padded_years(date)))
        batch.add_record(fields, sources, record["id"][0].number)
    if records and not {"confidence", "source"} & set(records[-1]):
        message = "The last record has no Confidence or Source. The page may have been cut short."
        batch.warn(records[-1]["id"][0].number, "cut-short", message)


def _fields(lines: list[Line]) -> dict[str, list[Line]]:
    """The lines of each field of one record."""
    fields = {"id": [lines[0]]}
    current = "id"
    for index, line in enumerate(lines[1:], 1):
        if line.field and line.field not in fields and _is_label(line, current, lines[index + 1 :]):
            current = line.field
        fields.setdefault(current, []).append(line)
    return fields


def _is_label(line: Line, current: str, later: list[Line]) -> bool:
    """Prose that is wrapped may start a line with a word such as “Source”. The order tells."""
    if current not in PROSE or not line.field:
        return True
    place = ORDER[line.field]
    if place < ORDER[current]:
        return False
    rivals = (each for each in later if each.field and ORDER[current] < ORDER[each.field] <= place)
    return not any(each.text[0].isupper() >= line.text[0].isupper() for each in rivals)


def _drop_footer(records: list[dict[str, list[Line]]]) -> None:
    """Cut off the address that may follow the last field of the last record."""
    *others, last = [lines for record in records for lines in record.values()]
    wrapped = [
        len(a.text) + len(b.text.split()[0]) + 1
        for each in others
        for a, b in pairwise(each)
        if a.value
    ]
    for index, (before, line) in enumerate(pairwise(last), 1):
        overflowed = wrapped and len(before.text) + len(line.text.split()[0]) + 1 >= min(wrapped)
        goes_on = not before.value or before.text.endswith(" ,") or line.text.startswith(",")
        if not goes_on and (line.after_gap or not overflowed):
            del last[index:]
            return


def _value(batch: Batch, name: str, lines: list[Line]) -> str:
    texts = [text for text in (lines[0].value, *(line.text for line in lines[1:])) if text]
    if name not in PROSE:
        for line in lines[1:]:
            if line.field == name:
                message = (
                    f"This label was already given on line {lines[0].number}, in the same record."
                )
                raise fault(batch.file, line.number, "duplicate-label", message)
        if len(texts) > 1 and name not in ("source", "location"):
            message = f"“{texts[1][:60]}” starts with no label that the portal uses."
            raise fault(
                batch.file, lines[len(lines) - len(texts) + 1].number, "unknown-label", message
            )
    return " ".join(texts)
