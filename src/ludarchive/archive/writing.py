"""Writing YAML that reads well, and changing a file without losing its comments."""

import re
from collections.abc import Collection, Iterator, Mapping
from itertools import pairwise
from typing import Any

import yaml

from ..yaml_data import Loader
from .documents import Document
from .model import FORMAT, Stored, field_name

WIDTH = 96
LONG = 80


class _Dumper(getattr(yaml, "CSafeDumper", yaml.SafeDumper)):  # type: ignore[misc]
    def ignore_aliases(self, data: object) -> bool:
        return True


def _text(dumper: Any, text: str) -> Any:
    folded = (len(text) > LONG and " " in text) or "\n" in text
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, style=">" if folded else None)


def _list(dumper: Any, items: list[Any]) -> Any:
    short = all(isinstance(item, str | int | float) for item in items) and len(str(items)) < LONG
    return dumper.represent_sequence("tag:yaml.org,2002:seq", items, flow_style=short)


_Dumper.add_representer(str, _text)
_Dumper.add_representer(list, _list)


def dump(data: Mapping[str, Any]) -> str:
    return yaml.dump(dict(data), Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=WIDTH)


def fields_of(item: Stored) -> dict[str, Any]:
    """What a file for this item holds: its format, and every field that has a value."""
    return {"format": FORMAT, **item.model_dump(mode="json", exclude_defaults=True)}


def amend(document: Document, changes: Mapping[str, Any]) -> str:
    """A file's text with some top-level keys given new values, or removed if these are None.

    Every other line stays as it is, and comments inside a replaced value move above it. A value
    that refers to an anchor in a replaced one is written out in full.
    """
    stored = {field_name(key): value for key, value in document.data.items()}
    lines = document.text.removesuffix("\n").split("\n")
    starts = sorted(
        (line - 1, str(keys[0])) for keys, line in document.lines.items() if len(keys) == 1
    )
    comments = dict(_comments(document.text))
    if any(not re.match(r"""["']?\w""", lines[start]) for start, _ in starts):
        # Its keys do not each start a line, as in JSON, so it is laid out afresh.
        kept = {key: value for key, value in {**stored, **changes}.items() if value is not None}
        return "".join(f"{comment}\n" for comment in comments.values()) + dump(kept)
    changes = {key: stored[key] for key in _orphans(document.text, starts, changes)} | dict(changes)
    last = next(
        (n for n in range(starts[-1][0], len(lines)) if re.match(r"\.\.\.|---", lines[n])),
        len(lines),
    )
    result = lines[: starts[0][0]]
    for (start, key), (end, _) in zip(starts, [*starts[1:], (last, "")], strict=True):
        if key not in changes:
            result += lines[start:end]
            continue
        result += [comments[line] for line in range(start, end) if line in comments]
        if changes[key] is not None:
            result.append(dump({key: changes[key]}).removesuffix("\n"))
    present = {key for _, key in starts}
    added = {
        key: value for key, value in changes.items() if key not in present and value is not None
    }
    return "\n".join([
        *result,
        *([dump(added).removesuffix("\n")] if added else []),
        *lines[last:],
        "",
    ])


def _orphans(text: str, starts: list[tuple[int, str]], replaced: Collection[str]) -> set[str]:
    """The keys whose values would be left referring to an anchor that is gone."""
    orphans, gone = set(), set()
    tokens = [
        t for t in yaml.scan(text, Loader) if isinstance(t, yaml.AnchorToken | yaml.AliasToken)
    ]
    for (start, key), (end, _) in pairwise([*starts, (len(text), "")]):
        own = [token for token in tokens if start <= token.start_mark.line < end]
        if any(isinstance(token, yaml.AliasToken) and token.value in gone for token in own):
            orphans.add(key)
        if key in replaced or key in orphans:
            gone |= {token.value for token in own if isinstance(token, yaml.AnchorToken)}
    return orphans


def _comments(text: str) -> Iterator[tuple[int, str]]:
    """Each comment and its line, from 0: whatever follows a # that is in no value."""
    lines = [list(line) for line in text.split("\n")]
    for token in yaml.scan(text, Loader):
        if isinstance(token, yaml.ScalarToken):
            start, end = token.start_mark, token.end_mark
            for line in range(
                start.line + (token.style in ("|", ">")), min(end.line + 1, len(lines))
            ):
                first = start.column if line == start.line else 0
                stop = end.column if line == end.line else len(lines[line])
                lines[line][first:stop] = " " * (stop - first)
    for number, characters in enumerate(lines):
        if "#" in characters:
            yield number, "".join(characters[characters.index("#") :]).rstrip()
