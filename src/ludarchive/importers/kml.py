"""The outlines of regions, from KML."""

import re
from collections import defaultdict
from typing import NoReturn
from xml.parsers import expat

from ..archive.outlines import Outline, parse_ring, ring_text
from ..archive.problems import fault
from ..archive.text import collapse, file_name
from .batch import Batch

MAX_DEPTH = 64
MAX_POINTS = 200_000


def is_kml(text: str) -> bool:
    return text.lstrip().startswith("<") and bool(
        re.search(r"<(?:\w+:|!DOCTYPE\s+)?kml\b", text[:100_000])
    )


def read_kml(text: str, file: str, stem: str) -> Batch:
    """A file of one region is known by its own name, as the DLP's are, and by the name inside it."""
    regions = _Reader(file).read(text)
    if not regions:
        raise fault(file, None, "no-outline", "This KML file holds no polygon.")
    batch = Batch(file)
    for inner, polygons in regions.items():
        name = collapse(stem) if len(regions) == 1 and stem != "doc" else inner or stem
        aliases = (inner,) if inner and file_name(inner) != file_name(name) else ()
        batch.outlines[file_name(name)] = Outline(
            name=name, aliases=aliases, polygons=tuple(map(tuple, polygons))
        )
    return batch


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
        self.name = ""
        self.polygons: list[list[str]] = []
        self.regions: dict[str, list[list[str]]] = defaultdict(list)
        self.points = 0

    def read(self, text: str) -> dict[str, list[list[str]]]:
        try:
            self.parser.Parse(re.sub(r"\A(\s*)<\?xml[^>]*>", r"\1", text), True)
        except expat.ExpatError as error:
            raise fault(
                self.file, error.lineno, "xml", f"This is not XML: {expat.ErrorString(error.code)}."
            ) from None
        return self.regions

    def open(self, tag: str, _attributes: object) -> None:
        self.path.append(tag.rpartition(":")[2])
        self.text = []
        if len(self.path) > MAX_DEPTH:
            self.refuse(f"It is nested more than {MAX_DEPTH} deep.")
        if self.path[-1] == "Polygon":
            self.polygons.append([])

    def close(self, _tag: str) -> None:
        text = "".join(self.text)
        if self.path[-2:] == ["Placemark", "name"]:
            self.name = collapse(text)
        elif self.path[-1] == "coordinates" and "Polygon" in self.path:
            self.add_ring(text)
        elif self.path[-1] == "Placemark":
            if polygons := [polygon for polygon in self.polygons if polygon]:
                self.regions[self.name] += polygons
            self.name, self.polygons = "", []
        self.path.pop()

    def add_ring(self, text: str) -> None:
        self.points += text.count(",") // 2
        if self.points > MAX_POINTS:
            self.refuse(f"It has more than the limit of {MAX_POINTS:,} points.")
        try:
            ring = ring_text(parse_ring(text))
        except ValueError as error:
            self.refuse(str(error))
        self.polygons[-1].insert(
            0 if "outerBoundaryIs" in self.path else len(self.polygons[-1]), ring
        )

    def refuse(self, message: str) -> NoReturn:
        raise fault(self.file, self.parser.CurrentLineNumber, "kml", message) from None
