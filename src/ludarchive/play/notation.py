"""Moves as they are written: `C` sows, `c3` places, `c2-c3` moves, `c4xc2` captures, `xc3` removes.

Where the direction varies, `C-acw` sows anticlockwise and `C-cw` clockwise. `huff-c3` huffs.
"""

import re

from ..boards.shapes import Board, Lines
from ..kernel.core.state import Kind, kind_of, origin_of, target_of

FORMS = {
    Kind.PASS: "pass",
    Kind.SOW: "{target}",
    Kind.PLACE: "{target}",
    Kind.STEP: "{origin}-{target}",
    Kind.HOP: "{origin}x{target}",
    Kind.REMOVE: "x{target}",
    Kind.SOW_ANTICLOCKWISE: "{target}-acw",
    Kind.SOW_CLOCKWISE: "{target}-cw",
    Kind.HUFF: "huff-{target}",
}


def name_of(move: int, board: Board) -> str:
    kind = Kind(kind_of(move))
    if kind == Kind.PASS:
        return FORMS[kind]
    return FORMS[kind].format(
        origin=board.sites[origin_of(move)], target=board.sites[target_of(move)]
    )


def key_of(typed: str, board: Board) -> str:
    """What is left of a move however it is typed. A hole's letter keeps its case."""
    typed = typed.strip()
    if not isinstance(board, Lines):
        rest = typed[1:].lower().removeprefix("-")
        return typed[:1] + rest if rest in ("", "cw", "acw") else typed.lower()
    return " ".join(re.findall(r"[a-z]\d+", typed.lower())) or typed.lower()
