"""A board of holes as a file draws it."""

from collections.abc import Mapping

from ...boards.holes import Holes, drawn
from ...errors import LudarchiveError, unknown
from ...wording import count, series
from ..kinds import Choice, ValueKind, by_side, joined

KEYS = ("rows", "track", "nobody", "shape", "centre")
SHAPES = Choice({"straight": "", "circle": ""})


class HolesKind(ValueKind[Holes]):
    form = (
        "`rows`, as South sees them, with South's holes in capitals, North's in small letters and `.` "
        "for a gap; the `track`, anticlockwise, or one for `first` and one for `second`; and if wanted, "
        "the holes that are `nobody`'s, `shape: circle`, and a hole for its `centre`"
    )

    def parse(self, written: object) -> Holes:
        if not isinstance(written, Mapping) or not {"rows", "track"} <= written.keys():
            raise LudarchiveError("A board has “rows”, as South sees them, and a “track”.")
        for key in written.keys() - {*KEYS}:
            raise LudarchiveError(unknown("key", key, KEYS))
        rows = written["rows"]
        south, north = map(joined, by_side(written["track"]) or (written["track"],) * 2)
        return drawn(
            [joined(row) for row in rows] if isinstance(rows, list) else joined(rows).splitlines(),
            (south, north),
            joined(written.get("nobody")),
            SHAPES.parse(written.get("shape", "straight")) == "circle",
            joined(written.get("centre")),
        )

    def say(self, value: Holes) -> str:
        south, north = (" ".join(track) for track in value.tracks)
        track = f"{south}" if south == north else f"{south} for South, and {north} for North"
        nobody = f", and nobody has {series(value.nobody, 'or')}" if value.nobody else ""
        return (
            f"The board has {count(len(value.sites), 'hole')}: South has {series(value.sides[0])}, "
            f"North has {series(value.sides[1])}{nobody}. Anticlockwise, the track runs {track}."
        )

    def write(self, value: Holes) -> str:
        south, north = (" ".join(track) for track in value.tracks)
        parts = {
            "rows": f"[{', '.join(' '.join(row) for row in value.rows)}]",
            "track": south if south == north else f"{{first: {south}, second: {north}}}",
            "nobody": " ".join(value.nobody),
            "shape": "circle" * value.round,
            "centre": value.centre,
        }
        return f"{{{', '.join(f'{key}: {part}' for key, part in parts.items() if part)}}}"
