"""Drawing a race's board. A scene's cells hold both sides' pieces, off the board as well as on it."""

import cmath
import math
from collections.abc import Iterable, Iterator
from string import ascii_lowercase

from ...kernel.race.board import share_of
from ...wording import SEATS
from ..tracks import IN, OFF, Course, Stop, Track
from .scene import HOLLOW, INK, STONES, UNIT, Layout, Scene, Spot, at, flag, label

MARGIN = 1.0
TRAY = 1.5  # from a side's outermost squares to its pieces off the board
POINT = 3.4  # the length of a point on a board of tables
NARROWEST = 5.0
THIN = f'fill="none" stroke-width="{1.5 / UNIT:.3f}" stroke-linecap="round"'
STROKES = {
    "shading": f'fill="{HOLLOW}"',
    "lines": f'{THIN} stroke="{INK}"',
    "signs": f'{THIN} stroke="#a5361f"',
    "south-track": f'{THIN} stroke="#176a8f"',
    "north-track": f'{THIN} stroke="#176a8f"',
}


def lay_out(course: Course, _stores: str) -> Layout:
    board = course.squares
    across, up = zip(*board.places.values(), strict=True)
    width = max(max(across) - min(across) + 2 * (MARGIN + 2 * _second_digit(course)), NARROWEST)
    left, top = (width - max(across) - min(across)) / 2, TRAY + 0.7 + _reach(course)
    height = round(max(up) - min(up) + 2 * top, 3)
    places = {
        site: (round(x + left, 3), round(max(up) - y + top, 3))
        for site, (x, y) in board.places.items()
    }
    trays = [(x, y) for x in (MARGIN, round(width - MARGIN, 3)) for y in (height - 0.7, 0.7)]
    labels = list(_names(course, places, height))
    size = round(min(max(width / 44, 0.3), 0.45), 2)
    labels += [("waiting", round(x + 0.6 + 1.9 * size, 2), y) for x, y in trays[:2]]
    labels += [("off", round(x - 0.6 - 0.8 * size, 2), y) for x, y in trays[2:]]
    paths = _outlines(course, places, height) | {"signs": _signs(course, places)}
    paths["lines"] += _circles(trays, 0.46)
    for seat, track in zip(SEATS, course.tracks, strict=False):
        paths[f"{seat.lower()}-track"] = "".join(_arrows(track, places, _reach(course)))
    signs = {"safe": course.crossed, "gives another throw": course.starred}
    notes = [", ".join(note for note, sites in signs.items() if s in sites) for s in course.sites]
    spots = [*places.values(), *trays]
    return Layout(
        "course",
        course.sites,
        width,
        height,
        spots,
        labels,
        paths,
        look=board.look,
        lettering=size,
        notes=notes,
    )


def _reach(course: Course) -> float:
    """How much farther than a square a site stretches, up and down."""
    return (POINT - 1) / 2 if course.squares.look == "points" else 0


def _second_digit(course: Course) -> float:
    """The room that the rows' numbers need on each side, if they pass 9."""
    board = course.squares
    return 0.125 * (board.is_grid and any(site[2:] for site in board.places))


def _names(
    course: Course, places: dict[str, Spot], height: float
) -> Iterator[tuple[str, float, float]]:
    if course.squares.is_grid:
        left, bottom = min(x for x, _ in places.values()), max(y for _, y in places.values())
        columns = {site[0]: x for site, (x, _) in places.items()}
        yield from ((letter, x, bottom + 0.74) for letter, x in columns.items())
        rows = {site[1:]: y for site, (_, y) in places.items()}
        yield from ((number, left - 0.74 - _second_digit(course), y) for number, y in rows.items())
        return
    for site, (x, y) in places.items():
        beyond = math.copysign(POINT / 2 + 0.24, y - height / 2) if _reach(course) else 0
        yield site, x, round(y + beyond, 3)


def _outlines(course: Course, places: dict[str, Spot], height: float) -> dict[str, str]:
    spots = list(places.values())
    if course.squares.look == "holes":
        return {"shading": _circles(spots, 0.42), "lines": ""}
    if course.squares.look == "squares":
        return {"lines": "".join(f"M{x - 0.5:g} {y - 0.5:g}h1v1h-1z" for x, y in spots)}
    lengths = [math.copysign(POINT, y - height / 2) for _, y in spots]
    points = [
        f"M{x - 0.5:g} {y + length / 2:g}h1l-.5 {-length:g}z"
        for (x, y), length in zip(spots, lengths, strict=True)
    ]
    return {"shading": "".join(points[::2]), "lines": "".join(points)}


def _circles(spots: Iterable[Spot], radius: float) -> str:
    half = f"a{radius} {radius} 0 1 0 {{:g}} 0"
    both = half.format(2 * radius) + half.format(-2 * radius)
    return "".join(f"M{x - radius:g} {y:g}{both}" for x, y in spots)


