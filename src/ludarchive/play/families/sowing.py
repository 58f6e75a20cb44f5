"""A side is the counters in its holes, row by row from its own left. Nobody's holes follow South's."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property

from ...boards.drawing import Scene
from ...boards.holes import Holes
from ...errors import LudarchiveError, unknown
from ...kernel.core.moves import Kind, kind_of
from ...kernel.core.state import NO_MOVE, Count, State, Together
from ...kernel.sowing.table import Holder
from ...wording import SEATS, count, spelt
from ..notation import LOTS
from .common import Family, Fields

MAX_COUNTERS = 9999


class Sowing(Family):
    board: Holes

    def fields(self, first: str, second: str, holes: Mapping[str, str]) -> Fields:
        counters = {**self._counters(first, 0), **self._counters(second, 1)}
        holders = self._homes | {
            self.board.site_named(h): self._holder(n) for h, n in holes.items()
        }
        closed = [hole for hole, holder in holders.items() if holder == Holder.CLOSED]
        if len(holders) - len(closed) < 2:
            raise LudarchiveError("At least two holes must be open.")
        if any(counters[hole] for hole in closed):
            raise LudarchiveError("A closed hole holds no counters.")
        return {
            "cells": [counters[hole] for hole in self.board.sites],
            "sowing.holder": [int(holders[hole]) for hole in self.board.sites],
        }

    def side(self, state: State, side: int) -> str:
        cells = dict(zip(self.board.sites, state.cells, strict=False))
        return " ".join(str(cells[hole]) for hole in self._holes_of(side))

    def respelt(self, written: str, side: int) -> str:
        return " ".join(map(str, self._counters(written, side).values()))

    def scene(self, state: State | None) -> Scene:
        stores, sites = self.rules.values.get("stores", "none"), self.board.sites
        if state is None:
            return Scene(stores=stores)
        holders = zip(sites, map(Holder, state.sowing.holder), strict=False)
        changed = {hole: spelt(holder) for hole, holder in holders if holder != self._homes[hole]}
        taken = state.counts[Count.TAKEN], state.counts[Count.TAKEN + 1]
        return Scene(state.cells[: len(sites)], changed, stores=stores, taken=taken)

    def unseen(self, state: State) -> tuple[object, ...]:
        """Who last sowed and who last captured count only where something may go to them."""
        said = " ".join(self.rules.sentences().values())
        heirs = (
            re.search("to have sown|sowed last", said) and state.sowing.last_sower,
            re.search("to have captured|captured last", said) and state.sowing.last_taker,
        )
        waiting = state.waiting and (state.sowing.onward, state.counts[Count.WAY])
        both = state.sowing.together == Together.BOTH
        return *heirs, waiting, state.sowing.together, both and self._other_move(state)

    def remarks(self, state: State) -> list[str]:
        together = state.sowing.together in (Together.CHOOSING, Together.BOTH)
        return ["Both sow at once, when each has chosen."] * (together and not state.result)

    def circuit(self, state: State) -> list[int]:
        clockwise = self.rules.values["direction"] == "clockwise"
        track = self.board.tracks[0][:: -1 if clockwise else 1]
        return [state.cells[self.board.sites.index(hole)] for hole in track]

    @property
    def luck(self) -> str:
        return "lots" * (self.rules.values.get("odd-counters") == "lots")

    def task(self, kind: Kind) -> str:
        return "draw lots" if kind == Kind.THROW else super().task(kind)

    def named(self, moves: Sequence[int]) -> dict[str, int]:
        if moves and kind_of(moves[0]) == Kind.THROW:
            return dict(zip(LOTS, moves, strict=True))
        return super().named(moves)

    def conceivable(self, typed: str) -> Iterable[str]:
        yield from super().conceivable(typed)
        yield from LOTS if self.luck else ()

    def told(self, move: str) -> str:
        if move in LOTS:
            return f"draws lots, and the odd counters fall to {SEATS[LOTS.index(move)]}"
        return super().told(move)

    def key_of(self, typed: str) -> str:
        """A hole's letter keeps its case."""
        move = re.fullmatch(r"([a-z][0-9]*)-?(a?cw)?", typed.strip(), re.IGNORECASE)
        return move[1] + (move[2] or "").lower() if move else typed.strip().lower()

    @cached_property
    def _homes(self) -> dict[str, Holder]:
        groups = zip((*self.board.sides, self.board.nobody), (0, 1, Holder.NOBODY), strict=True)
        return {hole: Holder(holder) for holes, holder in groups for hole in holes}

    def _other_move(self, state: State) -> tuple[int, ...]:
        other, counts = state.sowing.other, state.sowing.other_counts
        return (other.move,) if other.move != NO_MOVE else (other.stop, other.origin, *counts)

    def _holes_of(self, side: int) -> tuple[str, ...]:
        return self.board.sides[side] + (() if side else self.board.nobody)

    def _counters(self, written: str, side: int) -> dict[str, int]:
        words, holes = written.replace(",", " ").split(), self._holes_of(side)
        if len(words) != len(holes) or not all(re.fullmatch("[0-9]{1,4}", word) for word in words):
            wanted = count(len(holes), "number")
            raise LudarchiveError(
                f"“{written}” is no row: give {wanted}, each up to {MAX_COUNTERS}."
            )
        return dict(zip(holes, map(int, words), strict=True))

    def _holder(self, name: str) -> Holder:
        known = {spelt(holder): holder for holder in Holder if holder != Holder.NOBODY}
        if name not in known:
            raise LudarchiveError(unknown("holder", name, known))
        term = "owning" if name.startswith("owned") else "rounds"
        if self.rules.values.get(term, "none") == "none" and not self.rules.clauses:
            raise LudarchiveError(f"Under these rules no hole becomes “{name}”.")
        return known[name]
