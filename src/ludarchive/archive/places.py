"""Where evidence comes from: points on the globe, and named regions."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Annotated, Any

from pydantic import Field

from . import first_reading
from .coordinates import Point, UnreadPoint, take_points
from .model import Many, ReadFromText

Latitude = Annotated[float, Field(ge=-90, le=90)]
Longitude = Annotated[float, Field(ge=-180, le=180)]

# What is no region's name, but a point or a piece of one that was not understood.
LIKE_A_POINT = re.compile(
    r"\d ?[°º˚]|\d[.,]\d\d|\dd ?\d+m|^[\W\d]*[NSEWO]?[\W\d]*$"
    r"|(?i:\blong?\W+lat|\blat\W+long?\b)"
)
SIDE_IN_ANOTHER_LANGUAGE = re.compile(r"(?i)ouest|oeste|ovest|sud|sur|süd|sul")
LONGEST = 5000  # a longer location is kept, but not searched for points


@lru_cache(maxsize=2048)
def parse_location(text: str) -> tuple[Sequence[Point], Sequence[str], Sequence[str]]:
    """The points of a location, its regions, and what is wrong with it."""
    if len(text) > LONGEST:
        return [], [], ["The location is too long to read."]
    points, regions, flaws = [], [], []
    text = re.sub(r"(?i)\bSRID=4326;|\bgeo:", "", " ".join(text.split()))
    for part in filter(None, (each.strip(" ,") for each in text.split(";"))):
        try:
            found, rest = take_points(part)
            names = [
                name for each in rest if (name := _name_beside_a_point(each) if found else each)
            ]
            if any(map(LIKE_A_POINT.search, names)):
                raise UnreadPoint
        except UnreadPoint as error:
            flaws.append(f"“{part}” {error}")
        else:
            points += found
            if (0, 0) in found:
                flaws.append(f"“{part}” is in the ocean. If the place is unknown, leave it out.")
            regions += names
    return points, regions, flaws


def _name_beside_a_point(text: str) -> str:
    name = text.lstrip(" ,.:|/)").rstrip(" ,:|/(")
    name = name[1:-1] if re.fullmatch(r"\([^()]*\)", name) else name
    if SIDE_IN_ANOTHER_LANGUAGE.fullmatch(name):
        raise UnreadPoint
    return "" if re.fullmatch(r"(?i)approx\w*\.?|ca?\.|circa|\?", name) else name


class Location(ReadFromText):
    """A location as it was given, and the points (latitude, longitude) and regions in it."""

    points: tuple[tuple[Latitude, Longitude], ...] = ()
    regions: Many[str] = ()

    @classmethod
    def parts_of(cls, text: str) -> dict[str, Any]:
        points, regions, _ = parse_location(text)
        return {"points": list(points), "regions": list(regions)}

    @classmethod
    def first_parts_of(cls, text: str) -> dict[str, Any]:
        return dict(zip(("points", "regions"), first_reading.points_and_regions(text), strict=True))

    def flaws(self) -> list[str]:
        return list(parse_location(self.text)[2])


def point_text(point: tuple[float, float]) -> str:
    latitude, longitude = point
    return f"{abs(latitude):.4f}° {'NS'[latitude < 0]}, {abs(longitude):.4f}° {'EW'[longitude < 0]}"
