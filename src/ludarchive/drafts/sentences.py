"""A summary's sentences, each with its clauses and its place in the account."""

from dataclasses import dataclass
from enum import Enum, auto

from ..archive.text import collapse
from ..reconcile.coverage import sentences
from .clauses import Clause, clauses_of
from .family import Family


class Section(Enum):
    GAME = auto()
    LATER_ROUNDS = auto()
    VARIANT = auto()
    UNCLEAR = auto()  # after a variant is mentioned in passing: it may or may not go on


@dataclass(frozen=True, eq=False)
class Sentence:
    words: str
    section: Section
    clauses: tuple[Clause, ...]  # none, if it is not understood
    bears_on_play: bool  # whether it may change the board, the start, the moves or the captures
    qualifies: bool  # whether it limits what the sentence before it says


def sentences_of(summary: str, family: Family) -> list[Sentence]:
    found, section, whole = [], Section.GAME, collapse(summary)
    for span in sentences(summary, range(len(summary))):
        words = collapse(summary[span.start : span.stop])
        clauses = clauses_of(words, family)
        in_passing = family.shows("variant-in-passing", words)
        if family.shows("variant", words) and not clauses:
            section = Section.VARIANT
        elif in_passing and section is not Section.VARIANT:
            section = Section.UNCLEAR
        elif family.shows("later-rounds", words) and section is Section.GAME:
            section = Section.LATER_ROUNDS
        bears = not in_passing and _bears_on_play(words, section, clauses, family)
        repeated = whole.count(words) > 1  # so that no anchor could point to it
        if repeated or section in (Section.VARIANT, Section.UNCLEAR):
            clauses = ()
        found.append(Sentence(words, section, clauses, bears, family.shows("qualifies", words)))
    return found


def _bears_on_play(
    words: str, section: Section, clauses: tuple[Clause, ...], family: Family
) -> bool:
    """It is taken to, unless it is plainly about a variant, later rounds or the ending."""
    if section is Section.VARIANT:
        return False
    if section is Section.LATER_ROUNDS and all(each.is_about_rounds for each in clauses):
        return family.shows("always", words)
    return family.shows("play", words) or not family.shows("ending", words)
