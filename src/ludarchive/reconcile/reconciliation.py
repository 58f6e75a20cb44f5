"""Everything that is computed about a game's evidence."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from ..archive.problems import raise_errors
from ..games.game import Game, Reading
from ..games.questions import Question
from ..games.witnesses import Testimony, Witness
from .anchors import Texts
from .checks import check_anchors
from .claim_checks import try_claims
from .claims import TriedClaim
from .coverage import Sentence, unaccounted
from .table import table_of
from .verdicts import SHARPNESS, Comparison, comparisons, with_catalogue

STANDINGS = ("attested", "borrowed", "conjectured")


@dataclass(frozen=True)
class Finding:
    """The verdicts on one question."""

    question: Question
    within: list[Comparison]  # each record's quotation against its summary
    between: list[Comparison]  # the quotations against one another
    described: list[Comparison]  # the record against the catalogue, where that speaks
    anchored: Collection[Witness]  # the silence of a text that the file never touches means nothing

    @property
    def sharpest(self) -> Comparison | None:
        return min(self.within, key=lambda each: SHARPNESS.index(each.verdict), default=None)

    @property
    def verdict(self) -> str:
        return self.sharpest.verdict if self.sharpest else "silent"

    @cached_property
    def disagreements(self) -> list[Comparison]:
        """Two records do not disagree merely because one is silent. Each split is given once."""
        within = [each for each in self._heard if each.verdict not in ("agree", "silent")]
        splits: dict[object, Comparison] = {}
        for each in (*self.between, *self.described):
            if each.verdict in SHARPNESS[:4]:
                sides = (frozenset(side.allows(self.question)) for side in (each.one, each.other))
                splits.setdefault((frozenset(sides), each.other.text), each)
        return within + list(splits.values())

    @cached_property
    def telling(self) -> Comparison | None:
        """The verdict to show beside the question. The catalogue is no evidence for the rules."""
        among = [each for each in (*self._heard, *self.disagreements) if each not in self.described]
        return min(among, key=lambda each: SHARPNESS.index(each.verdict), default=None)

    @property
    def _heard(self) -> list[Comparison]:
        return [c for c in self.within if {c.one.witness, c.other.witness} <= {*self.anchored}]


@dataclass(frozen=True)
class Reconciliation:
    game: Game
    findings: dict[str, Finding]
    claims: list[TriedClaim]
    unaccounted: list[Sentence]
    texts: Texts

    @property
    def verdicts(self) -> dict[str, str]:
        """Each question's verdict; the sharpest, where the game has several records."""
        return {name: finding.verdict for name, finding in self.findings.items()}

    def as_json(self) -> dict[str, Any]:
        """All of it, as `ludarchive reconcile --json` prints it."""
        game = self.game
        return {
            "game": game.id,
            "questions": [_finding_json(each, self.texts) for each in self.findings.values()],
            "claims": [claim.as_json() for claim in self.claims],
            "unaccounted": [
                {"record": s.record, "text": s.text, "sentence": s.words} for s in self.unaccounted
            ],
            "readings": [_reading_json(game.reading(name)) for name in game.readings],
            "table": table_of(game).as_json(),
        }

    def __repr__(self) -> str:
        return f"<Reconciliation of {self.game.name}: {dict(Counter(self.verdicts.values()))}>"


def reconcile(game: Game) -> Reconciliation:
    claims, problems = try_claims(game)
    texts, anchored = Texts(game), game.witnesses.anchored
    raise_errors([*check_anchors(texts), *problems])
    findings = {
        name: Finding(each, *comparisons(each, game), with_catalogue(each, game), anchored)
        for name, each in game.questions.items()
    }
    sentences = [each for record in game.records for each in unaccounted(record, texts)]
    return Reconciliation(game, findings, claims, sentences, texts)


def standings(reading: Reading) -> dict[str, int]:
    """How many of a reading's answers are attested, borrowed and conjectured."""
    counts = Counter(reading.standing(question) for question, _ in reading.pairs)
    return {name: counts[name] for name in STANDINGS}


def _reading_json(reading: Reading) -> dict[str, Any]:
    return {
        "id": reading.name,
        **standings(reading),
        "follows": [vars(each) for each in reading.follows],
        "not_modelled": reading.not_modelled,
        "obstacle": reading.obstacle or None,
    }


def _finding_json(finding: Finding, texts: Texts) -> dict[str, Any]:
    def said(testimony: Testimony) -> dict[str, Any]:
        return {
            "record": testimony.record,
            "supports": list(testimony.supports),
            "excludes": list(testimony.excludes),
            "phrases": list(dict.fromkeys(filter(None, map(texts.words, testimony.anchors)))),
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
        "standard": finding.question.standard or None,
        "verdict": finding.verdict,
        "basis": finding.sharpest.basis if finding.sharpest else None,
        "records": [compared(each, "quotation", "summary") for each in finding.within],
        "between": [compared(each, "one", "other") for each in finding.between],
        "catalogue": [compared(each, "one", "other") for each in finding.described],
    }
