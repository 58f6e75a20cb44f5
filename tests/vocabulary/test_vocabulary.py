import pytest
from rule_cases import rules_of, table_of

from ludarchive.boards.lines import named_boards
from ludarchive.errors import LudarchiveError
from ludarchive.kernel.matches import RULE_BITS
from ludarchive.play import compiled
from ludarchive.vocabulary.pieces.board_kind import BoardKind
from ludarchive.vocabulary.reference import reference_markdown
from ludarchive.vocabulary.ruleset import VOCABULARIES

BASE = {family: table_of(family)["base"] for family in VOCABULARIES}
DICE = ("2 cubic dice", "2 cowries")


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


DRAWN = {"rows": None, "holes": None}
REFUSED = [
    ("sowing", {"relay": "occupied"}, "needs a value for “endless”"),
    ("sowing", {"endless": "draw"}, "means nothing without “relay”"),
    ("sowing", {"holes": 257}, "from 2 to 256"),
    ("sowing", {"rows": 4, "holes": 129}, "at most 512 holes"),
    ("sowing", {"rows": 3, "holes": 5}, "even number"),
    ("sowing", {"holes": None}, "needs “rows” and “holes”"),
    (
        "sowing",
        DRAWN | {"board": {"rows": ["b a", "A B"], "track": "A a b"}},
        "B is not on its owner's track",
    ),
    (
        "sowing",
        DRAWN | {"board": {"rows": ["b a", "A A"], "track": "A a b"}},
        "Two holes are called A",
    ),
    ("sowing", DRAWN | {"board": {"rows": ["b a", "A"], "track": "A a b"}}, "as many places"),
    ("sowing", DRAWN | {"board": {"rows": ["a", "A"], "track": "A a x"}}, "no hole “x”"),
    ("pieces", {"board": {"rings": ["a1 b1 b2"]}}, "4 points or more"),
    ("pieces", {"board": {"lines": ["a1 e5"], "places": {"a1": "5 5"}}}, "lie in the same place"),
    ("pieces", {"board": "grid-12x12", "move": "fly"}, "up to 127 points"),
    ("pieces", {"stacks": "c3*4"}, "no piece starts"),
    ("pieces", {"start": None}, "must come from"),
    ("pieces", {"start": {"first": "a1", "second": "f6"}}, "f6, which is not on the board"),
    ("pieces", {"board": ["a1 b2 c1"]}, "straight line"),
    ("sowing", {"start": "1 2 3"}, "not by both"),
    ("sowing", {"counters": None, "start": "1 2"}, "each of the 3 holes"),
    ("sowing", {"counters": None, "start": "0 0 0"}, "some counters"),
    ("sowing", {"barred-holes": "1-3"}, "no hole to sow from"),
    ("sowing", {"first-hole": 4}, "past the end"),
    ("sowing", {"capture-count": "3-2"}, "will not do"),
    ("sowing", {"capture-count": 4}, "needs a value for “count-hole”"),
    ("sowing", {"rounds": "close-holes", "round-starter": "loser"}, "close-from"),
    ("sowing", {"feed": "or-stop", "empty-row": "ends-after-move"}, "cannot be fed"),
    ("pieces", {"board": "grid-23x23"}, "from 2 to 512 points"),
    ("pieces", {"board": "grid-1x30"}, "from 2 to 26"),
    ("pieces", {"hand": {"first": 0, "second": 0}, "place": "anywhere"}, "from 1 to"),
    ("pieces", {"line": "three-wins", "line-through": "h8"}, "h8, which is not on the board"),
    ("pieces", {"reduced-to": 2}, "nothing is captured"),
    ("pieces", {"blocked": "hunter-loses"}, "no “hunter”"),
    ("race", {"dice": "6 cowries"}, "needs a value for “bias”"),
    ("race", {"bias": "40%"}, "“bias” means nothing"),
    ("race", {"dice": "4 cowries", "bias": "1 2 3"}, "is for 3 faces"),
    ("race", {"dice": "4 cowries", "bias": "100%"}, "is no bias"),
    ("race", {"dice": "2 cubic dice"}, "needs a value for “dice-use”"),
    ("race", {"dice": "4 cowrys"}, "Did you mean “cowrie"),
    ("race", {"dice": "13 coins"}, "from 1 to 12"),
    ("race", {"dice": "2 long dice"}, "Give the faces"),
    ("race", {"dice": "1 stick marked 1 2"}, "counts nothing"),
    ("race", {"dice": "6 cubic dice", "dice-use": "total"}, "more than 256 ways"),
    ("race", {"dice": "2 dice marked 1 40", "dice-use": "total"}, "at most 63"),
    ("race", {"values": {7: 1}}, "No throw is counted by “7”"),
    ("race", {"values": {"six": 1}}, "is no throw"),
    ("race", {"doubles": "twice"}, "means nothing"),
    ("race", {"again-on": 6}, "further-throws"),
    ("race", {"track": "1-13"}, "no square “13”"),
    ("race", {"track": "1 2 1 2 1 2 1 2 1"}, "more than 4 times"),
    ("race", {"board": "squares-4x4", "track": "a1-b3"}, "no straight run"),
    (
        "race",
        {"board": {"squares": "a1-c1 a2"}, "track": {"own": "a1-b1"}},
        "No square lies for North",
    ),
    ("race", {"board": {"places": {1: "0 0", 2: "0.5 0"}}}, "overlap"),
    ("race", {"board": "ring-999"}, "from 2 to 508"),
    ("race", {"board": "cross-3x12"}, "at most 26"),
    ("race", {"track": "1-6", "start": {"own": "9"}}, "9, which is not on that side's track"),
    ("race", {"hand": 100}, "at most 99 pieces"),
    ("race", {"hand": None}, "must come from"),
    ("race", {"entry": None}, "need a value for “entry”"),
    ("race", {"safe": "13", "on-safe": "shared"}, "no square “13”"),
    ("race", {"finish": "round-again"}, "could ever come off"),
    ("race", {"track": "1-6", "branches": ["7 8 3"], "branching": "in-passing"}, "starts from 7"),
    ("race", {"branches": ["2 4", "2 5"], "branching": "in-passing"}, "Two ways lead on from 2"),
    (
        "race",
        {"values": {6: 20}, "branches": ["2 1"], "branching": "in-passing"},
        "too many ways for a move of more than",
    ),
]


