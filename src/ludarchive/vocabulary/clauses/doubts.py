"""Why a clause can never apply, where that can be seen without playing."""

from collections.abc import Iterator, Mapping
from functools import reduce
from itertools import combinations
from operator import and_

from ...kernel.core.book import ALL, CONTENTS, MANY, SORTS, Act, Check, Moment
from ...wording import series
from .clause import Clause, act_of
from .encoding import test_fields
from .phrases import Fields, Part
from .words import UNLIMITED

Regions = Mapping[str, tuple[frozenset[str], frozenset[str]]]  # by slot name: South's and North's
SIDED = ("own tally", "opponent tally")
ENDING = (Act.CLOSE_MOMENT, Act.WIN, Act.DRAW, Act.STOP)


def doubt_about(name: str, clauses: Mapping[str, Clause], regions: Regions) -> str:
    clause = clauses[name]
    reasons = (
        *_contradictions(clause, regions),
        *_never_set(clause, clauses),
        *_shadows(clause, clauses),
    )
    return next(iter(reasons), "")


def _contradictions(clause: Clause, regions: Regions) -> Iterator[str]:
    names = {name: slot for slot, name in enumerate(clause.names)}
    tests = [(part, test_fields(part, names.__getitem__)) for part in clause.tests]
    for size in (1, 2, 3):
        for group in combinations(tests, size):
            if len({_subject(*each) for each in group}) == 1 and _exclude_one_another(
                group, regions
            ):
                quoted = series(f"“{part.written}”" for part, _ in group)
                yield f"{quoted} cannot {('be', 'both be', 'all be')[size - 1]} true."


def _subject(part: Part, fields: Fields) -> tuple[object, ...]:
    """Tests can contradict one another where they ask one thing of one site or count."""
    is_set = fields["operation"] in (Check.CONTENT, Check.SORT, Check.REGION)
    of_some = fields["place"] >= 0 and fields["place"] & MANY and fields["low"] != ALL
    if of_some:
        return (id(part),)
    which = None if is_set else (fields.get("value"), fields.get("sided", 0))
    return part.looks_ahead, fields["operation"], fields["place"], which


def _exclude_one_another(group: tuple[tuple[Part, Fields], ...], regions: Regions) -> bool:
    part, first = group[0]
    if len(_subject(part, first)) == 1:
        return False
    if first["operation"] in (Check.CONTENT, Check.SORT):
        every = (1 << (CONTENTS if first["operation"] == Check.CONTENT else SORTS)) - 1
        return not reduce(
            and_, (fields["value"] ^ every * fields["negated"] for _, fields in group)
        )
    if first["operation"] == Check.COUNT:
        edges = {
            0,
            *(fields[end] + step for _, fields in group for end, step in (("low", 0), ("high", 1))),
        }
        return not any(
            all((f["low"] <= number <= f["high"]) != f["negated"] for _, f in group)
            for number in edges - {UNLIMITED + 1}
        )
    if first["operation"] == Check.REGION:
        return not any(_common_sites(group, regions, side) for side in range(2))
    plain = {(f.get("value"), f["low"], f.get("high")) for _, f in group}
    return len(plain) == 1 and len({fields["negated"] for _, fields in group}) == 2


def _common_sites(group: tuple[tuple[Part, Fields], ...], regions: Regions, side: int) -> set[str]:
    sites = set(regions["board"][0])
    for part, _ in group:
        word = part.words[1]
        region = regions[word.name[1] if word.name else ""][side ^ word.code]
        sites = sites - region if part.negated else sites & region
    return sites


def _never_set(clause: Clause, clauses: Mapping[str, Clause]) -> Iterator[str]:
    raising = (Act.SET, Act.ADD, Act.MARK)
    effects = (
        each for other in clauses.values() for each in other.effects if act_of(each) in raising
    )
    changed = {each for effect in effects for each in _kept(effect)}
    for part in clause.tests:
        fields = test_fields(part, lambda _: 0)
        true_at_first = part.negated != (fields["low"] == 0)
        for kind, name in _kept(part) - changed:
            if not true_at_first:
                yield f"No clause sets {kind} “{name}”."


def _kept(part: Part) -> set[tuple[str, str]]:
    """The tallies and marks that it names. A player's tally is not the common one of that name."""
    return {
        (
            "a player's tally" if word.written.startswith(SIDED) else f"the {word.name[0]}",
            word.name[1],
        )
        for word in part.words
        if word.name and word.name[0] != "region"
    }


def _shadows(clause: Clause, clauses: Mapping[str, Clause]) -> Iterator[str]:
    """An earlier clause that asks no more than this one, and leaves it no turn."""
    for name, other in clauses.items():
        earlier = other.when == clause.when and other.rank < clause.rank
        if earlier and {*other.tests} <= {*clause.tests} and _closes(other):
            yield f"Whenever it would, “{name}” comes first and closes the moment."


def _closes(clause: Clause) -> bool:
    if clause.when.moment == Moment.INSTEAD:
        return False
    for effect in clause.effects:
        if "choose" in effect.phrase.tokens:
            return False
        if act_of(effect) in ENDING or effect.phrase.closes:
            return True
    return False
