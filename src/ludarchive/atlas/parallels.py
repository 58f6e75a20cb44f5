"""What the nearest games attest where a game's texts are silent, and the trial that this must pass."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import comb

import numpy as np

from ..games.game import Game
from ..games.questions import Question
from .likeness import FEWEST, Likeness
from .matrix import OTHER, Cell, Feature

VOTERS = 5  # how many of the nearest games are asked
LUCK = 0.05  # parallels are offered only if their lead would come by chance less often than this


@dataclass(frozen=True)
class Trial:
    """Each game's answer to one question was hidden in turn, and guessed."""

    feature: Feature
    hidden: int
    by_parallels: int  # how many the nearest games got right
    by_commonest: int  # and how many the one answer that does best, chosen with hindsight
    won: int  # how many only the nearest games got right

    @property
    def luck(self) -> float:
        """The chance of so great a lead if the two ways were equally good: a one-sided sign test."""
        split = 2 * self.won + self.by_commonest - self.by_parallels
        return float(sum(comb(split, n) for n in range(self.won, split + 1)) / 2**split)

    @property
    def passed(self) -> bool:
        return self.luck < LUCK


@dataclass(frozen=True)
class Parallel:
    """The answers of the nearest games to a question on which a game is silent."""

    question: Question
    trial: Trial
    answers: dict[str, list[Cell]]  # the best supported first

    @property
    def asked(self) -> int:
        return len({cell for cells in self.answers.values() for cell in cells})


def votes(cells: Sequence[Cell]) -> dict[str, list[Cell]]:
    """Each game shares one vote among its answers. Of equals, that of the nearer game is first."""
    found: dict[str, list[Cell]] = {}
    for cell in cells:
        for state in (each for each in cell.states if each != OTHER):
            found.setdefault(state, []).append(cell)
    tally = {state: round(sum(1 / len(c.states) for c in found[state]), 9) for state in found}
    return {state: found[state] for state in sorted(found, key=lambda state: -tally[state])}


class Parallels:
    def __init__(self, likeness: Likeness) -> None:
        self.likeness, self.features = likeness, likeness.matrix.features
        self._trials: dict[str, Trial] = {}

    @cached_property
    def trials(self) -> list[Trial]:
        return [each for each in map(self.trial, self.likeness.columns) if each.hidden]

    def trial(self, question: str) -> Trial:
        if question not in self._trials:
            self._trials[question] = self._tried(self.features[question])
        return self._trials[question]

    def of(self, game: Game) -> list[Parallel]:
        """Not for a rule that a silent text is taken to lack, nor for a question that never arises."""
        nearest, found = [each.game for each in self.likeness.nearest(game.id)], []
        for question in _silences(game) if nearest else ():
            if question.standard in self.likeness.columns and self.trial(question.standard).passed:
                cells = self.features[question.standard].cells
                voters = _voters([cells[id] for id in nearest if id in cells], frozenset())
                if voters:
                    found.append(Parallel(question, self.trial(question.standard), votes(voters)))
        return found

    def _tried(self, feature: Feature) -> Trial:
        """Hidden with an answer are all the game's witnesses, and the answers that would betray it."""
        column = self.likeness.columns[feature.id]
        cells = [feature.cells[id] for id in column.games]
        among = np.ix_(column.places, column.places)
        distance, compared = (
            g[among] for g in self.likeness.distances(self._betraying(feature.id))
        )
        right = np.zeros(len(cells), dtype=bool)
        for n, order in enumerate(np.lexsort((-compared, distance))):
            others = (cells[m] for m in order[compared[n, order] >= FEWEST] if m != n)
            guess = next(iter(votes(_voters(others, cells[n].records))), None)
            right[n] = guess in cells[n].states
        holds = column.holds.astype(bool)
        commonest = holds[:, holds.sum(axis=0).argmax()] if holds.size else np.zeros_like(right)
        scores = (int(each.sum()) for each in (right, commonest, right & ~commonest))
        return Trial(feature, len(cells), *scores)

    def _betraying(self, question: str) -> set[str]:
        """It, and those that are asked only after certain answers to it."""
        return {question}.union(*map(self._betraying, self._followers.get(question, ())))

    @cached_property
    def _followers(self) -> dict[str, set[str]]:
        """As the questionnaire has them, and as any game does."""
        order = {id: n for n, id in enumerate(self.features)}
        found: dict[str, set[str]] = {}
        for id, feature in self.features.items():
            before = set(feature.asked.when)
            for cell in feature.cells.values():
                before |= {cell.game.questions[each].standard for each in cell.question.entry.when}
            for earlier in (each for each in before if each and order[each] < order[id]):
                found.setdefault(earlier, set()).add(id)
        return found


def _voters(nearest: Iterable[Cell], hidden: frozenset[str]) -> list[Cell]:
    """The first that have a standard answer. No record votes twice, and none that is hidden."""
    found: list[Cell] = []
    for cell in nearest:
        if cell.states not in ((), (OTHER,)) and hidden.isdisjoint(cell.records):
            found.append(cell)
            hidden |= cell.records
            if len(found) == VOTERS:
                break
    return found


def _silences(game: Game) -> Iterator[Question]:
    readings = [game.reading(name) for name in game.readings]
    for question in game.questions.values():
        arises = any(question.id in each.answers or question in each.open for each in readings)
        spoken = any(game.witnesses.testimony(question, each).anchors for each in game.witnesses)
        if question.standard and arises and not (spoken or question.is_absence):
            yield question
