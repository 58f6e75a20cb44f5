"""Verdicts, computed from the answers that each text supports."""

from dataclasses import dataclass
from itertools import combinations

from ..games.anchor import Anchor, Text
from ..games.gamefile import GameFile
from ..games.questions import Answer, Question
from .anchors import record_of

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
OWN_TEXT: dict[str, Text] = {"source": "quotation", "summary": "summary"}


@dataclass(frozen=True)
class Testimony:
    """What one text of one record says to a question."""

    record: str
    text: Text
    supports: tuple[str, ...]
    excludes: tuple[str, ...]
    anchors: tuple[Anchor, ...]
    inferred: bool  # whether any of it is the editor's inference

    @property
    def phrases(self) -> list[str]:
        return list(dict.fromkeys(anchor.phrase for anchor in self.anchors))

    def allows(self, question: Question) -> set[str]:
        """A text that only rules answers out allows all the others."""
        return set(self.supports or question.answers) - set(self.excludes)


@dataclass(frozen=True)
class Comparison:
    """A quotation beside its summary, or beside the quotation of another record."""

    verdict: str
    one: Testimony
    other: Testimony

    @property
    def basis(self) -> str | None:
        """Whether the verdict rests on `stated` words, or is `inferred` by the editor."""
        if self.verdict == "silent":
            return None
        return "inferred" if self.one.inferred or self.other.inferred else "stated"


def testimony(question: Question, file: GameFile, record: str, text: Text) -> Testimony:
    def anchors(answer: Answer, *kinds: str) -> list[Anchor]:
        return [
            a for a in answer.anchors(*kinds) if a.text == text and record_of(a, file) == record
        ]

    answers = question.answers.values()
    kinds = ("stated", "implied", "excluded")
    return Testimony(
        record,
        text,
        supports=tuple(answer.id for answer in answers if anchors(answer, "stated", "implied")),
        excludes=tuple(answer.id for answer in answers if anchors(answer, "excluded")),
        anchors=tuple(
            dict.fromkeys(a for kind in kinds for answer in answers for a in anchors(answer, kind))
        ),
        inferred=any(
            anchors(answer, "implied") and not anchors(answer, "stated") for answer in answers
        ),
    )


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


def comparisons(question: Question, file: GameFile) -> tuple[list[Comparison], list[Comparison]]:
    """Each record's quotation against its summary, and the quotations against one another."""
    quotations = [testimony(question, file, record, "quotation") for record in file.records]
    within = [
        compare(question, each, testimony(question, file, each.record, "summary"))
        for each in quotations
    ]
    return within, [compare(question, *pair) for pair in combinations(quotations, 2)]


def standing(answer: Answer, reading: str) -> str:
    """Whether an answer is `attested`, `borrowed` or `conjectured` in a reading.

    `source` is attested by the quotation alone and `summary` by the summary; any other by either.
    """
    texts = {anchor.text for anchor in answer.anchors("stated", "implied")}
    if OWN_TEXT[reading] in texts if reading in OWN_TEXT else texts:
        return "attested"
    if texts or any(entry.parallel for entry in answer.entries):
        return "borrowed"
    guessed = any(entry.conjectured for entry in answer.entries)
    return (
        "borrowed" if not guessed and any(e.implemented for e in answer.entries) else "conjectured"
    )
