"""Clauses as numbers for the kernel."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from ...kernel.core import book
from ...kernel.core.book import ALL, MANY, NO_PLACE, STEPS, Check, Moment
from ...kernel.core.state import Base, Count
from .phrases import Fields, Part
from .words import Word

SlotOf = Callable[[tuple[str, str]], int]
STRIDES = {"region": 2, "tally": 4, "mark": 1}
SIEVED = (Check.CONTENT, Check.SORT, Check.REGION)
STEADY, OF_THE_FOCUS, GENERAL, PRESENT, AHEAD = range(5)  # as in the kernel's `Clause`


def fields_of(part: Part, slot_of: SlotOf) -> Fields:
    def coded(word: Word) -> Word:
        shift = STRIDES[word.name[0]] * slot_of(word.name) if word.name else 0
        return replace(word, code=word.code + shift)

    return {"place": NO_PLACE, **part.phrase.fields(*map(coded, part.words))}


def test_fields(part: Part, slot_of: SlotOf) -> Fields:
    sites = (
        {"low": part.how_many.code, "high": part.how_many.high} if part.how_many else {"low": ALL}
    )
    return {"negated": part.negated, **sites, **fields_of(part, slot_of)}


def encode(
    moment: Moment,
    tests: Sequence[Part],
    effects: Sequence[Part],
    slot_of: SlotOf,
    focus: Sequence[int],
) -> book.Clause:
    """The focus is the places that the moment's sieves can judge."""
    grouped = [(test_fields(part, slot_of), part) for part in tests]
    groups = [_group(fields, part, moment, focus) for fields, part in grouped]
    clause = book.Clause(moment=moment, test_count=len(tests), effect_count=len(effects))
    ends = (sum(group <= each for group in groups) for each in range(AHEAD))
    clause.steady, clause.focused, clause.general, clause.present = ends
    for index, position in enumerate(sorted(range(len(tests)), key=groups.__getitem__)):
        clause.tests[index] = book.Test(**grouped[position][0])
    for index, part in enumerate(effects):
        clause.effects[index] = book.Effect(**fields_of(part, slot_of))
    clause.run = next(
        (run for part in effects for place in part.places if (run := _run_in(place))), 0
    )
    return clause


def _run_in(place: Word) -> int:
    """A place without the steps that follow its run of holes, or 0 if it has no run."""
    steps = place.written.split(" of ")
    later = next((n for n, step in enumerate(steps) if step in ("run-ahead", "run-behind")), None)
    if later is None:
        return 0
    depth = ((place.code & ~MANY) >> STEPS).bit_length() + 3 >> 2
    return place.code & (1 << STEPS + 4 * (depth - later)) - 1 | MANY


def _group(fields: Fields, part: Part, moment: Moment, focus: Sequence[int]) -> int:
    operation, place = fields["operation"], fields["place"]
    if part.looks_ahead:
        return AHEAD
    if operation == Check.COUNT and fields["value"] >= Count.ROUND and not fields.get("sided"):
        return STEADY
    if operation in SIEVED and place in focus:
        return OF_THE_FOCUS
    if operation == Check.COUNT and moment not in (Moment.BARRING, Moment.CONSIDERING):
        return GENERAL
    of_a_region = place & MANY and place & 255 > max(Base) and place >> STEPS == MANY >> STEPS
    return PRESENT if part.phrase.of_move or (place != NO_PLACE and not of_a_region) else GENERAL
