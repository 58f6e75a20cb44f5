"""Finding the clauses of some rules that can never apply, beside those that their terms stand for."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from ..kernel.core.book import Moment
from .clauses.asking import Ask, among, asks_of
from .clauses.clause import TERMS_RANK
from .clauses.doubts import doubts_about
from .clauses.facts import Rule, Setting
from .clauses.phrases import Part
from .family import CLAUSE, Expansion, Vocabulary
from .patches import Values
from .slots import expanded, sites_of, terms_of


def idle_clauses(vocabulary: Vocabulary, values: Values) -> dict[str, str]:
    """By their bare names, with the reasons."""
    clauses = {n.removeprefix(CLAUSE): each for n, each in values.items() if n.startswith(CLAUSE)}
    ranks = {
        Rule(n, c.when.moment, c.effects, _asks(vocabulary, c.tests, values, n), own=True): c.rank
        for n, c in clauses.items()
    }
    for each in vocabulary.expansions:
        given = tuple((term, values[term]) for term in terms_of(vocabulary, each) if term in values)
        ranks |= dict.fromkeys(_rules_for(vocabulary, each, given), TERMS_RANK)
    terms = {n: v for n, v in values.items() if ":" not in n and vocabulary.term(n).is_on(v)}
    game = Setting(terms, vocabulary.board_of(values), sorted(ranks, key=ranks.__getitem__), 0)
    names = {name for clause in clauses.values() for name in clause.names}
    return doubts_about(game, vocabulary.lore, names)


@lru_cache(maxsize=1024)
def _rules_for(
    vocabulary: Vocabulary, expansion: Expansion, given: tuple[tuple[str, Any], ...]
) -> list[Rule]:
    values = dict(given)
    return [
        Rule(
            (each.uses.split() or expansion.terms)[0],
            Moment.CONSIDERING if each.moment == Moment.BARRING else each.moment,
            effects,
            _asks(vocabulary, tests, values, ""),
            own=False,
        )
        for each, tests, effects in expanded(vocabulary, expansion, values)
    ]


def _asks(
    vocabulary: Vocabulary, tests: Sequence[Part], values: Values, user: str
) -> list[list[Ask]]:
    def sites(region: str, side: int) -> int:
        part = set(sites_of(vocabulary, region, values, user)[side])
        return among(n for n, site in enumerate(vocabulary.board_of(values).sites) if site in part)

    gauges = vocabulary.lore.gauges
    return [[ask for t in tests for ask in asks_of(t, side, sites, gauges)] for side in range(2)]
