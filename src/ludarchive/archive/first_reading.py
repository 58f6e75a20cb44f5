"""How the first release read the text of a date or a location. Never mend this.

A file that gives only the text leaves its reading to us, and published citations hold digests of
that reading. So digests go on taking it from here, and nothing else does.
"""

import re

from .days import parse_day

_NUMBER = r"\d{1,3}(?:\.\d+)?"
_ANGLE = (
    rf"({_NUMBER})\s*[°º]?\s*(?:({_NUMBER})\s*['′’]\s*)?(?:({_NUMBER})\s*(?:[\"″”]|''|’’)?\s*)?"
)
DEGREES = re.compile(rf"{_ANGLE}([NS])[\s,]*{_ANGLE}([EW])\b", re.IGNORECASE)
DECIMAL = re.compile(r"([-+−]?\d{1,3}\.\d+)°?[\s,]+([-+−]?\d{1,3}\.\d+)°?")
LIKE_A_POINT = re.compile(r"\d\s*[°º]|^[-+−\d.,\s]+$")


def start_and_end(text: str) -> tuple[str, str]:
    text = re.sub(r"\b0000-00-00(?:\s*B?CE?)?", "", " ".join(text.split()))[:200].strip()
    if single := parse_day(text):
        return str(single), str(single)
    for dash in re.finditer(r"[-–—/]|\bto\b", text):
        before, after = text[: dash.start()].strip(), text[dash.end() :].strip()
        if re.fullmatch(r"\d{4}", before) and re.fullmatch(r"\d\d", after):
            after = before[:2] + after
        if before.isdigit() and re.fullmatch(r"\d+\s*B[.CE\s]+", after, re.IGNORECASE):
            before += " BCE"
        start, end = parse_day(before), parse_day(after)
        if (start or not before) and (end or not after):
            return str(start or ""), str(end or "")
    return "", ""


def points_and_regions(text: str) -> tuple[tuple[tuple[float, float], ...], tuple[str, ...]]:
    points = []

    def take(latitude: float, longitude: float) -> str:
        if abs(latitude) <= 90 and abs(longitude) <= 180:
            points.append((round(latitude, 6), round(longitude, 6)))
        return ";"

    def take_degrees(match: re.Match[str]) -> str:
        north, east = match.groups()[:4], match.groups()[4:]
        regular = all(float(part or 0) <= 60 for part in (*north[1:3], *east[1:3]))
        return take(_degrees(*north), _degrees(*east)) if regular else ";"

    def take_decimal(match: re.Match[str]) -> str:
        return take(*(float(part.replace("−", "-")) for part in match.groups()))

    if len(text) > 5000:
        return (), ()
    rest = DECIMAL.sub(take_decimal, DEGREES.sub(take_degrees, " ".join(text.split())))
    parts = (each.strip(" ,") for each in rest.split(";"))
    return tuple(points), tuple(each for each in parts if each and not LIKE_A_POINT.search(each))


def _degrees(degrees: str, minutes: str | None, seconds: str | None, side: str) -> float:
    value = float(degrees) + float(minutes or 0) / 60 + float(seconds or 0) / 3600
    return -value if side.upper() in "SW" else value
