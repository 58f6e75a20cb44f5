"""A complete set of values in one family's vocabulary: a game that can be played."""

import hashlib
from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache, reduce
from operator import xor
from typing import Any, NoReturn

from ..boards.drawing import Board
from ..errors import LudarchiveError, unknown
from .clauses.clause import Clause, Path
from .family import CLAUSE, REGION, Vocabulary, term_of
from .faults import RulesError, suspects
from .idleness import idle_clauses
from .kinds import joined
from .parsing import read_rules, regions_named
from .patches import Patch, Portion, Values
from .pieces.family import PIECES
from .race.family import RACE
from .slots import Slots, facts_of
from .sowing.family import SOWING
from .terms import Term

VOCABULARIES = {each.name: each for each in (SOWING, PIECES, RACE)}


def vocabulary_of(family: str) -> Vocabulary:
    if family not in VOCABULARIES:
        raise LudarchiveError(unknown("family of games", family, VOCABULARIES))
    return VOCABULARIES[family]


class Rules:
    """Values that have been parsed, and are refused unless they make sense together."""

    def __init__(self, family: str, values: Values, slots: Slots | None = None) -> None:
        self.family = family
        self.vocabulary = vocabulary = vocabulary_of(family)
        self.slots = slots or Slots(vocabulary, [values])
        self.values = {name: values[name] for name in in_order(vocabulary, values)}
        facts = set[str]().union(*(facts_given(vocabulary, *item) for item in self.values.items()))
        refusals = (*vocabulary.refusals, *self.slots.refusals)
        if faults := [each for each in refusals if each.applies(facts)]:
            given = (term_of(fact) for each in faults for fact in each.given[::-1])
            reasons = " ".join(dict.fromkeys(each.reason for each in faults))
            raise RulesError(reasons, {name: values[name] for name in given})
        for portion in self.slots.portions:
            if portion.may_refuse:
                self._try(portion)

    def _try(self, portion: Portion) -> None:
        try:
            filled(portion, self.values)
        except RulesError:
            raise
        except LudarchiveError as error:
            used = {name: self.values[name] for name in portion.terms if name in self.values}
            written = {name: self.vocabulary.term(name).kind.write(v) for name, v in used.items()}
            raise RulesError(error, {n: used[n] for n in suspects(str(error), written)}) from None

    @classmethod
    def parse(cls, family: str, written: Mapping[str, object]) -> "Rules":
        """Rules from values as a file gives them."""

        def refuse(_: Path, error: object) -> NoReturn:
            raise LudarchiveError(str(error))

        return cls(
            family, read_rules(vocabulary_of(family), written, regions_named(written), refuse)
        )

    def __reduce__(self) -> tuple[Any, ...]:
        """Clauses travel to a worker as they are written."""
        versions = [{name: each} for name, rivals in self.slots.clauses.items() for each in rivals]
        packed = [{n: _packed(value) for n, value in v.items()} for v in (self.values, *versions)]
        return _unpack, (self.family, packed, self.slots.names)

    @cached_property
    def board(self) -> Board:
        return self.vocabulary.board_of(self.values)

    @cached_property
    def clauses(self) -> dict[str, Clause]:
        """The editor's, by their bare names."""
        own = (name for name in self.values if name.startswith(CLAUSE))
        return {name.removeprefix(CLAUSE): self.values[name] for name in own}

    @cached_property
    def digest(self) -> str:
        """Changes when any value does, and with nothing else."""
        shares = (share_of_digest(self.vocabulary, *item) for item in self.values.items())
        return f"{reduce(xor, shares):012x}"

    @cached_property
    def patches(self) -> tuple[Patch, ...]:
        return tuple(patch for each in self.slots.portions for patch in filled(each, self.values))

    @cached_property
    def bits(self) -> dict[str, int]:
        """The bit that a move sets when it rests on each term or clause that has a value."""
        bits = bits_of(self.slots)
        return {name: bits[name] for name in self.values if name in bits}

    def sentences(self) -> dict[str, str]:
        return {term.name: term.kind.say(value) for term, value in self._items()}

    def usable_terms(self) -> list[str]:
        """The terms that are on, and that a move can be seen to use."""
        on = (term.name for term, value in self._items() if term.is_on(value))
        return [name for name in on if name in self.bits]

    def terms_in(self, used: Sequence[int]) -> tuple[str, ...]:
        return tuple(name for name, bit in self.bits.items() if used[bit // 64] >> bit % 64 & 1)

    def idle_clauses(self) -> dict[str, str]:
        """Each clause that can never apply, with the reason."""
        return idle_clauses(self.vocabulary, self.values)

    def _items(self) -> list[tuple[Term, Any]]:
        return [(self.vocabulary.term(name), value) for name, value in self.values.items()]


def _packed(value: object) -> object:
    return value.written if isinstance(value, Clause) else value


def _unpack(family: str, packed: list[Values], names: Mapping[str, list[str]]) -> Rules:
    vocabulary = vocabulary_of(family)
    regions = [name.removeprefix("own-") for name in names["region"]]
    values, *versions = (
        {
            n: vocabulary.grammar.read(v, regions) if n.startswith(CLAUSE) else v
            for n, v in each.items()
        }
        for each in packed
    )
    return Rules(family, values, Slots(vocabulary, versions))


def in_order(vocabulary: Vocabulary, values: Values) -> list[str]:
    """As rules are told: terms, then regions, then clauses by their moments and ranks."""
    whens = vocabulary.grammar.whens
    clauses = [name for name in values if name.startswith(CLAUSE)]
    clauses.sort(key=lambda name: (whens.index(values[name].when), values[name].rank))
    regions = (name for name in values if name.startswith(REGION))
    return [*(name for name in vocabulary.terms if name in values), *regions, *clauses]


def bits_of(slots: Slots) -> dict[str, int]:
    """The clauses' bits lie in a second word."""
    return slots.vocabulary.bits | {name: 64 + slot for slot, name in enumerate(slots.clauses)}


def facts_about(term: Term, value: Any) -> set[str]:
    return facts_of(term.name, value) if isinstance(value, Clause) else term.facts(value)


@lru_cache(maxsize=4096)
def facts_given(vocabulary: Vocabulary, name: str, value: Any) -> frozenset[str]:
    return frozenset(facts_about(vocabulary.term(name), value))


def filled(portion: Portion, values: Values) -> tuple[Patch, ...]:
    return _filled(portion, tuple((name, values[name]) for name in portion.terms if name in values))


@lru_cache(maxsize=8192)
def _filled(portion: Portion, values: tuple[tuple[str, Any], ...]) -> tuple[Patch, ...]:
    return tuple(portion.fill(dict(values)))


def singled_out(vocabulary: Vocabulary, values: Values) -> frozenset[str]:
    """The sites that some values name, and that a drawing marks."""
    parts = (part for term in vocabulary.singling_out for part in values.get(term, ()))
    return frozenset(site for part in parts for site in joined(part).split())


@lru_cache(maxsize=4096)
def share_of_digest(vocabulary: Vocabulary, name: str, value: Any) -> int:
    """A digest is the exclusive or of these, so the page can work one out for any answers."""
    if not (term := vocabulary.term(name)).is_on(value):
        return 0
    identity = f"{term.name}: {term.kind.identify(value)}"
    return int.from_bytes(hashlib.sha256(identity.encode()).digest()[:6])
