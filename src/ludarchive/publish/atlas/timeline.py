"""A timeline that needs no script. Most evidence is recent, so recent years have more room."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence

from ...archive.days import year_text

COLUMNS = 36  # so that dots do not touch on a phone
ROUND_YEARS = (2000, 1900, 1800, 1500, 1000, 1, -1000, -2000, -3000, 1950, 1700, 1850, 1600, 500)
APART = 13  # hundredths of the width, between labels


class Timeline:
    def __init__(self, years: Sequence[float]) -> None:
        self.first, self.last = min(*years, max(years) - 100), max(years) + 20

    def at(self, year: float) -> float:
        """In hundredths of the width."""
        back, whole = (math.log1p((self.last - each) / 100) for each in (year, self.first))
        return 95 - 90 * back / whole

    @property
    def ticks(self) -> list[tuple[float, str]]:
        found: dict[float, str] = {}
        for year in (each for each in ROUND_YEARS if self.first <= each <= self.last):
            if all(abs(self.at(year) - other) >= APART for other in found):
                found[round(self.at(year), 1)] = year_text(year, year == 1)
        return sorted(found.items()) or [(self.at(self.first), year_text(round(self.first) or 1))]

    def stacked(self, years: Sequence[float]) -> Iterator[tuple[float, int]]:
        """Each dot's place across, and how many lie under it."""
        heights = Counter[int]()
        for year in years:
            column = round(self.at(year) * COLUMNS / 100)
            yield round(100 * column / COLUMNS, 1), heights[column]
            heights[column] += 1
