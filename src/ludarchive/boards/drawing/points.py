"""Drawing a board of points and lines, or of squares."""

import cmath
import math
from collections.abc import Iterable, Iterator
from itertools import pairwise
from string import ascii_lowercase

from ...kernel.pieces.board import is_king, is_piece, side_of
from ...kernel.pieces.table import CLOSED
from ..lines import Lines, coordinates
from .scene import HOLLOW, INK, STONES, UNIT, Layout, Scene, Spot, at, cross, flag, label

MARGINS = {"lines": 0.85, "squares": 1.2, "chequered": 1.2}
NAME = 0.56  # from a point to its name, where each has its own
SIGNS = ".xo  XO #"
STROKES = {
    "shading": f'fill="{HOLLOW}"',
    "lines": f'fill="none" stroke="{INK}" stroke-width="{1.5 / UNIT:.3f}" stroke-linecap="round"',
}


def lay_out(board: Lines, _stores: str) -> Layout:
    across, up = zip(*board.places.values(), strict=True)
    left, bottom = (min(across), min(up)) if board.placed else (1, 1)
    margin, squares = MARGINS[board.look], board.look != "lines"
    width, height = max(across) - left + 2 * margin, max(up) - bottom + 2 * margin
    places = {
        point: (round(x - left + margin, 3), round(max(up) - y + margin, 3))
        for point, (x, y) in board.places.items()
    }
    if board.placed:
        labels = list(_names_beside(board, places))
    else:
        columns, rows = range(int(max(across))), range(int(max(up)))
        inset = 0.35 if squares else 0.25
        labels = [(ascii_lowercase[n], n + margin, height - inset) for n in columns]
        labels += [(str(n + 1), inset, height - margin - n) for n in rows]
    paths, spots = _paths(board, places, width, height), list(places.values())
    return Layout("points", board.sites, width, height, spots, labels, paths, squares=squares)


def _names_beside(board: Lines, places: dict[str, Spot]) -> Iterator[tuple[str, float, float]]:
    """Each point's name, on the side that is clearest of lines, of other points and of other names."""
    points = {point: complex(*place) for point, place in places.items()}
    obstacles = list(points.values())
    for line in (*board.lines, *board.arcs, *((*ring, ring[0]) for ring in board.rings)):
        for one, other in pairwise(points[point] for point in line):
            way = (other - one) / (abs(other - one) or 1)
            obstacles += [one + NAME * way, other - NAME * way]
    for point, centre in points.items():
        near = [each for each in obstacles if 0 < abs(each - centre) < 3 * NAME]
        around = [centre + cmath.rect(NAME, math.tau * (step + 3) / 24) for step in range(24)]
        room = [round(min((abs(spot - each) for each in near), default=0), 2) for spot in around]
        obstacles.append(best := around[room.index(max(room))])
        yield point, round(best.real, 3), round(best.imag, 3)


def _paths(board: Lines, places: dict[str, Spot], width: float, height: float) -> dict[str, str]:
    if board.look == "chequered":
        rim = MARGINS[board.look] - 0.5
        edge = f"M{rim:g} {rim:g}H{width - rim:g}V{height - rim:g}H{rim:g}z"
        return {"shading": _squares(places.values()), "lines": edge}
    if board.look == "squares":
        return {"lines": _squares(places.values())}
    straight = (_polyline([places[line[0]], places[line[-1]]]) for line in board.lines)
    arcs = (_curve([places[point] for point in arc]) for arc in board.arcs)
    rings = (_curve([places[point] for point in (*ring, ring[0])]) for ring in board.rings)
    return {"lines": "".join((*straight, *arcs, *rings))}


def _squares(places: Iterable[Spot]) -> str:
    return "".join(f"M{x - 0.5:g} {y - 0.5:g}h1v1h-1z" for x, y in places)


def _polyline(places: list[Spot]) -> str:
    return "M" + "L".join(f"{x:g} {y:g}" for x, y in places)


def _curve(places: list[Spot]) -> str:
    """Along the circle on which the points lie or, if there is none, straight from one to the next."""
    points = [complex(*place) for place in places]
    turn = (points[2] - points[0]) / (points[1] - points[0]) if points[2:] else 0j
    if abs(turn.imag) < 0.001:
        return _polyline(places)
    centre = points[0] + (points[1] - points[0]) * (turn - abs(turn) ** 2) / (2j * turn.imag)
    radius = abs(points[0] - centre)
    if any(abs(abs(point - centre) - radius) > 0.05 for point in points):
        return _polyline(places)
    path, way = _polyline(places[:1]), 1 if turn.imag > 0 else -1
    for one, other in pairwise(points):
        angle = way * cmath.phase((other - centre) / (one - centre)) % math.tau
        flags = f"{angle > math.pi:d} {way > 0:d}"
        path += f"A{radius:.3f} {radius:.3f} 0 {flags} {other.real:g} {other.imag:g}"
    return path


