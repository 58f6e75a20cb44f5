"""What a game's page needs in order to put any answers together and hand them to the kernel."""

import contextlib
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product
from typing import Any

from ..errors import LudarchiveError
from ..games.game import Game
from ..games.questions import Question
from ..play.setup import fields_of
from ..reconcile.claims import TriedClaim
from ..reconcile.reconciliation import Reconciliation
from ..study.matches import MAX_MOVES, Match
from ..study.parting import BUDGET
from ..study.plan import Settings
from ..vocabulary.family import CLAUSE, Vocabulary, term_of
from ..vocabulary.patches import Portion, Values
from ..vocabulary.ruleset import (
    bits_of,
    facts_about,
    facts_given,
    filled,
    share_of_digest,
    singled_out,
)
from ..vocabulary.terms import Refusal
from .citing.speakers import Speakers

Variants = dict[str, list[Any]]
Choices = tuple[tuple[str, tuple[Any, ...]], ...]  # some terms' variants, which many games share
NO_KERNEL = {"refusals": [], "portions": [], "layouts": {"terms": [], "cases": {}}}


def game_data(
    reconciliation: Reconciliation, settings: Settings, speakers: Speakers
) -> dict[str, Any]:
    game = reconciliation.game
    variants = _variants(game)
    return {
        **(_for_the_kernel(game, variants) if game.file.family else NO_KERNEL),
        "fixed": _values(game, game.fixed, variants),
        "questions": [_question(game, each, variants) for each in game.questions.values()],
        "readings": [
            {
                "id": name,
                "title": speakers.title(name),
                "given": game.given(name),
                "follows": [each.record for each in game.follows(name)],
                "obstacle": game.reading(name).obstacle,
            }
            for name in sorted(game.readings, key=lambda name: name != game.reading().name)
        ],
        "setups": {c.id: _setup(c) for c in reconciliation.claims if c.set_up_under},
        "maxMoves": MAX_MOVES,
        "partingBudget": BUDGET,
        "matches": [_match(match) for match in settings.matches()],
    }


def _for_the_kernel(game: Game, variants: Variants) -> dict[str, Any]:
    vocabulary = game.vocabulary
    portions = (_portion(vocabulary, p, _choices(p.terms, variants)) for p in game.slots.portions)
    drawn = vocabulary.drawn_terms
    possible = (r for r in vocabulary.refusals if all(term_of(f) in variants for f in r.given))
    return {
        "bits": bits_of(game.slots),
        "refusals": [vars(each) for each in (*possible, *game.slots.refusals)],
        "portions": [each for each in portions if each["cases"]],
        "layouts": {"terms": drawn, "cases": _layouts(vocabulary, _choices(drawn, variants))},
        "names": game.slots.names
        | {"clause": [n.removeprefix(CLAUSE) for n in game.slots.clauses]},
    }


def _variants(game: Game) -> Variants:
    """The values that the game gives each term, with None for none. The page knows each by its place."""
    answers = (each.answers[name] for each in game.questions.values() for name in each.possible)
    variants: Variants = {name: [value] for name, value in game.fixed.items()}
    for name, value in (item for answer in answers for item in answer.values.items()):
        if value not in variants.setdefault(name, [None]):
            variants[name].append(value)
    return variants


def _choices(terms: Sequence[str], variants: Variants) -> Choices:
    return tuple((term, tuple(variants.get(term, [None]))) for term in terms)


def _combinations(vocabulary: Vocabulary, choices: Choices) -> Iterator[tuple[str, Values]]:
    """Each way in which some terms can stand together, with the key by which the page finds it."""
    terms = tuple(term for term, _ in choices)
    refusals = _refusals_among(vocabulary, terms)
    for chosen in product(*(enumerate(values) for _, values in choices)):
        values = {term: v for term, (_, v) in zip(terms, chosen, strict=True) if v is not None}
        judged = values.items() if refusals else ()
        facts = set[str]().union(*(facts_given(vocabulary, *item) for item in judged))
        if not any(refusal.applies(facts) for refusal in refusals):
            yield ",".join(str(place) for place, _ in chosen), values


@lru_cache(maxsize=1024)
def _refusals_among(vocabulary: Vocabulary, terms: tuple[str, ...]) -> list[Refusal]:
    named = set(terms)
    return [r for r in vocabulary.refusals if named.issuperset(map(term_of, r.given + r.without))]


@lru_cache(maxsize=1024)
def _portion(vocabulary: Vocabulary, portion: Portion, choices: Choices) -> dict[str, Any]:
    """The patches for each combination of its terms, or the reason why there are none."""
    cases: dict[str, object] = {}
    for key, values in _combinations(vocabulary, choices):
        try:
            cases[key] = filled(portion, values)
        except LudarchiveError as error:
            cases[key] = str(error)
        except KeyError:  # it lacks a term, and so is refused in any case
            continue
    return {"terms": portion.terms, "cases": {key: each for key, each in cases.items() if each}}


@lru_cache(maxsize=32)
def _layouts(vocabulary: Vocabulary, choices: Choices) -> dict[str, object]:
    layouts: dict[str, object] = {}
    for key, values in _combinations(vocabulary, choices):
        with contextlib.suppress(LudarchiveError, KeyError):  # as for a portion, which says why
            layouts[key] = vocabulary.layout(values)
    return layouts


def _question(game: Game, question: Question, variants: Variants) -> dict[str, Any]:
    answers = [
        {
            "id": answer.id,
            "says": answer.says,
            "standing": {each: game.standing(question, answer, each) for each in game.readings},
            "modelled": not answer.not_modelled,
            "essential": answer.essential,
            **_values(game, answer.values, variants),
        }
        for answer in map(question.answer, question.possible)
    ]
    entry = question.entry
    return {
        "id": question.id,
        "ask": entry.ask,
        "when": entry.when,
        "choice": entry.choice,
        "answers": answers,
    }


def _values(game: Game, values: Values, variants: Variants) -> dict[str, Any]:
    terms = [(game.vocabulary.term(name), value) for name, value in values.items()]
    return {
        "terms": list(values),
        "variants": {name: variants[name].index(value) for name, value in values.items()},
        "facts": sorted(fact for term, value in terms for fact in facts_about(term, value)),
        "marked": sorted(singled_out(game.vocabulary, values)) if values else [],
        "shares": [share_of_digest(game.vocabulary, *item) for item in values.items()],
        "sentences": {t.name: t.kind.say(value) for t, value in terms if t.name.startswith(CLAUSE)},
    }


def _setup(claim: TriedClaim) -> dict[str, list[int]]:
    assert claim.set_up_under
    return fields_of(claim.set_up_under.rules, **dict(claim.entry.start or {}))


def _match(match: Match) -> dict[str, Any]:
    return {
        "methods": [int(agent.method) for agent in match.agents],
        "budgets": [agent.budget for agent in match.agents],
        "games": match.games,
        "seed": match.seed,
        "maxMoves": match.max_moves,
    }
