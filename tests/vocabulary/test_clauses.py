"""Clauses as an editor meets them: read, mistyped, doubted, cited and counted."""

import pickle

import pytest
from rule_cases import rules_of, table_of

from ludarchive.errors import LudarchiveError
from ludarchive.play.position import start
from ludarchive.vocabulary.count_kinds import RowsKind

TAKE = {"when": "a lap ends", "if": ["last holds 3"], "then": ["take last"]}


def sowing(**clauses):
    return rules_of("sowing", table_of("sowing", "phrases")["base"], {"clauses": clauses})


@pytest.mark.parametrize(
    ("changes", "sentence"),
    [
        ({}, "When a lap ends, if the last hole holds 3 counters, the player takes the last hole."),
        (
            {"rank": 7},
            "When a lap ends (rank 7), if the last hole holds 3 counters, the player takes the last hole.",
        ),
        (
            {"then": ["may choose an occupied hole in opponent-row", "take chosen"]},
            "When a lap ends, if the last hole holds 3 counters, the player may choose an occupied "
            "hole in the opponent's row and take the chosen hole.",
        ),
        (
            {"if": [], "then": "may choose a hole in opposite"},
            "When a lap ends, the player may choose the hole opposite.",
        ),
        (
            {"if": [], "then": "choose a hole in own-row"},
            "When a lap ends, the player chooses a hole in the player's row.",
        ),
        (
            {"if": [], "then": ["move 1 from own takings to own-row"] * 2},
            "When a lap ends, the player moves 1 counter from their takings to each hole of the "
            "player's row twice.",
        ),
        (
            {"if": [], "then": "move 1 from opponent-row to last"},
            "When a lap ends, the player moves 1 counter from each hole of the opponent's row to "
            "the last hole.",
        ),
    ],
)
def test_a_clause_is_one_sentence(changes, sentence):
    assert sowing(capture=TAKE | changes).clauses["capture"].sentence == sentence


def test_a_long_layout_is_said_in_runs():
    assert RowsKind().say(((2,) * 14 + (0, 1, 1),) * 2) == (
        "From each player's left, nearest row first, the holes begin with 2 (14 times), 0, 1 and 1 "
        "counters."
    )


def test_a_clause_lights_only_when_it_acts():
    position = start(sowing(capture=TAKE))
    assert "clause:capture" in position.play("A").last_move.rules
    assert (
        "clause:capture"
        not in start(sowing(capture=TAKE | {"if": "last holds 9"})).play("A").last_move.rules
    )


def test_the_digest_holds_the_rank_and_not_the_spelling():
    other = TAKE | {"then": ["take opposite"]}
    assert sowing(one=TAKE, other=other).digest != sowing(other=other, one=TAKE).digest
    assert sowing(one=TAKE).digest == sowing(one=TAKE | {"if": "Last  holds 3"}).digest
    for typed, meant in (("3 or more", "at least 3"), ("3 or fewer", "at most 3")):
        one, other = (sowing(one=TAKE | {"if": f"last holds {n}"}) for n in (typed, meant))
        assert one.digest == other.digest


def test_a_number_that_is_too_great_is_named_as_the_cause():
    with pytest.raises(LudarchiveError, match="at most 27"):
        sowing(capture=TAKE | {"if": "last holds 90"})
    assert sowing(capture=TAKE | {"if": "last holds 27"}).clauses


def test_two_clauses_of_one_rank_are_refused():
    with pytest.raises(LudarchiveError, match="rank"):
        sowing(one=TAKE | {"rank": 3}, other=TAKE | {"rank": 3, "then": "take opposite"})


def test_rules_with_clauses_can_be_sent_to_a_cluster():
    rules = sowing(capture=TAKE)
    sent = pickle.loads(pickle.dumps(rules))
    assert (sent.digest, start(sent).play("A").taken) == (rules.digest, (3, 0))


def test_a_verb_before_a_comma_takes_its_ending():
    seizing = sowing(capture=TAKE | {"then": "seize opposite"}).clauses["capture"]
    assert "the player captures, to sow again, the hole opposite" in seizing.sentence
