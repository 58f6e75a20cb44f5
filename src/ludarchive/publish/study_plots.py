"""A study's figures on their scales."""

from dataclasses import dataclass

from ..study.measures import MEASURES, Measure
from ..study.results import Row, Study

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
