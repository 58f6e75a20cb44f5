"""Moves as they are written: `C` sows, `c3` places, `c2-c3` moves, `c4xc2` captures, `xc3` removes."""

import re

from ..kernel.state import Kind, kind_of, origin_of, target_of
from .boards import Board, Lines

FORMS = {
    Kind.PASS: "pass",
    Kind.SOW: "{target}",
    Kind.PLACE: "{target}",
    Kind.STEP: "{origin}-{target}",
    Kind.HOP: "{origin}x{target}",
    Kind.REMOVE: "x{target}",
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
        return typed if len(typed) == 1 else typed.lower()
    return " ".join(re.findall(r"[a-z]\d+", typed.lower())) or typed.lower()
