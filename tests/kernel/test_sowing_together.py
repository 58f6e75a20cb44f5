"""Both players sowing at once, against a plain simulation and with choices on the way."""

from itertools import product

import pytest
from rule_cases import rules_of, table_of

from ludarchive.play.position import set_up, start

OPENING = {"open": {"when": "a round begins", "then": "sow together"}}


def rules(clauses=(), **terms):
    base = table_of("sowing", "phrases")["base"]
    return rules_of(
        "sowing",
        base,
        {"relay": "occupied", "endless": "draw", "clauses": OPENING | dict(clauses)} | terms,
    )


def raced(cells, holes):
    """The board afterwards, and who finishes first."""
    hands, finished = [], []
    for hole in holes:
        hands.append(cells[hole])
        cells[hole] = 0
    while len(finished) < 2:
        for side in (side for side in range(2) if side not in finished):
            holes[side] = hole = (holes[side] + 1) % len(cells)
            cells[hole] += 1
            hands[side] -= 1
            if hands[side] == 0 and cells[hole] == 1:
                finished.append(side)
            elif hands[side] == 0:
                hands[side], cells[hole] = cells[hole], 0
    return cells, finished[0]


@pytest.mark.parametrize("counters", [3, 4])
def test_every_pair_of_opening_holes_goes_as_in_a_plain_simulation(counters):
    first = start(rules(holes=6, counters=counters))
    for south, north in product(range(6), repeat=2):
        after = first.play("ABCDEF"[south], "abcdef"[north])
        cells, leader = raced([counters] * 12, [south, 6 + north])
        assert (list(after.cells), after.mover) == (cells, ("first", "second")[leader])
        assert after.play(after.legal_moves[0]).cells != after.cells  # they now take turns


def each_turn(clause):
    always = {"open": {"when": "a turn begins", "then": "sow together"}, "other": clause}
    return set_up(rules(always, relay=None, endless=None), "1 0 0 2", "3 0 0 0")


def test_a_choice_stops_both_and_the_others_counters_wait_in_hand():
    choosing = {
        "when": "a lap ends",
        "if": "the player is South",
        "then": ["choose an occupied hole in own-side", "take chosen"],
    }
    waiting = each_turn(choosing).play("A a")
    assert (waiting.legal_moves, waiting.hand) == (["B", "D"], (0, 3))
    assert "Both sow at once" in str(waiting)
    after = waiting.play("D")
    assert (after.cells, after.taken, after.hand) == ((0, 1, 0, 0, 0, 1, 1, 1), (2, 0), (0, 0))


def test_a_player_who_moves_again_is_still_racing():
    again = {"when": "a move ends", "if": "origin is in own-left-end", "then": "move again"}
    racing = each_turn(again).play("A a")
    assert (racing.mover, racing.hand) == ("first", (0, 3))
    assert racing.play("B").mover == "second"  # South has finished, and North earns a move too


def test_what_is_lifted_when_play_stops_is_not_lost():
    end = each_turn({"when": "a lap ends", "then": "stop play"}).play("A a")
    assert (end.taken, end.hand, end.outcome().result) == ((3, 3), (0, 0), "draw")


def test_positions_differ_by_the_move_that_has_been_chosen():
    first = start(rules())
    assert first.play("A") != first.play("B")
    assert first.play("A") == first.play("A")
