"""Sums over simulated games. They are whole numbers, so they add up alike in any order."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from ..kernel.core.state import Result, Termination
from ..kernel.matches import Totals
from ..vocabulary.ruleset import Rules
from ..wording import spelt

SUMS = ("moves", "branching", "coverage")


@dataclass(frozen=True)
class Tally:
    """The results of some games."""

    counts: Counter[str] = field(default_factory=Counter, repr=False)

    @property
    def games(self) -> int:
        return self.first_wins + self.second_wins + self.draws + self.unfinished

    @property
    def first_wins(self) -> int:
        return self.counts["first"]

    @property
    def second_wins(self) -> int:
        return self.counts["second"]

    @property
    def draws(self) -> int:
        return self.counts["draw"]

    @property
    def unfinished(self) -> int:
        return self.counts["unfinished"]

    @property
    def mean_moves(self) -> float:
        return self.counts["moves"] / self.games if self.games else 0.0

    @property
    def endings(self) -> dict[str, int]:
        """How many games stopped for each reason."""
        counts = {spelt(why): self.counts[f"ended {spelt(why)}"] for why in Termination}
        return {why: games for why, games in counts.items() if games}

    def as_json(self) -> dict[str, Any]:
        names = (
            "games",
            "first_wins",
            "second_wins",
            "draws",
            "unfinished",
            "mean_moves",
            "endings",
        )
        return {name: getattr(self, name) for name in names}

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(self.counts + other.counts)

    def __repr__(self) -> str:
        return f"<Tally {self.as_json()}>"


def tally_of(totals: Totals, rules: Rules) -> Tally:
    counts = Counter({spelt(result): totals.results[result] for result in Result})
    counts.update({f"ended {spelt(why)}": totals.terminations[why] for why in Termination})
    counts.update({
        f"used {term}": totals.rule_uses[bit // 64][bit % 64] for term, bit in rules.bits.items()
    })
    for name in SUMS:
        sums = getattr(totals, name)
        counts.update({name: sums.total, f"{name} squared": sums.squares})
    return Tally(+counts)
