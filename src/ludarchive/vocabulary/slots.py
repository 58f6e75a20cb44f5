"""The fixed places that a game's clauses, regions, tallies and marks have in the kernel.

They are the same for all of the game's answers, so any answers are put together by merging data.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property, partial
from itertools import combinations

from ..errors import LudarchiveError
from ..kernel.core.book import MAX_OWN_CLAUSES, MAX_REGIONS, Moment
from ..kernel.core.state import MAX_SITES, MAX_TALLIES
from ..wording import count
from .clauses.clause import TERMS_RANK, Clause
from .clauses.encoding import encode
from .clauses.phrases import Part, Phrasebook
from .family import CLAUSE, REGION, Expansion, Shorthand, Sites, Vocabulary
from .faults import RulesError
from .patches import Patch, Portion, Values, patch, patch_of_struct
from .terms import Refusal

MAX_MARKS = 8
TERM_REGIONS = 8  # the slots kept for those that terms name
LIMITS = {
    "clause": MAX_OWN_CLAUSES,
    "region": MAX_REGIONS - TERM_REGIONS,
    "tally": MAX_TALLIES,
    "mark": MAX_MARKS,
}


class Slots:
    def __init__(self, vocabulary: Vocabulary, answers: Iterable[Values]) -> None:
        self.vocabulary = vocabulary
        self.clauses: dict[str, list[Clause]] = {}  # each name, with its rival versions
        for values in answers:
            for name, value in values.items():
                if name.startswith(CLAUSE):
                    self.clauses.setdefault(name, []).append(value)
        self.names: dict[str, list[str]] = {kind: [] for kind in LIMITS}
        for name, versions in self.clauses.items():
            for clause in versions:
                for kind, each in (("clause", name), *clause.names):
                    self._allot(kind, each, {name: clause})

    def _allot(self, kind: str, name: str, user: Values) -> None:
        if name in self.names[kind]:
            return
        if len(self.names[kind]) == LIMITS[kind]:
            most = count(LIMITS[kind], kind, "tallies" * (kind == "tally"))
            message = f"A game has at most {most}, in all its answers. “{_bare(name)}” is one more."
            raise RulesError(message, user)
        self.names[kind].append(name)

    def of(self, name: tuple[str, str]) -> int:
        return self.names[name[0]].index(name[1])

    @cached_property
    def portions(self) -> list[Portion]:
        """All that goes into the kernel's table."""
        own = (
            Portion((name, *self._terms_for(versions)), partial(self._fill_clause, name))
            for name, versions in self.clauses.items()
        )
        return [*_portions_of(self.vocabulary), *own]

    @cached_property
    def refusals(self) -> list[Refusal]:
        """Two clauses may not tie for a turn, and some need a term."""
        versions = dict.fromkeys(
            (name, clause) for name, each in self.clauses.items() for clause in each
        )
        refusals = []
        for (one, first), (other, second) in combinations(versions, 2):
            tied = first.rank and (first.when, first.rank) == (second.when, second.rank)
            if tied and one != other and first.when.moment != Moment.INSTEAD:
                reason = (
                    f"“{_bare(one)}” and “{_bare(other)}” both have rank {first.rank} when "
                    f"“{first.when.written}”. Give one another “rank”, to say which comes first."
                )
                refusals.append(Refusal((turn_of(one, first), turn_of(other, second)), (), reason))
        for name, clause in versions:
            for term in needs_of(clause):
                reason = f"“{_bare(name)}” means nothing without “{term.replace('=', ': ')}”."
                refusals.append(Refusal((f"{name}=needs {term}",), (term,), reason))
        return refusals

    def _terms_for(self, versions: Sequence[Clause]) -> list[str]:
        regions = [name for clause in versions for kind, name in clause.names if kind == "region"]
        own = (REGION + name.removeprefix("own-") for name in regions)
        return [*self.vocabulary.board_terms, *dict.fromkeys(own)] if regions else []

    def _fill_clause(self, name: str, values: Values) -> Iterator[Patch]:
        if name not in values:
            return
        vocabulary, clause, slot = self.vocabulary, values[name], self.of(("clause", name))
        moment = Moment.BARRING if vocabulary.grammar.bars(clause) else clause.when.moment
        focus = vocabulary.focus.get(moment, ())
        encoded = encode(moment, clause.tests, clause.effects, self.of, focus)
        encoded.rank, encoded.own = clause.rank, 1 << slot
        yield from patch_of_struct((vocabulary.name, "book", "clauses", slot), encoded)
        for kind, region in clause.names:
            if kind == "region":
                sites = sites_of(vocabulary, region, values, _bare(name))
                yield from _region_patches(vocabulary, self.of((kind, region)), sites, values)


