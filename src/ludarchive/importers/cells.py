"""The cells of a spreadsheet that need more than copying: ids, points, quotations and sources."""

import re
import unicodedata

from ..archive.coordinates import UnreadPoint, read_angle
from ..archive.places import Location

PAIRS_OF_MARKS = """“” "" “" "” „“ „” „" ”” «» »« »» ‹› ›‹ ‘’ ‚‘ '' 「」 『』""".split()
NEW_SOURCE = re.compile(r"[^\d:,]{2,60}, [^\W\d]\.[^\d:]{0,120}\d{4}")  # Roe, A. and B. Poe. 1900


def own_id(id: str, prefix: str) -> str:
    prefix = prefix.rstrip(".")
    if not id:
        raise ValueError("This row has no id.")
    if re.fullmatch(r"(?i)(?:grand |sub)?totals?|sum|count", id):
        raise ValueError(f"“{id}” is a word, and no id. Delete the row of totals.")
    if prefix and not id.casefold().startswith(f"{prefix.casefold()}."):
        id = f"{prefix}.{id}"
    advice = (
        "Give your records a prefix of their own, as in Smith.1, or import with --prefix Smith."
    )
    if id[0].isdigit() or id.casefold().startswith("dlp."):
        raise ValueError(f"The id “{id}” would be taken for one of the DLP's. {advice}")
    if id.isalpha():
        raise ValueError(f"“{id}” is a word, and no id. {advice}")
    return id


def whole_numbers(ids: list[str]) -> list[str]:
    """A program may write the id 1 as `1.0`. Beside a `1.1`, that is an id in its own right."""
    if any(re.fullmatch(r"\d+\.\d*[1-9]\d*", id) for id in ids):
        return ids
    return [re.sub(r"^(\d+)[.,]0{1,2}$", r"\1", id) for id in ids]


def point_text(latitude: str, longitude: str) -> str:
    """A location from two cells. It keeps their words, where those can be read together."""
    cells = {"latitude": latitude, "longitude": longitude}
    degrees = []
    for name, cell in cells.items():
        try:
            number, axis = read_angle(unicodedata.normalize("NFKC", cell.replace("º", "°")))
        except UnreadPoint:
            axis = "neither"
        if axis not in ("", name):
            raise ValueError(
                f"The {name} is “{cell}”. Write both as numbers, such as 10.5 and -20.25."
            )
        degrees.append(round(number, 6))
    words = f"{latitude}, {longitude}"
    if re.search(r"[°NSWns]", words) and Location.read(words).points == (tuple(degrees),):
        return words
    return ", ".join(f"{each:.6f}" for each in degrees)


def quoted_words(cell: str) -> str:
    """A cell without the quotation marks that enclose the whole of it, if any do."""
    opening, inside, closing = cell[:1], cell[1:-1], cell[-1:]
    if len(cell) < 3 or opening + closing not in PAIRS_OF_MARKS:
        return cell
    depth = 0
    # An apostrophe, or a mark for inches, closes nothing.
    for mark in re.finditer(
        rf"(?<![\w])[{opening}{closing}]|(?<!\d)[{opening}{closing}](?!\w)", inside
    ):
        at = mark.start()
        after_a_gap = not at or inside[at - 1].isspace() or inside[at - 1] in "(["
        is_alike = opening == closing or '"' in (opening, closing)
        depth += 1 if (after_a_gap if is_alike else mark[0] == opening) else -1
        if depth < 0:
            return cell
    return inside.strip()


def source_texts(cell: str) -> list[str]:
    """A line break parts two sources only where the next line starts with an author and a year."""
    texts: list[str] = []
    for part in re.split(r"\s[,|]\s", cell):
        for index, line in enumerate(filter(None, map(str.strip, part.split("\n")))):
            if index and not (NEW_SOURCE.match(line) and re.search(r"\d{4}", texts[-1])):
                texts[-1] += f"\n{line}"
            else:
                texts.append(line)
    return texts
