"""Reading latitudes and longitudes as people and programs write them."""

import re
from collections.abc import Iterator

Point = tuple[float, float]  # latitude first

SPELLINGS = str.maketrans(
    dict.fromkeys("−–—‒‐‑－", "-")
    | dict.fromkeys("º˚", "°")
    | dict.fromkeys("′’‘´", "'")
    | dict.fromkeys("″”“", '"')
)
_NUMBER = r"\d{1,3}(?:[.,]\d+)?"
_SIZE = (  # degrees, with minutes and seconds after their marks, or after spaces or colons
    rf"(?:{_NUMBER} ?°(?: ?{_NUMBER} ?'(?!'))?(?: ?{_NUMBER} ?(?:\"|''))?"
    rf"|\d{{1,3}}(?: ?° ?|[ :])(?:\d\d?(?: ?' ?|[ :]))?\d\d?(?:[.,]\d+)?'?(?= ?[NSEW]\b)"
    rf"|{_NUMBER})"
)
_DECIMAL = r"(?:\d{1,3}\.\d+(?:e-\d+)?(?: ?°)?|\d{1,3} ?°(?: ?[\d.]+ ?')?(?: ?[\d.]+ ?\")?)"
_SIGN = r"(?:[-+] ?)?"
_SIDE = r"(?:[NSEW](?![^\W\d])|(?:north|south|east|west)\b(?! [^\W\d]))"
_AXIS = r"(?:lat(?:itude)?|lo?ng?|longitude)\b\.? ?[:=]? ?"
_GAP = r"[ ,/]*"

# Each finds two angles. The first that fits is taken.
PAIRS = tuple(
    re.compile(rf"(?<![\w.+-])(?:{pattern})(?![\d°]|\.\d)", re.IGNORECASE)
    for pattern in (
        rf"({_AXIS}{_SIGN}{_SIZE}(?: ?{_SIDE})?){_GAP}({_AXIS}{_SIGN}{_SIZE}(?: ?{_SIDE})?)",
        rf"({_SIGN}{_SIZE} ?{_SIDE}){_GAP}({_SIGN}{_SIZE} ?{_SIDE})",
        rf"({_SIDE} ?{_SIZE}){_GAP}({_SIDE} ?{_SIZE})",
        rf"({_SIGN}{_DECIMAL}(?: ?{_SIDE})?)(?: ?[,/] ?| (?!- ))({_SIGN}{_DECIMAL}(?: ?{_SIDE})?)",
        rf"^({_SIGN}\d{{1,3}},\d+°?),? ({_SIGN}\d{{1,3}},\d+°?)$",
        rf"^({_SIGN}[\d.]+(?:e-\d+)?), ({_SIGN}[\d.]+(?:e-\d+)?)$",
    )
)
ANGLE = re.compile(
    rf"(?P<axis>{_AXIS})?(?P<lead>{_SIDE})? ?(?P<sign>[-+])? ?"
    rf"(?P<size>\d+(?:[.,]\d*)?e[-+]?\d\d?|\d+\.|{_SIZE}) ?(?P<side>{_SIDE})?",
    re.IGNORECASE,
)
WELL_KNOWN_TEXT = re.compile(r"(?:MULTI)?POINT ?Z? ?\(([-+\d.e ,()]*)\)", re.IGNORECASE)


class UnreadPoint(ValueError):
    """Its message says why, and follows the point's text."""

    def __init__(self, why: str = "could not be read as a latitude and a longitude.") -> None:
        super().__init__(why)


def take_points(text: str) -> tuple[list[Point], list[str]]:
    """The points in a text, and the pieces of it that are left."""
    plain = text.translate(SPELLINGS)
    if match := WELL_KNOWN_TEXT.fullmatch(plain):
        return list(_well_known_points(match[1])), []
    if re.match(r"(?i)(?:MULTI)?(?:POINT|POLYGON|LINESTRING) ?Z? ?\( ?[-(\d]", plain):
        raise UnreadPoint
    if re.search(r"\[[-+\d., ]+\]", plain):
        raise UnreadPoint("does not say which number is the latitude. Add N or S, and E or W.")
    for pair in PAIRS:
        if match := pair.search(plain):
            if match[0].startswith("- ") and re.search(r"\w $", plain[: match.start()]):
                raise UnreadPoint("has a dash that may be a minus. Add N or S, and E or W.")
            before, after = take_points(text[: match.start()]), take_points(text[match.end() :])
            return [*before[0], point_of(match[1], match[2]), *after[0]], before[1] + after[1]
    return [], [text]


def point_of(first: str, second: str) -> Point:
    """The latitude comes first, unless the angles themselves say otherwise."""
    (one, one_axis), (other, other_axis) = read_angle(first), read_angle(second)
    if one_axis and one_axis == other_axis:
        raise UnreadPoint(f"has two {one_axis}s.")
    swapped = one_axis == "longitude" or other_axis == "latitude"
    return _on_the_globe(other, one) if swapped else _on_the_globe(one, other)


def read_angle(text: str) -> tuple[float, str]:
    """Its degrees north or east, and `latitude` or `longitude` if it says which it is."""
    match = ANGLE.fullmatch(text.translate(SPELLINGS).strip())
    if not match or (match["lead"] and match["side"]):
        raise UnreadPoint
    side = (match["lead"] or match["side"] or " ")[0].upper()
    if (match["sign"], side) in (("-", "N"), ("-", "E"), ("+", "S"), ("+", "W")):
        raise UnreadPoint(f"has both “{match['sign']}” and “{side}”. Keep one.")
    size = match["size"].replace(",", ".").replace("''", '"').lower()
    parts = re.findall(r"([\d.]+(?:e[-+]?\d+)?) ?(\"?)", size)
    if any(float(number) > 60 for number, _ in parts[1:]):
        raise UnreadPoint("is not a place on the globe.")
    degrees = sum(float(n) / (3600 if mark else 60**at) for at, (n, mark) in enumerate(parts))
    named = (match["axis"] or "")[:2].lower()
    axis = "latitude" if side in "NS" or named == "la" else ""
    if side in "EW" or named in ("lo", "ln"):
        if axis:
            raise UnreadPoint
        axis = "longitude"
    return -degrees if match["sign"] == "-" or side in "SW" else degrees, axis


def _well_known_points(text: str) -> Iterator[Point]:
    """Well-known text, as a GIS writes it, has the longitude first."""
    for each in text.split(","):
        numbers = each.strip(" ()").split()
        if len(numbers) not in (2, 3):
            raise UnreadPoint
        yield point_of(numbers[1], numbers[0])


def _on_the_globe(latitude: float, longitude: float) -> Point:
    if abs(latitude) > 90 or abs(longitude) > 180:
        raise UnreadPoint("is not a place on the globe.")
    return round(latitude, 6), round(longitude, 6)
