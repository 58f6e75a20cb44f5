"""Terms that fill the field of their own name in a family's table."""

from collections.abc import Mapping
from enum import IntEnum

from ..wording import spelt
from .patches import Patch, Portion, Values, patch


def field(family: str, term: str, enum: type[IntEnum] | None = None, **also: int) -> Portion:
    """A number, or the member of an enum that a value names. `also` has those that name none."""
    codes: Mapping[str, int] = {spelt(member): member for member in enum or ()} | {
        value.replace("_", "-"): code for value, code in also.items()
    }

    def fill(values: Values) -> list[Patch]:
        if term not in values:
            return []
        return patch(
            (family, term.replace("-", "_")), [codes[values[term]] if enum else values[term]]
        )

    return Portion((term,), fill, may_refuse=False)


def hand(family: str) -> Portion:
    def fill(values: Values) -> list[Patch]:
        held = values.get("hand", 0)
        return patch((family, "hand"), (held, held) if isinstance(held, int) else held)

    return Portion(("hand",), fill, may_refuse=False)