def turn_of(name: str, clause: Clause) -> str:
    return f"{name}={clause.when.written}, {clause.rank}"


def needs_of(clause: Clause) -> list[str]:
    return sorted({part.phrase.needs for part in (*clause.tests, *clause.effects)} - {""})


def facts_of(name: str, clause: Clause) -> set[str]:
    return {turn_of(name, clause), *(f"{name}=needs {term}" for term in needs_of(clause))}


def sites_of(vocabulary: Vocabulary, region: str, values: Values, user: str) -> tuple[Sites, Sites]:
    """South's part of a region and North's. One that is named with no “own” is both together."""
    board, name = vocabulary.board_of(values), region.removeprefix("own-")
    if REGION + name in values:
        try:
            south, north = values[REGION + name].on(board)
        except LudarchiveError as error:
            raise RulesError(error, {REGION + name: values[REGION + name]}) from None
    elif name in board.regions:
        south, north = board.regions[name]
    elif not user:
        south, north = vocabulary.term_regions[name](board, values.get(name))
    else:
        raise LudarchiveError(f"“{user}” names the region “{name}”, which these rules do not have.")
    return (south, north) if region != name else (south + north, south + north)


def _region_patches(
    vocabulary: Vocabulary, slot: int, parts: tuple[Sites, Sites], values: Values
) -> Iterator[Patch]:
    sites = vocabulary.board_of(values).sites
    for side, part in enumerate(map(set, parts)):
        bits = sum(1 << index for index, site in enumerate(sites) if site in part)
        words = memoryview(bits.to_bytes(MAX_SITES // 8, "little")).cast("i")[
            : len(sites) // 32 + 1
        ]
        yield from patch((vocabulary.name, "book", "regions", 2 * slot + side), words)


@cache
def _portions_of(vocabulary: Vocabulary) -> list[Portion]:
    portions = [Portion((), lambda _: patch(["family"], [vocabulary.family])), *vocabulary.portions]
    slot = MAX_OWN_CLAUSES
    for each in vocabulary.expansions:
        terms = terms_of(vocabulary, each)
        portions.append(Portion(terms, partial(_fill_expansion, vocabulary, each, slot), False))
        slot += each.slots
    return portions


def terms_of(vocabulary: Vocabulary, expansion: Expansion) -> tuple[str, ...]:
    return (*expansion.terms, *(vocabulary.board_terms if expansion.on_board else ()))


def _fill_expansion(
    vocabulary: Vocabulary, expansion: Expansion, first: int, values: Values
) -> Iterator[Patch]:
    regions = ["board", *vocabulary.term_regions]

    def slot_of(name: tuple[str, str]) -> int:
        return MAX_REGIONS - 1 - regions.index(name[1].removeprefix("own-"))

    def bits(terms: str) -> int:
        return sum(1 << vocabulary.bits[term] for term in set(terms.split()))

    slots = range(first, first + expansion.slots)
    for index, (each, tests, effects) in enumerate(expanded(vocabulary, expansion, values)):
        clause = encode(each.moment, tests, effects, slot_of, vocabulary.focus.get(each.moment, ()))
        clause.rank, clause.uses, clause.binds = TERMS_RANK, bits(each.uses), bits(each.binds)
        clause.effects[0].uses = bits(each.first_uses)
        yield from patch_of_struct((vocabulary.name, "book", "clauses", slots[index]), clause)
        for name in {word.name for part in tests + effects for word in part.words if word.name}:
            sites = sites_of(vocabulary, name[1], values, "")
            yield from _region_patches(vocabulary, slot_of(name), sites, values)


def expanded(
    vocabulary: Vocabulary, expansion: Expansion, values: Values
) -> Iterator[tuple[Shorthand, list[Part], list[Part]]]:
    """Its clauses, with their tests and effects. It sees only the values that are on."""
    grammar, regions = vocabulary.grammar, ["board", *vocabulary.term_regions]
    on = {name: value for name, value in values.items() if vocabulary.term(name).is_on(value)}
    for each in expansion.expand(on):
        tests = [_read(grammar.tests, text, *regions) for text in each.tests]
        yield each, tests, [_read(grammar.effects, text, *regions) for text in each.effects]


@cache
def _read(book: Phrasebook, text: str, *regions: str) -> Part:
    return book.read(text, regions, public=False)


def _bare(name: str) -> str:
    return name.removeprefix(CLAUSE)
