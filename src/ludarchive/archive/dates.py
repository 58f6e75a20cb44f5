"""The date of a record: its text, and the span that it means."""

from typing import Any, Self

from pydantic import Field, field_validator

from . import first_reading
from .date_reading import Span, UnreadDate, read_span
from .days import Day, day_of_edtf, parse_day, year_text
from .model import ReadFromText


class Date(ReadFromText):
    """A date as it was given, and the span that it means."""

    start: str = ""
    end: str = ""
    approximate: bool = Field(
        False, description="Whether the date is given as “circa”, or doubted."
    )

    @classmethod
    def parts_of(cls, text: str) -> dict[str, Any]:
        try:
            return _parts(read_span(text))
        except UnreadDate:
            return {}

    @classmethod
    def first_parts_of(cls, text: str) -> dict[str, Any]:
        return dict(zip(("start", "end"), first_reading.start_and_end(text), strict=True))

    @classmethod
    def from_edtf(cls, text: str) -> Self | None:
        """The date whose `edtf` this is."""
        ends = text.split("/")
        days = [day_of_edtf(each.removesuffix("~")) for each in ends]
        if len(ends) > 2 or not any(days) or list(map(bool, days)) != list(map(bool, ends)):
            return None
        words = "c. " * ("~" in text) + " - ".join(day.words if day else "" for day in days)
        return cls(text=words.strip(), **_parts(Span(days[0], days[-1], "~" in text)))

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
        start, end = (day.edtf + "~" * self.approximate if day else "" for day in self.days)
        return start if start == end else f"{start}/{end}"

    @property
    def is_reversed(self) -> bool:
        start, end = self.days
        return bool(start and end and start.earliest > end.latest)

    def flaws(self) -> list[str]:
        try:
            span = read_span(self.text)
        except UnreadDate as error:
            guessed = (self.start, self.end) in (("", ""), first_reading.start_and_end(self.text))
            return [f"“{self.text[:200]}” {error}"] if guessed else []
        flaws = [day.flaw for day in (span.start, span.end, *self.days) if day and day.flaw]
        return list(dict.fromkeys(flaws + [f"“{self.text}” {span.doubt}"] * bool(span.doubt)))

    def __str__(self) -> str:
        start, end = self.years
        about = "c. " * self.approximate
        if start is None:
            return self.text if end is None else f"until {about}{year_text(end)}"
        if end is None:
            return f"from {about}{year_text(start)}"
        if start == end:
            return about + year_text(start)
        if (start < 0) == (end < 0):
            return f"{about}{abs(start)}–{year_text(end)}"
        return f"{about}{year_text(start, True)} – {year_text(end, True)}"


def _parts(span: Span) -> dict[str, Any]:
    start, end = str(span.start or ""), str(span.end or "")
    return {"start": start, "end": end, "approximate": span.approximate}
