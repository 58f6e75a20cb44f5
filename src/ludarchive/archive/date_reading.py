"""Reading a date as curators write it. What may mean two things is never guessed in silence."""

import datetime
import re
from dataclasses import dataclass, replace
from functools import lru_cache

from .date_words import plain_words
from .days import MONTHS, Day, checked_day, parse_day

LONGEST = 200
LAST_YEAR = 2100
PARTS = {"early": (1, 3), "mid": (2, 3), "late": (3, 3)}  # which, and of how many
FRACTIONS = {"half": 2, "3th": 3, "quarter": 4}
LENGTHS = {"century": 100, "millennium": 1000}

_TH = r"(?:st|nd|rd|th)"
_MONTH = rf"(?:{'|'.join(month[:3] for month in MONTHS)})[a-z]*\.?"
_PART = rf"(?:(?P<part>early|mid|late) |(?P<nth>[1-4]{_TH}|last) (?P<fraction>half|3th|quarter) )?"
CENTURY = re.compile(rf"{_PART}(?P<number>[1-9]\d?){_TH} (?P<unit>century|millennium)")
DECADE = re.compile(rf"{_PART}(?P<number>[1-9]\d{{1,2}})(?:0s|x)")
HUNDRED = re.compile(r"(?P<number>[1-9]\d?)(?:xx|--|uu)")
ERA = re.compile(r"(?:(?P<lead>b?ce) )?(?P<rest>.*?)(?: ?\b(?P<era>b?ce))?")
BEFORE = re.compile(r"(?:before|pre|by|until|not after|\.\./) ?(.+)|(.+) (?:before|or earlier)")
AFTER = re.compile(r"(?:after|post|since|from|not before) (.+)|(.+?)(?: after| or later|/\.\.)")
BETWEEN = re.compile(r"(?:between|from) (.+) (?:and|to|until) (.+)")
DASH = re.compile(r"[-–/]|\b(?:to|or)\b")


class UnreadDate(ValueError):
    """Its message says why, and follows the date's text."""


@dataclass(frozen=True)
class Span:
    """Either end may be open."""

    start: Day | None = None
    end: Day | None = None
    approximate: bool = False
    doubt: str = ""  # another way to read it; follows the date's text


@lru_cache(maxsize=1024)
def read_span(text: str) -> Span:
    if len(text) > LONGEST:
        raise UnreadDate("is too long to be a date.")
    words, approximate = plain_words(text)
    if not words.strip(" -–"):
        return Span()
    _refuse_the_ambiguous(words)
    if not (span := _whole(words)):
        raise UnreadDate("could not be read as a date.")
    if any(day and day.year > LAST_YEAR for day in (span.start, span.end)):
        span = replace(span, doubt="lies in the future. If it is BCE, say so.")
    return replace(span, approximate=span.approximate or approximate)


def padded_years(text: str) -> str:
    """`79-12-31` as `0079-12-31`, for a text in which the year is known to come first."""
    return re.sub(r"(?<![\d-])\d\d?(?=-\d\d-\d\d)", lambda year: year[0].zfill(4), text)


def _refuse_the_ambiguous(words: str) -> None:
    if re.fullmatch(r"[1-9]\d{4}", words):
        day = datetime.date(1899, 12, 30) + datetime.timedelta(int(words))
        meant = Day(day.year, day.month, day.day).words
        raise UnreadDate(f"may be a spreadsheet's number for {meant}. Write the date, or add BCE.")
    if match := re.fullmatch(r"(\d{4})([-/])(0[1-9]|1[0-2])", words):
        year, month = int(match[1]), int(match[3])
        gap = (month - year) % 100
        if (0 < gap <= 5 or month > year % 100) and (match[2], gap) != ("/", 1):
            raise UnreadDate(
                f"may be {Day(year, month).words}, or {year} to {year + gap}. Write one of those."
            )
    if re.fullmatch(
        rf"\d\d?/\d\d?|\d\d?[-/.]\d\d?[-/.]\d\d?|(?:\d\d?[- ])?{_MONTH}[- ]\d\d?", words
    ):
        raise UnreadDate("does not give its year in full. Write four digits, or add CE or BCE.")
    if re.fullmatch(r"(?:1\d|20)\d-", words):
        raise UnreadDate(f"may be the {words[:3]}0s, or from {words[:3]} CE. Write one of those.")
    if re.fullmatch(r"–\d+", words):
        raise UnreadDate(f"may be {words[1:]} BCE, or until {words[1:]}. Write one of those.")


