"""Swap each value of a term, test or effect for another: some named position must notice."""

from itertools import combinations

import pytest
from rule_cases import FAMILIES, cases_of, check

from ludarchive.errors import LudarchiveError
from ludarchive.vocabulary.family import term_of
from ludarchive.vocabulary.ruleset import VOCABULARIES, Rules

DRAWN_ONLY = "shape"
NAMES = ("mark",)  # a gap whose words are the editor's own


def fails(family, case, rules):
    """None if the rules are refused, which shows nothing about how they play."""
    try:
        parsed = Rules.parse(family, rules)
    except LudarchiveError:
        return None
    try:
        check(parsed, case)
    except (AssertionError, LudarchiveError):
        return True
    return False


def completed(vocabulary, rules):
    """Rules after a swap, without the terms that have lost their meaning and with those now needed."""
    rules = dict(rules)
    for _ in range(4):
        terms = (
            (vocabulary.terms[name], rules[name]) for name in rules.keys() & vocabulary.terms.keys()
        )
        facts = {fact for term, value in terms for fact in term.facts(term.kind.parse(value))}
        for refusal in (each for each in vocabulary.refusals if each.applies(facts)):
            needed = vocabulary.terms.get(term_of(next(iter(refusal.without), "")))
            if "means nothing" in refusal.reason or "No hole goes" in refusal.reason or not needed:
                rules.pop(term_of(refusal.given[-1]), None)
            elif needed.name not in rules:
                rules[needed.name] = needed.example or next(
                    iter(getattr(needed.kind, "sentences", ())), ""
                )
    return rules


@pytest.mark.parametrize("family", FAMILIES)
def test_every_swap_of_a_term_is_noticed(family):
    vocabulary, unnoticed = VOCABULARIES[family], []

    def notices(name, old, new):
        cases = (each for each in cases_of(family).values() if each["rules"].get(name) == old)
        swapped = ((case, completed(vocabulary, case["rules"] | {name: new})) for case in cases)
        return any(rules.get(name) == new and fails(family, case, rules) for case, rules in swapped)

    for name, term in vocabulary.terms.items():
        assert any(name in case["rules"] for case in cases_of(family).values()), name
        for one, other in combinations(getattr(term.kind, "sentences", ()), 2):
            if name != DRAWN_ONLY and not (notices(name, one, other) or notices(name, other, one)):
                unnoticed.append((name, one, other))
    assert unnoticed == []


def uses_of(family, key):
    """Each test or effect of each named position, with a way to put another in its place."""
    uses = []
    for case in cases_of(family).values():
        clauses = Rules.parse(family, case["rules"]).clauses if "clauses" in case["rules"] else {}
        for name, clause in clauses.items():
            for index, part in enumerate(clause.tests if key == "if" else clause.effects):

                def swapping(text, case=case, name=name, clause=clause, index=index):
                    written = clause.written
                    written[key][index] = text
                    rules = case["rules"] | {"clauses": case["rules"]["clauses"] | {name: written}}
                    return fails(family, case, rules)

                uses.append((part, swapping))
    return uses


def respelt(part, phrase, words):
    old = part.phrase.filled([word.written for word in part.words])
    return part.written.replace(old, phrase.filled(words))


@pytest.mark.parametrize("key", ["if", "then"])
@pytest.mark.parametrize("family", FAMILIES)
def test_every_swap_of_a_phrase_or_a_word_is_noticed(family, key):
    grammar = VOCABULARIES[family].grammar
    book = grammar.tests if key == "if" else grammar.effects
    uses = [(part, swapping) for part, swapping in uses_of(family, key) if not part.negated]
    phrases = [each for each in book.phrases if each.public]
    assert [each.pattern for each in phrases if all(part.phrase != each for part, _ in uses)] == []

    def phrase_swaps(old, new):
        for part, swapping in (use for use in uses if use[0].phrase == old):
            kept = dict(zip(old.gaps, (word.written for word in part.words), strict=True))
            words = [kept.pop(gap, book.gaps[gap].samples[0]) for gap in new.gaps]
            yield swapping(respelt(part, new, words))

    def word_swaps(gap, old, new):
        for part, swapping in uses:
            words = [word.written for word in part.words]
            for index in (
                n for n, each in enumerate(part.phrase.gaps) if (each, words[n]) == (gap, old)
            ):
                yield swapping(
                    respelt(part, part.phrase, [*words[:index], new, *words[index + 1 :]])
                )

    unnoticed = [
        (one.pattern, other.pattern)
        for one, other in combinations(phrases, 2)
        if is_unnoticed(phrase_swaps(one, other), phrase_swaps(other, one))
    ]
    gaps = {gap for phrase in phrases for gap in phrase.gaps} - {*NAMES}
    unnoticed += [
        (gap, one, other)
        for gap in sorted(gaps)
        for one, other in combinations(book.gaps[gap].samples, 2)
        if is_unnoticed(word_swaps(gap, one, other), word_swaps(gap, other, one))
    ]
    assert unnoticed == []


def is_unnoticed(*swaps):
    """Two phrases that are never allowed in one another's place cannot be mistaken for one another."""
    played = False
    for failed in (each for way in swaps for each in way):
        if failed:
            return False
        played |= failed is not None
    return played