def text(board: Lines, scene: Scene) -> list[str]:
    """South's pieces are x and North's are o. Kings are capitals. A marked point is +, a closed one #."""
    signs = {
        point: "+" if point in scene.singled_out and not piece else SIGNS[piece]
        for point, piece in zip(board.sites, scene.cells, strict=True)
    }
    signs |= {point: f"{signs[point]}{height}" for point, height in scene.stacks.items()}
    return _scattered(board, signs) if board.placed else _on_a_grid(board, signs)


def _on_a_grid(board: Lines, signs: dict[str, str]) -> list[str]:
    columns, rows = map(max, zip(*map(coordinates, board.sites), strict=True))
    grid = [[" "] * (4 * columns) for _ in range(2 * rows - 1)]

    def place(point: str) -> tuple[int, int]:
        column, row = coordinates(point)
        return 4 * (column - 1), 2 * (rows - row)

    for one, other, _ in board.walks() if board.look == "lines" else ():
        (x1, y1), (x2, y2) = sorted(map(place, (one, other)))
        stroke = "-" if y1 == y2 else "|" if x1 == x2 else "\\" if y2 > y1 else "/"
        steps = abs(y2 - y1) or abs(x2 - x1)
        for step in range(1, steps):
            grid[y1 + (y2 - y1) * step // steps][x1 + (x2 - x1) * step // steps] = stroke
    for point, sign in signs.items():
        x, y = place(point)
        grid[y][x : x + len(sign)] = sign
    drawn = [f"{'' if y % 2 else rows - y // 2:>2}  {''.join(row)}" for y, row in enumerate(grid)]
    return [*drawn, "    " + "   ".join(ascii_lowercase[:columns])]


def _scattered(board: Lines, signs: dict[str, str]) -> list[str]:
    """Each point with its name, about where it lies."""
    left, top = min(x for x, _ in board.places.values()), max(y for _, y in board.places.values())
    lines = [""] * (round(2 * (top - min(y for _, y in board.places.values()))) + 1)
    for point, (x, y) in sorted(board.places.items(), key=lambda item: item[1]):
        row = round(2 * (top - y))
        lines[row] = f"{lines[row].ljust(round(6 * (x - left)))}{point}:{signs[point]} "
    return lines


def shapes(board: Lines, layout: Layout, scene: Scene) -> Iterator[str]:
    for kind, path in layout.paths.items():
        yield f'<path class="{kind}" transform="scale({UNIT})" d="{path}" {STROKES[kind]}/>'
    for name, x, y in layout.labels:
        yield label(name, (x, y), size=10 if board.placed else 13)
    cells = scene.cells or [0] * len(board.sites)
    for point, spot, piece in zip(board.sites, layout.places, cells, strict=True):
        if point in scene.singled_out:
            ring = f'r="20" fill="none" stroke="{INK}" stroke-dasharray="2 4"'
            yield f'<circle class="marked" {at(spot)} {ring}/>'
        if is_piece(piece):
            yield from _stone(piece, spot, scene.stacks.get(point))
        elif piece == CLOSED:
            yield cross(spot, "closed")
        elif board.look == "lines":
            yield f'<circle class="point" {at(spot)} r="3" fill="{INK}"/>'
        yield flag(spot, scene.marks_on(point))


def _stone(piece: int, spot: Spot, height: int | None) -> Iterator[str]:
    side = side_of(piece)
    paint = f'fill="{STONES[side]}" stroke="{INK}" stroke-width="1.5"'
    if height:
        yield f'<circle class="under side-{side}" {at((spot[0], spot[1] + 0.09))} r="16" {paint}/>'
    yield f'<circle class="stone side-{side}" {at(spot)} r="16" {paint}/>'
    if height:
        yield label(str(height), spot, "height", 17, STONES[1 - side])
    elif is_king(piece):
        crown = 'r="8" fill="none" stroke="#b8860b" stroke-width="4"'
        yield f'<circle class="crown side-{side}" {at(spot)} {crown}/>'
