"""The vocabulary of one family of games: its terms, its clauses, and how both reach the kernel."""

import json
import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property, lru_cache
from typing import Any

from ..boards.drawing import Board, layout_of
from ..errors import LudarchiveError, unknown
from ..kernel.core.book import Moment
from ..kernel.game import Family
from ..wording import series, spelt
from .clauses.clause import Clause, Grammar
from .clauses.facts import Lore
from .clauses.words import spaced
from .kinds import ValueKind, by_side, joined
from .patches import Portion, Values
from .terms import Refusal, Term

CLAUSE, REGION = "clause:", "region:"  # before their names, among the values of terms
Sites = tuple[str, ...]


@dataclass(frozen=True)
class Shorthand:
    """One of the clauses that terms stand for. Each set of terms is written with spaces between."""

    moment: Moment
    tests: Sequence[str]
    effects: Sequence[str]
    uses: str = ""  # what a move rests on if the clause applies, or takes a move from the list
    binds: str = ""  # what the choice that follows rests on
    first_uses: str = ""  # what a move rests on if the first effect changes anything


@dataclass(frozen=True)
class Expansion:
    """The clauses that some terms stand for. They have so many slots, in the order of expansions."""

    expand: Callable[[Values], Iterable[Shorthand]]
    terms: Sequence[str]
    slots: int
    on_board: bool = False  # whether they name regions


def expands(terms: str, slots: int, on_board: bool = False) -> Callable[[Any], Expansion]:
    return lambda expand: Expansion(expand, tuple(terms.split()), slots, on_board)


class ClauseKind(ValueKind[Clause]):
    form = "`when`, `if`, `then` and `rank`"

    def parse(self, written: object) -> Clause:
        raise LudarchiveError("A clause is written under “clauses”.")

    def say(self, value: Clause) -> str:
        return value.sentence

    def write(self, value: Clause) -> str:
        lines = (
            f"\n    {key}: {each if isinstance(each, str) else '[' + ', '.join(each) + ']'}"
            for key, each in value.written.items()
        )
        return "".join(lines)

    def identify(self, value: Clause) -> str:
        return json.dumps(value.written, ensure_ascii=False)


@dataclass(frozen=True)
class Region:
    first: Sites
    second: Sites | None  # None where North's part mirrors South's

    def on(self, board: Board) -> tuple[Sites, Sites]:
        south = tuple(map(board.site_named, self.first))
        if self.second is None:
            return south, tuple(map(board.mirrored, south))
        return south, tuple(map(board.site_named, self.second))


@dataclass(frozen=True)
class RegionKind(ValueKind[Region]):
    name: str
    form = (
        "Sites, as `a1 b2`; or `{first: …, second: …}`; or `{own: …}` for South's and their mirror"
    )

    def parse(self, written: object) -> Region:
        if isinstance(written, Mapping) and set(written) == {"own"}:
            return Region(self._sites(written["own"]), None)
        first, second = map(self._sites, by_side(written) or (written, written))
        if not first + second:
            raise LudarchiveError("A region needs at least one site.")
        return Region(first, second)

    def _sites(self, written: object) -> Sites:
        if isinstance(written, Mapping):
            raise LudarchiveError(f"Write a region so. {self.form.replace('`', '')}.")
        return tuple(
            sorted(set(joined(written).replace(",", " ").split()), key=lambda s: (len(s), s))
        )

    def say(self, value: Region) -> str:
        name, south = spaced(self.name), series(value.first) or "nothing"
        if value.first == value.second:
            return f"By “the {name}” is meant {south}."
        north = "the like" if value.second is None else series(value.second) or "nothing"
        return f"By a player's “{name}” is meant {south} for South, and {north} for North."

    def write(self, value: Region) -> str:
        south = " ".join(value.first)
        if value.second is None:
            return f"{{own: {south}}}"
        north = " ".join(value.second)
        return south if south == north else f"{{first: {south}, second: {north}}}"