def _whole(words: str) -> Span | None:
    if re.match(r"00\d\d-|\d+-\d\d-\d\d bce", words):
        words = padded_years(words)
    if match := BETWEEN.fullmatch(words):
        return _pair(match[1], match[2])
    if match := BEFORE.fullmatch(words):
        return (span := _closed(match[1] or match[2])) and replace(span, start=None)
    if match := AFTER.fullmatch(words):
        return (span := _closed(match[1] or match[2])) and replace(span, end=None)
    return _closed(words)


def _closed(words: str) -> Span | None:
    """One period, or two with a dash between them."""
    is_season = (
        re.fullmatch(r"\d{4}[-/]\d\d", words) and (int(words[5:]) - int(words[:4])) % 100 == 1
    )
    if not is_season and (span := _period(*_era_apart(words))):
        return span
    for dash in sorted(
        DASH.finditer(words), key=lambda each: words[each.end() : each.end() + 1] != " "
    ):
        before, after = words[: dash.start()].strip(), words[dash.end() :].strip()
        if span := _pair(before, after):
            return span
    return None


def _era_apart(words: str) -> tuple[str, str]:
    match = ERA.fullmatch(words)
    return (match["rest"], match["era"] or match["lead"] or "") if match else (words, "")


def _pair(before: str, after: str) -> Span | None:
    (first, first_era), (last, last_era) = _era_apart(before), _era_apart(after)
    if not (first and last):
        if before and after:
            return None
        span = _period(first or last, first_era or last_era)
        return span and (replace(span, end=None) if first else replace(span, start=None))
    doubt = ""
    if re.search(r"\d{3}0s$", first) and re.fullmatch(r"\d0s", last):
        last = first[-5:-3] + last
    if re.fullmatch(r"\d\d?", first) and re.search(r"century|millennium", last):
        first += "th"
    if first.isdecimal() and last.isdecimal():
        if len(first) < 3 and len(last) > 3 and not (first_era or last_era):
            return None  # more likely a mistyped month than a span of ages
        if first_era != "bce" and (first_era, last_era) != ("ce", "bce"):
            last, doubt = _in_full(first, last, last_era == "bce")
    if first_era == "bce" and not last_era and not re.search(r"-\d", last):
        doubt = "does not say whether its end is BCE or CE. Add one."
        last_era = (
            "bce" if first.isdecimal() and last.isdecimal() and int(last) < int(first) else ""
        )
    if last_era == "bce" and not first_era and not re.search(r"\d-\d", first):
        first_era = last_era
    start, end = _period(_completed(first, last), first_era), _period(last, last_era)
    if not (start and end):
        return None
    if any(re.search(r"[1-9]0s$", each) for each in (first, last)):  # 1890s-1900s are decades
        start, end = (_decade(each, span) for each, span in ((first, start), (last, end)))
    approximate = start.approximate or end.approximate
    return Span(start.start, end.end, approximate, doubt or start.doubt or end.doubt)


def _decade(words: str, span: Span) -> Span:
    if re.fullmatch(r"\d+00s", words) and span.start and span.start.year > 0:
        return Span(span.start, Day(span.start.year + 9))
    return span


