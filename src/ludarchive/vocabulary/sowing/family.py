"""The family of sowing games, and what its board and mechanics hand to the kernel."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from ...boards.holes import Holes, rows_of, stops_of
from ...errors import LudarchiveError
from ...kernel.core.book import Moment
from ...kernel.core.state import Base
from ...kernel.game import Family
from ...kernel.sowing import table as t
from ..family import Sites, Vocabulary
from ..mechanics import field, hand
from ..patches import Patch, Portion, Values, patch
from .expansions import EXPANSIONS
from .lore import LORE
from .phrases import GRAMMAR
from .terms import CLASHES, SECTIONS

BOARD_TERMS = ("rows", "holes", "shape", "board")


def board_of(values: Values) -> Holes:
    drawn: Holes | None = values.get("board")
    return drawn or rows_of(values["rows"], values["holes"], values.get("shape") == "circle")


def _board(values: Values) -> Iterator[Patch]:
    """The kernel counts these from 1, so that 0 is nowhere."""
    board = board_of(values)
    (names, tracks), number = stops_of(board), {name: n + 1 for n, name in enumerate(board.sites)}
    yield from patch(("sowing", "sites"), [len(board.sites)])
    yield from patch(("sowing", "held"), map(len, board.sides))
    yield from patch(("sowing", "hole_at"), (number[name] for name in names))
    for side in range(2):
        for way, step in enumerate((1, -1)):
            onward = {
                stop: track[(index + step) % len(track)] + 1
                for track in (tracks[1 - side], tracks[side])
                for index, stop in enumerate(track)
            }
            path = "sowing", "tracks", side, way
            yield from patch(path, (onward.get(stop, 0) for stop in range(len(names))))
    steps: list[Callable[[str], str | None]] = [
        board.opposite,
        board.behind,
        partial(board.behind, rows=-1),
    ]
    for step, beside in enumerate(steps):
        yield from patch(
            ("sowing", "beside", step), (number.get(beside(n) or "", 0) for n in board.sites)
        )
    in_order = (
        _along(holes, track) for holes, track in zip(board.sides, board.tracks, strict=True)
    )
    yield from patch(
        ("sowing", "refilling"), (number[name] - 1 for side in in_order for name in side)
    )


def _along(holes: Sites, track: Sites) -> list[str]:
    first = track.index(holes[0])
    return sorted(holes, key=(track[first:] + track[:first]).index)


def _stores(values: Values) -> Iterator[Patch]:
    """A store lies just beyond the hole at one end of its owner's nearest row."""
    if values.get("stores", "none") == "none":
        return
    board, right = board_of(values), values["stores"] == "right"
    for side, track in enumerate(stops_of(board)[1]):
        end = board.regions[f"{values['stores']}-end"][side][0]
        before = track.index(board.sites.index(end)) - (not right)
        stops = track[before], track[(before + 1) % len(track)]
        yield from patch(("sowing", "store_after", side), (stop + 1 for stop in stops))


def _start(values: Values) -> list[Patch]:
    """South's numbers are followed by those of the holes that are nobody's."""
    if "start" not in values:
        return []
    board, (south, north) = board_of(values), values["start"]
    own, others = map(len, board.sides)
    if len(north) != others or len(south) not in (own, own + len(board.nobody)):
        whose = "a row" if len(board.rows) == 2 and own == others else "a side"
        raise LudarchiveError(f"“start” must give a number for each of the {own} holes of {whose}.")
    return patch(("sowing", "start"), (*south[:own], *north, *south[own:]))


def _rounding(values: Values) -> list[Patch]:
    """`win-holes-rounded` says in one word what `win-holes` and `part-holeful` say in two."""
    rounded = values.get("rounds") == "win-holes-rounded"
    return patch(("sowing", "part_holeful"), [t.PartHoleful.WINS]) if rounded else []


def _require_within_row(term: str, values: Values) -> list[Patch]:
    numbers, holes = values.get(term, ()), values.get("holes", 0)
    if max(numbers, default=0) > holes:
        raise LudarchiveError(f"“{term}” names a hole past the end of a row of {holes}.")
    if term == "barred-holes" and 0 < holes == len(numbers):
        raise LudarchiveError("“barred-holes” leaves no hole to sow from.")
    return []


def _from_right(board: Holes, numbers: Sequence[int]) -> tuple[Sites, Sites]:
    width = len(board.rows[0])
    return tuple(name for name in board.sites if width - board.from_left(name) in numbers), ()


SOWING = Vocabulary(
    Family.SOWING,
    title="Sowing games",
    version=1,
    sections=SECTIONS,
    clashes=CLASHES,
    grammar=GRAMMAR,
    noted=t.Rule,
    unnoted=(*BOARD_TERMS, "counters", "start", "hand"),
    portions=(
        Portion(BOARD_TERMS, _board),
        Portion((*BOARD_TERMS, "stores"), _stores),
        Portion((*BOARD_TERMS, "start"), _start),
        *(
            Portion(("holes", n), partial(_require_within_row, n))
            for n in ("first-hole", "barred-holes")
        ),
        hand("sowing"),
        field("sowing", "counters"),
        field("sowing", "direction", t.Ways, outwards=t.Ways.EITHER),
        field("sowing", "sow", t.Sow),
        field("sowing", "origin", t.Origin),
        field("sowing", "pace", t.Pace),
        field("sowing", "endless", t.Endless),
        field("sowing", "winner", t.Winner),
        field("sowing", "rounds", t.Rounds, win_holes_rounded=t.Rounds.WIN_HOLES),
        Portion(("rounds",), _rounding, may_refuse=False),
        field("sowing", "part-holeful", t.PartHoleful),
        field("sowing", "close-from", t.CloseFrom),
        field("sowing", "round-starter", t.RoundStarter),
        field("sowing", "odd-counters", t.OddCounters),
    ),
    expansions=EXPANSIONS,
    board_terms=BOARD_TERMS,
    board_of=board_of,
    term_regions={
        "first-hole": _from_right,
        "barred-holes": _from_right,
        "left-half": lambda board, _: board.regions["left-half"],
        "right-half": lambda board, _: board.regions["right-half"],
    },
    singling_out=(),
    focus=dict.fromkeys(
        (
            Moment.MOVE_BEGINS,
            Moment.BEFORE_DROP,
            Moment.AFTER_DROP,
            Moment.LAP_ENDS,
            Moment.MOVE_ENDS,
        ),
        (Base.LAST,),
    )
    | dict.fromkeys((Moment.BARRING, Moment.CONSIDERING), (Base.LAST, Base.ORIGIN))
    | {Moment.CHOOSING: (Base.CHOSEN,)},
    lore=LORE,
    category="sow",
    also_drawn=("stores",),
)
