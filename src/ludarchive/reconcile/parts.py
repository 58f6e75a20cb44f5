"""The part of a figure that an anchor names."""

from dataclasses import dataclass
from decimal import Decimal, InvalidOperation

from ..errors import LudarchiveError
from ..games.anchor import PART, Anchor


@dataclass(frozen=True)
class FigurePart:
    """A rectangle, in per cent of the upright image."""

    record: str
    name: str
    left: float = 0
    top: float = 0
    width: float = 100
    height: float = 100

    @property
    def is_whole(self) -> bool:
        return self.width == self.height == 100


def part_of(anchor: Anchor, record: str) -> FigurePart:
    match = PART.fullmatch(anchor.phrase)
    assert match
    name, *written = match.groups()
    if not any(written):
        return FigurePart(record, name.lower())
    try:
        left, top, width, height = map(Decimal, written)
    except InvalidOperation:
        raise LudarchiveError(
            f"“{anchor.phrase}” should end in four numbers, as in 10 20.5 30 40."
        ) from None
    if not (width and height):
        raise LudarchiveError("This part of the figure has no width, or no height.")
    for sides, reach in (("Left and width", left + width), ("Top and height", top + height)):
        if reach > 100:
            raise LudarchiveError(
                f"This part runs outside the figure. {sides} come to {reach}, and they are in per cent. "
                "The record's page finds the numbers for you."
            )
    return FigurePart(record, name.lower(), *map(float, (left, top, width, height)))
