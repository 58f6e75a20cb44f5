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

__all__ = ["Board", "Scene", "as_svg", "as_text", "layout_of"]


def layout_of(board: Board, stores: str = "none") -> Layout:
    lay_out: Callable[..., Layout] = _DRAWINGS[type(board)].lay_out
    return lay_out(board, stores)


def as_text(board: Board, scene: Scene) -> str:
    lines = _DRAWINGS[type(board)].text(board, scene)
    marked = [f"Marked {mark}: {' '.join(sites)}" for mark, sites in scene.marks.items()]
    return "\n".join(line.rstrip() for line in (*lines, *marked))


def as_svg(board: Board, scene: Scene, description: str) -> str:
    layout = layout_of(board, scene.stores)
    width, height = round(layout.width * UNIT), round(layout.height * UNIT)
    shapes = "".join(_DRAWINGS[type(board)].shapes(board, layout, scene))
    kind = "diagram long" if layout.width > max(LONG, 2 * layout.height) else "diagram"
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" class="{kind}" role="img" width="{width}" '
        f'height="{height}" viewBox="0 0 {width} {height}" font-family="sans-serif" '
        f'text-anchor="middle"><title>{escape(description)}</title>'
        f'<rect class="wood" width="{width}" height="{height}" rx="12" fill="{WOOD}"/>{shapes}</svg>'
    )
