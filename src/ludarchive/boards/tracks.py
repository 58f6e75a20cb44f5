"""A race's board with its tracks. Off the board, each side has a place to wait and one to finish."""

from collections import Counter, deque
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from ..errors import LudarchiveError
from ..kernel.core.state import MAX_VISITS
from ..kernel.race.table import MAX_FORKS, MAX_VALUE, MAX_WAYS
from .lines import Points
from .squares import Squares

IN, OFF = "in", "off"
TRAYS = ("south-in", "north-in", "south-off", "north-off")
Stop = tuple[str, int]  # a site, and how often the track has come to it before
Legs = Sequence[Sequence[Stop]]
START, END = (IN, 0), (OFF, 0)


def stop_name(stop: Stop) -> str:
    return stop[0] + f"/{stop[1] + 1}" * bool(stop[1])


def stop_named(board: Squares, written: str) -> Stop:
    """`d4` is the track's first visit to that square, and `d4/2` its second."""
    site, slash, visit = written.lower().partition("/")
    if slash and visit not in map(str, range(1, MAX_VISITS + 1)):
        raise LudarchiveError(
            f"After the stroke in “{written}”, give a visit from 1 to {MAX_VISITS}."
        )
    return END if written.lower() == OFF else (board.site_named(site), int(visit or 1) - 1)


@dataclass(frozen=True)
class Track:
    """One side's way over the board."""

    onward: Mapping[Stop, Stop | None]  # from START, in order, and then the stops of the branches
    aside: Mapping[Stop, Stop] = field(default_factory=dict)

    def steps(self) -> Iterator[tuple[Stop, Stop]]:
        pairs = (*self.onward.items(), *self.aside.items())
        return ((stop, following) for stop, following in pairs if following)

    @cached_property
    def progress(self) -> dict[Stop, int]:
        """How much nearer the end each stop is than the farthest; or, with no end, how far along."""
        backwards = _distances(END, [pair[::-1] for pair in self.steps()])
        if START not in backwards:
            return _distances(START, list(self.steps()))
        farthest = max(backwards.values())
        return {stop: farthest - backwards.get(stop, farthest) for stop in (*self.onward, END)}

    def longest_move(self, in_passing: bool) -> int:
        """Up to which the kernel can tell apart all the ways that branches open."""
        ways = [(stop[0], stop, 0) for stop in self.onward if self.aside]
        for step in range(MAX_VALUE):
            forks = self.aside if in_passing or step == 0 else {}
            ways = [
                (origin, following, met + (stop in forks))
                for origin, stop, met in ways
                for following in (self.onward.get(stop, END), forks.get(stop))
                if following
            ]
            alike = Counter((origin, stop[0]) for origin, stop, _ in ways).values()
            if any(met > MAX_FORKS for *_, met in ways) or max(alike, default=0) > MAX_WAYS:
                return step
        return MAX_VALUE

    def visited(self, stop: Stop, what: str) -> Stop:
        if stop not in self.onward and stop != END:
            raise LudarchiveError(f"{what} {stop_name(stop)}, which is not on that side's track.")
        return stop


def _distances(start: Stop, steps: Sequence[tuple[Stop, Stop]]) -> dict[Stop, int]:
    following: dict[Stop, list[Stop]] = {}
    for one, other in steps:
        following.setdefault(one, []).append(other)
    found, waiting = {start: 0}, deque([start])
    while waiting:
        stop = waiting.popleft()
        for other in following.get(stop, ()):
            if other not in found:
                found[other] = found[stop] + 1
                waiting.append(other)
    return found


def track_of(main: Points, ending: str, branches: Legs) -> Track:
    """After its last square a track leads `off`, or `round` to its first, or else nowhere."""
    visits: Counter[str] = Counter()
    onward: dict[Stop, Stop | None] = {}
    aside: dict[Stop, Stop] = {}

    def lay(sites: Sequence[str], end: Stop | None) -> Stop | None:
        stops = []
        for site in sites:
            if visits[site] == MAX_VISITS:
                raise LudarchiveError(f"A track comes to {site} more than {MAX_VISITS} times.")
            stops.append((site, visits[site]))
            visits[site] += 1
        onward.update(zip(stops, [*stops[1:], end], strict=False))
        return stops[0] if stops else end

    lay([IN, *main], {OFF: END, "round": (main[0], 0)}.get(ending))
    for fork, *between, join in branches:
        known = Track(onward)
        if END in (fork, *between) or any(visit for _, visit in between):
            raise LudarchiveError(
                "Only a branch's ends name a visit, and only its last may be off."
            )
        known.visited(fork, "A branch starts from")
        known.visited(join, "A branch ends on")
        first = lay([site for site, _ in between], join)
        assert first
        if onward[fork] is None:
            onward[fork] = first
        elif fork in aside or first == onward[fork]:
            raise LudarchiveError(
                f"Two ways lead on from {stop_name(fork)} already, or the same one."
            )
        else:
            aside[fork] = first
    return Track(onward, aside)


@dataclass(frozen=True)
class Course:
    squares: Squares
    tracks: Sequence[Track] = ()
    crossed: Points = ()  # where pieces are safe
    starred: Points = ()  # and where they earn a throw

    @cached_property
    def sites(self) -> Points:
        """In the kernel's order."""
        return (*self.squares.places, *TRAYS)

    @cached_property
    def regions(self) -> dict[str, tuple[Points, Points]]:
        return {"board": (tuple(self.squares.places),) * 2}

    def site_named(self, name: str) -> str:
        return self.squares.site_named(name)

    def mirrored(self, site: str) -> str:
        return self.squares.mirrored(site)

    def number_of(self, stop: Stop, side: int) -> int:
        """As the kernel knows a stop."""
        site = {IN: TRAYS[side], OFF: TRAYS[2 + side]}.get(stop[0], stop[0])
        return self._numbers[site] + stop[1] * len(self.sites)

    @cached_property
    def _numbers(self) -> dict[str, int]:
        return {site: number for number, site in enumerate(self.sites)}
