"""What a drawing shows, where it puts things, and the strokes that every drawing shares."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

UNIT = 48  # pixels from one site to the next
# Presentation attributes, which a page's style sheet overrides by class.
WOOD, HOLLOW, INK, STONES = "#e9dcc3", "#d3bf9b", "#3b3128", ("#fffdf7", "#3b3128")

Spot = tuple[float, float]


@dataclass(frozen=True)
class Scene:
    """What lies on a board. With no cells it is a blank one."""

    cells: Sequence[int] = ()
    holders: Mapping[str, str] = field(default_factory=dict)  # of the holes not as at the start
    stacks: Mapping[str, int] = field(default_factory=dict)
    marks: Mapping[str, Sequence[str]] = field(default_factory=dict)  # each with its sites
    singled_out: frozenset[str] = frozenset()  # by a rule, as the points of a pen are
    stores: str = "none"  # or the hand at which each player has a store that is sown
    taken: tuple[int, int] = (0, 0)
    mover: int = 0  # whose track is shown

    def marks_on(self, site: str) -> list[str]:
        return [mark for mark, sites in self.marks.items() if site in sites]


@dataclass(frozen=True)
class Layout:
    """Where things are drawn, in units from the top left. The page draws from this too."""

    kind: str
    sites: Sequence[str]
    width: float
    height: float
    places: Sequence[Spot]  # of the sites
    labels: Sequence[tuple[str, float, float]]
    paths: Mapping[str, str] = field(default_factory=dict)  # SVG's, by their class
    stores: Sequence[Spot] = ()  # South's and North's
    homes: Sequence[int] = ()  # who holds each hole at the start
    squares: bool = False  # whether pieces stand in squares, and not on points
    look: str = ""  # of a race's board
    lettering: float = 0  # the size of its labels
    notes: Sequence[str] = ()  # what the signs on each of its sites say


def at(spot: Spot, prefix: str = "c") -> str:
    return f'{prefix}x="{spot[0] * UNIT:.4g}" {prefix}y="{spot[1] * UNIT:.4g}"'


def label(text: str, spot: Spot, kind: str = "label", size: int = 13, fill: str = INK) -> str:
    style = f'font-size="{size}" fill="{fill}" dominant-baseline="central"'
    return f'<text class="{kind}" {at(spot, "")} {style}>{text}</text>'


def cross(spot: Spot, kind: str) -> str:
    x, y = (round(each * UNIT) for each in spot)
    strokes = f"M{x - 10} {y - 10}l20 20m0 -20l-20 20"
    return f'<path class="{kind}" d="{strokes}" stroke="{INK}" stroke-width="2"/>'


def flag(spot: Spot, marks: list[str]) -> str:
    """The initials of a site's marks, at its shoulder."""
    corner = spot[0] + 0.32, spot[1] - 0.32
    badge = f'<circle class="mark" {at(corner)} r="8" fill="{STONES[0]}" stroke="{INK}"/>'
    return badge + label("".join(mark[0] for mark in marks), corner, size=11) if marks else ""
