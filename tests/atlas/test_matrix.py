import pytest
from made_up_games import BOARD, matrix_in, write_game

from ludarchive.atlas.matrix import OTHER


@pytest.fixture
def root(empty):
    return empty.path


def test_silence_conjecture_and_drafts_attest_nothing(root):
    guess = {"questions": {"direction": {"clockwise": {"conjectured": "A guess."}}}}
    write_game(root, "Ash", BOARD, more=guess)
    write_game(root, "Box", f"{BOARD} direction=clockwise", more={"draft": True})
    matrix = matrix_in(root)
    assert list(matrix.games) == ["ash"]
    assert [id for id, each in matrix.features.items() if each.cells] == [
        "rows",
        "holes",
        "counters",
    ]


def test_a_summary_yields_to_its_quotation_and_is_no_second_voice(root):
    write_game(root, "Ash", f"{BOARD} direction=clockwise | rows=2 direction=either relay=none")
    matrix = matrix_in(root)
    direction, relay = matrix.cell("ash", "direction"), matrix.cell("ash", "relay")
    assert list(direction.attested) == ["clockwise", "either"]
    assert direction.states == ("clockwise",)
    assert relay.states == ("none",) and not relay.is_quoted("none")
    assert matrix.cell("ash", "rows").voices("2") == 1


def test_a_summary_that_its_quotation_rules_out_leaves_nothing_to_compare(root):
    denied = {"summary": "the relay is none here", "excluded": {"quotation": "So"}}
    write_game(
        root, "Ash", f"{BOARD} | relay=none", more={"questions": {"relay": {"none": denied}}}
    )
    cell = matrix_in(root).cell("ash", "relay")
    assert (list(cell.attested), cell.states) == (["none"], ())


def test_a_copy_and_its_summary_are_no_further_voices(root):
    copy = {"witness": "quotation Ash.2", "of": "quotation Ash.1", "reason": "The same words."}
    write_game(root, "Ash", BOARD, "rows=2 | rows=2", "rows=2", more={"repeats": [copy]})
    assert matrix_in(root).cell("ash", "rows").voices("2") == 2


def test_ranges_are_spelt_out_and_answers_of_a_games_own_come_last(root):
    write_game(root, "Ash", "rows=2 holes=9-10 counters=own-heap")
    write_game(root, "Box", BOARD)
    features = matrix_in(root).features
    assert features["holes"].games == {"6": ["box"], "9": ["ash"], "10": ["ash"]}
    assert list(features["counters"].games.items()) == [("4", ["box"]), (OTHER, ["ash"])]


def test_what_a_reader_is_warned_of(root):
    write_game(root, "Ash", "rows=2 holes=6-7 counters=4 | counters=5 relay=none", "rows=4")
    matrix = matrix_in(root)
    warned = {
        (id, state): caveats
        for id, feature in matrix.features.items()
        for state in feature.games
        if (caveats := feature.cells["ash"].caveats(state))
    }
    assert warned == {
        ("rows", "2"): ["records differ"],
        ("rows", "4"): ["records differ"],
        ("holes", "6"): ["one of several"],
        ("holes", "7"): ["one of several"],
        ("counters", "5"): ["against its quotation"],
        ("relay", "none"): ["summary only"],
    }


def test_one_record_never_differs_from_itself(root):
    write_game(root, "Ash", "rows=2 holes=6-7 | holes=6")
    assert matrix_in(root).cell("ash", "holes").caveats("6") == ["one of several"]
