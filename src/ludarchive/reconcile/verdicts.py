"""Verdicts, computed from the answers that each text supports."""

from dataclasses import dataclass
from itertools import combinations

from ..games.game import Game
from ..games.questions import Question
from ..games.witnesses import Testimony, Witness

# From the sharpest disagreement to none.
MEANINGS = {
    "conflict": "The two texts cannot both be right.",
    "overlap": "Each text allows an answer that the other does not.",
    "narrowed": "The summary allows less than the quotation.",
    "widened": "The summary allows more than the quotation.",
    "added": "Only the summary speaks.",
    "omitted": "Only the quotation speaks.",
    "agree": "The two texts support the same answers.",
    "silent": "Neither text speaks.",
}
SHARPNESS = list(MEANINGS)


@dataclass(frozen=True)
class Comparison:
    """A quotation beside its summary, the quotation of another record, or the catalogue."""

    verdict: str
    one: Testimony
    other: Testimony

    @property
    def meaning(self) -> str:
        if self.other.text == "summary" or self.verdict in ("conflict", "overlap", "agree"):
            return MEANINGS[self.verdict]
        return MEANINGS[self.verdict].replace("summary", "second").replace("quotation", "first")

    @property
    def basis(self) -> str | None:
        """Whether the verdict rests on `stated` words, or is `inferred` by the editor."""
        if self.verdict == "silent":
            return None
        return "inferred" if self.one.inferred or self.other.inferred else "stated"


def compare(question: Question, one: Testimony, other: Testimony) -> Comparison:
    return Comparison(_verdict(question, one, other), one, other)


def _verdict(question: Question, quotation: Testimony, summary: Testimony) -> str:
    if not quotation.anchors:
        return "added" if summary.anchors else "silent"
    if not summary.anchors:
        return "omitted"
    wide, narrow = quotation.allows(question), summary.allows(question)
    denied = {*quotation.supports} & {*summary.excludes} or {*summary.supports} & {
        *quotation.excludes
    }
    if denied or not wide & narrow:
        return "conflict"
    if wide == narrow:
        return "agree"
    return "narrowed" if narrow < wide else "widened" if narrow > wide else "overlap"


def comparisons(question: Question, game: Game) -> tuple[list[Comparison], list[Comparison]]:
    """Each record's quotation against its summary, and the quotations against one another."""

    def said(text: str) -> list[Testimony]:
        return [game.witnesses.testimony(question, Witness(id, text)) for id in game.file.records]

    quotations = said("quotation")
    within = [compare(question, *pair) for pair in zip(quotations, said("summary"), strict=True)]
    return within, [compare(question, *pair) for pair in combinations(quotations, 2)]


def with_catalogue(question: Question, game: Game) -> list[Comparison]:
    """What the catalogue says of the game, against its record's quotation or else its summary."""
    found = []
    for id in game.file.records:
        quotation, summary, described = (
            game.witnesses.testimony(question, Witness(id, text))
            for text in ("quotation", "summary", "catalogue")
        )
        if described.anchors:
            other = summary if summary.anchors and not quotation.anchors else quotation
            found.append(compare(question, other, described))
    return found
