"""Changing single values of a YAML text in place, so that its comments, layout and aliases stay."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, Self

import yaml

from ..yaml_data import Loader
from .documents import Document, Key

Keys = tuple[Key, ...]


class Scalar(str):
    """A value that knows where it is written."""

    span: range
    in_flow: bool
    origin: "Scalar | None"  # for an alias, the value that it stands for

    @classmethod
    def at(cls, value: str, span: range, in_flow: bool, origin: "Scalar | None" = None) -> Self:
        scalar = cls(value)
        scalar.span, scalar.in_flow, scalar.origin = span, in_flow, origin
        return scalar


class Written:
    """A sound document, with a `Scalar` for each of its values."""

    def __init__(self, document: Document) -> None:
        self.document, self.text = document, document.text
        tokens = [t for t in yaml.scan(self.text, Loader) if isinstance(t, yaml.ScalarToken)]
        self._starts = {token.end_mark.index: token.start_mark.index for token in tokens}
        self._anchors: dict[str, Any] = {}
        self._events: Iterator[Any] = yaml.parse(self.text, Loader)
        first = next(each for each in self._events if isinstance(each, yaml.NodeEvent))
        self.data = self._node(first, in_flow=False)

    def _node(self, event: Any, in_flow: bool) -> Any:
        start, end = event.start_mark.index, event.end_mark.index
        if isinstance(event, yaml.AliasEvent):
            meant, span = self._anchors[str(event.anchor)], range(start, end)
            return Scalar.at(meant, span, in_flow, meant) if isinstance(meant, Scalar) else meant
        node: Any
        if isinstance(event, yaml.ScalarEvent):
            start = self._starts.get(end, end)  # after any anchor or tag
            span = range(start, start + len(self.text[start:end].rstrip(" \t\n")))
            node = Scalar.at(event.value, span, in_flow) if event.value or event.style else None
        else:
            node = []
            while not isinstance(inner := next(self._events), yaml.CollectionEndEvent):
                node.append(self._node(inner, bool(event.flow_style)))
            if isinstance(event, yaml.MappingStartEvent):
                node = dict(zip(node[::2], node[1::2], strict=True))
        if event.anchor:
            self._anchors[event.anchor] = node
        return node

    def nodes(self) -> Iterator[tuple[Keys, Any]]:
        """Every list, mapping and value, as often as aliases repeat it."""
        pending: list[tuple[Keys, Any]] = [((), self.data)]
        while pending:
            keys, node = pending.pop()
            yield keys, node
            if isinstance(node, dict | list):
                items = node.items() if isinstance(node, dict) else enumerate(node)
                pending += reversed([((*keys, key), each) for key, each in items])

    def comments(self) -> list[range]:
        rest = list(self.text)
        for end, start in self._starts.items():
            start += len(self._heading(start))
            rest[start:end] = re.sub("#", " ", self.text[start:end])
        return [range(*found.span()) for found in re.finditer("#.*", "".join(rest))]

    def line_at(self, index: int) -> int:
        return self.text.count("\n", 0, index) + 1

    def with_values(self, values: Mapping[range, str]) -> str:
        """The text with other values at some spans. An alias stays while it still means the same."""
        changes = {}
        for _, node in self.nodes():
            if isinstance(node, Scalar):
                now = node if node.origin is None else values.get(node.origin.span, node)
                if (wanted := values.get(node.span, node)) != now:
                    changes[node.span] = _spelt(str(wanted), node.in_flow) + self._after(node.span)
        return replaced(self.text, changes)

    def _heading(self, start: int) -> str:
        """The first line of a block of text, which may hold a comment."""
        return self.text[start:].partition("\n")[0] if self.text[start] in "|>" else ""

    def _after(self, span: range) -> str:
        comment = re.search(r"\s+#.*", self._heading(span.start))
        return comment[0] if comment else " " * self.text.startswith("#", span.stop)


def replaced(text: str, changes: Mapping[range, str]) -> str:
    parts, position = [], 0
    for span in sorted(changes, key=lambda each: each.start):
        parts += [text[position : span.start], changes[span]]
        position = span.stop
    return "".join([*parts, text[position:]])


def _spelt(value: str, in_flow: bool) -> str:
    """On one line, and in quotes only if it needs them."""

    def dumped(style: str | None) -> str:
        node = yaml.ScalarNode("tag:yaml.org,2002:str", value, style=style)
        listed = yaml.SequenceNode("tag:yaml.org,2002:seq", [node], flow_style=in_flow)
        line = yaml.serialize(
            listed, Dumper=yaml.SafeDumper, allow_unicode=True, width=1 << 30
        ).strip()
        return str(line[1:-1] if in_flow else line[2:])

    plain = dumped(None)
    fits = plain == value or (plain == f"'{value}'" and '"' in value)
    return plain if fits and "\n" not in plain else dumped('"')