@pytest.mark.parametrize(("family", "changes", "reason"), REFUSED)
def test_senseless_rules_are_refused_with_the_reason(family, changes, reason):
    with pytest.raises(LudarchiveError, match=reason):
        rules_of(family, BASE[family], changes)


@pytest.mark.parametrize("vocabulary", VOCABULARIES.values(), ids=VOCABULARIES)
def test_refusals_and_rule_bits_name_only_what_exists(vocabulary):
    facts = {f"{name}{mark}" for name in vocabulary.terms for mark in ("", "?")}
    for term in vocabulary.terms.values():
        values = getattr(term.kind, "sentences", DICE if term.name == "dice" else ())
        facts |= {fact for value in values for fact in term.facts(term.kind.parse(value))}
    assert {fact for each in vocabulary.refusals for fact in each.given + each.without} <= facts
    assert vocabulary.bits.keys() <= vocabulary.terms.keys()
    assert max(vocabulary.bits.values()) < RULE_BITS


@pytest.mark.parametrize(
    ("name", "points", "lines"),
    [
        ("grid-5x6", 30, 11),
        ("grid-3x3-diagonals", 9, 12),
        ("grid-9x9-alquerque", 81, 32),
        ("dark-squares-12x12-mirrored", 72, 21),
        ("squares-22x22-diagonals", 484, 126),
        ("circles-3x6", 19, 3),
        ("two-squares", 16, 12),
        ("alquerque-with-triangle", 31, 18),
        ("alquerque-with-two-triangles", 37, 20),
        ("alquerque-with-four-triangles", 49, 24),
        ("two-long-triangles", 19, 9),
        ("triangle", 10, 6),
        ("triangle-with-rectangle", 23, 10),
        ("cross", 33, 14),
        ("cross-with-diagonals", 33, 20),
    ],
)
def test_boards_by_name(name, points, lines):
    board = BoardKind().parse(name)
    assert (len(board.sites), len(board.lines)) == (points, lines)


def test_a_grid_is_the_same_board_under_any_name():
    kind = BoardKind()
    assert kind.identify(kind.parse("grid-5x5-alquerque")) == kind.identify(kind.parse("alquerque"))


def test_the_reference_has_every_term_sentence_and_board():
    page = reference_markdown()
    for vocabulary in VOCABULARIES.values():
        for term in vocabulary.terms.values():
            assert f"#### `{term.name}`" in page
            assert all(said in page for said in getattr(term.kind, "sentences", {}).values())
    assert all(f"### `{name}`" in page for name in named_boards())
    for grammar in (each.grammar for each in VOCABULARIES.values()):
        phrases = (
            each for each in (*grammar.tests.phrases, *grammar.effects.phrases) if each.public
        )
        assert all(
            f"`{each.filled([gap.upper() for gap in each.gaps])}`" in page for each in phrases
        )
        assert all(f"`{each.written}`" in page for each in grammar.whens)
