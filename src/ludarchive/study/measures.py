"""The measures of a game that the field uses, and the flags that a reading can earn."""

from dataclasses import dataclass

from ..kernel.matches import SCALE
from ..vocabulary.ruleset import Rules
from ..wording import count
from .statistics import Estimate, mean, share
from .tally import Tally

MOST_DECIMALS = 8


@dataclass(frozen=True)
class Measure:
    id: str
    title: str
    meaning: str
    is_share: bool = True
    percent: bool = True

    @property
    def subject(self) -> str:
        return "the share of draws" if self.id == "draws" else self.title.lower()

    def show_interval(self, estimate: Estimate | None) -> str:
        """`browser/play/figures.js` shows it alike."""
        if estimate is None:
            return "–"
        decimals = self._parting(estimate.low, estimate.high, most=2)
        value, low, high = (
            self._figure(each, decimals) for each in (estimate.value, estimate.low, estimate.high)
        )
        return f"{value}{'%' * self.percent} ({low}–{high})"

    def show_change(self, before: float, after: float) -> str:
        decimals = self._parting(before, after, MOST_DECIMALS)
        figures = (self._figure(each, decimals) + "%" * self.percent for each in (before, after))
        return "from {} to {}".format(*figures)

    def _parting(self, one: float, other: float, most: int) -> int:
        """The fewest decimals at which two figures look different, if they are."""
        parting = (n for n in range(1, most) if self._figure(one, n) != self._figure(other, n))
        return 1 if one == other else next(parting, most)

    def _figure(self, value: float, decimals: int) -> str:
        """A share has as many more decimals as tell it from all, or from none."""
        if not self.percent:
            return f"{value:,.{decimals}f}"
        if not 0 < value < 1:
            return "100" if value > 0 else "0"
        while decimals < MOST_DECIMALS and round(100 * value, decimals) in (0, 100):
            decimals += 1
        return f"{100 * value:.{decimals}f}"


MEASURES = (
    Measure("completion", "Completion", "The share of games that come to an end under the rules."),
    Measure("draws", "Draws", "The share of games that end with no winner."),
    Measure(
        "advantage",
        "First-player advantage",
        "The first player's share of the games that have a winner; 50% is even.",
    ),
    Measure("length", "Length", "The mean number of moves in a game.", False, False),
    Measure(
        "branching",
        "Branching",
        "The mean number of moves that a player can choose from.",
        False,
        False,
    ),
    Measure(
        "coverage",
        "Board coverage",
        "The mean share of the points, or holes, that a game's moves start from or go to.",
        is_share=False,
    ),
    Measure(
        "skill",
        "Skill",
        "The share of decided games that a searching player wins against a random one, "
        "seats alternating; 50% means that thinking does not help.",
    ),
)


@dataclass(frozen=True)
class Tallies:
    """The three matches that a study plays under one set of rules."""

    play: Tally
    skilled_first: Tally
    skilled_second: Tally

    def estimates(self) -> dict[str, Estimate | None]:
        play, first, second = self.play, self.skilled_first, self.skilled_second

        def mean_of(name: str, scale: int) -> Estimate | None:
            return mean(play.counts[name], play.counts[f"{name} squared"], play.games, scale)

        return {
            "completion": share(play.games - play.unfinished, play.games),
            "draws": share(play.draws, play.games),
            "advantage": share(play.first_wins, _decided(play)),
            "length": mean_of("moves", 1),
            "branching": mean_of("branching", SCALE),
            "coverage": mean_of("coverage", SCALE),
            "skill": share(first.first_wins + second.second_wins, _decided(first + second)),
        }

    def unused(self, rules: Rules) -> list[str]:
        used = (self.play + self.skilled_first + self.skilled_second).counts
        return [term for term in rules.usable_terms() if not used[f"used {term}"]]

    def flags(self, rules: Rules) -> dict[str, str]:
        """A flag says what no simulated game did. It proves nothing about all possible games."""
        every = self.play + self.skilled_first + self.skilled_second
        games = count(every.games, "game")
        flags = {}
        if every.unfinished == every.games:
            flags["never-ends"] = f"None of {games} came to an end."
        elif _decided(every) == 0:
            flags["no-winner"] = f"None of {games} had a winner."
        if unused := self.unused(rules):
            sentences = rules.sentences()
            quoted = " ".join(f"“{sentences[name]}”" for name in unused)
            these = "these rules" if unused[1:] else "this rule"
            flags["unused-rule"] = f"None of {games} used {these}: {quoted}"
        return flags


def _decided(tally: Tally) -> int:
    return tally.first_wins + tally.second_wins
