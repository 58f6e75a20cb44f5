"""A source's id, from its string alone.

Records' digests and the site's addresses hold these ids, so nothing here may change, however much
better the string comes to be read.
"""

import hashlib
import re

from ..text import slug

_HEAD = re.compile(
    r"(?P<names>[^\d(]{2,200}?)\s*(?:\((?:eds?|trans)\.?\)\.?)?\s*"
    r"(?P<year>\d{4})[a-z]?(?:[-–/]\d{2,4})?[.:,]\s*.+"
)
_INITIALS = re.compile(r"(?:[^\W\d_]\.?[ -]{0,2}){0,4}[^\W\d_]\.?")
_FORENAME = re.compile(r"[A-Z][\w -]+\.?")
_LATER_NAME = re.compile(r"(?:[^\W\d_]\.[ -]{0,2})+[^.]{2,}\.?")


def source_id(text: str) -> str:
    """`pankhurst-1971-8cda39`, or the first three words and the digest."""
    label = _name_and_year(text) or " ".join(text.split()[:3])
    return f"{slug(label) or 'source'}-{hashlib.sha256(text.encode()).hexdigest()[:6]}"


def _name_and_year(text: str) -> str:
    if len(text) >= 1000 or not (head := _HEAD.fullmatch(text)):
        return ""
    parts = [each for each in re.split(r",? (?:and|And|&) |, ?", head["names"].strip(" ,")) if each]
    if len(parts) < 2:
        return ""
    family, given, *others = parts
    is_given = (_INITIALS.fullmatch(given) and given.isupper()) or _FORENAME.fullmatch(given)
    regular = is_given and all(_LATER_NAME.fullmatch(each.strip()) for each in others)
    return f"{family} {head['year']}" if regular else ""
