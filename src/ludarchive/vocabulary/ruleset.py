"""A complete set of values in one family's vocabulary: a game that can be played."""

import hashlib
from collections.abc import Mapping
from functools import cached_property, reduce
from operator import xor
from typing import Any

from ..boards.shapes import Board, Rows
from ..errors import LudarchiveError, unknown
from .count_kinds import row_misfits
from .pieces import terms as piece_terms
from .pieces.point_kinds import misfits
from .sowing import terms as sowing_terms
from .terms import Patch, Term, Vocabulary

VOCABULARIES = {each.name: each for each in (sowing_terms.VOCABULARY, piece_terms.VOCABULARY)}


def vocabulary_of(family: str) -> Vocabulary:
    if family not in VOCABULARIES:
        raise LudarchiveError(unknown("family of games", family, VOCABULARIES))
    return VOCABULARIES[family]


class Rules:
    """Values that have been parsed, and are refused unless they make sense together."""

    def __init__(self, family: str, values: Mapping[str, Any]) -> None:
        self.family = family
        self.vocabulary = vocabulary_of(family)
        self.values = {name: values[name] for name in self.vocabulary.terms if name in values}
        facts = {fact for term, value in self._items() for fact in term.facts(value)}
        faults = [each.reason for each in self.vocabulary.refusals if each.applies(facts)]
        if not faults:
            faults = misfits_of(self.values)
        if faults:
            raise LudarchiveError(" ".join(dict.fromkeys(faults)))

    @classmethod
    def parse(cls, family: str, written: Mapping[str, object]) -> "Rules":
        """Rules from values as a file gives them."""
        terms = vocabulary_of(family)
        return cls(family, {name: terms.term(name).kind.parse(v) for name, v in written.items()})

    def __reduce__(self) -> tuple[Any, ...]:
        return Rules, (self.family, self.values)

    @cached_property
    def board(self) -> Board:
        return self.values.get("board") or Rows(self.values["holes"])

    @cached_property
    def digest(self) -> str:
        """Changes when any value does, and with nothing else."""
        return f"{reduce(xor, (share_of_digest(*item) for item in self._items())):012x}"

    def sentences(self) -> dict[str, str]:
        return {term.name: term.kind.say(value) for term, value in self._items()}

    def patches(self) -> list[Patch]:
        patches = (self.vocabulary.patch(name, value) for name, value in self.values.items())
        return [self.vocabulary.family_patch, *patches]

    def usable_terms(self) -> list[str]:
        """The terms that are on, and that a move can be seen to use."""
        bits = self.vocabulary.bits
        return [
            term.name for term, value in self._items() if term.name in bits and term.is_on(value)
        ]

    def _items(self) -> list[tuple[Term, Any]]:
        return [(self.vocabulary.terms[name], value) for name, value in self.values.items()]


def misfits_of(values: Mapping[str, Any]) -> list[str]:
    """What some values, among them a board's, name that the board does not have."""
    return list((misfits if "board" in values else row_misfits)(values))


def share_of_digest(term: Term, value: object) -> int:
    """A digest is the exclusive or of these, so the page can work one out for any answers."""
    if not term.is_on(value):
        return 0
    identity = f"{term.name}: {term.kind.identify(value)}"
    return int.from_bytes(hashlib.sha256(identity.encode()).digest()[:6])