def _signs(course: Course, places: dict[str, Spot]) -> str:
    """A cross where pieces are safe, and a rosette where they earn a throw."""
    crosses = (
        f"M{x - 0.36:g} {y - 0.36:g}l.72 .72m0-.72l-.72 .72"
        for x, y in map(places.__getitem__, course.crossed)
    )
    petals = (
        f"M{x:g} {y:g}q{_pair(way * (0.24 + 0.13j))} {_pair(0.38 * way)}"
        f"q{_pair(way * (-0.14 - 0.13j))} {_pair(-0.38 * way)}"
        for x, y in map(places.__getitem__, course.starred)
        for way in (1, 1j, -1, -1j)
    )
    return "".join((*crosses, *petals))


def _pair(point: complex) -> str:
    return f"{round(point.real, 2):g} {round(point.imag, 2):g}"


def _arrows(track: Track, places: dict[str, Spot], reach: float) -> Iterator[str]:
    """An arrowhead between each square and the next, and a dot on the first."""
    middle = sum(y for _, y in places.values()) / len(places)

    def spot(stop: Stop) -> complex:
        x, y = places[stop[0]]
        return complex(x, y - math.copysign(reach + 0.7, y - middle) * bool(reach))

    steps = [(one, other) for one, other in track.steps() if one[0] != IN and other[0] != OFF]
    pairs = {(one[0], other[0]) for one, other in steps}
    for one, other in steps:
        way = cmath.rect(1, cmath.phase(spot(other) - spot(one)))
        aside = 0.2j * ((other[0], one[0]) in pairs)
        tip = spot(one) + way * (min(abs(spot(other) - spot(one)) / 2, 0.75) + 0.07 + aside)
        if not reach or abs(way.real) > 0.5:
            yield f"M{_pair(tip + way * (-0.14 + 0.11j))}L{_pair(tip)} {_pair(tip + way * (-0.14 - 0.11j))}"
    first = spot([*track.onward][1]) + (0 if reach else -0.33 - 0.33j)
    yield _circles([(round(first.real, 2), round(first.imag, 2))], 0.06)


def text(course: Course, scene: Scene) -> list[str]:
    """South's pieces are x and North's are o. A safe square is +, and one that gives a throw is *."""
    board = course.squares
    signs = {
        site: _sign(cell) or ("*" if site in course.starred else ".+"[site in course.crossed])
        for site, cell in zip(board.places, scene.cells, strict=False)
    }
    across, up = zip(*board.places.values(), strict=True)
    rows: dict[int, list[str]] = {}
    for site, (x, y) in sorted(board.places.items(), key=lambda item: item[1]):
        row, column = rows.setdefault(round(max(up) - y), ["", ""]), round(4 * (x - min(across)))
        column = max(column, *(len(line) + bool(line) for line in row))
        row[:] = row[0].ljust(column) + site, row[1].ljust(column) + signs[site]
    if not board.is_grid:
        return [line for _, row in sorted(rows.items()) for line in ("", *row)][1:]
    letters = ascii_lowercase[int(min(across)) - 1 : int(max(across))]
    drawn = [f"{max(up) - number:>2g}  {row[1]}" for number, row in sorted(rows.items())]
    return [*drawn, "    " + "   ".join(letters)]


def _sign(cell: int) -> str:
    shares = zip("xo", (share_of(cell, 0), share_of(cell, 1)), strict=True)
    return "".join(letter + str(number) * (number > 1) for letter, number in shares if number)


def shapes(course: Course, layout: Layout, scene: Scene) -> Iterator[str]:
    hidden = f"{SEATS[1 - scene.mover].lower()}-track"
    for kind, path in layout.paths.items():
        if kind != hidden:
            yield f'<path class="{kind}" transform="scale({UNIT})" d="{path}" {STROKES[kind]}/>'
    for name, x, y in layout.labels:
        yield label(name, (x, y), size=round(layout.lettering * UNIT))
    for site, (x, y), cell in zip(course.sites, layout.places, scene.cells, strict=False):
        sides = [side for side in range(2) if share_of(cell, side)]
        base = y + math.copysign(_reach(course), y - layout.height / 2) * (site[-1].isdecimal())
        for side in sides:
            spot = x + 0.2 * (2 * side - 1) * (len(sides) - 1), base
            paint = f'fill="{STONES[side]}" stroke="{INK}" stroke-width="1.5"'
            yield f'<circle class="stone side-{side}" {at(spot)} r="{21 - 5 * len(sides)}" {paint}/>'
            if share_of(cell, side) > 1:
                yield label(str(share_of(cell, side)), spot, "height", 16, STONES[1 - side])
        yield flag((x, base), scene.marks_on(site))
