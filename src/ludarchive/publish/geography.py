"""Which of today's countries, and which of the archive's regions, each place lies in."""

import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ..archive.text import fold
from .holdings import Place

if TYPE_CHECKING:
    from shapely.geometry.base import BaseGeometry

COUNTRIES = Path(__file__).with_name("theme") / "vendor" / "countries-50m.js"
OFFSHORE = 0.25  # degrees; a coast is drawn so roughly that a port may seem to lie at sea
MARGIN = 0.05  # degrees; an outline is simplified, and a site on its edge still counts as inside
MOSTLY = 0.9  # a region lies in another if this much of it does
PART_OF_REGION, PART_OF_COUNTRY = 0.1, 0.5  # a region is in a country if they share either


class Geography:
    """`countries` and `regions` give, by a place's id, those that it lies in."""

    def __init__(self, places: Mapping[str, Place]) -> None:
        self.countries: dict[str, list[str]] = {id: [] for id in places}
        self.regions: dict[str, list[Place]] = {id: [] for id in places}
        if places:
            self._locate(places)

    def _locate(self, places: Mapping[str, Place]) -> None:
        import shapely

        from ..archive.geometry import area_of

        shapes: dict[str, BaseGeometry] = {
            id: area_of(each.outline.rings()) for id, each in places.items() if each.outline
        }
        regions = list(shapes)
        widened = shapely.STRtree([shapes[id].buffer(MARGIN, quad_segs=1) for id in regions])
        for id, place in places.items():
            if place.point:
                shapes[id] = shapely.Point(place.point[::-1])
            if (shape := shapes.get(id)) is None:
                self.countries[id] = [n for n in _world()[0] if fold(n) == fold(place.name)]
                continue
            self.countries[id] = _countries_at(shape) if place.point else _countries_under(shape)
            self.regions[id] = [
                places[regions[n]]
                for n in sorted(widened.query(shape, "intersects"))
                if regions[n] != id and (place.point or _lies_in(shape, widened.geometries[n]))
            ]


def _lies_in(part: "BaseGeometry", whole: "BaseGeometry") -> bool:
    least = MOSTLY * part.area
    return bool(whole.area >= least and part.intersection(whole).area >= least)


def _countries_at(point: "BaseGeometry") -> list[str]:
    names, tree = _world()
    return [names[n] for n in tree.query_nearest(point, max_distance=OFFSHORE)[:1]]


def _countries_under(region: "BaseGeometry") -> list[str]:
    """Its sea is left out of the count, and so are the slivers along a roughly drawn border."""
    names, tree = _world()
    shared = {n: region.intersection(tree.geometries[n]).area for n in tree.query(region)}
    land = sum(shared.values())
    if not land:
        return _countries_at(region)
    return sorted(
        names[n]
        for n, area in shared.items()
        if area >= min(PART_OF_REGION * land, PART_OF_COUNTRY * tree.geometries[n].area)
    )


@cache
def country_shapes() -> dict[str, Any]:
    """By their folded names."""
    names, tree = _world()
    return dict(zip(map(fold, names), tree.geometries, strict=True))


@cache
def _world() -> tuple[list[str], Any]:
    """The countries' names, and a tree of their shapes. The file is the one that the map draws."""
    import numpy
    import shapely

    from ..archive.geometry import area_of

    script = COUNTRIES.read_text(encoding="utf-8")
    topology = json.loads(script[script.index("{") : script.rindex("}") + 1])
    countries, grid = topology["objects"]["countries"]["geometries"], topology["transform"]
    # TopoJSON gives each point of an arc as a step on a grid, and a ring as a list of arcs.
    arcs = [numpy.cumsum(arc, 0) * grid["scale"] + grid["translate"] for arc in topology["arcs"]]

    def ring(numbers: list[int]) -> Any:
        points = numpy.concatenate([arcs[n] if n >= 0 else arcs[~n][::-1] for n in numbers])
        return numpy.unwrap(points, period=360, axis=0)  # a step from 180° to -180° is no step

    def shape(country: Any) -> "BaseGeometry":
        polygons = [country["arcs"]] if country["type"] == "Polygon" else country["arcs"]
        return area_of([*map(ring, rings)] for rings in polygons)

    names = [country["properties"]["name"] for country in countries]
    return names, shapely.STRtree([*map(shape, countries)])
