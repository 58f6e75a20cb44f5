"""The outline of a named region."""

import math
from collections.abc import Sequence
from itertools import pairwise

from pydantic import Field, field_validator

from .model import Many, Stored

Point = tuple[float, float]  # longitude first, as in KML and GeoJSON
Ring = list[Point]

DETAIL = 300  # an outline strays by at most about twice this part of its own width


class Outline(Stored):
    """A region that records name."""

    name: str
    aliases: Many[str] = ()
    polygons: Many[Many[str]] = Field(
        description="Each is its edge and then its holes, as “longitude,latitude” pairs."
    )

    @field_validator("polygons")
    @classmethod
    def _are_rings(cls, polygons: tuple[tuple[str, ...], ...]) -> tuple[tuple[str, ...], ...]:
        if not polygons or not all(polygons):
            raise ValueError("An outline needs a polygon, and a polygon needs an edge.")
        for polygon in polygons:
            for text in polygon:
                parse_ring(text)
        return polygons

    def rings(self) -> list[list[Ring]]:
        """Edges run anticlockwise and holes clockwise, as GeoJSON asks."""
        return [
            [
                ring if (_area(ring) > 0) == (n == 0) else ring[::-1]
                for n, ring in enumerate(map(parse_ring, polygon))
            ]
            for polygon in self.polygons
        ]


def parse_ring(text: str) -> Ring:
    ring = []
    for pair in ",".join(part.strip() for part in text.split(",")).split():
        try:
            longitude, latitude = map(float, pair.split(",")[:2])
        except ValueError:
            raise ValueError(f"“{pair[:40]}” is not a longitude and a latitude.") from None
        if not (abs(longitude) <= 360 and abs(latitude) <= 90):
            raise ValueError(f"“{pair[:40]}” is not a place on the globe.")
        ring.append((longitude, latitude))
    if len(set(ring)) < 3:
        raise ValueError("An outline needs at least three points.")
    return ring if ring[0] == ring[-1] else [*ring, ring[0]]


def ring_text(ring: Ring) -> str:
    """Simplified, and no more exact than its size calls for."""
    width = max(max(axis) - min(axis) for axis in zip(*ring, strict=True))
    digits = min(7, max(2, 3 - math.floor(math.log10(width))))
    for points in (_simplified(ring, width / DETAIL), ring):
        rounded = [(round(x, digits), round(y, digits)) for x, y in points]
        if len(set(rounded)) >= 3:
            return " ".join(f"{x},{y}" for x, y in rounded)
    return " ".join(f"{x},{y}" for x, y in ring)


def _simplified(whole: Ring, tolerance: float) -> Ring:
    """Douglas and Peucker's method. Close points go first, and spans are cut short to bound the work."""
    ring = whole[:1]
    for point in whole[1:-1]:
        if math.dist(point, ring[-1]) > tolerance:
            ring.append(point)
    ring.append(whole[-1])
    kept = {*range(0, len(ring), 1000), len(ring) - 1}
    spans = list(pairwise(sorted(kept)))
    while spans:
        first, last = spans.pop()
        strays = ((_distance(ring[n], ring[first], ring[last]), n) for n in range(first + 1, last))
        distance, farthest = max(strays, default=(0.0, 0))
        if distance > tolerance:
            kept.add(farthest)
            spans += [(first, farthest), (farthest, last)]
    return [ring[index] for index in sorted(kept)]


def _distance(point: Point, start: Point, end: Point) -> float:
    """From a point to a segment."""
    (x, y), (x1, y1), (x2, y2) = point, start, end
    length = (x2 - x1) ** 2 + (y2 - y1) ** 2
    along = min(1, max(0, ((x - x1) * (x2 - x1) + (y - y1) * (y2 - y1)) / length)) if length else 0
    return math.hypot(x - x1 - along * (x2 - x1), y - y1 - along * (y2 - y1))


def _area(ring: Sequence[Point]) -> float:
    return sum(x1 * y2 - x2 * y1 for (x1, y1), (x2, y2) in pairwise(ring)) / 2
