"""The kinds of value that describe a race's board, and name its squares."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from ...boards.lines import Place, Points
from ...boards.squares import NAME, NAMED, PATTERNS, Squares, blocks, checked, squares_named
from ...boards.tracks import OFF, Stop, stop_named
from ...errors import LudarchiveError, unknown
from ...wording import SEATS, count, series
from ..kinds import Choice, Number, ValueKind, by_side, joined

KEYS = ("like", "squares", "places", "drawn-as", "mirror")
MIRRORS = Choice({"turned": "", "folded": ""})
LOOKS = Choice({"squares": "", "holes": ""})
NUMBER = r"(-?[0-9]{1,2}(?:\.[0-9]{1,6})?)"
MAX_PIECES = 99  # of a side
MAX_WORDS = 2048
EXAMPLES = [pattern.format(3, 8) if "x" in pattern else pattern.format(24) for pattern in PATTERNS]


class SquaresKind(ValueKind[Squares]):
    form = (
        "A board's name; or any of `like` (a board's name), `squares` (of a grid, with rectangles by two "
        "corners, as `a1-d3 e2`), `places` (as `{p1: 0.5 2}`), `drawn-as` (`squares` or `holes`) and "
        "`mirror` (whether North's side is South's `turned` about, or `folded` over)"
    )

    def parse(self, written: object) -> Squares:
        if isinstance(written, Mapping):
            return self._drawn(written)
        if board := squares_named(str(written).strip().lower()):
            return board
        raise LudarchiveError(unknown("board", written, [*NAMED, *EXAMPLES]))

    def _drawn(self, written: Mapping[str, object]) -> Squares:
        for key in written.keys() - {*KEYS}:
            raise LudarchiveError(unknown("key", key, KEYS))
        like = self.parse(joined(written["like"])) if "like" in written else Squares(())
        places = written.get("places") or {}
        if not isinstance(places, Mapping):
            raise LudarchiveError("Give “places” as each square with two numbers: {p1: 0.5 2}.")
        placed = like.places | dict(blocks(_words(written.get("squares"))))
        placed |= dict(_place(*item) for item in places.items())
        look = LOOKS.parse(written.get("drawn-as", "holes" if like.look == "holes" else "squares"))
        mirror = MIRRORS.parse(written.get("mirror", "folded" if like.folded else "turned"))
        return checked(Squares(tuple(sorted(placed.items())), look, folded=mirror == "folded"))

    def say(self, value: Squares) -> str:
        drawn = f"{count(len(value.places), value.look[:-1])}, as drawn"
        return f"The board is {value.described or drawn}."

    def write(self, value: Squares) -> str:
        places = ", ".join(f"{site}: {x:g} {y:g}" for site, (x, y) in value.places.items())
        drawn = f"squares: {joined([*value.places])}" if value.is_grid else f"places: {{{places}}}"
        return value.name or f"{{{drawn}{', mirror: folded' * value.folded}}}"


def _place(site: object, written: object) -> tuple[str, Place]:
    numbers = re.fullmatch(rf"{NUMBER}[ ,]+{NUMBER}", joined(written).strip())
    if not NAME.fullmatch(name := str(site).lower()):
        raise LudarchiveError(f"“{site}” cannot name a square. Use a number, or a letter and one.")
    if not numbers:
        raise LudarchiveError(f"Place {site} by two numbers, across and up, as 0.5 2.")
    return name, (float(numbers[1]), float(numbers[2]))


def _words(written: object) -> Points:
    if isinstance(written, Mapping):
        raise LudarchiveError("Give squares as a1-d1 e2; or as {own: …}, or {first: …, second: …}.")
    words = re.sub(r"\s*[-–]\s*", "-", joined(written).lower()).replace(",", " ").split()
    if len(words) > MAX_WORDS:
        raise LudarchiveError(f"Name at most {MAX_WORDS:,} squares.")
    return tuple(words)


@dataclass(frozen=True)
class Sided:
    """Some words for each side, or some lists of them."""

    first: tuple[str, ...]
    second: tuple[str, ...] | None  # None where North's mirror South's

    def __bool__(self) -> bool:
        return bool(self.first or self.second)

    def words(self, side: int) -> tuple[str, ...]:
        return self.second if side and self.second is not None else self.first

    def stops(self, board: Squares, side: int, written: str) -> list[Stop]:
        """Those of some of a side's words."""
        stops = [stop for word in written.split() for stop in _stops(board, word)]
        if not side or self.second is not None:
            return stops
        return [(site if site == OFF else board.mirrored(site), visit) for site, visit in stops]

    def squares(self, board: Squares, side: int) -> Points:
        stops = self.stops(board, side, " ".join(self.words(side)))
        if any(site == OFF or visit for site, visit in stops):
            raise LudarchiveError("Name only squares here, with no “off” and no visit.")
        return tuple(site for site, _ in stops)


