"""The outlines of regions, from KML."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from typing import NoReturn
from xml.parsers import expat

from ..archive.outlines import Outline, Ring, parse_ring
from ..archive.problems import fault
from ..archive.text import collapse, file_name
from .batch import Batch

MAX_DEPTH = 64
MAX_POINTS = 200_000
NAME_FIELD = re.compile(r"(?i)name(?:_?(?:en|\d))?|nom|nombre|title|label|region|admin|\w+_name")


@dataclass
class Placemark:
    line: int
    name: str = ""
    data: dict[str, str] = field(default_factory=dict)
    polygons: list[list[Ring]] = field(default_factory=list)


def is_kml(text: str) -> bool:
    return text.lstrip().startswith("<") and bool(
        re.search(r"<(?:\w+:|!DOCTYPE\s+)?kml\b", text[:100_000])
    )


def read_kml(text: str, file: str, stem: str) -> Batch:
    """A file is one region under its own name, as the DLP's are, and each named shape is another.

    A layer from a GIS, whose shapes are named only in their data, is no region itself.
    """
    marks = _Reader(file).read(text)
    if not marks:
        raise fault(file, None, "no-outline", "This KML file holds no polygon.")
    batch, stem, column = Batch(file), collapse(stem), _naming_field(marks)
    named = defaultdict(list)
    for mark in marks:
        named[mark.name or mark.data.get(column, "")].append(mark)
    if len(nameless := named.get("", [])) > 1 or (nameless and len(named) > 1):
        message = f"A shape here has no name, so it is only taken as part of “{stem}”."
        batch.warn(nameless[0].line, "nameless-shape", message)
    if len(named) == 1:
        (inner,) = named
        name = inner if stem == "doc" and inner else stem
        aliases = (inner,) if inner and file_name(inner) != file_name(name) else ()
        batch.outlines[file_name(name)] = _outline(file, name, marks, aliases)
        return batch
    for name in filter(None, named):
        batch.inner_outlines[file_name(name)] = _outline(file, name, named[name])
    is_whole = stem != "doc" and any(mark.name for mark in marks)
    if nameless or (is_whole and file_name(stem) not in batch.inner_outlines):
        batch.outlines[file_name(stem)] = _outline(file, stem, marks)
    return batch


def _naming_field(marks: list[Placemark]) -> str:
    """Of the fields that look like names, the one that tells most shapes apart."""
    fields = dict.fromkeys(key for mark in marks for key in mark.data if NAME_FIELD.fullmatch(key))
    return max(fields, key=lambda key: len({mark.data.get(key) for mark in marks}), default="")


def _outline(
    file: str, name: str, marks: list[Placemark], aliases: tuple[str, ...] = ()
) -> Outline:
    from ..archive.geometry import simplified

    try:
        polygons = simplified(polygon for mark in marks for polygon in mark.polygons)
    except ValueError as error:
        raise fault(file, marks[0].line, "kml", str(error)) from None
    if not polygons:
        raise fault(file, marks[0].line, "kml", f"The outline of “{name}” encloses no area.")
    return Outline(name=name, aliases=aliases, polygons=tuple(map(tuple, polygons)))


class _Reader:
    def __init__(self, file: str) -> None:
        self.file = file
        self.parser = expat.ParserCreate()
        self.parser.buffer_text = True
        self.parser.StartElementHandler = self.open
        self.parser.EndElementHandler = self.close
        self.parser.CharacterDataHandler = lambda text: self.text.append(text)
        self.parser.EntityDeclHandler = lambda *_: self.refuse(
            "It declares an XML entity, which KML never needs."
        )
        self.path: list[str] = []
        self.text: list[str] = []
        self.field = ""
        self.mark = Placemark(1)
        self.marks: list[Placemark] = []
        self.points = 0

    def read(self, text: str) -> list[Placemark]:
        try:
            self.parser.Parse(re.sub(r"\A(\s*)<\?xml[^>]*>", r"\1", text), True)
        except expat.ExpatError as error:
            raise fault(
                self.file, error.lineno, "xml", f"This is not XML: {expat.ErrorString(error.code)}."
            ) from None
        return self.marks

    def open(self, tag: str, attributes: dict[str, str]) -> None:
        self.path.append(tag := tag.rpartition(":")[2])
        self.text = []
        if len(self.path) > MAX_DEPTH:
            self.refuse(f"It is nested more than {MAX_DEPTH} deep.")
        if tag == "Placemark":
            self.mark = Placemark(self.parser.CurrentLineNumber)
        elif tag == "Polygon":
            self.mark.polygons.append([])
        elif tag in ("Data", "SimpleData"):
            self.field = attributes.get("name", "")

    def close(self, _tag: str) -> None:
        text = "".join(self.text)
        if self.path[-2:] == ["Placemark", "name"]:
            self.mark.name = collapse(text)
        elif self.path[-1] == "SimpleData" or self.path[-2:] == ["Data", "value"]:
            self.mark.data[self.field] = collapse(text)
        elif self.path[-1] == "coordinates" and "Polygon" in self.path and self.mark.polygons:
            self.add_ring(text)
        elif self.path[-1] == "Placemark":
            self.mark.polygons = list(filter(None, self.mark.polygons))
            self.marks += [self.mark] * bool(self.mark.polygons)
            self.mark = Placemark(self.parser.CurrentLineNumber)
        self.path.pop()

    def add_ring(self, text: str) -> None:
        most = MAX_POINTS - self.points
        # No point has more than two commas, so most that are too many need not be read.
        try:
            ring = parse_ring(text) if text.count(",") <= 2 * most else None
        except ValueError as error:
            self.refuse(str(error))
        if ring is None or len(ring) > most:
            self.refuse(f"It has more than the limit of {MAX_POINTS:,} points.")
        self.points += len(ring)
        polygon = self.mark.polygons[-1]
        polygon.insert(0 if "outerBoundaryIs" in self.path else len(polygon), ring)

    def refuse(self, message: str) -> NoReturn:
        raise fault(self.file, self.parser.CurrentLineNumber, "kml", message) from None
