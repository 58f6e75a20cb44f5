"""What a study found: its figures, its flags, and the questions ranked by how much they matter."""

import csv
import io
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from ..games.game import Game, Reading
from .measures import MEASURES, Measure, Tallies
from .plan import Settings, Variant
from .statistics import Estimate, beyond_noise, contrast

STRENGTHS = ((0.25, "large"), (0.1, "medium"), (0.02, "small"), (0, "slight"))
CAVEAT = "That a reading plays well is no proof that anyone played it."
RANDOM_CAVEAT = "Random play is not how people play."


@dataclass(frozen=True)
class Row:
    variant: Variant
    estimates: dict[str, Estimate | None]
    flags: dict[str, str]
    unused: list[str]


@dataclass(frozen=True)
class Shift:
    """How one change of answer moves one measure."""

    variant: Variant
    measure: Measure
    before: float
    after: float
    size: float

    @property
    def strength(self) -> str:
        return next(word for least, word in STRENGTHS if self.size >= least)

    @property
    def verdict(self) -> str:
        """With enough games even a trifle is beyond noise, so the least is not called a change."""
        return "Next to no difference" if self.strength == "slight" else f"A {self.strength} change"

    def __str__(self) -> str:
        return f"{self.measure.subject} goes {self.measure.show_change(self.before, self.after)}"


class Study:
    def __init__(
        self,
        game: Game,
        settings: Settings,
        variants: list[Variant],
        tallies: Mapping[str, Tallies],
    ) -> None:
        self.game, self.settings, self._tallies = game, settings, tallies
        self.rows = []
        for variant in variants:
            rules, played = variant.reading.rules, tallies[variant.reading.digest]
            self.rows.append(
                Row(variant, played.estimates(), played.flags(rules), played.unused(rules))
            )

    @property
    def ranking(self) -> list[tuple[str, float]]:
        """The open questions, with the largest effect of each. 0 means none beyond noise."""
        return [(name, shift.size if shift else 0.0) for name, shift in self.ranked(choices=False)]

    def as_json(self) -> dict[str, Any]:
        return {
            **self.provenance,
            "rows": [
                {
                    "reading": str(row.variant.reading),
                    "kind": row.variant.kind,
                    "answers": row.variant.reading.answers,
                    "rules": row.variant.reading.digest,
                    "measures": {name: _interval(each) for name, each in row.estimates.items()},
                    "flags": list(row.flags),
                    "unused": row.unused,
                    "not_modelled": row.variant.reading.not_modelled,
                }
                for row in self.rows
            ],
            "ranking": [_rank_json(*each) for each in self.ranked(choices=False)],
            "choices": [_rank_json(*each) for each in self.ranked(choices=True)],
        }

    def as_csv(self) -> str:
        """A row for each set of rules. No cell can start as a formula does."""
        whole = self.as_json()
        rows = []
        for row in whole["rows"]:
            cells = {name: row[name] for name in ("reading", "kind", "rules")}
            for measure, interval in row["measures"].items():
                for part, suffix in (("value", ""), ("low", "_low"), ("high", "_high")):
                    cells[measure + suffix] = interval[part] if interval else ""
            lists = {name: " ".join(row[name]) for name in ("flags", "unused")}
            left_out = " ".join(map("=".join, row["not_modelled"].items()))
            rows.append({**cells, **lists, **self.provenance, "not_modelled": left_out})
        text = io.StringIO()
        writer = csv.DictWriter(text, list(rows[0]), lineterminator="\n")
        writer.writeheader()
        writer.writerows(rows)
        return text.getvalue()

    def __repr__(self) -> str:
        return f"<Study of {self.game.name}: {len(self.rows)} sets of rules>"

    @cached_property
    def provenance(self) -> dict[str, Any]:
        play, skill, _ = self.settings.matches()
        return {
            "game": self.game.id,
            "games": play.games,
            "seed": play.seed,
            "agents": ",".join(map(str, play.agents)),
            "max_moves": play.max_moves,
            "skilled": str(skill.agents[0]),
            "skill_games": 2 * skill.games,
            "kernel": self.game.vocabulary.stamp,
        }

    @cached_property
    def _shifts(self) -> list[Shift]:
        """Every shift that is beyond noise, allowing for how many were looked at."""
        shifts, p_values = [], []
        for row in self.rows:
            base = self._tallies[row.variant.base.digest].estimates() if row.variant.base else {}
            for measure in MEASURES:
                before, after = base.get(measure.id), row.estimates[measure.id]
                if before and after:
                    size, p_value = contrast(before, after, measure.is_share)
                    shifts.append(Shift(row.variant, measure, before.value, after.value, size))
                    p_values.append(p_value)
        return [shift for shift, real in zip(shifts, beyond_noise(p_values), strict=True) if real]

    def base_of(self, question: str) -> Reading:
        """The reading from which a question's answer was changed."""
        variants = (row.variant for row in self.rows)
        return next(each.base for each in variants if each.question == question and each.base)

    def ranked(self, choices: bool) -> list[tuple[str, Shift | None]]:
        """The open questions, or the players' choices, each with its largest shift."""
        changed = dict.fromkeys(row.variant.question for row in self.rows if row.variant.question)
        largest = {
            shift.variant.question: shift for shift in sorted(self._shifts, key=lambda s: s.size)
        }
        wanted = [name for name in changed if self.game.questions[name].entry.choice == choices]
        wanted.sort(key=lambda name: -largest[name].size if name in largest else 0)
        return [(name, largest.get(name)) for name in wanted]


def _interval(estimate: Estimate | None) -> dict[str, float] | None:
    if estimate is None:
        return None
    figures = {part: round(getattr(estimate, part), 6) for part in ("value", "low", "high")}
    return {**figures, "games": estimate.games}


def _rank_json(question: str, shift: Shift | None) -> dict[str, Any]:
    if shift is None:
        return {"question": question, "differs": False, "effect": 0.0}
    return {
        "question": question,
        "differs": True,
        "effect": round(shift.size, 3),
        "from": str(shift.variant.base),
        "to": str(shift.variant.reading),
        "measure": shift.measure.id,
        "before": round(shift.before, 6),
        "after": round(shift.after, 6),
    }
