"""A family's games laid out so that like lie near like, with as many names as there is room for."""

from collections.abc import Iterator
from dataclasses import dataclass

from ...atlas.likeness import Likeness
from .plate import COLOURS, colours_of

WIDTH, TALLEST, MARGIN = 1000, 800, 70
LETTER, LINE, DOT = 6.8, 13, 5  # the room that a letter, a name and half a dot take

Box = tuple[float, float, float, float]


@dataclass(frozen=True)
class Mark:
    game: str
    name: str
    colour: int
    x: int
    y: int
    label: tuple[int, int, str] | None  # where its name is anchored, and by which part


class Picture:
    def __init__(self, likeness: Likeness) -> None:
        self.matrix, self.feature = likeness.matrix, likeness.telling(COLOURS)
        self.colours = colours_of(self.feature) if self.feature else {}
        spots, self.share = likeness.plane()
        xs, ys = ([spot[n] for spot in spots.values()] or [0] for n in (0, 1))
        across, down = max(xs) - min(xs), max(ys) - min(ys)
        scale = 1 / max(across / (WIDTH - 2 * MARGIN), down / TALLEST, 1e-9)  # alike both ways
        self.height = round(down * scale) + MARGIN
        left = (WIDTH - across * scale) / 2
        self._spots = {
            id: (round(left + (x - min(xs)) * scale), round(MARGIN / 2 + (y - min(ys)) * scale))
            for id, (x, y) in spots.items()
        }
        self.marks = list(self._marks())

    def _marks(self) -> Iterator[Mark]:
        taken: list[Box] = [(x - DOT, y - DOT, x + DOT, y + DOT) for x, y in self._spots.values()]
        for id, (x, y) in self._spots.items():
            name = self.matrix.games[id].name
            room = next((box for box in _beside(x, y, name) if _is_free(box, taken)), None)
            taken += [room] if room else []
            label = _label(room, x) if room else None
            yield Mark(id, name, self._colour(id), x, y, label)

    def _colour(self, game: str) -> int:
        cell = self.feature.cells.get(game) if self.feature else None
        return self.colours[cell.states[0]] if cell and len(cell.states) == 1 else 0


def _beside(x: int, y: int, name: str) -> Iterator[Box]:
    width, gap = LETTER * len(name), DOT + 2
    level = [(x + gap, y - LINE / 2), (x - gap - width, y - LINE / 2)]
    for left, top in (*level, (x - width / 2, y - gap - LINE), (x - width / 2, y + gap)):
        yield left, top, left + width, top + LINE


def _label(room: Box, x: int) -> tuple[int, int, str]:
    """By the end that is next to the dot, since the true width of a name depends on the type."""
    left, _, right, bottom = map(round, room)
    at, part = (left, "start") if left > x else (right, "end") if right < x else (x, "middle")
    return at, bottom - 3, part


def _is_free(box: Box, taken: list[Box]) -> bool:
    left, top, right, bottom = box
    clash = (left < r and right > x and top < b and bottom > y for x, y, r, b in taken)
    return left >= 0 and right <= WIDTH and not any(clash)
