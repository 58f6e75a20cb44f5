"""A side is the squares of its pieces, as `d4`, `13*5`, `d4/2` on a second visit, and `off*3`.

A move is `a1-d1`, `in-d1` or `g1-off`. It may go on with `-all` where a stack goes together, `-way-2`
where a second way joins the same squares, and `-with-5` where another number could make the same move.
"""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from ...boards.drawing import Scene
from ...boards.tracks import END, IN, OFF, TRAYS, Course, Stop, stop_name
from ...errors import LudarchiveError
from ...kernel.core.moves import Kind, detail_of, kind_of, origin_of, target_of
from ...kernel.core.state import MAX_VISITS, State
from ...kernel.race.board import share_of
from ...kernel.race.table import MAX_WAYS, TOGETHER, WAY, Tallied
from ...kernel.race.ways import number_of
from ...vocabulary.race.board_kinds import MAX_PIECES, Sided, StartKind
from ...vocabulary.race.family import pieces_on
from ...vocabulary.race.throws import Throw, table_of_chances, throws_of
from ...wording import SEATS, series
from .common import Family, Fields

MOVE = re.compile(r"(\w+?)[-x/](\w+)(?:-all)?(?:-way-[2-4])?(?:-with-\d+)?")


class Race(Family):
    board: Course

    @property
    def throws(self) -> tuple[Throw, ...]:
        return throws_of(self.rules.values)

    @property
    def luck(self) -> str:
        return "dice"

    def fields(self, first: str, second: str, holes: Mapping[str, str]) -> Fields:
        if holes:
            raise LudarchiveError("No square of a race is closed or owned.")
        standing = [0] * MAX_VISITS * len(self.board.sites)
        for side, written in enumerate((first, second)):
            for stop, number in self._pieces(written, side).items():
                standing[self.board.number_of(stop, side)] += number << 8 * side
        return {"cells": [0] * len(self.board.sites), "race.standing": standing}

    @property
    def most_in_hand(self) -> int:
        return MAX_PIECES * ("entry" in self.rules.values)

    def side(self, state: State, side: int) -> str:
        standing = state.race.standing
        stops = self._stops(side)
        return _written((s, share_of(standing[self.board.number_of(s, side)], side)) for s in stops)

    def respelt(self, written: str, side: int) -> str:
        pieces = self._pieces(written, side)
        return _written((stop, pieces[stop]) for stop in self._stops(side))

    def scene(self, state: State | None) -> Scene:
        if state is None:
            return Scene()
        squares, sites = len(self.board.squares.places), len(self.board.sites)
        return Scene(
            [*state.cells[:squares], *state.race.standing[squares:sites]], mover=state.mover
        )

    def unseen(self, state: State) -> tuple[object, ...]:
        turn = Tallied.OWED, Tallied.THROWS, Tallied.RUNNING, Tallied.KEPT, Tallied.KEPT + 1
        thrown = state.counts[Tallied.THROWS] and state.race.thrown
        return *(state.counts[count] for count in turn), thrown, state.race.stage, *_numbers(state)

    def remarks(self, state: State) -> list[str]:
        remarks = []
        if (numbers := _numbers(state)) and not state.result:
            remarks.append(f"To use: {series(numbers)}.")
        for label, count in (("Off", Tallied.OFF), ("Throws kept", Tallied.KEPT)):
            if any(pair := state.counts[count : count + 2]):
                remarks.append(f"{label}: {SEATS[0]} {pair[0]}, {SEATS[1]} {pair[1]}.")
        return remarks

    def chances(self) -> list[tuple[str, list[str], str]]:
        return table_of_chances(self.throws)

    def told(self, move: str) -> str:
        if not (throw := next((each for each in self.throws if each.name == move), None)):
            return super().told(move)
        shown = f"{sum(throw.faces)} up" if move.endswith("up") else series(throw.faces)
        counted = series(throw.numbers)
        return f"throws {shown}" + f", which counts {counted}" * (counted != shown)

    def named(self, moves: Sequence[int]) -> dict[str, int]:
        if moves and kind_of(moves[0]) == Kind.THROW:
            return {throw.name: move for throw, move in zip(self.throws, moves, strict=True)}
        names = {move: self._name(move) for move in moves if kind_of(move) == Kind.ADVANCE}
        times = Counter(names.values())
        advances = {n + f"-with-{number_of(m)}" * (times[n] > 1): m for m, n in names.items()}
        return advances | super().named([move for move in moves if move not in names])

    def conceivable(self, typed: str) -> Iterable[str]:
        move, sites = MOVE.fullmatch(typed.lower()), (*self.board.squares.places, IN, OFF)
        advances = [typed] if move and move[1] in sites and move[2] in sites else []
        others = ["pass", *(f"do-{name}" for name in self.rules.clauses)]
        return [*advances, *others, *(throw.name for throw in self.throws)]

    def key_of(self, typed: str) -> str:
        """The faces of a throw may come in any order, and a hit may be written with an x."""
        typed = typed.strip().lower()
        if re.fullmatch(r"throw(-[0-9]{1,2})+", typed):
            return "-".join(["throw", *sorted(typed.split("-")[1:])])
        return re.sub(r"^(in|[a-z]?\d+)[x/]", r"\1-", typed)

    def _name(self, move: int) -> str:
        origin, target = (
            site.partition("-")[2] if site in TRAYS else site
            for site in (self.board.sites[origin_of(move)], self.board.sites[target_of(move)])
        )
        way = detail_of(move) >> WAY & MAX_WAYS - 1
        together = "-all" * bool(detail_of(move) & TOGETHER)
        return f"{origin}-{target}{together}" + f"-way-{way + 1}" * bool(way)

    def _stops(self, side: int) -> list[Stop]:
        return [*self.board.tracks[side].onward, END][1:]

    def _pieces(self, written: str, side: int) -> Counter[Stop]:
        words = StartKind("").side(written)
        pieces = pieces_on(self.board, side, Sided(words, words), "The position has")
        if pieces.total() > MAX_PIECES:
            raise LudarchiveError(f"A side has at most {MAX_PIECES} pieces.")
        return pieces


def _numbers(state: State) -> list[int]:
    return sorted(state.race.numbers[: state.race.number_count], reverse=True)


def _written(pieces: Iterable[tuple[Stop, int]]) -> str:
    return " ".join(stop_name(stop) + f"*{n}" * (n > 1) for stop, n in pieces if n)
