"""A clause: read from a file, refused unless it makes sense, and said as one sentence."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import groupby, takewhile

from ...errors import LudarchiveError, unknown
from ...kernel.core.book import MAX_EFFECTS, MAX_TESTS, REGION, Act, Moment
from ...kernel.core.state import Base
from ...wording import series
from .common import SIFTING
from .phrases import AHEAD, Part, Phrasebook
from .words import tokens_of, whole_number

Path = tuple[str | int, ...]
KEYS = ("when", "if", "then", "rank")
TERMS_RANK = 50  # of the clauses that terms expand into
MAX_RANK = 99
DECIDING = (*SIFTING, Moment.TAKING)  # a clause at these has one effect, which is a verdict
NO_MOVE_AT = (
    Moment.ROUND_BEGINS,
    Moment.TURN_BEGINS,
    Moment.INSTEAD,
    Moment.NO_MOVE,
    Moment.ROUND_ENDS,
)


class ClauseError(LudarchiveError):
    """With the keys that lead from the clause to the fault."""

    def __init__(self, path: Path, message: object) -> None:
        super().__init__(str(message))
        self.path = path


@dataclass(frozen=True)
class When:
    written: str
    moment: Moment
    said: str
    about: str  # for the reference
    foresees: bool = False  # whether tests may look ahead, as they may where a move is considered


@dataclass(frozen=True)
class Clause:
    when: When
    tests: tuple[Part, ...]
    effects: tuple[Part, ...]
    rank: int  # 0 for one that only forbids or spares, and so needs none

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        return hash((self.when, self.tests, self.effects, self.rank))

    @property
    def written(self) -> dict[str, str | list[str]]:
        parts: dict[str, str | list[str]] = {
            "when": self.when.written,
            "if": [test.written for test in self.tests],
            "then": [effect.written for effect in self.effects],
            "rank": str(self.rank or ""),
        }
        return {key: value for key, value in parts.items() if value}

    @property
    def names(self) -> list[tuple[str, str]]:
        """The regions, tallies and marks that it speaks of."""
        words = (word for part in (*self.tests, *self.effects) for word in part.words)
        return list(dict.fromkeys(word.name for word in words if word.name))

    @cached_property
    def sentence(self) -> str:
        said = _with_subjects_shared(self.tests)
        step = f" (rank {self.rank})" if self.rank > 1 else ""
        if self.when.moment in DECIDING:
            said = [re.sub("^the move ", "it ", each) for each in said]
            verdict, _, further = self.effects[0].said.partition("|")
            tests = _joined([*said, *filter(None, [further])])
            text = verdict.format(
                it=self.when.said + step, tests=tests or "…", provided=tests and f" if {tests}"
            )
        else:
            tests = _joined(said)
            may = self.when.moment == Moment.INSTEAD
            effects = _joined(_with_doers(self.effects, may)) or "the player may pass"
            opening = self.when.said + ("" if may else step)
            text = ", ".join(filter(None, (opening, tests and f"if {tests}", effects)))
        return f"{text[0].upper()}{text[1:]}."


def _joined(parts: Sequence[str]) -> str:
    """A comma stands before the last “and” where the parts have their own."""
    if len(parts) > 1 and any(" and " in part or ", " in part for part in parts):
        return f"{', '.join(parts[:-1])}, and {parts[-1]}"
    return series(parts)


def _with_subjects_shared(tests: Sequence[Part]) -> list[str]:
    said = [(test.afterwards, *test.said.partition("|")) for test in tests]
    return [
        f"{'after it ' * later}{subject} {_joined([rest for *_, rest in group])}"
        for (later, subject), group in groupby(said, key=lambda each: each[:2])
    ]


def _with_doers(effects: Sequence[Part], may: bool) -> list[str]:
    parts: list[str] = []
    for by_player, group in groupby((each.said for each in effects), key=lambda s: s[0] == "~"):
        if not by_player:
            parts += ["the player may pass, whereupon " * (may and not parts) + series(group)]
        elif may and not parts:
            parts.append(f"the player may {_joined(_with_verbs_shared(group))}")
        else:
            deeds = _with_verbs_shared(group)
            # What follows a choice that may be declined is still under its “may”.
            certain = [*takewhile(lambda deed: not deed.startswith("may choose"), deeds)]
            parts.append(
                f"the player {_joined([*map(_third_person, certain), *deeds[len(certain) :]])}"
            )
    return parts


def _with_verbs_shared(deeds: Iterable[str]) -> list[str]:
    """“Take this” and then “take that” are “take this and that”. A deed has | after such a verb."""
    said: list[str] = []
    parted = (deed[1:].partition("|") for deed in deeds)
    for (verb, bar), group in groupby(parted, key=lambda each: each[:2]):
        objects = [rest for *_, rest in group]
        times = {1: "", 2: " twice"}.get(len(objects), f" {len(objects)} times")
        said.append(f"{verb} {series(objects)}" if bar else verb + times)
    return said


def _third_person(deed: str) -> str:
    verb = re.split(r"\W", deed)[0]
    irregular = {"have": "has", "may": "may", "must": "must", "pass": "passes"}
    return irregular.get(verb, f"{verb}s") + deed.removeprefix(verb)


@dataclass(frozen=True, eq=False)
class Grammar:
    """The clauses of one family."""

    whens: Sequence[When]
    tests: Phrasebook
    effects: Phrasebook
    regions: Sequence[str]  # those that its boards name
    bars: Callable[[Clause], bool]  # whether a clause that forbids can be tried ahead of the rest

    @cached_property
    def moments(self) -> dict[str, When]:
        return {" ".join(tokens_of(when.written)): when for when in self.whens}

    def read(
        self, written: object, regions: Collection[str], earlier: Sequence[Clause] = ()
    ) -> Clause:
        """Its rank is the next after the earlier clauses of its moment, unless it gives one."""
        if not isinstance(written, Mapping):
            raise ClauseError((), "A clause has “when” and “then”, and may have “if” and “rank”.")
        given = {str(key).lower(): value for key, value in written.items()}
        for key in given.keys() - {*KEYS}:
            raise ClauseError((key,), unknown("key", key, KEYS))
        when, known = self._when(given.get("when")), {*self.regions, *regions}
        tests = tuple(_parts(self.tests, "if", given, known, MAX_TESTS))
        effects = tuple(_parts(self.effects, "then", given, known, MAX_EFFECTS))
        for path, fault in _faults(when, tests, effects):
            raise ClauseError(path, fault)
        if when.moment == Moment.TAKING or (effects and act_of(effects[0]) == Act.FORBID):
            return Clause(when, tests, effects, 0)
        last = max((each.rank for each in earlier if each.when == when), default=0)
        rank = whole_number(str(given.get("rank", last + 1)).strip(), MAX_RANK)
        if not rank or rank == TERMS_RANK:
            advice = f"The terms stand at {TERMS_RANK}, so a higher one comes after them."
            raise ClauseError(("rank",), f"A rank is a number from 1 to {MAX_RANK}. {advice}")
        return Clause(when, tests, effects, rank)

    def _when(self, written: object) -> When:
        if when := self.moments.get(" ".join(tokens_of(str(written))).removeprefix("when ")):
            return when
        known = [each.written for each in self.whens]
        if written is None:
            raise ClauseError((), f"Say “when” this clause applies: {series(known, 'or')}.")
        raise ClauseError(("when",), unknown("moment", written, known))


def act_of(part: Part) -> int:
    return part.phrase.fields(*part.words)["operation"]


def forbids_outright(clause: Clause) -> bool:
    """Whether it forbids a move with no need to look ahead."""
    forbids = clause.when.moment == Moment.CONSIDERING and act_of(clause.effects[0]) == Act.FORBID
    return forbids and not any(test.looks_ahead for test in clause.tests)


def _parts(
    book: Phrasebook, key: str, given: Mapping[str, object], regions: Collection[str], most: int
) -> Iterator[Part]:
    written = given.get(key) or []
    texts = written if isinstance(written, list | tuple) else [written]
    if len(texts) > most:
        raise ClauseError((key,), f"A clause has at most {most} {book.kind}s.")
    for index, text in enumerate(texts):
        try:
            if not isinstance(text, str):
                raise LudarchiveError(f"A {book.kind} is a few words, with no colon or brackets.")
            yield _part(book, text, frozenset(regions))
        except LudarchiveError as error:
            raise ClauseError((key, index), error) from None


@lru_cache(maxsize=4096)
def _part(book: Phrasebook, text: str, regions: frozenset[str]) -> Part:
    return book.read(text, regions)


def _runs(part: Part) -> Iterator[str]:
    """The places at which a part's runs of holes begin."""
    for place in part.places:
        if run := re.search("run-(?:ahead|behind)(?: of (.*))?", place.written):
            yield _explicit(run[1] or "last")


