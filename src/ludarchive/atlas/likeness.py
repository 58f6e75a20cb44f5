"""How alike the games of a family are, by the questions that both of a pair attest."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from .matrix import OTHER, Cell, Feature, Matrix

Grid = NDArray[np.float64]

FEWEST = 3  # questions in common, below which two games have no distance
DOUBT = 1.0  # the weight of an imagined question, half agreed, which tempers a short comparison
RELATIONS = {0.0: "agree", 0.5: "partly", 1.0: "differ"}


@dataclass(frozen=True)
class Point:
    """One question on which two games are set side by side. Either may be silent."""

    feature: Feature
    one: Cell | None
    other: Cell | None
    relation: str  # one of RELATIONS, or empty if they cannot be compared


@dataclass(frozen=True)
class Neighbour:
    game: str
    distance: float
    compared: int


class Column:
    """One question, between each two of the games that attest it."""

    def __init__(self, feature: Feature, places: dict[str, int]) -> None:
        self.games = {id: n for n, id in enumerate(g for g, c in feature.cells.items() if c.states)}
        self.places = np.array([places[id] for id in self.games], dtype=np.intp)
        self.states = [each for each in feature.games if each != OTHER]
        cells = [feature.cells[id] for id in self.games]
        self.holds = np.zeros((len(cells), len(self.states)), dtype=np.int32)
        for row, cell in enumerate(cells):
            self.holds[row, [self.states.index(s) for s in cell.states if s != OTHER]] = 1
        shared = self.holds @ self.holds.T
        sizes = np.array([len(cell.states) for cell in cells])
        own = np.array([OTHER in cell.states for cell in cells], dtype=bool)
        # Two answers of the games' own may be one rule or two, and nothing here can tell.
        self.comparable = (shared > 0) | ~np.outer(own, own)
        same = (shared == sizes) & (shared == sizes[:, None])
        self.apart = np.where(same, 0, np.where(shared > 0, 0.5, 1)) * self.comparable
        # The chance that two games differ on it, as if one more pair did and one more did not.
        pairs, differing = np.triu(self.comparable, 1).sum(), np.triu(self.apart, 1).sum()
        self.weight = float((differing + 1) / (pairs + 2))


class Likeness:
    def __init__(self, matrix: Matrix) -> None:
        self.matrix, self.games = matrix, list(matrix.games)
        self.places = {id: n for n, id in enumerate(self.games)}
        self.columns = {id: Column(f, self.places) for id, f in matrix.features.items() if f.cells}
        self._sums = self._summed(self.columns)

    def _summed(self, questions: Collection[str]) -> Grid:
        """For each pair: the weight of their differences, that of all compared, and their number."""
        sums = np.zeros((3, len(self.games), len(self.games)))
        for column in (self.columns[id] for id in questions if id in self.columns):
            parts = (
                column.weight * column.apart,
                column.weight * column.comparable,
                column.comparable,
            )
            sums[:, column.places[:, None], column.places] += np.array(parts)
        return sums

    def distances(self, hiding: Collection[str] = ()) -> tuple[Grid, Grid]:
        """From 0 to 1, and how many questions each rests on."""
        differing, weight, compared = self._sums - self._summed(hiding)
        return ((differing + DOUBT / 2) / (weight + DOUBT)).round(9), compared

    @cached_property
    def _whole(self) -> tuple[Grid, Grid]:
        return self.distances()

    def nearest(self, game: str) -> list[Neighbour]:
        """Every game that can be compared with it. Among equals, the better compared come first."""
        if game not in self.places:
            return []
        distance, compared = (each[self.places[game]].tolist() for each in self._whole)
        found = (
            Neighbour(id, distance[n], int(compared[n]))
            for n, id in enumerate(self.games)
            if id != game and compared[n] >= FEWEST
        )
        return sorted(found, key=lambda each: (each.distance, -each.compared))

    def side_by_side(self, one: str, other: str, both: bool = False) -> Iterator[Point]:
        """Each question that either attests, or that both do."""
        for id, column in self.columns.items():
            feature = self.matrix.features[id]
            if one in column.games and other in column.games:
                pair = column.games[one], column.games[other]
                relation = RELATIONS[column.apart[pair]] if column.comparable[pair] else ""
                yield Point(feature, feature.cells[one], feature.cells[other], relation)
            elif not both and (one in feature.cells or other in feature.cells):
                yield Point(feature, feature.cells.get(one), feature.cells.get(other), "")

    def telling(self, most: int) -> Feature | None:
        """Of the questions with few answers, the one that best tells games apart."""
        few = {id: each for id, each in self.columns.items() if 1 < len(each.states) <= most}
        best = max(few, key=lambda id: few[id].weight * len(few[id].games), default="")
        return self.matrix.features.get(best)

    def plane(self) -> tuple[dict[str, tuple[float, float]], float]:
        """Classical scaling to two dimensions, and the share of the spread that they keep.

        Games that can be compared with fewer than half of the others are left out.
        """
        distance, compared = self._whole
        kept = np.flatnonzero(2 * (compared >= FEWEST).sum(axis=1) > len(self.games))
        squares = distance[np.ix_(kept, kept)] ** 2 * (1 - np.eye(len(kept)))
        if len(kept) < 3:
            return {}, 0
        centred = squares - squares.mean(axis=0) - squares.mean(axis=1)[:, None] + squares.mean()
        values, vectors = np.linalg.eigh(-centred / 2)
        spread, axes = values.clip(0)[::-1], vectors[:, :-3:-1]
        axes = axes * np.where((axes**3).sum(axis=0) < 0, -1, 1) * np.sqrt(spread[:2])
        spots = {self.games[n]: (x, y) for n, (x, y) in zip(kept, axes.tolist(), strict=True)}
        return spots, float(spread[:2].sum() / spread.sum())
