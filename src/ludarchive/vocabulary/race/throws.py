"""Dice of every kind, what their faces count, and the exact chance of each throw."""

import math
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from ...errors import LudarchiveError
from ...kernel.core.chance import CERTAIN, MAX_THROWS
from ...kernel.race.table import MAX_VALUE
from ..patches import Values

Faces = tuple[int, ...]
Key = tuple[str, Faces]  # of a table of values: ("faces", (6, 5)), ("total", (3,)) or ("up", (2,))


@dataclass(frozen=True)
class Make:
    """A kind of die."""

    one: str
    several: str
    faces: Faces = ()  # unless they are given
    fair: bool = False  # by its shape; any other needs a bias
    up: str = ""  # what is counted, where it has two sides


MAKES = (
    Make("cubic die", "cubic dice", (1, 2, 3, 4, 5, 6), fair=True),
    Make("long die", "long dice", fair=True),
    Make("die", "dice", fair=True),
    Make("tetrahedron", "tetrahedra", (0, 0, 1, 1), fair=True, up="a marked corner up"),
    Make("coin", "coins", (0, 1), fair=True, up="the counting side up"),
    Make("stick", "sticks", (0, 1), up="the counting side up"),
    Make("bean", "beans", (0, 1), up="the marked side up"),
    Make("cowrie", "cowries", (0, 1), up="the mouth up"),
    Make("knucklebone", "knucklebones"),
    Make("bone", "bones"),
)


@dataclass(frozen=True)
class Die:
    make: Make
    faces: Faces


@dataclass(frozen=True)
class Throw:
    faces: Faces  # from the highest down
    name: str
    numbers: Faces  # what it gives the player to use
    chance: Fraction

    @property
    def value(self) -> int:
        return sum(self.numbers)

    @property
    def is_double(self) -> bool:
        return len(set(self.faces)) < len(self.faces)


def throws_of(values: Values) -> tuple[Throw, ...]:
    apart = values.get("dice-use") == "apart"
    return _throws(values["dice"], values.get("bias", ()), values.get("values", ()), apart)


@lru_cache(maxsize=256)
def _throws(
    dice: tuple[Die, ...], bias: Faces, table: tuple[tuple[Key, int], ...], apart: bool
) -> tuple[Throw, ...]:
    """Which die shows which face makes no difference."""
    chances: Mapping[Faces, Fraction] = {(): Fraction(1)}
    for die in dice:
        grown: dict[Faces, Fraction] = {}
        for faces, chance in chances.items():
            for face, share in zip(die.faces, _shares(die, bias), strict=True):
                more = tuple(sorted((*faces, face), reverse=True))
                grown[more] = grown.get(more, 0) + chance * share
        if len(chances := grown) > MAX_THROWS:
            raise LudarchiveError(f"These dice can fall in more than {MAX_THROWS} ways.")
    plain = all(set(die.faces) == {0, 1} for die in dice)
    counted, unused = dict(table), dict(table)

    def worth(faces: Faces) -> int:
        keys = ("faces", faces), ("total", (sum(faces),)), ("up", (len(faces) - faces.count(0),))
        key = next((key for key in keys if key in counted), None)
        unused.pop(key or keys[0], None)
        return counted[key] if key else sum(faces)

    throws = tuple(
        Throw(
            faces,
            f"throw-{sum(faces)}-up" if plain else "-".join(map(str, ("throw", *faces))),
            tuple(worth((face,)) for face in faces) if apart else (worth(faces),),
            chance,
        )
        for faces, chance in sorted(chances.items())
    )
    for key in unused:
        each = ", since each die is used apart and counts by its own face" * apart
        raise LudarchiveError(f"No throw is counted by “{key_written(key)}” in “values”{each}.")
    if max(throw.value for throw in throws) > MAX_VALUE:
        raise LudarchiveError(f"A throw counts at most {MAX_VALUE}.")
    return throws


def _shares(die: Die, bias: Faces) -> list[Fraction]:
    weights = bias if bias and not die.make.fair else (1,) * len(die.faces)
    if len(weights) != len(die.faces):
        raise LudarchiveError(
            f"“bias” is for {len(weights)} faces, and a {die.make.one} here has {len(die.faces)}."
        )
    return [Fraction(weight, sum(weights)) for weight in weights]


def key_written(key: Key) -> str:
    return "-".join(map(str, key[1])) + " up" * (key[0] == "up")


def whole_chances(throws: tuple[Throw, ...]) -> list[int]:
    """As the kernel draws them: to one part in a thousand million, and none impossible."""
    chances = [max(1, round(throw.chance * CERTAIN)) for throw in throws]
    chances[chances.index(max(chances))] += CERTAIN - sum(chances)
    return chances


def table_of_chances(throws: tuple[Throw, ...]) -> list[tuple[str, list[str], str]]:
    """What can be thrown, the throws that give it, and its chance in words."""
    chances: Counter[Faces] = Counter()
    for throw in throws:
        chances[throw.numbers] += throw.chance  # type: ignore[assignment]
    whole = math.lcm(*(Fraction(chance).denominator for chance in chances.values()))
    return [
        (
            " and ".join(map(str, numbers)),
            [throw.name for throw in throws if throw.numbers == numbers],
            f"{int(chance * whole):,} in {whole:,} ({_percent(float(chance))})",
        )
        for numbers, chance in sorted(chances.items())
    ]


def _percent(share: float) -> str:
    decimals = max(1, -1 - math.floor(math.log10(share)))
    return f"{share:.{decimals}%}"
