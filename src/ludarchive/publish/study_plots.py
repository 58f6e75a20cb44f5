"""A study's figures, placed on a scale for drawing."""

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

    def place(self, value: float) -> str:
        return f"{min(100 * value / self.top, 100):.2f}%"


def plots(study: Study | None) -> list[Plot]:
    rows = study.rows if study else []
    named = [row for row in rows if row.variant.kind == "reading"]

    def top(measure: Measure) -> float:
        highs = [each.high for row in named if (each := row.estimates[measure.id])]
        return (
            1.0 if measure.percent else max(1.0, float(f"{HEADROOM * max(highs, default=0):.2g}"))
        )

    return [Plot(measure, top(measure), named) for measure in MEASURES]
