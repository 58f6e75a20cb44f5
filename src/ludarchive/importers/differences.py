"""How a record or another file has changed, in a few lines."""

from collections.abc import Iterator
from difflib import SequenceMatcher, unified_diff

from ..archive.languages import language_name
from ..archive.model import Stored
from ..archive.records import Record
from ..archive.writing import fields_of
from .update import DERIVED

CONTEXT = 4  # words on each side of a change


def differences(before: Stored, after: Stored) -> Iterator[str]:
    """Words that go are shown [-thus-], and words that come {+thus+}."""
    old, new = fields_of(before), fields_of(after)
    keys = [key for key in {**new, **old} if old.get(key) != new.get(key)]
    for key in [each for each in keys if each not in DERIVED] or keys:
        was, now = _words(old.get(key)), _words(new.get(key))
        records = [each for each in (before, after) if isinstance(each, Record)]
        if key == "quotations" and len({each.quotation for each in records}) == 1:
            key = "language"
            was, now = ([language_name(code) for _, code in each.quoted] for each in records)
        if was == now and key in ("date", "location"):  # the same text is read in another way
            was, now = (_words(_without_text(each.get(key, {}))) for each in (old, new))
        if was == now:
            yield f"{key}: the same words, laid out anew"
        yield from word_differences(key, was, now)


def word_differences(key: str, was: list[str], now: list[str]) -> Iterator[str]:
    for group in SequenceMatcher(None, was, now).get_grouped_opcodes(CONTEXT):
        parts = []
        for tag, old_start, old_end, new_start, new_end in group:
            gone, come = " ".join(was[old_start:old_end]), " ".join(now[new_start:new_end])
            parts += (
                [gone] if tag == "equal" else [gone and f"[-{gone}-]", come and f"{{+{come}+}}"]
            )
        yield f"{key}: {' '.join(filter(None, parts))}"


def line_differences(before: str, after: str) -> Iterator[str]:
    """Lines that go start with -, and lines that come with +."""
    for line in list(unified_diff(before.splitlines(), after.splitlines(), n=1))[2:]:
        yield f"At line {line.split()[1][1:].split(',')[0]}:" if line.startswith("@@") else line


def _without_text(value: dict[str, object]) -> list[str]:
    return [f"{key} {' '.join(_words(part))}" for key, part in value.items() if key != "text"]


def _words(value: object) -> list[str]:
    if isinstance(value, dict):
        return _words(value.get("text") or list(value.values()))
    if isinstance(value, list):
        return ", ".join(" ".join(_words(each)) for each in value).split()
    return [] if value is None else str(value).split()
