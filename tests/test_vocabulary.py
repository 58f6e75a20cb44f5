import pytest
from rule_cases import rules_of, table_of

from ludarchive.errors import LudarchiveError
from ludarchive.rules import compiled
from ludarchive.rules.ruleset import VOCABULARIES
from ludarchive.rules.terms import Choice

BASE = {family: table_of(family)["base"] for family in VOCABULARIES}


@pytest.mark.parametrize("family", VOCABULARIES)
def test_every_term_and_value_has_a_named_position(family):
    cases = table_of(family)["cases"].values()
    tried = {(term, str(v)) for case in cases for term, v in case["rules"].items() if v is not None}
    terms = VOCABULARIES[family].terms
    assert terms.keys() - {term for term, _ in tried} == set()
    choices = {name: term.kind for name, term in terms.items() if isinstance(term.kind, Choice)}
    assert {(name, value) for name in choices for value in choices[name].codes} - tried == set()


def test_the_compiled_kernel_is_not_stale():
    assert compiled.source_digest() in compiled.MANIFEST.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("game", "reading", "digest"),
    [
        ("andada", "source", "45c5fb407143"),
        ("felli", "ludii", "2315f8ab97db"),
        ("fetach", "source", "04d6285b610c"),
        ("fettas", "source", "6a6c7f9f0a3b"),
    ],
)
def test_digests_outlive_a_growing_vocabulary(founding, game, reading, digest):
    assert founding.game(game).reading(reading).digest == digest


REFUSED = [
    ("sowing", {"relay": "occupied"}, "needs a value for “endless”"),
    ("sowing", {"endless": "draw"}, "means nothing without “relay”"),
    ("sowing", {"holes": 27}, "from 2 to 26"),
    ("pieces", {"start": None}, "must come from"),
    ("pieces", {"start": {"first": "a1", "second": "f6"}}, "f6, which is not on the board"),
    ("pieces", {"board": ["a1 b2 c1"]}, "straight line"),
]


@pytest.mark.parametrize(("family", "changes", "reason"), REFUSED)
def test_senseless_rules_are_refused_with_the_reason(family, changes, reason):
    with pytest.raises(LudarchiveError, match=reason):
        rules_of(family, BASE[family], changes)
