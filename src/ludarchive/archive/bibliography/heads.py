"""The start of a reference: who made the work, and when."""

import re
from collections.abc import Iterator
from typing import Any

from .forms import ROLE, WORK, YEARS
from .names import is_body, read_names, without_et_al

Fields = dict[str, Any]

_DATED = re.compile(
    rf"(?P<names>\D{{2,250}}?) ?\(?(?:(?P<date>(?P<unsure>\[|\bca?\. ?)?{YEARS}\]?)|n\.d)\.?\)?"
    r"(?:[.:,] ?| )(?P<rest>.+)"
)
_AS_FOOTNOTE = re.compile(
    r"(?P<names>[^,]+), (?P<title>.+) \((?P<imprint>[^():]+: [^()]+), (?P<year>\d{4})\)\.?"
)
_WITH_ROLE = re.compile(rf"(?P<names>.+?),? \(?{ROLE}\)?\.?")


def read_head(text: str) -> tuple[Fields, str]:
    """The fields of the names and the year, and the rest of the string."""
    if (note := _AS_FOOTNOTE.fullmatch(text)) and (creators := _creators(note["names"])):
        return creators | {"year": int(note["year"])}, f"{note['title']}. {note['imprint']}"
    if (dated := _DATED.fullmatch(text)) and (creators := _creators(dated["names"])):
        doubt = {"note": dated["date"]} if dated["unsure"] else {}
        return creators | years_in(dated) | doubt, dated["rest"]
    if dated and re.fullmatch(r"[^.]+, .+\.", dated["names"]):
        return {}, text  # a list of names that cannot be read
    for names, rest in _undated(text):
        creators = _creators(names)
        people = [*creators.get("authors", ()), *creators.get("editors", ())]
        sure = any(each.given for each in people) or is_body(names)
        if creators and (sure or (names.count(" ") < 2 and "," not in names)):
            return creators, rest
    return {}, text


def years_in(match: re.Match[str]) -> Fields:
    if not match["year"]:
        return {}
    year, end = match["year"], match["end"] or ""
    last = int(year[: 4 - len(end)] + end)
    return {"year": int(year)} | ({"end_year": last} if last > int(year) else {})


def _undated(text: str) -> Iterator[tuple[str, str]]:
    """Each stop at which the names may end: the first that no further initial or name follows."""
    going_on = r"(?![^\W\d_]\.|and |And |& |et\.? al|\(?(?:eds?|trans)\b)"
    for stop in re.finditer(rf"\.\)? {going_on}", text[:250]):
        yield text[: stop.end()].strip(), text[stop.end() :]


def _creators(text: str) -> Fields:
    role = "authors"
    if given := _WITH_ROLE.fullmatch(text):
        text, role = given["names"], "editors" if given["role"][0] in "Ee" else "translators"
    text, et_al = without_et_al(text)
    names = read_names(text)
    if not is_body(text) and any(WORK.search(each.family) and not each.given for each in names):
        return {}
    return {role: names, "et_al": et_al} if names else {}
