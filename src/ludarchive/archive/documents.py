"""Reading YAML so that every value is the text as typed, and every error has its line."""

import difflib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import ValidationError

from ..errors import unknown
from ..yaml_data import Loader
from .decoding import decode
from .model import Model, UnknownKey, field_name
from .problems import FileError, Problem, Severity, fault
from .text import read_bytes

MAX_MEGABYTES = 8
MAX_DEPTH = 32
MAX_VALUES = 500_000  # with every alias written out
MAX_CHARACTERS = 32 << 20  # likewise

Key = str | int
M = TypeVar("M", bound=Model)

# Plainer words for the complaints of pydantic that a typist is likely to meet.
COMPLAINTS = {
    "string_type": "should be plain text. If it holds a colon or brackets, put it in quotes",
    "int_parsing": "should be a whole number",
    "float_parsing": "should be a number",
    "bool_parsing": "should be true or false",
    "model_type": "should be a set of keys and values",
    "dict_type": "should be a set of keys and values",
}
# What a key must look like, in place of the pattern that it failed.
FORMS = {
    "“address”": "should be a web address with no spaces, such as https://example.org/games",
    "“id”": "should be up to 80 small letters, digits and hyphens, such as smith-1900",
    "“language”": "should be a language's code, such as en, fr or grc",
}


@dataclass
class Document:
    """A YAML file that has been read."""

    path: Path
    text: str
    data: Any = None
    lines: dict[tuple[Key, ...], int] = field(default_factory=dict)
    warnings: tuple[Problem, ...] = ()

    def line_of(self, keys: Sequence[Key]) -> int:
        """The line of a value, or of the nearest thing that holds it."""
        found: tuple[Key, ...] = ()
        for key in keys:
            step = key if isinstance(key, int) else field_name(key)
            if (*found, step) in self.lines:
                found = (*found, step)
        return self.lines.get(found, 1)

    def problem(
        self,
        keys: Sequence[Key],
        code: str,
        message: str,
        severity: Severity = "error",
        record: str | None = None,
    ) -> Problem:
        return Problem(severity, code, record, str(self.path), self.line_of(keys), message)

    def validate(self, model: type[M]) -> M:
        try:
            return model.model_validate(self.data)
        except ValidationError as error:
            raise FileError(self.problem(*each) for each in complaints(error)) from None


def complaints(error: ValidationError) -> Iterator[tuple[Sequence[Key], str, str]]:
    """The keys, code and message of each thing that a model refused."""
    for each in error.errors():
        keys, kind = each["loc"], each["type"]
        name = next((f"“{key}”" for key in reversed(keys) if isinstance(key, str)), "The file")
        if isinstance(each["input"], UnknownKey):
            yield keys, "unknown-key", _unknown_key(str(keys[-1]), each["input"])
        elif kind == "missing":
            yield keys, "missing-key", f"{name} is missing."
        elif kind == "value_error":
            yield keys, "bad-value", str(each["ctx"]["error"])
        elif kind == "string_pattern_mismatch":
            yield (
                keys,
                "bad-value",
                f"{name} {FORMS.get(name, 'is not in the form that it needs')}.",
            )
        else:
            complaint = COMPLAINTS.get(kind) or each["msg"].removeprefix("Input ")
            yield keys, "bad-value", f"{name} {complaint[0].lower()}{complaint[1:]}."


def _unknown_key(key: str, found: UnknownKey) -> str:
    """Words with no value are most often the rest of a phrase."""
    known = [each.replace("_", "-") for each in found.known]
    words = key.replace("_", " ")
    if found.has_value or (" " not in words and difflib.get_close_matches(key, known)):
        return unknown("key", key.replace("_", "-"), known)
    advice = "Inside { }, put a phrase that holds a comma in quotes."
    return f"There is no key “{words}”. {advice}"


def read(path: Path) -> Document:
    decoded = decode(read_bytes(path, MAX_MEGABYTES), path)
    document = parse(decoded.text, path)
    document.warnings = decoded.warnings
    return document