def _in_full(first: str, last: str, bce: bool) -> tuple[str, str]:
    """The end of `1960-82` or `1279-13 BCE`, and any doubt about it."""
    if len(last) >= len(first):
        return last, ""
    start, full = int(first), int(first[: -len(last)] + last)
    if not bce:
        if full < start and full + 10 ** len(last) - start <= 30 and len(last) == 2:
            full += 100  # 1899-02
        return str(full), ""
    if full >= start or len(last) > 2:
        return last, ""
    if len(first) > 3 or last.startswith("0"):
        return str(full), ""
    return last, f"may end in {full} BCE; {last} BCE is used. Give BCE after both years."


def _completed(first: str, last: str) -> str:
    """The start of `18th-19th century` or `3-5 March 1977`, with what it shares with the end."""
    for start, shared in (
        (rf".*\d{_TH}", r" (?:century|millennium)$"),
        (r"early|mid|late", r" \d.*"),
        (rf"\d\d?{_TH}?", rf" {_MONTH},? \d{{3,4}}$"),
        (rf"(?:\d\d?{_TH}? )?{_MONTH}|{_MONTH} \d\d?{_TH}?", r" \d{3,4}$"),
    ):
        if re.fullmatch(start, first) and (match := re.search(shared, last)):
            return first + match[0]
    return first


def _period(words: str, era: str) -> Span | None:
    """A millennium, a century, a decade, a part of one of those, or a year, month or day."""
    bce = era == "bce"
    if match := CENTURY.fullmatch(words):
        length, number = LENGTHS[match["unit"]], int(match["number"])
        return _part(match, -number * length if bce else (number - 1) * length + 1, length)
    if match := DECADE.fullmatch(words):
        year = int(match["number"]) * 10
        length = 100 if words.endswith("00s") else 10
        span = _part(match, -(year + length - 1) if bce else year, length)
        doubt = "may be a decade or a century; the century is used." * (length == 100)
        return span and replace(span, doubt=doubt)
    if (match := HUNDRED.fullmatch(words)) and not bce:
        return Span(Day(int(match["number"]) * 100), Day(int(match["number"]) * 100 + 99))
    if not (day := _day(words, era)):
        return None
    if re.match(r"-0|-\d+-", words):
        meant = f"{1 - day.year} BCE in ISO 8601; {-day.year} BCE is used"
        return Span(day, day, doubt=f"means {meant}. Write the year with BCE.")
    return Span(day, day)


def _part(match: re.Match[str], first: int, length: int) -> Span | None:
    """Early, mid and late are thirds. Those bounds are ours, so they are approximate."""
    which, parts = PARTS.get(match["part"], (1, 1))
    if match["fraction"]:
        parts = FRACTIONS[match["fraction"]]
        which = parts if match["nth"] == "last" else int(match["nth"][0])
    if which > parts:
        return None
    start, stop = (first + round(length * n / parts) for n in (which - 1, which))
    return Span(Day(start), Day(stop - 1), approximate=bool(match["part"]))


def _day(words: str, era: str) -> Day | None:
    sign = -1 if era == "bce" else 1
    if match := re.fullmatch(r"(0?[1-9]|1[0-2])(?:[/.]|-(?=1[5-9]|20))([1-9]\d{3})", words):
        return Day(sign * int(match[2]), int(match[1]))
    if match := re.fullmatch(r"([1-9]\d{3})/(0[1-9]|1[0-2])", words):
        return Day(sign * int(match[1]), int(match[2]))
    if match := re.fullmatch(rf"(?:(\d\d?){_TH}?\.? )?({_MONTH}),? ([1-9]\d{{0,3}})", words):
        months = [n for n, month in enumerate(MONTHS, 1) if month.startswith(match[2].rstrip("."))]
        if months and (era or len(match[3]) > 2):
            day = int(match[1]) if match[1] else None
            return checked_day(words, sign * int(match[3]), months[0], day)
    if era and re.fullmatch(r"\d{4}-\d\d", words):
        return None  # 1279-12 BCE is a span
    if not era and re.fullmatch(r"\d{5}", words):
        return None
    if match := re.fullmatch(r"(?:early|mid|late|spring|summer|autumn|fall),? (\d{4})", words):
        words = match[1]
    return parse_day(f"{padded_years(words) if era else words}{era.upper()}")
