"""A position set up by hand, as it is written in a claim or a test."""

from collections.abc import Mapping, Sequence

from ..errors import LudarchiveError, unknown
from ..kernel.core.effects import MAX_TALLY
from ..kernel.core.state import COUNTS, Count
from ..vocabulary.ruleset import Rules
from .families import FAMILIES
from .families.common import Fields
from .limits import checked
from .outcome import SIDES


def fields_of(
    rules: Rules,
    first: str,
    second: str,
    mover: str = "first",
    taken: Sequence[int] = (0, 0),
    hand: Sequence[int] = (0, 0),
    holes: Mapping[str, str] | None = None,
    tallies: Mapping[str, int] | None = None,
    marks: Mapping[str, str] | None = None,
) -> Fields:
    """What to write over an empty board. Each player has had a turn, and any set opening is over."""
    family = FAMILIES[rules.family](rules)
    fields = family.fields(first, second, holes or {})
    if mover not in SIDES:
        raise LudarchiveError(unknown("player", mover, SIDES))
    if len(taken) != 2 or len(hand) != 2:
        raise LudarchiveError("Give “taken” and “hand” as two numbers, the first player's first.")
    if any(hand) and not family.most_in_hand:
        raise LudarchiveError("These rules have no pieces in hand.")
    counts = [0] * COUNTS
    counts[Count.SEAT + 1] = counts[Count.STARTER] = counts[Count.ROUND] = 1
    counts[Count.PLY] = 2
    for side in range(2):
        counts[Count.TAKEN + side] = checked("number taken", taken[side], 0, MAX_TALLY)
        counts[Count.HAND + side] = checked("number in hand", hand[side], 0, family.most_in_hand)
        counts[Count.OWN_TURNS + side] = 1
    known = tallies_of(rules)
    for name, number in (tallies or {}).items():
        if name not in known:
            raise LudarchiveError(unknown("tally", name, known))
        counts[known[name]] = checked("tally", number, 0, MAX_TALLY)
    return fields | {
        "mover": [int(mover == "second")],
        "counts": counts,
        "marks": _marks(rules, marks or {}),
    }


def tallies_of(rules: Rules) -> dict[str, int]:
    """Where each tally is counted: `visits` if it is shared, or `first visits` and `second visits`."""
    parts = (part for clause in rules.clauses.values() for part in (*clause.tests, *clause.effects))
    words = (word for part in parts for word in part.words)
    tallies: dict[str, int] = {}
    for name, sided in ((w.name, w.sided) for w in words if w.name and w.name[0] == "tally"):
        first = Count.TALLY + 4 * rules.slots.of(name)
        pair = {f"{side} {name[1]}": first + index for index, side in enumerate(SIDES)}
        tallies |= pair if sided else {name[1]: first + 2}
    return tallies


def _marks(rules: Rules, marked: Mapping[str, str]) -> list[int]:
    marks, known = dict.fromkeys(rules.board.sites, 0), rules.slots.names["mark"]
    for name, sites in marked.items():
        if name not in known:
            raise LudarchiveError(unknown("mark", name, known))
        for site in sites.replace(",", " ").split():
            marks[rules.board.site_named(site)] |= 1 << known.index(name)
    return list(marks.values())
