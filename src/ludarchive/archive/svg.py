"""An SVG is drawn, and only its pixels are kept, so that none of its scripts or links is published."""

import re
import tempfile
from pathlib import Path
from xml.etree import ElementTree

from PIL import ImageFont
from resvg_py import svg_to_bytes

from .problems import fault
from .text import MEGABYTE

MAX_MEGABYTES = 16
START = re.compile(rb"(?s)(\xef\xbb\xbf|\xff\xfe|\xfe\xff)?\s*(?=<).*?<(\w+:)?svg\b")


def is_svg(data: bytes) -> bool:
    return bool(START.match(data[:8192].replace(b"\0", b"")))


def drawn(data: bytes, file: object, side: int) -> bytes:
    """As a PNG whose longer side has so many pixels."""
    if len(data) > MAX_MEGABYTES * MEGABYTE:
        raise fault(file, None, "too-large", f"An SVG may have up to {MAX_MEGABYTES} MB.")
    try:
        root = ElementTree.fromstring(data)
        if lacks := next(filter(None, map(_beyond_drawing, root.iter())), ""):
            raise ValueError(lacks)
        # Letters in a font that this computer lacks would be left out, so Pillow's stands by.
        font = ImageFont.load_default(12)
        assert isinstance(font, ImageFont.FreeTypeFont)
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "font").write_bytes(font.font_bytes)
            return svg_to_bytes(
                ElementTree.tostring(root, "unicode"),
                width=side,
                height=side,
                dpi=96,
                font_files=[str(Path(folder, "font"))],
                serif_family=font.getname()[0],
            )
    except (ElementTree.ParseError, ValueError, LookupError, RecursionError) as error:
        message = f"The SVG cannot be drawn: {error}. Export it as PNG."
        raise fault(file, None, "damaged-image", message) from None


def _beyond_drawing(element: ElementTree.Element) -> str:
    """What would be missing from the picture, or be fetched from this computer's files."""
    kind = element.tag.rpartition("}")[2]
    if kind in ("foreignObject", "flowRoot") and "".join(element.itertext()).strip():
        return "it has text of a kind that only some programs show"
    for key, value in element.items() if kind in ("image", "feImage", "use") else ():
        if key.endswith("href") and not value.startswith(("#", "data:image/")):
            return f"a part of it is in another file, “{value[:80]}”"
    return ""
