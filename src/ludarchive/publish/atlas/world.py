"""Maps that need no script: one picture of the land, which every page frames and puts dots on."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import count
from typing import Any

from ...archive.text import fold
from ..geography import country_shapes
from ..holdings import Place

Spot = tuple[float, float]

WIDTH, HEIGHT = 3600, 1880  # of the whole world
SCALE = 658  # at which the equator just fits
RATIO = 2  # of a frame's width to its height
NARROWEST = 900  # a frame is never so close that the rough coast would show
ROUGHNESS = 0.15  # degrees
LAND = (
    "path{fill:#fffdf8;stroke:#fffdf8;stroke-width:3;stroke-linejoin:round}"
    "@media screen and (prefers-color-scheme:dark){path{fill:#4b443a;stroke:#4b443a}}"
)


def project(longitude: Any, latitude: Any) -> tuple[Any, Any]:
    """The Natural Earth projection, as on the search page. It takes numbers or arrays."""
    along, up = longitude * math.pi / 180, latitude * math.pi / 180
    x = 0.8707 - 0.131979 * up**2 - 0.013791 * up**4 + 0.003971 * up**10 - 0.001529 * up**12
    y = 1.007226 + 0.015085 * up**2 - 0.044475 * up**6 + 0.028874 * up**8 - 0.005916 * up**10
    return WIDTH / 2 + SCALE * along * x, HEIGHT / 2 - SCALE * up * y


@cache
def land_svg() -> str:
    """With no borders, since today's say nothing of where a game was played."""
    import numpy
    import shapely

    polygons = shapely.get_parts(
        shapely.simplify([*country_shapes().values()], ROUGHNESS, preserve_topology=False)
    )
    paths = []
    for ring in shapely.get_rings(polygons):
        points = numpy.column_stack(project(*shapely.get_coordinates(ring).T)).round().astype(int)
        steps = " ".join(map(str, numpy.diff(points, axis=0).ravel().tolist()))
        paths.append(f"M{points[0, 0]} {points[0, 1]}l{steps.replace(' -', '-')}z")
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}">'
        f'<style>{LAND}</style><path d="{"".join(paths)}"/></svg>'
    )


def spot_of(places: Sequence[Place]) -> Spot | None:
    """A record's first point, or else a spot inside a region that has an outline or is a country."""
    from ...archive.geometry import area_of

    if point := next((each.point for each in places if each.point), None):
        return project(point[1], point[0])
    for place in places:
        area = (
            area_of(place.outline.rings())
            if place.outline
            else country_shapes().get(fold(place.name))
        )
        if area:
            inside = max(area.geoms, key=lambda each: each.area).point_on_surface()
            return project(inside.x, inside.y)
    return None


@dataclass(frozen=True)
class Frame:
    left: float
    top: float
    width: float

    @classmethod
    def around(cls, spots: Sequence[Spot]) -> "Frame":
        xs, ys = zip(*spots, strict=True)
        width = 1.15 * max(max(xs) - min(xs), RATIO * (max(ys) - min(ys)), NARROWEST)
        return cls((min(xs) + max(xs) - width) / 2, (min(ys) + max(ys) - width / RATIO) / 2, width)

    @property
    def box(self) -> str:
        return f"{self.left:.0f} {self.top:.0f} {self.width:.0f} {self.width / RATIO:.0f}"

    def spread(self, spots: Sequence[Spot], gap: float = 0.9) -> Iterator[Spot]:
        """In hundredths of the width and height. A dot that would hide another stands beside it."""
        taken: set[tuple[int, int]] = set()
        for x, y in spots:
            across, down = (100 * each / self.width / gap for each in (x - self.left, y - self.top))
            cell = next(each for each in _spiral(across, down) if each not in taken)
            taken.add(cell)
            yield round(cell[0] * gap, 1), round(cell[1] * gap * RATIO, 1)


def _spiral(x: float, y: float) -> Iterator[tuple[int, int]]:
    for step in count():
        reach, turn = 0.4 * math.sqrt(step), 2.4 * step
        yield round(x + reach * math.cos(turn)), round(y + reach * math.sin(turn))
