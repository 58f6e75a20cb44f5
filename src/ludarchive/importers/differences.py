"""How a record has changed, in a few lines."""

from collections.abc import Iterator
from difflib import SequenceMatcher

from ..archive.languages import language_name
from ..archive.records import Record
from ..archive.writing import fields_of
from .update import DERIVED

CONTEXT = 4  # words on each side of a change


def differences(before: Record, after: Record) -> Iterator[str]:
    """Words that go are shown [-thus-], and words that come {+thus+}."""
    old, new = fields_of(before), fields_of(after)
    keys = [key for key in {**new, **old} if old.get(key) != new.get(key)]
    for key in [each for each in keys if each not in DERIVED] or keys:
        was, now = _words(old.get(key)), _words(new.get(key))
        if key == "quotations" and before.quotation == after.quotation:
            key = "language"
            was, now = (
                [language_name(code) for _, code in each.quoted] for each in (before, after)
            )
        if was == now and key in ("date", "location"):  # the same text is read in another way
            was, now = (_words(_without_text(each.get(key, {}))) for each in (old, new))
        if was == now:
            yield f"{key}: the same words, laid out anew"
        for group in SequenceMatcher(None, was, now).get_grouped_opcodes(CONTEXT):
            parts = []
            for tag, old_start, old_end, new_start, new_end in group:
                gone, come = " ".join(was[old_start:old_end]), " ".join(now[new_start:new_end])
                parts += (
                    [gone] if tag == "equal" else [gone and f"[-{gone}-]", come and f"{{+{come}+}}"]
                )
            yield f"{key}: {' '.join(filter(None, parts))}"


def _without_text(value: dict[str, object]) -> list[str]:
    return [f"{key} {' '.join(_words(part))}" for key, part in value.items() if key != "text"]


def _words(value: object) -> list[str]:
    if isinstance(value, dict):
        return _words(value.get("text") or list(value.values()))
    if isinstance(value, list):
        return ", ".join(" ".join(_words(each)) for each in value).split()
    return [] if value is None else str(value).split()