def parse(text: str, path: Path) -> Document:
    builder = _Builder(Document(path, text))
    try:
        for event in iter(Loader(text).get_event, None):
            builder.take(event)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else None
        begun = (
            f" ({error.context}, from line {error.context_mark.line + 1})"
            if error.context_mark
            else ""
        )
        advice = "Use plain spaces, not tabs, and put text that holds a colon in quotes."
        if (at := text.find(":\xa0")) >= 0:
            number = text.count("\n", 0, at) + 1
            advice = f"Line {number} has a no-break space after a colon. Type a plain one."
        raise fault(
            path, line, "yaml", f"This is not YAML: {error.problem}{begun}. {advice}"
        ) from None
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, max(text.find(chr(error.character)), 0)) + 1
        raise fault(path, line, "yaml", "It holds a control character.") from None
    if builder.document.data is None:
        raise fault(path, 1, "yaml", "The file is empty.")
    return builder.document


@dataclass
class _Open:
    """A list or mapping whose end has not yet been read."""

    value: Any
    keys: tuple[Key, ...]
    anchor: str | None
    size_before: tuple[int, int]
    key: str | None = None  # in a mapping, the key that waits for its value
    key_lines: dict[str, int] = field(default_factory=dict)


class _Builder:
    """Builds lists, mappings and strings from the parser's events, within the limits."""

    def __init__(self, document: Document) -> None:
        self.document = document
        self.stack: list[_Open] = []
        self.anchors: dict[str, tuple[Any, int, int]] = {}
        self.values = self.characters = self.line = 0

    def take(self, event: Any) -> None:
        self.line = event.start_mark.line + 1
        if isinstance(event, yaml.ScalarEvent):
            value: Any = event.value if event.value or event.style else None
            if event.anchor:
                self.anchors[event.anchor] = value, 1, len(event.value)
            self.add(value, 1, len(event.value))
        elif isinstance(event, yaml.CollectionStartEvent):
            if len(self.stack) == MAX_DEPTH:
                raise self.refuse("too-deep", f"It is nested more than {MAX_DEPTH} deep.")
            value = {} if isinstance(event, yaml.MappingStartEvent) else []
            size = self.values, self.characters
            self.stack.append(_Open(value, self.add(value, 1, 0), event.anchor, size))
        elif isinstance(event, yaml.CollectionEndEvent):
            closed = self.stack.pop()
            if closed.anchor:
                values, characters = closed.size_before
                self.anchors[closed.anchor] = (
                    closed.value,
                    self.values - values,
                    self.characters - characters,
                )
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                advice = "Put text that starts with * in quotes."
                raise self.refuse("yaml", f"*{event.anchor} refers to nothing above it. {advice}")
            self.add(*self.anchors[event.anchor])

    def add(self, value: Any, values: int, characters: int) -> tuple[Key, ...]:
        self.values += values
        self.characters += characters
        if self.values > MAX_VALUES or self.characters > MAX_CHARACTERS:
            limit = f"{MAX_VALUES:,} values or {MAX_CHARACTERS >> 20} MB"
            raise self.refuse("too-large", f"Written out, it holds more than the limit of {limit}.")
        if not self.stack:
            if value is not None:
                if self.document.data is not None:
                    raise self.refuse("yaml", "A second document starts here. Keep one in a file.")
                self.document.data, self.document.lines[()] = value, self.line
            return ()
        parent = self.stack[-1]
        if isinstance(parent.value, list):
            keys = (*parent.keys, len(parent.value))
            self.document.lines[keys] = self.line
            parent.value.append(value)
            return keys
        if parent.key is None:
            return self.add_key(parent, value)
        key, parent.key = parent.key, None
        parent.value[key] = value
        return (*parent.keys, field_name(key))

    def add_key(self, parent: _Open, key: Any) -> tuple[Key, ...]:
        if not isinstance(key, str):
            raise self.refuse(
                "yaml", "A key must be plain text. Put text that starts with { in quotes."
            )
        if key in parent.key_lines:
            lines = f"lines {parent.key_lines[key]} and {self.line}"
            raise self.refuse("duplicate-key", f"The key “{key}” is given twice, on {lines}.")
        parent.key, parent.key_lines[key] = key, self.line
        self.document.lines[*parent.keys, field_name(key)] = self.line
        return parent.keys

    def refuse(self, code: str, message: str) -> FileError:
        return fault(self.document.path, self.line, code, message)
