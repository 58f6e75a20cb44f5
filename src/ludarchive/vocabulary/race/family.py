"""The family of races, and what its tracks, dice and mechanics hand to the kernel."""

import zlib
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from ...boards.squares import Squares
from ...boards.tracks import END, OFF, Course, Stop, Track, track_of
from ...errors import LudarchiveError
from ...kernel.core.book import NO_PLACE, Moment
from ...kernel.core.moves import Kind, with_detail
from ...kernel.core.state import Base
from ...kernel.game import Family
from ...kernel.race import table as t
from ...wording import SEATS
from ..family import Sites, Vocabulary
from ..mechanics import field, hand
from ..patches import Patch, Portion, Values, patch, patch_of_struct
from .board_kinds import MAX_PIECES, Sided, height_of
from .expansions import EXPANSIONS
from .lore import lore_of
from .phrases import GRAMMAR, mask_of
from .terms import CLASHES, SECTIONS
from .throws import table_of_chances, throws_of, whole_chances

OF_TRACKS = ("board", "track", "branches", "finish")
OF_DICE = ("dice", "bias", "values", "dice-use")
ENDINGS = {"round-again": "round", "dead-end": ""}
NONE = Sided((), ())


def board_of(values: Values) -> Course:
    """With as much laid over the squares as the values give."""
    signs = values.get("safe", NONE), values.get("again-at", NONE)
    return _course(values["board"], *(values.get(term) for term in OF_TRACKS[1:]), *signs)


@lru_cache(maxsize=256)
def _course(
    board: Squares, main: Sided | None, branches: Sided | None, finish: str, *signs: Sided
) -> Course:
    def track(main: Sided, branches: Sided, side: int) -> Track:
        legs = [branches.stops(board, side, path) for path in branches.words(side)]
        if any(len(leg) < 2 for leg in legs):
            raise LudarchiveError("A branch has at least its two ends.")
        return track_of(main.squares(board, side), ENDINGS.get(finish, OFF), legs)

    tracks = [track(main, branches or NONE, side) for side in range(2)] if main else []
    crossed, starred = (
        tuple(dict.fromkeys(each.squares(board, 0) + each.squares(board, 1))) for each in signs
    )
    return Course(board, tracks, crossed, starred)


def _tracks(values: Values) -> Iterator[Patch]:
    course = board_of(values)
    visits = 1 + max(visit for track in course.tracks for _, visit in track.onward)
    yield from patch(("race", "sites"), [len(course.sites)])
    yield from patch(("race", "stops"), [visits * len(course.sites)])
    yield from patch(("race", "forked"), [any(track.aside for track in course.tracks)])
    for side, track in enumerate(course.tracks):
        table = t.Track(length=len(track.onward))
        for index, stop in enumerate(track.onward):
            table.stops[index] = course.number_of(stop, side)
        for stop, progress in track.progress.items():
            table.progress[course.number_of(stop, side)] = progress
        for stop, following in track.steps():
            steps = table.onward if following == track.onward[stop] else table.aside
            steps[course.number_of(stop, side)] = course.number_of(following, side) + 1
        yield from patch_of_struct(("race", "tracks", side), table)


def pieces_on(course: Course, side: int, written: Sided, what: str) -> Counter[Stop]:
    """Some of a side's pieces, by the stops on which they stand."""
    pieces: Counter[Stop] = Counter()
    for word, height in map(height_of, written.words(side)):
        for stop in written.stops(course.squares, side, word):
            pieces[course.tracks[side].visited(stop, f"{what} {SEATS[side]}'s pieces on")] += height
    return pieces


def _set_out(values: Values, side: int) -> Counter[Stop]:
    return pieces_on(board_of(values), side, values.get("start", NONE), "“start” puts")


def _start(values: Values) -> Iterator[Patch]:
    course, standing = board_of(values), Counter[int]()
    held = values.get("hand", 0)
    for side, waiting in enumerate((held, held) if isinstance(held, int) else held):
        pieces = _set_out(values, side)
        if END in pieces or pieces.total() + waiting > MAX_PIECES:
            raise LudarchiveError(f"A side has at most {MAX_PIECES} pieces, and none begins off.")
        standing.update({course.number_of(s, side): n << 8 * side for s, n in pieces.items()})
    for stop, number in standing.items():
        yield from patch(("race", "starts_with", stop), [number])