def _explicit(place: str) -> str:
    return re.sub(r"\bhere$", "last", place).removesuffix(" of last")


def _faults(
    when: When, tests: Sequence[Part], effects: Sequence[Part]
) -> Iterator[tuple[Path, str]]:
    moment, here = when.moment, f"when “{when.written}”"
    if not effects and moment != Moment.INSTEAD:
        yield (), "Say what happens, under “then”."
    if moment in DECIDING and len(effects) > 1:
        yield ("then", 1), f"A clause has only one effect {here}."
    if effects and act_of(effects[0]) in (Act.REQUIRE, Act.AVOID) and not tests:
        yield (), "Say which moves are meant, under “if”."
    runs = {
        run
        for part in effects
        for place in part.places
        for run in re.findall("run-[ab].*", place.written)
    }
    if len(runs) > 1:
        yield ("then",), "The effects of a clause can act on only one run of holes."
    chosen = moment == Moment.CHOOSING or moment not in (*NO_MOVE_AT, Moment.CONSIDERING)
    tested = {
        _explicit(test.places[0].written) for test in tests if test.places and not test.looks_ahead
    }
    for key, parts in (("if", tests), ("then", effects)):
        for index, part in enumerate(parts):
            bases = {place.code & 255 for place in part.places if place.code & 255 < REGION}
            allowed = part.phrase.moments
            if allowed is None:
                allowed = [moment] * (key == "if" or moment not in DECIDING)
            if part.looks_ahead and moment != Moment.CONSIDERING and not when.foresees:
                yield (key, index), f"“{AHEAD}” and “would” are for when a move is considered."
            elif moment not in allowed:
                yield (key, index), f"“{part.written}” cannot be used {here}."
            elif moment in NO_MOVE_AT and (part.phrase.of_move or bases - {Base.CHOSEN}):
                yield (key, index), f"“{part.written}” speaks of a move, and there is none {here}."
            elif untested := [run for run in _runs(part) if run not in tested]:
                yield (
                    (key, index),
                    f"A run is of holes like its first. Add a test of “{untested[0]}”.",
                )
            elif Base.CHOSEN in bases and not (chosen or part.afterwards):
                yield (key, index), "Nothing has been chosen yet."
            chosen |= "choose" in part.phrase.tokens
