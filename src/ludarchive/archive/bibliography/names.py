"""The names of authors, editors and translators."""

import re

from pydantic import Field

from ..model import Model
from ..text import fold

PARTICLES = set(
    "al bin ben da das de del della den der di do dos du el ibn la le ten ter van von y zu".split()
)
# A name that holds one of these is a body's, and is never taken apart.
BODY = re.compile(
    r"\b(?:academ(?:y|ia|ie)|archives?|association|bibliot(?:eca|hek|heque)|board|british|bureau|"
    r"cent(?:er|re|ro)|college|commission|committee|company|council|department|expedition|"
    r"foundation|galler(?:y|ies)|government|institut(?:e|o|ion)?|library|minist(?:ry|ere|erio)|"
    r"\w*muse(?:e|o|u|um|ums)|office|organi[sz]ation|project|school|societ(?:y|e|a)|survey|trust|"
    r"unesco|universi(?:ty|te|tat|dad|ta))\b"
)
_INITIALS = r"(?:[^\W\d_]h?\.[ -]{0,2}|[^\W\d_][ -]{1,2}|de ){0,5}[^\W\d_]h?\.?"
# Any short word will do for “and” between a name and the next initial.
_AND = re.compile(r",? (?:and|And|&|und) |; ?|(?<=[a-z.]) (?!de )[a-z]{1,4} (?=[A-Z]\. )")
_COMPACT = re.compile(r"(?P<family>.+[a-z]) (?![IVX]+\b)(?P<initials>[A-Z]{1,3})\.?")  # Smith JA
_SUFFIX = re.compile(r"[JS]r\.?|II|III")
_ET_AL = re.compile(r",? (?:[Ee]t\.? al\.?|and others)$")


class Name(Model):
    family: str = Field(description="Or a whole name that is not taken apart, such as a museum's.")
    given: str = ""
    suffix: str = Field("", description="Such as Jr.")

    def __str__(self) -> str:
        return " ".join(filter(None, (self.given, self.family, self.suffix)))


def without_et_al(text: str) -> tuple[str, bool]:
    shorter = _ET_AL.sub("", text.strip(" ,"))
    return shorter, shorter != text.strip(" ,")


def is_body(text: str) -> bool:
    """“Board, A.” is a person."""
    first, _, rest = text.partition(",")
    if (" " not in first.strip() and rest) or re.search(r"\b[^\W\d_]\.", text):
        return False
    return bool(BODY.search(fold(text))) and text[0].isupper() and ". " not in text


def read_names(text: str, natural: bool = False) -> list[Name]:
    """`Crist, W., A.-E. Dunn-Vaturi and A. de Voogt`. Nothing, unless every name can be read.

    `Xu Ke` shows no order, and is kept whole unless names are known to stand in their `natural` one.
    """
    text = text.strip(" ,")
    if is_body(text):
        return [Name(family=text.removesuffix("."))]
    text = re.sub(r"^([^\W\d_]{3,})\. (?=[A-Z]\.?(?:$|[ ,A-Z]))", r"\1, ", text)  # “Gupta. H.”
    names: list[Name] = []
    for group in _AND.split(text):
        parts = [part for each in group.split(",") if (part := each.strip())]
        # Whole forenames after a comma can be told from the next person only at a group's start.
        inverted = (not names or len(parts) == 2) and not (natural and " " in "".join(parts[:1]))
        while parts:
            name = _next_name(parts, inverted, natural or any(each.given for each in names))
            if not name:
                return []
            names.append(name)
            inverted = False
    return names


def _next_name(parts: list[str], inverted: bool, natural: bool) -> Name | None:
    """Takes the parts of one name from the front of a list."""
    first, second = parts.pop(0), parts[0] if parts else ""
    if initialled := re.fullmatch(
        r"((?:[^\W\d_]+ )?(?:[^\W\d_]h?\.[ -]{0,2})+)([^.]{2,})\.?", first
    ):
        given, family = initialled[1].strip(), initialled[2].strip()
    elif (compact := _COMPACT.fullmatch(first)) and not _are_initials(second):
        given, family = compact["initials"], compact["family"]
    elif not _SUFFIX.fullmatch(second) and (
        _are_initials(second) or (inverted and _is_given(second))
    ):
        given, family = re.sub(r"(?<=\w\w)(?<![A-Z]h)\.$", "", parts.pop(0)), first
    else:
        given, family = (
            _parted(first.removesuffix(".")) if natural else ("", first.removesuffix("."))
        )
    if (
        len(family) < 2
        or not _is_name(family)
        or (given and not _is_name(given.replace(".", " ").removesuffix(" of")))
    ):
        return None
    suffix = parts.pop(0) if parts and _SUFFIX.fullmatch(parts[0]) else ""
    return Name(family=family, given=given, suffix=suffix)


def _parted(name: str) -> tuple[str, str]:
    """`Jane van Dyke`, among names that show their forenames."""
    words = name.split()
    start = next((n for n, word in enumerate(words) if word in PARTICLES), len(words) - 1)
    return " ".join(words[:start]), " ".join(words[start:])


def _are_initials(text: str) -> bool:
    letters = re.sub(r"\bde |h\b", "", text)
    return (
        bool(re.fullmatch(_INITIALS, text) or re.fullmatch(r"[A-Z]{2,3}", text))
        and letters.isupper()
    )


def _is_given(text: str) -> bool:
    """`Simone de`, `John A.` or `Earl of`, and not `A. Smith`."""
    words = re.sub(r"(?: [A-Z]\.?)+$|\.$| of$", "", text)
    return text[:1].isupper() and _is_name(words)


def _is_name(text: str) -> bool:
    words = text.split()
    return (
        0 < len(words) <= 6
        and all(re.fullmatch(r"-?[^\W\d_][\w'’-]*", word) for word in words)
        and all(word in PARTICLES or not word.islower() for word in words)
        and not all(word in PARTICLES for word in words)
    )
