"""Everything that is computed about a game's evidence."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

from ..archive.problems import raise_errors
from ..games.game import Game, Reading
from ..games.questions import Question
from .anchors import Sentence, unaccounted
from .checks import check_anchors
from .claim_checks import try_claims
from .claims import TriedClaim
from .verdicts import SHARPNESS, Comparison, Testimony, comparisons, standing

STANDINGS = ("attested", "borrowed", "conjectured")


@dataclass(frozen=True)
class Finding:
    """The verdicts on one question."""

    question: Question
    within: list[Comparison]  # each record's quotation against its summary
    between: list[Comparison]  # the quotations against one another

    @property
    def sharpest(self) -> Comparison | None:
        return min(self.within, key=lambda each: SHARPNESS.index(each.verdict), default=None)

    @property
    def verdict(self) -> str:
        return self.sharpest.verdict if self.sharpest else "silent"

    @property
    def disagreements(self) -> list[Comparison]:
        """Two records do not disagree merely because one of them is silent."""
        within = [each for each in self.within if each.verdict not in ("agree", "silent")]
        return within + [each for each in self.between if each.verdict in SHARPNESS[:4]]


@dataclass(frozen=True)
class Reconciliation:
    game: Game
    findings: dict[str, Finding]
    claims: list[TriedClaim]
    unaccounted: list[Sentence]

    @property
    def verdicts(self) -> dict[str, str]:
        """Each question's verdict; the sharpest, where the game has several records."""
        return {name: finding.verdict for name, finding in self.findings.items()}

    def as_json(self) -> dict[str, Any]:
        """All of it, as `ludarchive reconcile --json` prints it."""
        game = self.game
        return {
            "game": game.id,
            "questions": [_finding_json(finding) for finding in self.findings.values()],
            "claims": [claim.as_json() for claim in self.claims],
            "unaccounted": [
                {"record": s.record, "text": s.text, "sentence": s.words} for s in self.unaccounted
            ],
            "readings": [{"id": name, **standings(game.reading(name))} for name in game.readings],
        }

    def __repr__(self) -> str:
        return f"<Reconciliation of {self.game.name}: {dict(Counter(self.verdicts.values()))}>"


def reconcile(game: Game) -> Reconciliation:
    file = game.file
    claims, problems = try_claims(game)
    raise_errors([*check_anchors(game), *problems])
    findings = {
        name: Finding(each, *comparisons(each, file)) for name, each in game.questions.items()
    }
    sentences = [each for record in game.records for each in unaccounted(record, file)]
    return Reconciliation(game, findings, claims, sentences)


def standings(reading: Reading) -> dict[str, int]:
    """How many of a reading's answers are attested, borrowed and conjectured."""
    counts = Counter(standing(answer, reading.name) for answer in reading.chosen)
    return {name: counts[name] for name in STANDINGS}


def _finding_json(finding: Finding) -> dict[str, Any]:
    def said(testimony: Testimony) -> dict[str, Any]:
        return {
            "record": testimony.record,
            "supports": list(testimony.supports),
            "excludes": list(testimony.excludes),
            "phrases": testimony.phrases,
        }

    def compared(each: Comparison, one: str, other: str) -> dict[str, Any]:
        return {
            "verdict": each.verdict,
            "basis": each.basis,
            one: said(each.one),
            other: said(each.other),
        }

    return {
        "id": finding.question.id,
        "ask": finding.question.entry.ask,
        "verdict": finding.verdict,
        "basis": finding.sharpest.basis if finding.sharpest else None,
        "records": [compared(each, "quotation", "summary") for each in finding.within],
        "between": [compared(each, "one", "other") for each in finding.between],
    }
