"""A side is the points of its pieces, with K before a king's, and a stack's height after a star."""

import re
from collections.abc import Mapping

from ...boards.drawing import Scene
from ...boards.lines import Lines
from ...errors import LudarchiveError, unknown
from ...kernel.core.state import Count, State
from ...kernel.pieces.board import belongs_to, is_king, man_of
from ...kernel.pieces.table import CLOSED, KING
from ...vocabulary.ruleset import singled_out
from .common import Family, Fields

PIECE = re.compile(r"(?P<king>k(?=[a-z]))?(?P<point>.*?)(?:\*(?P<height>[1-9][0-9]?))?")


class Pieces(Family):
    board: Lines

    def fields(self, first: str, second: str, holes: Mapping[str, str]) -> Fields:
        south, north = self._pieces(first, 0), self._pieces(second, 1)
        for point, holder in holes.items():
            if holder != "closed":
                raise LudarchiveError(unknown("state of a point called", holder, ["closed"]))
            if not self.rules.clauses:
                raise LudarchiveError("Under these rules no point is closed.")
            if self.board.site_named(point) in south | north:
                raise LudarchiveError("A closed point holds no piece.")
        for point in south.keys() & north.keys():
            raise LudarchiveError(f"Two pieces stand on {point}.")
        standing = south | north | {point.lower(): (CLOSED, 0) for point in holes}
        cells, under = zip(
            *(standing.get(point, (0, 0)) for point in self.board.sites), strict=True
        )
        if any(map(is_king, cells)) and "king-move" not in self.rules.values:
            raise LudarchiveError("These rules have no kings.")
        if any(under) and "stacks" not in self.rules.values:
            raise LudarchiveError("These rules have no stacks.")
        return {"cells": list(cells), "pieces.under": list(under)}

    def side(self, state: State, side: int) -> str:
        standing = zip(self.board.sites, state.cells, state.pieces.under, strict=False)
        return " ".join(_written(*each) for each in standing if belongs_to(each[1], side))

    def respelt(self, written: str, side: int) -> str:
        pieces = self._pieces(written, side)
        return " ".join(
            _written(point, *pieces[point]) for point in self.board.sites if point in pieces
        )

    def scene(self, state: State | None) -> Scene:
        sites, marked = self.board.sites, singled_out(self.rules.vocabulary, self.rules.values)
        if state is None:
            return Scene(singled_out=marked)
        cells = state.cells[: len(sites)]
        closed = {
            point: "closed" for point, cell in zip(sites, cells, strict=True) if cell == CLOSED
        }
        stacks = {point: n + 1 for point, n in zip(sites, state.pieces.under, strict=False) if n}
        return Scene(cells, closed, stacks, singled_out=marked)

    def unseen(self, state: State) -> tuple[object, ...]:
        in_turn = state.pieces.in_chain or state.waiting
        return state.counts[Count.OWED], in_turn and state.pieces.looked_at

    def key_of(self, typed: str) -> str:
        typed = typed.strip().lower()
        return (
            typed if typed.startswith("do-") else " ".join(re.findall(r"[a-z]\d+", typed)) or typed
        )

    def _pieces(self, written: str, side: int) -> dict[str, tuple[int, int]]:
        """Each point's piece, and how many lie under it."""
        pieces = {}
        for word in written.lower().replace(",", " ").split():
            parts = PIECE.fullmatch(word)
            assert parts
            if (point := self.board.site_named(parts["point"])) in pieces:
                raise LudarchiveError(f"Two pieces stand on {point}.")
            pieces[point] = man_of(side) | KING * bool(parts["king"]), int(parts["height"] or 1) - 1
        return pieces


def _written(point: str, piece: int, under: int) -> str:
    return "K" * is_king(piece) + point + f"*{under + 1}" * bool(under)
