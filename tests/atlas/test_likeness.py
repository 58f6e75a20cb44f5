import pytest
from made_up_games import BOARD, matrix_in, write_game

from ludarchive.atlas.likeness import Likeness


def likeness_of(root, **games):
    for name, said in games.items():
        write_game(root, name, said)
    return Likeness(matrix_in(root))


def test_a_distance_worked_by_hand(empty):
    likeness = likeness_of(empty.path, Ash=BOARD, Box=BOARD, Elm="rows=2 holes=7 counters=4")
    # Of three pairs, two differ on the holes and none on the rest: weights of 3/5, 1/5 and 1/5.
    assert [vars(each) for each in likeness.nearest("ash")] == [
        {"game": "box", "distance": pytest.approx(0.5 / 2), "compared": 3},
        {"game": "elm", "distance": pytest.approx((0.6 + 0.5) / 2), "compared": 3},
    ]
    assert likeness.nearest("elm")[0].distance == likeness.nearest("ash")[1].distance


def test_long_agreement_is_nearer_than_short_and_two_questions_give_no_distance(empty):
    full = f"{BOARD} direction=clockwise relay=sow-on"
    likeness = likeness_of(empty.path, Ash=full, Box=BOARD, Elm=full, Fir="rows=2 holes=6")
    assert [(each.game, each.compared) for each in likeness.nearest("ash")] == [
        ("elm", 5),
        ("box", 3),
    ]
    assert likeness.nearest("fir") == likeness.nearest("unheard-of") == []


def test_how_two_games_stand_on_each_question(empty):
    likeness = likeness_of(
        empty.path,
        Ash="rows=2 holes=6-7 counters=4 direction=own-zigzag relay=own-leap victory=takings",
        Box="rows=2 holes=6 counters=5 direction=own-zigzag relay=none | rows=4",
    )
    assert {each.feature.id: each.relation for each in likeness.side_by_side("ash", "box")} == {
        "rows": "agree",
        "holes": "partly",
        "counters": "differ",
        "direction": "",
        "relay": "differ",
        "victory": "",
    }
    assert likeness.nearest("ash")[0].compared == 4


def test_the_picture_keeps_two_groups_apart(empty):
    other = "rows=2 holes=9 counters=2"
    spots, share = likeness_of(empty.path, Ash=BOARD, Box=other, Elm=BOARD, Fir=other).plane()
    ash, box, elm, fir = (x for x, _ in spots.values())
    assert (ash, box) == pytest.approx((elm, fir)) and abs(ash - box) > 0.5
    assert 0.5 < share <= 1