def _dice(values: Values) -> Iterator[Patch]:
    throws = throws_of(values)
    moves = (
        with_detail(Kind.THROW << 27, index) | zlib.crc32(throw.name.encode()) % 2**18
        for index, throw in enumerate(throws)
    )
    yield from patch(("odds", "count"), [len(throws)])
    yield from patch(("odds", "moves"), moves)
    yield from patch(("odds", "chances"), whole_chances(throws))
    mean = sum(throw.chance * throw.value for throw in throws)
    yield from patch(("race", "stride"), [max(round(100 * mean), 100)])
    for index, throw in enumerate(throws):
        table = t.Throw(mask_of(throw.faces), throw.value, throw.is_double, len(throw.numbers))
        table.numbers[: len(throw.numbers)] = throw.numbers
        yield from patch_of_struct(("race", "throws", index), table)


def _longest(values: Values) -> list[Patch]:
    """A longer move, which only added numbers or a clause could give, leaves the game unfinished."""
    in_passing = values.get("branching") == "in-passing"
    longest = min(track.longest_move(in_passing) for track in board_of(values).tracks)
    if longest < max(number for throw in throws_of(values) for number in throw.numbers):
        raise LudarchiveError(
            f"These branches open too many ways for a move of more than {longest}."
        )
    return patch(("race", "longest"), [longest])


def _require_on_board(term: str) -> Portion:
    def check(values: Values) -> list[Patch]:
        _region(board_of(values), values.get(term, NONE))
        return []

    return Portion(("board", term), check)


def _region(course: Course, squares: Sided) -> tuple[Sites, Sites]:
    return squares.squares(course.squares, 0), squares.squares(course.squares, 1)


def _equipment(values: Values) -> dict[str, Any]:
    """The throws in the kernel's order, and the chance of each thing that they count."""
    throws, dice = throws_of(values), values["dice"]
    two_sided = all(die.make.up for die in dice)
    return {
        "dice": dice[0].make.one if two_sided else "",
        "throws": [{"name": e.name, "faces": e.faces, "numbers": e.numbers} for e in throws],
        "chances": table_of_chances(throws),
    }


REGIONS = ("safe", "again-at", "home")
RACE = Vocabulary(
    Family.RACE,
    title="Race games",
    version=1,
    sections=SECTIONS,
    clashes=CLASHES,
    grammar=GRAMMAR,
    noted=t.Rule,
    unnoted=("board", "start", "hand"),
    portions=(
        Portion(OF_TRACKS, _tracks),
        Portion((*OF_TRACKS, "branching", "dice", "values", "dice-use"), _longest),
        Portion((*OF_TRACKS, "start", "hand"), _start),
        Portion(OF_DICE, _dice),
        *map(_require_on_board, REGIONS),
        hand("race"),
        field("race", "branching", t.Branching),
        field("race", "further-throws", t.FurtherThrows),
        field("race", "kept-throw"),
        field("race", "spending", t.Spending),
        field("race", "must-use", t.MustUse),
        field("race", "entry", t.Entry),
        field("race", "together", t.Together),
        field(
            "race",
            "finish",
            t.Finish,
            exact_or_rearmost=t.Finish.AT_LEAST,
            round_again=t.Finish.EXACT,
            dead_end=t.Finish.EXACT,
        ),
        field("race", "goal", t.Goal),
        field("race", "reduced-to"),
    ),
    expansions=EXPANSIONS,
    board_terms=("board",),
    board_of=board_of,
    term_regions=dict.fromkeys(REGIONS, _region),
    singling_out=(),
    focus=dict.fromkeys((Moment.BARRING, Moment.LAP_ENDS), (Base.LAST, NO_PLACE)),
    lore=lore_of(_set_out),
    category="race",
    also_drawn=(*OF_TRACKS[1:], "safe", "again-at", *OF_DICE),
    equipment=_equipment,
)
