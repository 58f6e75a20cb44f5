"""One day, month or year. Years are signed as historians count: -116 is 116 BCE, with no year 0."""

import calendar
import re
from dataclasses import dataclass
from functools import lru_cache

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
        return f"{'Y' * (abs(year) > 9999)}{'-' * (year < 0)}{abs(year):04}{''.join(parts)}"

    @property
    def words(self) -> str:
        """`3 March 1977`, `116 BCE`."""
        month = MONTHS[self.month - 1].title() if self.month else ""
        return f"{self.day or ''} {month} {year_text(self.year)}".strip()

    @property
    def earliest(self) -> tuple[int, int, int]:
        return self.year, self.month or 1, self.day or 1

    @property
    def latest(self) -> tuple[int, int, int]:
        return self.year, self.month or 12, self.day or 31


@lru_cache(maxsize=4096)
def parse_day(text: str) -> Day | None:
    """This reads the `start` and `end` of stored dates, which digests hold, so it must not change."""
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
        return checked_day(text, year, months[0], _number(parts["day"])) if months else None
    if parts.get("one"):
        day, month = int(parts["one"]), int(parts["other"])
        if day != month and max(day, month) <= 12 and parts["mark"] != ".":
            return Day(
                year,
                flaw=f"“{text}” does not say which number is the month; only the year is used.",
            )
        return checked_day(text, year, *((month, day) if month <= 12 else (day, month)))
    return checked_day(text, year, _number(parts.get("month")), _number(parts.get("day")))


def day_of_edtf(text: str) -> Day | None:
    if not (match := re.fullmatch(r"Y?(-?\d{4,5})(?:-(\d\d))?(?:-(\d\d))?", text)):
        return None
    year = int(match[1])
    day = checked_day(text, year - (year <= 0), _number(match[2]), _number(match[3]))
    return None if day.flaw else day


def _number(digits: str | None) -> int | None:
    return None if digits is None else int(digits)


def checked_day(text: str, year: int, month: int | None, day: int | None) -> Day:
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


def year_text(year: int, with_era: bool = False) -> str:
    return f"{-year} BCE" if year < 0 else f"{year} CE" if with_era or year < 1000 else str(year)
