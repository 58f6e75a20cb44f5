"""Historical dates. Years are signed as historians count them: -116 is 116 BCE, with no year 0."""

import calendar
import re
from dataclasses import dataclass
from typing import Any

from pydantic import field_validator

from .model import Model, as_plain_text

MONTHS = (
    "january february march april may june july august september october november december".split()
)
_ERA = r"(?:\s*(?P<era>B\.?\s?C\.?\s?(?:E\.?)?|C\.?\s?E\.?|A\.?\s?D\.?))?"
_TIME = r"(?:[T ]\d\d?:\d\d(?::\d\d)?Z?)?"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th)?"
_NAME = r"(?P<name>[a-z]{3,9})\.?"
SPELLINGS = tuple(
    re.compile(rf"(?:A\.?D\.?\s*)?{pattern}{_TIME}{_ERA}", re.IGNORECASE)
    for pattern in (
        r"(?P<year>-?\d{3,5})[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)",
        r"(?P<year>\d{4})-(?P<month>0\d|1[0-2])",
        r"(?P<one>\d\d?)(?P<mark>[-/.])(?P<other>\d\d?)[-/.](?P<year>\d{4})",
        rf"(?:{_DAY}[ -])?{_NAME},?[ -](?P<year>\d{{3,4}})",
        rf"{_NAME} {_DAY},? (?P<year>\d{{1,4}})",
        r"(?P<year>-?\d{1,5})",
    )
)


@dataclass(frozen=True)
class Day:
    """A day, or only a month or a year."""

    year: int
    month: int | None = None
    day: int | None = None
    flaw: str = ""  # why part of what was written could not be used

    def __str__(self) -> str:
        parts = [f"{abs(self.year):04}", *(f"{part:02}" for part in (self.month, self.day) if part)]
        return "-".join(parts) + (" BCE" if self.year < 0 else "")

    @property
    def edtf(self) -> str:
        """In the Extended Date/Time Format, which has a year 0."""
        year = self.year + (self.year < 0)
        parts = (f"-{part:02}" for part in (self.month, self.day) if part)
        return f"{'-' * (year < 0)}{abs(year):04}{''.join(parts)}"

    @property
    def earliest(self) -> tuple[int, int, int]:
        return self.year, self.month or 1, self.day or 1

    @property
    def latest(self) -> tuple[int, int, int]:
        return self.year, self.month or 12, self.day or 31


def parse_day(text: str) -> Day | None:
    match = next(filter(None, (each.fullmatch(text.strip()) for each in SPELLINGS)), None)
    if match is None:
        return None
    parts = match.groupdict()
    year = int(parts["year"])
    if (parts["era"] or "").upper().startswith("B"):
        year = -abs(year)
    if year == 0:
        return None
    if name := parts.get("name"):
        months = [n for n, month in enumerate(MONTHS, 1) if month.startswith(name.lower())]
        return _checked(text, year, months[0], _number(parts["day"])) if months else None
    if parts.get("one"):
        day, month = int(parts["one"]), int(parts["other"])
        if day != month and max(day, month) <= 12 and parts["mark"] != ".":
            return Day(
                year,
                flaw=f"“{text}” does not say which number is the month; only the year is used.",
            )
        return _checked(text, year, *((month, day) if month <= 12 else (day, month)))
    return _checked(text, year, _number(parts.get("month")), _number(parts.get("day")))


def _number(digits: str | None) -> int | None:
    return None if digits is None else int(digits)


def _checked(text: str, year: int, month: int | None, day: int | None) -> Day:
    if month is None:
        return Day(year)
    if not 1 <= month <= 12:
        return Day(year, flaw=f"“{text}” has no month {month}; only the year is used.")
    leap = (year + (year < 0)) % 4 == 0  # as in the Julian calendar, which allows more
    if day is not None and not 1 <= day <= calendar.monthrange(2000 if leap else 2001, month)[1]:
        return Day(
            year, month, flaw=f"“{text}” has no day {day}; only the year and month are used."
        )
    return Day(year, month, day)


def parse_span(text: str) -> tuple[Day | None, Day | None] | None:
    """The start and end of a span, either of which may be open. None if it cannot be read."""
    text = re.sub(r"\b0000-00-00(?:\s*B?CE?)?", "", " ".join(text.split()))[:200].strip()
    if not text.strip(" -–—"):
        return None, None
    if single := parse_day(text):
        return single, single
    for dash in re.finditer(r"[-–—/]|\bto\b", text):
        before, after = text[: dash.start()].strip(), text[dash.end() :].strip()
        if re.fullmatch(r"\d{4}", before) and re.fullmatch(r"\d\d", after):
            after = before[:2] + after  # 1960-82
        if before.isdigit() and re.fullmatch(r"\d+\s*B[.CE\s]+", after, re.IGNORECASE):
            before += " BCE"  # 200-100 BCE
        start, end = parse_day(before), parse_day(after)
        if (start or not before) and (end or not after):
            return start, end
    return None


def year_text(year: int, with_era: bool = False) -> str:
    return f"{-year} BCE" if year < 0 else f"{year} CE" if with_era or year < 1000 else str(year)


class Date(Model):
    """A date as it was given, and the span that it means."""

    text: str = ""
    start: str = ""
    end: str = ""

    @classmethod
    def expand(cls, written: Any) -> Any:
        if (text := as_plain_text(written)) is None:
            return written
        start, end = parse_span(text) or (None, None)
        return {"text": text, "start": str(start or ""), "end": str(end or "")}

    @field_validator("start", "end")
    @classmethod
    def _is_a_day(cls, text: str) -> str:
        if text and not parse_day(text):
            raise ValueError(f"“{text}” is no date. Write 1977, 1977-12-31 or 116 BCE.")
        return text

    @property
    def days(self) -> tuple[Day | None, Day | None]:
        return parse_day(self.start), parse_day(self.end)

    @property
    def years(self) -> tuple[int | None, int | None]:
        start, end = self.days
        return start.year if start else None, end.year if end else None

    @property
    def edtf(self) -> str:
        start, end = (day.edtf if day else "" for day in self.days)
        return start if start == end else f"{start}/{end}"

    @property
    def is_reversed(self) -> bool:
        start, end = self.days
        return bool(start and end and start.earliest > end.latest)

    def flaws(self) -> list[str]:
        span = parse_span(self.text)
        if span is None:
            return [] if self.start or self.end else [f"“{self.text}” could not be read as a date."]
        return list(dict.fromkeys(day.flaw for day in (*span, *self.days) if day and day.flaw))

    def __str__(self) -> str:
        start, end = self.years
        if start is None:
            return self.text if end is None else f"until {year_text(end)}"
        if end is None:
            return f"from {year_text(start)}"
        if start == end:
            return year_text(start)
        if (start < 0) == (end < 0):
            return f"{abs(start)}–{year_text(end)}"
        return f"{year_text(start, True)} – {year_text(end, True)}"
