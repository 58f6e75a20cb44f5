"""A board set up by hand, as it is written in a claim or a test.

Each side is one line: the counters in its holes from A or a onwards, or the points of its pieces
with K before a king's.
"""

import re
from collections.abc import Mapping

from ..boards.shapes import Board, Lines, Rows
from ..errors import LudarchiveError, unknown
from ..kernel.core.state import Holder
from ..kernel.pieces.board import belongs_to, is_king, man_of
from ..kernel.pieces.table import KING
from ..vocabulary.ruleset import Rules
from ..wording import count, spelt

MAX_COUNTERS = 9999


def cells_of(board: Board, first: str, second: str) -> list[int]:
    if isinstance(board, Rows):
        return [*_row(board, first), *_row(board, second)]
    cells = dict.fromkeys(board.sites, 0)
    for side, text in enumerate((first, second)):
        for word in text.lower().replace(",", " ").split():
            crowned = re.fullmatch(r"k[a-z]\d+", word)
            point = word[1:] if crowned else word
            if point not in cells:
                raise LudarchiveError(unknown("point", point, cells))
            if cells[point]:
                raise LudarchiveError(f"Two pieces stand on {point}.")
            cells[point] = man_of(side) | (KING if crowned else 0)
    return list(cells.values())


def _row(board: Rows, text: str) -> list[int]:
    words = text.replace(",", " ").split()
    if len(words) != board.holes or not all(re.fullmatch("[0-9]{1,4}", word) for word in words):
        wanted = count(board.holes, "number")
        raise LudarchiveError(f"“{text}” is no row: give {wanted}, each up to {MAX_COUNTERS}.")
    return [int(word) for word in words]


def holders_of(rules: Rules, changed: Mapping[str, str]) -> dict[int, Holder]:
    """Holes that are not as at the start, such as {"F": "closed", "b": "owned-by-south"}."""
    sites, known = rules.board.sites, {spelt(holder): holder for holder in Holder}
    holders = {}
    for hole, name in changed.items():
        if hole not in sites:
            raise LudarchiveError(unknown("hole", hole, sites))
        if name not in known:
            raise LudarchiveError(unknown("holder", name, known))
        if rules.values.get("owning" if name.startswith("owned") else "rounds", "none") == "none":
            raise LudarchiveError(f"Under these rules no hole becomes “{name}”.")
        holders[sites.index(hole)] = known[name]
    if len(sites) - list(holders.values()).count(Holder.CLOSED) < 2:
        raise LudarchiveError("At least two holes must be open.")
    return holders


def side_text(board: Board, cells: tuple[int, ...], side: int) -> str:
    if isinstance(board, Lines):
        return " ".join(
            ("K" if is_king(piece) else "") + point
            for point, piece in zip(board.sites, cells, strict=True)
            if belongs_to(piece, side)
        )
    return " ".join(map(str, cells[side * board.holes : (side + 1) * board.holes]))
