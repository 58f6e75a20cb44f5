"""Boards drawn for paper."""

from xml.etree import ElementTree

import pytest
from rule_cases import rules_of, table_of

from ludarchive.boards.drawing import Scene, blank_sheets, layout_of


def board_of(family, **changes):
    return rules_of(family, table_of(family)["base"], changes).board


def in_sight(sheet, kind):
    """Of the shapes of some class, those that the sheet shows."""
    shapes = [each for each in sheet if kind in each.get("class", "").split()]
    return [s for s in shapes if 0 < float(s.get("x") or s.get("cx")) < int(sheet.get("width"))]


@pytest.mark.parametrize(
    ("holes", "stores", "hollows"),
    [
        (12, "none", [24]),
        (15, "none", [16, 14]),
        (26, "none", [18, 18, 16]),
        (16, "right", [17, 17]),
    ],
)
def test_long_rows_print_in_parts_of_one_size_with_each_hole_once(holes, stores, hollows):
    board = board_of("sowing", holes=holes)
    drawn = blank_sheets(board, Scene(stores=stores), "A board")
    sheets = [ElementTree.fromstring(each) for each in drawn]
    assert [len(in_sight(each, "hollow")) for each in sheets] == hollows
    assert len({each.get("viewBox") for each in sheets}) == 1
    names = [label.text for each in sheets for label in in_sight(each, "label")]
    assert [name for name in names if name.isupper()] == list(board.sides[0])


def test_the_paper_is_turned_to_suit_the_board():
    (wide,) = blank_sheets(board_of("race"), Scene(), "A board")
    (tall,) = blank_sheets(board_of("race", board="squares-3x8", track="a1-a8"), Scene(), "A board")
    assert 'class="diagram wide"' in wide and 'class="diagram"' in tall


def test_a_rows_number_of_two_digits_is_clear_of_the_edge():
    layout = layout_of(board_of("race", board="cross-3x8", track="j1-j8"))
    (x,) = (x for name, x, _ in layout.labels if name == "19")
    assert x > 0.7 * layout.lettering
