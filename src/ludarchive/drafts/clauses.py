"""Cutting a sentence into clauses that the grammar knows, with no word left between them."""

from functools import cache
from typing import NamedTuple

from .family import Family
from .grammar import Meaning
from .tokens import tokens_of, without_slips

LONGEST = 120  # words in a sentence
SIGNS = frozenset("?+<>≤≥≠~%½")  # they would be lost, and they change the sense
CONDITIONS = ("if", "when", "whenever", "once", "should")


class Clause(NamedTuple):
    words: str
    meanings: tuple[Meaning, ...]

    @property
    def is_about_rounds(self) -> bool:
        return any(each.slot == "rounds" for each in self.meanings)

    def values(self, slot: str) -> set[str]:
        return {value for each in self.meanings if each.slot == slot for value in each.values}


def clauses_of(sentence: str, family: Family) -> tuple[Clause, ...]:
    """The clauses of a sentence, or none unless the whole of it is understood."""
    tokens = list(without_slips(tokens_of(sentence), family.words))
    if len(tokens) > LONGEST or not SIGNS.isdisjoint(sentence):
        return ()

    def stands_apart(clause: Clause, at: int) -> bool:
        """Whether a clause that follows a condition can be read without falling under it."""
        opens_afresh = tokens[at].text in CONDITIONS or clause.words[0].isupper()
        return opens_afresh or bool(clause.values("after"))

    @cache
    def read(at: int, after_condition: bool) -> tuple[Clause, ...]:
        for start, _ in family.link.matches(tokens, at):
            longest_first = sorted(family.clause.matches(tokens, start), key=lambda each: -each[0])
            for end, meanings in longest_first:
                begin = tokens[start].start if start else 0
                clause = Clause(sentence[begin : tokens[end - 1].stop], meanings)
                if after_condition and not stands_apart(clause, start):
                    continue
                if end == len(tokens):
                    return (clause._replace(words=sentence[begin:].rstrip(".")),)
                if rest := read(end, tokens[start].text in CONDITIONS):
                    return clause, *rest
        return ()

    return read(0, False)
