"""What is sound YAML, but seldom what its typist meant."""

import re
from collections.abc import Iterator

import yaml

from ..yaml_data import Loader
from .documents import Document, Key
from .model import field_name
from .problems import Problem

CUT_OFF = re.compile(r"[ \t]+(#(?:[^\s#]| ?\d).*)")  # a comment has a space, and then words
FREE_KEYS = ("other", "irregular", "holes")  # their keys are kept as typed


def slips(document: Document) -> Iterator[Problem]:
    yield from document.warnings
    yield from _keys_alike(document, document.data, ())
    if "#" in document.text and CUT_OFF.search(document.text):
        yield from _cut_off(document)


def _keys_alike(document: Document, value: object, keys: tuple[Key, ...]) -> Iterator[Problem]:
    if isinstance(value, list):
        for index, item in enumerate(value):
            if not isinstance(item, str):
                yield from _keys_alike(document, item, (*keys, index))
    elif isinstance(value, dict) and not (keys and keys[-1] in FREE_KEYS):
        first: dict[str, str] = {}
        for key, item in value.items():
            if (twin := first.setdefault(field_name(key), key)) != key:
                message = f"“{twin}” and “{key}” are one key, given twice. Keep one of them."
                yield document.problem([*keys, key], "keys-alike", message, "warning")
            if not isinstance(item, str):
                yield from _keys_alike(document, item, (*keys, field_name(key)))


def _cut_off(document: Document) -> Iterator[Problem]:
    lines = document.text.split("\n")
    for event in yaml.parse(document.text, Loader):
        if isinstance(event, yaml.ScalarEvent) and not event.style and (end := event.end_mark):
            line = lines[end.line] if end.line < len(lines) else ""
            if lost := CUT_OFF.match(line, end.column):
                message = (
                    f"“{lost[1][:40]}” is taken for a comment, and left out. "
                    "If it is part of the text, put the whole text in quotes."
                )
                yield Problem("warning", "cut-off", None, str(document.path), end.line + 1, message)
