"""Why a clause can never apply, where that can be seen without playing."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import reduce
from operator import and_

from ...kernel.core.book import MANY, Moment
from ...kernel.core.state import Count
from ...wording import SEATS, series
from .asking import MOMENT, YES, Ask, Subject
from .clause import DECIDING
from .facts import AFTERWARDS, Fact, Lore, Rule, Setting, common_facts, count

Facts = Mapping[Subject, Sequence[Fact]]


def doubts_about(game: Setting, lore: Lore, names: Collection[tuple[str, str]]) -> dict[str, str]:
    """The editor's clauses that can never apply, with the reasons.

    The game's rules are in the order in which they are tried. None is trusted to do anything until
    it has been found able to apply, so those that wait only on one another are found too.
    """
    shadows = {rule: why for rule in game.rules if (why := _shadow(rule, game.rules))}
    doubts = dict.fromkeys((rule for rule in game.rules if rule not in shadows), "")
    live: list[Rule] = []
    while any(rule.own for rule in doubts):
        settings = (Setting(game.terms, game.board, live, side) for side in range(2))
        facts = [_by_subject((*common_facts(each, names), *lore.facts(each))) for each in settings]
        known = len(live)
        for rule in list(doubts):
            earlier = [each for each in _before(rule, game.rules) if each in live[:known]]
            doubts[rule] = _doubt(rule, facts, [each for each in earlier if not each.closes])
            if not doubts[rule]:
                live.append(rule)
                del doubts[rule]
        if len(live) == known:
            break
    return {rule.name: why for rule, why in (doubts | shadows).items() if rule.own}


def _by_subject(facts: Iterable[Fact]) -> Facts:
    found: dict[Subject, list[Fact]] = {}
    for fact in facts:
        found.setdefault(fact.subject, []).append(fact)
    return found


def _before(rule: Rule, rules: Sequence[Rule]) -> list[Rule]:
    return [each for each in rules[: rules.index(rule)] if each.moment == rule.moment]


def _sides(rule: Rule) -> list[int]:
    """The players in whose moves it may apply, to judge by its tests of who is moving."""
    return [side for side in range(2) if rule.passing(side, count(Count.SEAT + side)) >> side & 1]


def _doubt(rule: Rule, facts: Sequence[Facts], earlier: Sequence[Rule]) -> str:
    for fact in facts[0].get(Subject(MOMENT, rule.moment), ()):
        if not fact.possible & YES:
            return f"Its moment never comes: {fact.cause}."
    done, reasons = {deed["operation"] for each in earlier for deed in each.deeds}, {}
    for side in _sides(rule) or [0]:
        reasons[SEATS[side]] = next(_impossibilities(rule, side, facts[side], done), "")
        if not reasons[SEATS[side]]:
            return ""
    if len({*reasons.values()}) == 1:
        return reasons.popitem()[1]
    return " ".join(f"For {seat}, {why}" for seat, why in reasons.items())


def _impossibilities(rule: Rule, side: int, facts: Facts, done: set[int]) -> Iterator[str]:
    for ask in (each for each in rule.asks[side] if each.some):
        alike = [each for each in rule.asks[side] if each is ask or _narrows(each, ask)]
        known = [f for f in facts.get(ask.subject, ()) if _bears_on(f, ask, rule, side, done)]
        if not _common(alike, known):
            yield _explained(alike, known)


def _narrows(other: Ask, ask: Ask) -> bool:
    same = (other.subject, other.place) == (ask.subject, ask.place)
    return same and other.every and other.test.looks_ahead == ask.test.looks_ahead


def _bears_on(fact: Fact, ask: Ask, rule: Rule, side: int, done: set[int]) -> bool:
    ahead = ask.test.looks_ahead
    if fact.at and (AFTERWARDS if ahead else rule.moment) not in fact.at:
        return False
    if fact.place not in (None, ask.place) or not done.isdisjoint(fact.until):
        return False
    return not fact.given or not rule.passing(side, *fact.given[:2], ahead) & ~fact.given[2]


def _common(asks: Iterable[Ask], facts: Iterable[Fact]) -> int:
    return reduce(and_, (*(each.passing for each in asks), *(each.possible for each in facts)), -1)


def _explained(asks: list[Ask], facts: list[Fact]) -> str:
    """With no more tests and facts than it takes."""
    for fact in [each for each in facts[::-1] if each.cause]:
        if not _common(asks, rest := [each for each in facts if each is not fact]):
            facts = rest
    for other in asks[::-1]:
        fewer = [each for each in asks if each is not other]
        if any(each.some for each in fewer) and not _common(fewer, facts):
            asks = fewer
    tests = dict.fromkeys(f"“{each.test.written}”" for each in asks)
    given = (*(each.cause for each in asks), *(each.cause for each in facts))
    causes = series(dict.fromkeys(filter(None, given)))
    verb = ("be", "both be", "all be")[min(len(tests), 3) - 1]
    return f"{series(tests)} cannot {verb} true{causes and ': '}{causes}."


def _shadow(rule: Rule, rules: Sequence[Rule]) -> str:
    """An earlier clause that asks no more than this one, and leaves it no turn."""
    if not rule.own or rule.moment in (*DECIDING, Moment.INSTEAD):
        return ""
    undisturbed = True  # whether this one finds things as the earlier one did
    for other in _before(rule, rules)[::-1]:
        if other.closes and (undisturbed or not other.asks[0]) and _implies(rule, other):
            who = f"“{other.name}”" if other.own else f"the term “{other.name}”"
            return f"Whenever it would, {who} comes first and closes the moment."
        undisturbed &= other.closes or not other.effects
    return ""


def _implies(rule: Rule, other: Rule) -> bool:
    """Whether the other's tests hold wherever this one's do. A run differs from clause to clause."""

    def follows(ask: Ask, side: int) -> bool:
        if any("run-" in place.written for place in ask.test.places):
            return False
        if any(each.test == ask.test for each in rule.asks[side]):
            return True
        single = ask.some and ask.every and not any(p.code & MANY for p in ask.test.places)
        return single and not rule.passing(side, ask.subject, ask.place) & ~ask.passing

    sides = _sides(rule)
    return bool(sides) and all(follows(ask, side) for side in sides for ask in other.asks[side])
