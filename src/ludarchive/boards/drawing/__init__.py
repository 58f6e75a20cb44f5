"""A board drawn as text for the terminal, as SVG for a notebook or paper, or laid out for the page."""

from collections.abc import Callable
from html import escape
from typing import Any

from ..holes import Holes
from ..lines import Lines
from ..tracks import Course
from . import courses, holes, points
from .scene import UNIT, WOOD, Layout, Scene

Board = Holes | Lines | Course
LONG = 14  # sites across, beyond which a diagram is too small to read beside text
_DRAWINGS: dict[type, Any] = {Holes: holes, Lines: points, Course: courses}

__all__ = ["Board", "Scene", "as_svg", "as_text", "blank_sheets", "layout_of"]


def layout_of(board: Board, stores: str = "none") -> Layout:
    lay_out: Callable[..., Layout] = _DRAWINGS[type(board)].lay_out
    return lay_out(board, stores)


def as_text(board: Board, scene: Scene) -> str:
    lines = _DRAWINGS[type(board)].text(board, scene)
    marked = [f"Marked {mark}: {' '.join(sites)}" for mark, sites in scene.marks.items()]
    return "\n".join(line.rstrip() for line in (*lines, *marked))


def as_svg(board: Board, scene: Scene, description: str) -> str:
    layout = layout_of(board, scene.stores)
    kind = "diagram long" if _is_long(layout) else "diagram"
    return _svg(board, layout, scene, description, kind)


def blank_sheets(board: Board, scene: Scene, description: str) -> list[str]:
    """An empty board for paper. Long rows of holes come in parts of one size, to be joined."""
    layout = layout_of(board, scene.stores)
    is_cut = isinstance(board, Holes) and _is_long(layout)
    parts = list(holes.parts(layout)) if is_cut else [layout]
    kind = "diagram wide" if parts[0].width > parts[0].height else "diagram"
    return [
        _svg(board, part, scene, description + f", part {number} of {len(parts)}" * is_cut, kind)
        for number, part in enumerate(parts, 1)
    ]


def _is_long(layout: Layout) -> bool:
    return layout.width > max(LONG, 2 * layout.height)


def _svg(board: Board, layout: Layout, scene: Scene, description: str, kind: str) -> str:
    width, height = round(layout.width * UNIT), round(layout.height * UNIT)
    shapes = "".join(_DRAWINGS[type(board)].shapes(board, layout, scene))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" class="{kind}" role="img" width="{width}" '
        f'height="{height}" viewBox="0 0 {width} {height}" font-family="sans-serif" '
        f'text-anchor="middle"><title>{escape(description)}</title>'
        f'<rect class="wood" width="{width}" height="{height}" rx="12" fill="{WOOD}"/>{shapes}</svg>'
    )