@dataclass(frozen=True, eq=False)
class Vocabulary:
    family: Family
    title: str
    version: int  # of its play: raise it when the same rules and seed give other games
    sections: Mapping[str, tuple[Term, ...]]  # in the order in which rules are told
    clashes: tuple[Refusal, ...]
    grammar: Grammar
    noted: type[IntEnum]  # the bits of the terms that the kernel's mechanics note a move to rest on
    unnoted: Collection[str]  # the terms that no move rests on, such as the board's
    portions: Sequence[Portion]  # for the mechanics
    expansions: Sequence[Expansion]
    board_terms: Sequence[str]
    board_of: Callable[[Values], Board]
    term_regions: Mapping[
        str, Callable[[Any, Any], tuple[Sites, Sites]]
    ]  # from a board and a value
    singling_out: Sequence[str]  # the terms whose sites a drawing marks
    focus: Mapping[Moment, Sequence[int]]  # the places that each moment's sieves can judge
    lore: Lore  # by which a clause is seen never to apply
    category: str = ""  # the catalogue's word for its games, if they have just one
    also_drawn: Sequence[
        str
    ] = ()  # the terms, beside the board's, on which the page's board depends
    equipment: Callable[[Values], dict[str, Any]] = lambda _: {}  # what the page shows beside it

    @property
    def name(self) -> str:
        return spelt(self.family)

    @property
    def stamp(self) -> str:
        """What a kept study knows this way of playing by."""
        return f"{self.name}-{self.version}"

    @cached_property
    def terms(self) -> dict[str, Term]:
        return {term.name: term for section in self.sections.values() for term in section}

    @cached_property
    def bits(self) -> dict[str, int]:
        """The bit that a move sets when it rests on each term."""
        bits = {spelt(rule): int(rule) for rule in self.noted}
        others = (name for name in self.terms if name not in (*bits, *self.unnoted))
        return bits | {name: bit for bit, name in enumerate(others, len(bits) + 1)}

    @property
    def drawn_terms(self) -> list[str]:
        return [*self.board_terms, *self.also_drawn]

    def layout(self, values: Values) -> dict[str, Any]:
        """All that the page draws from, given the values of those terms."""
        drawn = layout_of(self.board_of(values), values.get("stores", "none"))
        return vars(drawn) | self.equipment(values)

    def term(self, name: str) -> Term:
        """The editor's clauses and regions count as terms too."""
        if name.startswith(CLAUSE):
            return Term(name, ClauseKind(), optional=True)
        if name.startswith(REGION):
            return Term(name, RegionKind(name.removeprefix(REGION)), optional=True)
        if name not in self.terms:
            known = [*self.terms, "clauses", "regions"]
            raise LudarchiveError(unknown(f"term for {self.name} games called", name, known))
        return self.terms[name]

    def written(self, values: Values) -> str:
        """Some values as a file would give them."""
        lines = [
            f"{name}: {self.term(name).kind.write(v)}"
            for name, v in values.items()
            if ":" not in name
        ]
        for prefix in (REGION, CLAUSE):
            own = [(name, value) for name, value in values.items() if name.startswith(prefix)]
            lines += [f"{prefix[:-1]}s:"] * bool(own)
            lines += [f"  {n.removeprefix(prefix)}: {self.term(n).kind.write(v)}" for n, v in own]
        return "\n".join(lines).replace(": \n", ":\n")

    def code_of(self, name: str) -> list[Callable[..., Any]]:
        """The functions that carry out a term, or that give the clauses which it stands for."""
        expansions = (each.expand for each in self.expansions if name in each.terms)
        return [*self.term(name).code, *(() if name in self.unnoted else expansions)]

    @cached_property
    def refusals(self) -> tuple[Refusal, ...]:
        """Every senseless combination. The page applies these too, so they are plain data."""
        refusals = []
        for term in self.terms.values():
            if not term.optional:
                why = " with ".join(map(_quote, term.part_of)) or f"A {self.name} game"
                reason = f"{why} needs a value for “{term.name}”."
                refusals.append(Refusal(term.part_of, (f"{term.name}?",), reason))
            for fact in term.part_of:
                reason = f"“{term.name}” means nothing without {_quote(fact)}."
                refusals.append(Refusal((term.name,), (fact,), reason))
        return (*refusals, *self.clashes)


@lru_cache(maxsize=4096)
@lru_cache(maxsize=4096)
def term_of(fact: str) -> str:
    return re.split("[=?]", fact)[0]


def _quote(fact: str) -> str:
    return f"“{fact.replace('=', ': ')}”"
