"""A region's outline as a small picture that needs no script."""

import math
from html import escape

from ..archive.outlines import Outline

SIZE = 300


def outline_svg(outline: Outline) -> str:
    rings = [ring for polygon in outline.rings() for ring in polygon]
    longitudes, latitudes = zip(*(point for ring in rings for point in ring), strict=True)
    squeeze = math.cos(math.radians((min(latitudes) + max(latitudes)) / 2))
    # A region that straddles the 180th meridian is drawn in one piece.
    turn = 360 if max(longitudes) - min(longitudes) > 180 else 0
    shapes = [[((x + turn * (x < 0)) * squeeze, -y) for x, y in ring] for ring in rings]
    xs, ys = zip(*(point for shape in shapes for point in shape), strict=True)
    left, top = min(xs), min(ys)
    scale = SIZE / max(max(xs) - left, max(ys) - top)
    path = "".join(
        "M" + "L".join(f"{(x - left) * scale:.0f} {(y - top) * scale:.0f}" for x, y in shape) + "Z"
        for shape in shapes
    )
    box = f"-2 -2 {(max(xs) - left) * scale + 4:.0f} {(max(ys) - top) * scale + 4:.0f}"
    label = escape(f"The outline of {outline.name}")
    return f'<svg class="outline" role="img" aria-label="{label}" viewBox="{box}"><path d="{path}"/></svg>'
