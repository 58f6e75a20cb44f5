"""A study's figures on their scales, and its players in words."""

from dataclasses import dataclass

from ..play.agents import Agent
from ..study.measures import MEASURES, Measure
from ..study.results import Row, Study
from ..wording import count

HEADROOM = 1.3


@dataclass(frozen=True)
class Plot:
    """One measure under each named reading."""

    measure: Measure
    top: float  # the right-hand end of its scale
    rows: list[Row]

    @property
    def ticks(self) -> list[str]:
        if self.measure.percent:
            return ["0", "50%", "100%"]
        return [f"{each:,g}" for each in (0, self.top / 2, self.top)]


def plots(study: Study | None) -> list[Plot]:
    rows = study.rows if study else []
    named = [row for row in rows if row.variant.kind == "reading"]

    def top(measure: Measure) -> float:
        highs = [each.high for row in named if (each := row.estimates[measure.id])]
        return (
            1.0 if measure.percent else max(1.0, float(f"{HEADROOM * max(highs, default=0):.2g}"))
        )

    return [Plot(measure, top(measure), named) for measure in MEASURES]


def manner(agent: Agent) -> str:
    """How one of the computer's players chooses, to follow “chooses”."""
    if not agent.budget:
        return "each move at random"
    search = {"mcts": "Monte Carlo tree search", "alphabeta": "alpha-beta search"}
    method = search.get(name := str(agent).partition(":")[0], name)
    return f"by trying out up to {count(agent.budget, 'move')} before each of its own ({method})"
