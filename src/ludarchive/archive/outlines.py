"""The outline of a named region."""

from collections.abc import Sequence
from itertools import pairwise

from pydantic import Field, field_validator

from .model import Many, Stored

Point = tuple[float, float]  # longitude first, as in KML and GeoJSON
Ring = list[Point]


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
    for pair in ",".join(map(str.strip, text.split(","))).split():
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


def _area(ring: Sequence[Point]) -> float:
    return sum(x1 * y2 - x2 * y1 for (x1, y1), (x2, y2) in pairwise(ring)) / 2
