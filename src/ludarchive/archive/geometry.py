"""Outlines as valid shapes on a flat map. It brings shapely and NumPy, so import it only when needed."""

import math
from collections.abc import Iterable, Sequence

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely import Polygon, affinity
from shapely.geometry.base import BaseGeometry

from .outlines import Ring

DETAIL = 300  # an outline strays by at most about twice this part of its own width
MAX_WINDING = 300  # times its width that an edge may be long; the work grows with the square of it

Rings = Sequence[Ring]  # one polygon: its edge, and then its holes


def simplified(polygons: Iterable[Rings]) -> list[list[str]]:
    """The area that they cover, as an outline stores it: no more exact than its size calls for."""
    parts = [_simple(each) for each in _joined(_mended(_shape(each)) for each in polygons)]
    finest = max((_digits(part) for each in parts for part in _polygons(each)), default=0)
    on_a_grid = (shapely.set_precision(each, 10**-finest) for each in _joined(_cut(parts)))
    return [
        [" ".join(f"{x},{y}" for x, y in ring) for ring in _rings(polygon.normalize())]
        for polygon in _joined(on_a_grid)
    ]


def for_geojson(polygons: Iterable[Rings]) -> list[list[Ring]]:
    """As RFC 7946 asks: valid, cut at the 180th meridian, and with edges that run anticlockwise."""
    return [_rings(shapely.orient_polygons(each.normalize())) for each in area_of(polygons).geoms]


def area_of(polygons: Iterable[Rings]) -> shapely.MultiPolygon:
    """What they cover, cut at the 180th meridian."""
    return shapely.MultiPolygon(_joined(_cut(_valid(_shape(each)) for each in polygons)))


def _shape(rings: Rings) -> Polygon:
    """In one piece, so its longitudes may pass 180°."""
    edge, *holes = map(_unwrapped, rings)
    for hole in holes:
        hole[:, 0] += 360 * round((edge[:, 0].mean() - hole[0, 0]) / 360)
    return Polygon(shapely.LinearRing(edge), list(map(shapely.LinearRing, holes)))


def _mended(polygon: Polygon) -> BaseGeometry:
    """An edge that was traced by hand may cross itself all along, so it is thinned first."""
    if polygon.exterior.length > MAX_WINDING * _width(polygon):
        raise ValueError(f"An edge is more than {MAX_WINDING} times as long as its shape is wide.")
    if polygon.is_valid:
        return polygon
    lines = (shapely.LineString(ring.coords) for ring in shapely.get_rings(polygon))
    thin = [line.simplify(_width(line) / DETAIL, preserve_topology=False) for line in lines]
    rings = [line.coords for line in thin if len(line.coords) > 3]
    return _valid(Polygon(rings[0], rings[1:])) if rings else Polygon()


def _unwrapped(ring: Ring) -> NDArray[np.float64]:
    """Each side takes the short way round the globe, unless it runs from end to end of the map."""
    points = np.array(ring)
    steps = np.diff(points[:, 0])
    turns = np.where(abs(steps) == 360, 0, np.round(steps / 360)).cumsum()
    points[1:, 0] -= 360 * turns
    if not turns[-1]:
        return points
    pole = math.copysign(90, points[:, 1].sum())  # which it goes round
    return np.vstack([points, (points[-1, 0], pole), (points[0, 0], pole)])


def _simple(polygon: Polygon) -> BaseGeometry:
    fewer = _valid(polygon.simplify(_width(polygon) / DETAIL))
    return shapely.set_precision(fewer, 10 ** -_digits(polygon))


def _cut(shapes: Iterable[BaseGeometry]) -> Iterable[BaseGeometry]:
    for shape in (part for each in shapes for part in _polygons(each)):
        west, _, east, _ = shape.bounds
        if west >= -180 and east <= 180:
            yield shape
            continue
        for turn in range(math.floor((west + 180) / 360), math.ceil((east + 180) / 360)):
            piece = affinity.translate(shape, -360 * turn) & shapely.box(-180, -90, 180, 90)
            yield from (shapely.set_precision(each, 1e-7) for each in _polygons(piece))


def _joined(shapes: Iterable[BaseGeometry]) -> list[Polygon]:
    """Polygons that do not overlap."""
    parts = [part for each in shapes for part in _polygons(each)]
    if shapely.MultiPolygon(parts).is_valid:
        return parts
    return _polygons(shapely.union_all(parts, grid_size=1e-7))


def _valid(shape: BaseGeometry) -> BaseGeometry:
    return shape if shape.is_valid else shapely.make_valid(shape, method="structure")


def _polygons(shape: BaseGeometry) -> list[Polygon]:
    parts = shapely.get_parts(shapely.get_parts(shape))
    return [each for each in parts if isinstance(each, Polygon) and not each.is_empty]


def _rings(polygon: BaseGeometry) -> list[Ring]:
    rings = shapely.get_rings(polygon)
    return [[(round(x, 7) + 0, round(y, 7) + 0) for x, y in ring.coords] for ring in rings]


def _width(shape: BaseGeometry) -> float:
    west, south, east, north = shape.bounds
    return max(east - west, north - south)


def _digits(shape: BaseGeometry) -> int:
    return min(7, max(2, 3 - math.floor(math.log10(_width(shape)))))
