"""Where evidence comes from: points on the globe, and named regions."""

import re
from typing import Annotated, Any

from pydantic import Field

from .model import Many, Model, as_plain_text

Latitude = Annotated[float, Field(ge=-90, le=90)]
Longitude = Annotated[float, Field(ge=-180, le=180)]

_NUMBER = r"\d{1,3}(?:\.\d+)?"
_ANGLE = (
    rf"({_NUMBER})\s*[°º]?\s*(?:({_NUMBER})\s*['′’]\s*)?(?:({_NUMBER})\s*(?:[\"″”]|''|’’)?\s*)?"
)
DEGREES = re.compile(rf"{_ANGLE}([NS])[\s,]*{_ANGLE}([EW])\b", re.IGNORECASE)
DECIMAL = re.compile(r"([-+−]?\d{1,3}\.\d+)°?[\s,]+([-+−]?\d{1,3}\.\d+)°?")
LIKE_A_POINT = re.compile(r"\d\s*[°º]|^[-+−\d.,\s]+$")
LONGEST = 5000  # a longer location is kept, but not searched for points


def parse_location(text: str) -> tuple[list[tuple[float, float]], list[str], list[str]]:
    """The points of a location, its regions, and what is wrong with it."""
    points, flaws = [], []

    def take(latitude: float, longitude: float, written: str, regular: bool = True) -> str:
        if abs(latitude) > 90 or abs(longitude) > 180 or not regular:
            flaws.append(f"“{written}” is not a place on the globe.")
        else:
            points.append((round(latitude, 6), round(longitude, 6)))
        return ";"

    def take_degrees(match: re.Match[str]) -> str:
        north, east = match.groups()[:4], match.groups()[4:]
        regular = all(float(part or 0) <= 60 for part in (*north[1:3], *east[1:3]))
        return take(_degrees(*north), _degrees(*east), match[0], regular)

    def take_decimal(match: re.Match[str]) -> str:
        latitude, longitude = (float(part.replace("−", "-")) for part in match.groups())
        return take(latitude, longitude, match[0])

    if len(text) > LONGEST:
        return [], [], ["The location is too long to read."]
    rest = DECIMAL.sub(take_decimal, DEGREES.sub(take_degrees, " ".join(text.split())))
    regions = []
    for part in filter(None, (each.strip(" ,") for each in rest.split(";"))):
        if LIKE_A_POINT.search(part):
            flaws.append(f"“{part}” could not be read as a latitude and a longitude.")
        else:
            regions.append(part)
    return points, regions, flaws


def _degrees(degrees: str, minutes: str | None, seconds: str | None, side: str) -> float:
    value = float(degrees) + float(minutes or 0) / 60 + float(seconds or 0) / 3600
    return -value if side.upper() in "SW" else value


class Location(Model):
    """A location as it was given, and the points (latitude, longitude) and regions in it."""

    text: str = ""
    points: tuple[tuple[Latitude, Longitude], ...] = ()
    regions: Many[str] = ()

    @classmethod
    def expand(cls, written: Any) -> Any:
        if (text := as_plain_text(written)) is None:
            return written
        points, regions, _ = parse_location(text)
        return {"text": text, "points": points, "regions": regions}

    def flaws(self) -> list[str]:
        return parse_location(self.text)[2]


def point_text(point: tuple[float, float]) -> str:
    latitude, longitude = point
    return f"{abs(latitude):.4f}° {'NS'[latitude < 0]}, {abs(longitude):.4f}° {'EW'[longitude < 0]}"