def _stops(board: Squares, word: str) -> list[Stop]:
    return [(site, 0) for site in board.run(word)] if "-" in word else [stop_named(board, word)]


class SidedKind(ValueKind[Sided]):
    """Some squares for each side. The sentence has {} for them; `none` is said where there may be none."""

    form = (
        "Squares, with straight runs by their ends, as `a1-d1 e2`; or `{first: …, second: …}`; "
        "or `{own: …}` for South's and their mirror"
    )

    def __init__(self, sentence: str, none: str = "") -> None:
        self.sentence, self.none = sentence, none

    def parse(self, written: object) -> Sided:
        if self.none and str(written).strip().lower() == "none":
            return Sided((), ())
        if isinstance(written, Mapping) and set(written) == {"own"}:
            value = Sided(self.side(written["own"]), None)
        else:
            value = Sided(*map(self.side, by_side(written) or (written, written)))
        if not value:
            raise LudarchiveError("Name at least one square.")
        return value

    def side(self, written: object) -> tuple[str, ...]:
        return tuple(sorted(set(_words(written)), key=lambda word: (len(word), word)))

    def listed(self, words: tuple[str, ...]) -> str:
        return series(map(_said, words)) or "none"

    def say(self, value: Sided) -> str:
        if not value:
            return self.none
        south = self.listed(value.first)
        if value.first == value.second:
            return self.sentence.format(south)
        north = "the like" if value.second is None else self.listed(value.second)
        return self.sentence.format(f"for {SEATS[0]}, {south}; for {SEATS[1]}, {north}")

    def written(self, words: tuple[str, ...]) -> str:
        return " ".join(words)

    def write(self, value: Sided) -> str:
        south = self.written(value.first)
        if value.second is None:
            return f"{{own: {south}}}"
        if value.first == value.second:
            return south if value else "none"
        return f"{{first: {south}, second: {self.written(value.second)}}}"


def _said(word: str) -> str:
    return re.sub(r"/(\d)", r" (visit \1)", word).replace("-", " to ")


class TrackKind(SidedKind):
    def side(self, written: object) -> tuple[str, ...]:
        if not (words := _words(written)):
            raise LudarchiveError("Each side's track needs at least one square.")
        return words

    def listed(self, words: tuple[str, ...]) -> str:
        return ", ".join(map(_said, words))


class BranchesKind(SidedKind):
    form = (
        "A list of paths, each from a square of the track to another or to `off`, as `[5 21-25 15]`; for "
        "one side or each, as a track is. `d4/2` is the second visit of the track and its branches to d4"
    )

    def side(self, written: object) -> tuple[str, ...]:
        paths = written if isinstance(written, list | tuple) else filter(None, [written])
        return tuple(" ".join(_words(path)) for path in paths)

    def listed(self, words: tuple[str, ...]) -> str:
        return series(f"({', '.join(map(_said, path.split()))})" for path in words) or "none"

    def written(self, words: tuple[str, ...]) -> str:
        return f"[{', '.join(words)}]"


class StartKind(SidedKind):
    form = "Squares, with how many stand on each, as `{own: 24*2 13*5}` or `{first: a1-f1, second: a4-f4}`"

    def side(self, written: object) -> tuple[str, ...]:
        words = _words(written)
        for word in words:
            height_of(word)
        return words

    def listed(self, words: tuple[str, ...]) -> str:
        said = (
            f"{n} on {'each of ' * ('-' in word)}{_said(word)}" for word, n in map(height_of, words)
        )
        return series(said) or "none"


def height_of(word: str) -> tuple[str, int]:
    squares, star, height = word.partition("*")
    return squares, Number(1, MAX_PIECES, "", "").parse(height) if star else 1
