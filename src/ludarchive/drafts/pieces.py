"""The board and the start of a game of pieces, worked out from several findings."""

from collections.abc import Iterable
from string import ascii_lowercase

from ..boards.grids import grid_named
from ..boards.lines import Lines, coordinates, named_boards
from ..errors import LudarchiveError
from .findings import Finding, Findings

GRIDS = {
    "plain": "grid-{}",
    "alternate": "grid-{}-alquerque",
    "every": "grid-{}-diagonals",
    "dark": "dark-squares-{}",
}
NAMED_GRIDS = {"grid-5x5-alquerque": "alquerque", "grid-3x3-alquerque": "one-square"}
TRIANGLES = {
    "1": "alquerque-with-triangle",
    "2": "alquerque-with-two-triangles",
    "4": "alquerque-with-four-triangles",
}
SMALL_BOARD, LARGE_BOARD, USUAL_PIECES = "alquerque", "grid-11x11-alquerque", 12


def work_out(found: Findings) -> None:
    if "huff" in found and found.only("must-capture") == "always":
        found["huff"] = found.take("huff", "must-capture")  # the penalty is what enforces the duty
    _find_board(found)
    known = "board" in found
    pieces = found.number("pieces") or found.number("prey") or USUAL_PIECES
    if not known:
        found["board"] = Finding((SMALL_BOARD if pieces <= USUAL_PIECES else LARGE_BOARD,), ())
    board = _board_named(found["board"].values[0])
    assert board
    if "hunter" in found:
        _set_up_hunt(found, board, known)
    else:
        _set_up_equals(found, board, known, pieces)
    if known and found["board"].values[0] == "alquerque-with-triangle":
        triangle = _listed(point for point in board.sites if coordinates(point)[1] > 5)
        if "pen-triangle" in found:
            found["pen"] = found.take("pen-triangle").meaning(f"c5 {triangle}")
        if "closed-triangle" in found:
            barred = {"first": triangle, "second": ""}
            found["off-limits"] = found.take("closed-triangle").meaning({"off-limits": barred})
    if known and (centre := _centre(board)):
        if "through-centre" in found:
            found["line-through"] = found.take("through-centre").meaning(centre)
        if "opens-to-centre" in found:
            move = f"{centre[0]}{int(centre[1:]) - 1}-{centre}"
            found["first-move"] = found.take("opens-to-centre").meaning([move])


def _board_named(name: str) -> Lines | None:
    try:
        return named_boards().get(name) or grid_named(name)
    except LudarchiveError:  # too large, or too small
        return None


def _find_board(found: Findings) -> None:
    """A grid needs a size and its lines. Only a square one has no doubt about which way it lies."""
    side = found.number("side")
    if "board" in found:
        if found.only("lines") == "plain" and found.only("board") == "three-squares":
            found["board"] = found.take("board", "lines")  # “orthogonally” is along its lines
    elif "lines" in found and side:
        grids = (GRIDS[each].format(f"{side}x{side}") for each in found["lines"].values)
        names = [NAMED_GRIDS.get(name, name) for name in grids]
        if "triangles" in found:
            names = [TRIANGLES[found.only("triangles")]] if names[0] == "alquerque" else []
        if names and all(map(_board_named, names)):
            found["board"] = found.take("lines", "side", "triangles").meaning(*names)


def _set_up_equals(found: Findings, board: Lines, known: bool, pieces: int) -> None:
    if "place" in found and "layout" not in found:
        given = found.take("pieces") if "pieces" in found else Finding((), ())
        found["hand"] = given.meaning(pieces)
        return
    south = _nearest(board, pieces)
    rows = found.number("home-rows")
    if known and "pieces" in found and _fits(found.only("layout"), rows, south, board):
        given = found.take("layout", "pieces", "home-rows")
    else:
        given = Finding((), ())
    north = _turned_round(south, board)
    found["start"] = given.meaning({"start": {"first": _listed(south), "second": _listed(north)}})


def _nearest(board: Lines, pieces: int) -> list[str]:
    """South's nearest points, row by row, each from the right."""
    in_order = sorted(board.sites, key=lambda point: (coordinates(point)[1], -ord(point[0])))
    return in_order[:pieces]


def _fits(layout: str | None, rows: int, south: list[str], board: Lines) -> bool:
    """Whether the points nearest to South are just those that the text describes."""
    depth = max(coordinates(point)[1] for point in south)
    whole_rows = {*south} == {point for point in board.sites if coordinates(point)[1] <= depth}
    all_but_centre = 2 * len(south) + 1 == len(board.sites)
    if layout == "triangle":
        return all_but_centre and board.name in ("two-triangles", "two-long-triangles")
    if layout == "right-of-centre":
        return all_but_centre and not whole_rows and rows in (0, depth - 1)
    return layout == "rows" and whole_rows and rows in (0, depth)


def _set_up_hunt(found: Findings, board: Lines, known: bool) -> None:
    """Each side begins on points that the text names, or in hand."""
    numbers, start, hand, slots = {}, {}, {}, []
    for side, who, usual in (("first", "prey", USUAL_PIECES), ("second", "hunters", 1)):
        numbers[side] = found.number(who) or usual
        where = found.only(f"{who}-on")
        points = _points_called(where, board) if known else []
        if len(points) != numbers[side]:
            points = []
        start[side], hand[side] = _listed(points), numbers[side] - len(points)
        if who in found and (points or where == "hand"):
            slots += [who, f"{who}-on"]
    given = found.take(*slots) if len(slots) == 4 else Finding((), ())
    rules = {"start": start} if any(start.values()) else {}
    found["start"] = given.meaning(rules | ({"hand": hand} if any(hand.values()) else {}))


def _points_called(where: str | None, board: Lines) -> list[str]:
    """Points of the square, on a board that is a square with perhaps a triangle beyond it."""
    if board.name not in ("alquerque", "alquerque-with-triangle") and "grid" not in board.name:
        return []
    side = max(coordinates(point)[0] for point in board.sites)
    square = {point: coordinates(point) for point in board.sites if int(point[1:]) <= side}
    tests = {
        "corners": lambda place: {*place} <= {1, side},
        "edge": lambda place: bool({*place} & {1, side}),
        "centre": lambda place: {*place} == {(side + 1) / 2},
    }
    return [point for point, place in square.items() if where in tests and tests[where](place)]


def _turned_round(points: list[str], board: Lines) -> list[str]:
    """The same points as North sees them."""
    columns, rows = map(max, zip(*map(coordinates, board.sites), strict=True))
    places = map(coordinates, points)
    return [f"{ascii_lowercase[columns - column]}{rows + 1 - row}" for column, row in places]


def _centre(board: Lines) -> str | None:
    middle = board.sites[len(board.sites) // 2]
    return middle if _turned_round([middle], board) == [middle] else None


def _listed(points: Iterable[str]) -> str:
    return " ".join(sorted(points, key=lambda point: coordinates(point)[::-1]))
