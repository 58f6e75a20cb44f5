from xml.etree import ElementTree

import pytest
from rule_cases import rules_of, table_of

from ludarchive.api.wrapper import unwrap
from ludarchive.errors import LudarchiveError
from ludarchive.play.position import set_up, start

BASE = {family: table_of(family)["base"] for family in ("sowing", "pieces")}
SOWING = rules_of("sowing", BASE["sowing"], {})
PIECES = rules_of("pieces", BASE["pieces"], {"capture": "hop", "capture-directions": "any"})


def classes_in(position):
    return [shape.get("class") for shape in ElementTree.fromstring(position.as_svg())]


def test_playing_leaves_a_position_as_it_was(kernel):
    before = start(SOWING)
    after = before.play("A", "a")
    assert (before, before.moves, before.last_move) == (start(SOWING), (), None)
    assert after.moves == ("A", "a")
    assert len({before, after, before.play("A a")}) == 2


@pytest.mark.parametrize("typed", ["c2xc4", "C2XC4", "c2-c4", "c2c4", "c2:c4"])
def test_a_move_is_known_however_it_is_typed(typed):
    assert set_up(PIECES, "c2", "c3 e5").play(typed).moves == ("c2xc4",)


@pytest.mark.parametrize(
    ("attempt", "message"),
    [
        (lambda: start(SOWING).play("a"), "South can play A, B or C"),
        (lambda: set_up(PIECES, "c2", "c3").play("c2xc4 c4-c5"), "The game is over. South wins"),
        (lambda: set_up(SOWING, "1 2", "1 2 3"), "give 3 numbers"),
        (lambda: set_up(PIECES, "a1", "a1"), "Two pieces"),
        (lambda: set_up(PIECES, "Ka1", "a2"), "no kings"),
        (lambda: set_up(PIECES, "a1", "a2", hand=(1, 1)), "no pieces in hand"),
        (lambda: start(SOWING).perft(0), "depth must be"),
    ],
)
def test_mistakes_are_explained(attempt, message):
    with pytest.raises(LudarchiveError, match=message):
        attempt()


def test_a_move_reports_what_happened(kernel):
    report = start(SOWING).play("C").last_move
    assert report.events == (("lift", "C", 2), ("drop", "a", 1), ("drop", "b", 1))
    assert report.rules == ("direction", "sow")


def test_holes_are_drawn():
    position = set_up(SOWING, "1 0 12", "3 0 0")
    assert str(position).splitlines() == [
        "       c  b  a",
        "North  0  0  3",
        "South  1  0 12",
        "       A  B  C",
        "South to move.",
    ]
    assert [classes_in(position).count(each) for each in ("hollow", "counter", "count")] == [
        6,
        4,
        1,
    ]


def test_lines_are_drawn():
    position = start(PIECES)
    assert str(position).splitlines()[:2] == [" 5  .---.---.---.---o", "    | \\ | / | \\ | / |"]
    assert [classes_in(position).count(each) for each in ("point", "stone side-0")] == [23, 1]


ROUNDS = {"rounds": "close-holes", "close-from": "right", "round-starter": "loser"}
OWNING = {"owning": "last-hole", "owning-count": 3, "owning-row": "either"}
STORES = {"stores": "right", "last-in-store": "ends-turn"}
ELABORATE = rules_of("sowing", BASE["sowing"], ROUNDS | OWNING | STORES)


def test_stores_and_holders_are_drawn():
    holes = {"B": "owned-by-north", "C": "closed", "a": "south"}
    position = set_up(ELABORATE, "1 4 0", "3 0 2", taken=(7, 12), holes=holes)
    assert str(position).splitlines()[:4] == [
        "             c  b  a",
        "North  [12]  2  0 s3",
        "South        1 N4  # [7]",
        "             A  B  C",
    ]
    expected = {"hollow store side-0", "holder closed", "holder south", "holder owned-by-north"}
    assert expected <= set(classes_in(position))
    assert position != set_up(ELABORATE, "1 4 0", "3 0 2", taken=(7, 12), holes={"a": "south"})


def test_a_chequered_board_is_drawn_as_squares(founding):
    position = unwrap(founding.game("english-draughts")).reading().start()
    assert "shading" in classes_in(position)
    assert "/" not in str(position)


def test_a_move_that_ends_a_round_reports_what_it_captured(kernel):
    after = set_up(ELABORATE, "0 0 1", "0 0 0", taken=(5, 6)).play("C")
    assert (after.round, after.taken, after.last_move.captured) == (2, (0, 0), 1)


def test_a_direction_is_known_however_it_is_typed():
    position = start(rules_of("sowing", BASE["sowing"], {"direction": "either"}))
    assert position.play("A-CW aacw").moves == ("A-cw", "a-acw")


@pytest.mark.parametrize(
    ("rules", "holes", "message"),
    [
        (SOWING, {"A": "closed"}, "no hole becomes"),
        (ELABORATE, {"A": "closed"}, "holds no counters"),
        (ELABORATE, dict.fromkeys("BCabc", "closed"), "two holes must be open"),
    ],
)
def test_impossible_holes_are_refused(rules, holes, message):
    with pytest.raises(LudarchiveError, match=message):
        set_up(rules, "1 0 0", "0 0 0", holes=holes)


def test_points_that_a_rule_singles_out_are_marked():
    position = start(
        rules_of("pieces", BASE["pieces"], {"off-limits": {"first": "b5 c5", "second": ""}})
    )
    assert str(position).splitlines()[0] == " 5  .---+---+---.---o"
    assert classes_in(position).count("marked") == 2
