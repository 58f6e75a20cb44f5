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
]


@pytest.mark.parametrize(("family", "changes", "reason"), REFUSED)
def test_senseless_rules_are_refused_with_the_reason(family, changes, reason):
    with pytest.raises(LudarchiveError, match=reason):
        rules_of(family, BASE[family], changes)


@pytest.mark.parametrize("vocabulary", VOCABULARIES.values(), ids=VOCABULARIES)
def test_refusals_and_rule_bits_name_only_what_exists(vocabulary):
    facts = {f"{name}{mark}" for name in vocabulary.terms for mark in ("", "?")}
    for term in vocabulary.terms.values():
        facts |= {f"{term.name}={value}" for value in getattr(term.kind, "sentences", ())}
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
