"""A board of points as a file names or draws it."""

import re
from collections.abc import Mapping

from ...boards.grids import grid_named
from ...boards.lines import Lines, Place, Points, checked, lines_in, named_boards, points_in
from ...errors import LudarchiveError, unknown
from ...wording import count, series
from ..kinds import Choice, ValueKind, joined

KEYS = ("like", "lines", "arcs", "rings", "places", "drawn-as")
LOOKS = Choice({"lines": "", "squares": "", "chequered": ""})
NUMBER = r"(-?[0-9]{1,2}(?:\.[0-9]{1,6})?)"


class BoardKind(ValueKind[Lines]):
    form = (
        "A board's name; or a list of straight lines, as `[a1 b1 c1, a1 a2 a3]`; or any of `like` (a "
        "board's name), `lines`, `arcs`, `rings`, `places` (as `{a1: 0.5 2}`, for the points that do "
        "not lie where their names say) and `drawn-as` (`squares` or `chequered`)"
    )

    def parse(self, written: object) -> Lines:
        if isinstance(written, list | tuple):
            written = {"lines": written}
        if isinstance(written, Mapping):
            return self._drawn(written)
        name = str(written).lower()
        if board := grid_named(name) or named_boards().get(name):
            return board
        raise LudarchiveError(
            unknown("board", written, [*named_boards(), "grid-5x5", "circles-3x6"])
        )

    def _drawn(self, written: Mapping[str, object]) -> Lines:
        for key in written.keys() - {*KEYS}:
            raise LudarchiveError(unknown("key", key, KEYS))
        like = self.parse(joined(written["like"])) if "like" in written else Lines(())
        places = written.get("places") or {}
        if not isinstance(places, Mapping):
            raise LudarchiveError("Give “places” as each point with two numbers: {a1: 0.5 2}.")
        placed = dict(like.placed) | dict(_place(*item) for item in places.items())
        lines, arcs, rings = (_listed(written.get(key)) for key in ("lines", "arcs", "rings"))
        return checked(
            Lines(
                like.lines + lines,
                look=LOOKS.parse(written.get("drawn-as", like.look)),
                arcs=like.arcs + arcs,
                rings=like.rings + rings,
                placed=tuple(sorted(placed.items())),
            )
        )

    def say(self, value: Lines) -> str:
        kinds = {"line": value.lines, "arc": value.arcs, "ring": value.rings}
        joined_by = series(count(len(each), kind) for kind, each in kinds.items() if each)
        drawn = f"{count(len(value.sites), 'point')} on {joined_by}"
        return f"The board is {value.described or drawn}."

    def write(self, value: Lines) -> str:
        kinds = {"lines": value.lines, "arcs": value.arcs, "rings": value.rings}
        parts = {key: f"[{', '.join(map(' '.join, each))}]" for key, each in kinds.items() if each}
        if value.placed:
            parts["places"] = f"{{{', '.join(f'{p}: {x:g} {y:g}' for p, (x, y) in value.placed)}}}"
        if value.name or list(parts) == ["lines"]:
            return value.name or parts["lines"]
        return f"{{{', '.join(f'{key}: {part}' for key, part in parts.items())}}}"

    def identify(self, value: Lines) -> str:
        lines, arcs, rings = (
            sorted(min(line, line[::-1]) for line in each)
            for each in (value.lines, value.arcs, value.rings)
        )
        return repr(
            (lines, arcs, rings, sorted(value.placed)) if arcs or rings or value.placed else lines
        )


def _listed(written: object) -> tuple[Points, ...]:
    return lines_in(
        map(joined, written if isinstance(written, list | tuple) else filter(None, [written]))
    )


def _place(point: object, written: object) -> tuple[str, Place]:
    numbers = re.fullmatch(rf"{NUMBER}[ ,]+{NUMBER}", joined(written).strip())
    if not numbers or len(points_in(str(point))) != 1:
        raise LudarchiveError(f"Place {point} by two numbers, across and up, as 0.5 2.")
    return points_in(str(point))[0], (float(numbers[1]), float(numbers[2]))
