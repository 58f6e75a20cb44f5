"""How a claim speaks of play at large: what is to happen, and how often."""

import re
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from ..archive.model import AnyCase, Many, Model
from ..errors import unknown
from ..play.outcome import REASONS
from ..wording import spelt

MAX_GAMES = 10_000
MAX_POSITIONS = 100_000

_SIMULATION = ("players", "games", "seed", "max_moves")
# The keys of which a claim has one, each with the settings that may go with it.
KINDS = {
    "expect": (),
    "can": ("within", "positions", *_SIMULATION),
    "never": ("within", "positions", *_SIMULATION),
    "always": ("within", "positions", *_SIMULATION),
    "can_force": ("within", "positions"),
    "right_play": ("positions",),
    "usually": ("within", *_SIMULATION),
    "favours": _SIMULATION,
    "not_modelled": (),
}
ENDINGS = {spelt(why): reason for why, reason in REASONS.items() if "{" not in reason}
SHORTHANDS: dict[str, dict[str, Any]] = {
    **{result: {"result": result} for result in ("first", "second", "draw", "unfinished")},
    "ends": {"result": ["first", "second", "draw"]},
}
AMOUNT = re.compile(r"([0-9]{1,6})(?: ?[-–] ?([0-9]{1,6})| or (more|fewer))?")
NO_END = 10**9


def amounts(written: str) -> range:
    """`3`, `2-4`, `3 or more` or `3 or fewer`."""
    if match := AMOUNT.fullmatch(written):
        low, high = int(match[1]), int(match[2] or match[1])
        span = range(0 if match[3] == "fewer" else low, NO_END if match[3] == "more" else high + 1)
        if span:
            return span
    raise ValueError(f"“{written}” is no amount. Write 3, 2-4, “3 or more” or “3 or fewer”.")


def _checked_ending(name: str) -> str:
    if name not in ENDINGS:
        raise ValueError(unknown("ending", name, ENDINGS))
    return name


Seat = Annotated[Literal["first", "second"], AnyCase]
Ending = Annotated[str, AnyCase, AfterValidator(_checked_ending)]
Amount = Annotated[str, AnyCase, AfterValidator(lambda written: amounts(written) and written)]


class Event(Model):
    """Something that happens in one turn. All that is given must be so at once."""

    result: Many[Annotated[Literal["first", "second", "draw", "unfinished"], AnyCase]] = ()
    ending: Ending | None = Field(None, description="Why the game is over.")
    captures: Amount | None = Field(None, description="In the whole turn, as “3 or more”.")
    uses: Annotated[str, AnyCase] = Field("", description="A question, a term or a clause.")
    by: Seat | None = Field(None, description="Whose turn it is, or who can force it.")

    @classmethod
    def expand(cls, written: Any) -> Any:
        if not isinstance(written, str):
            return written
        if (word := written.strip().lower()) not in SHORTHANDS:
            raise ValueError(f"{unknown('event', written, SHORTHANDS)} A rule goes under “uses”.")
        return SHORTHANDS[word]

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        if not (self.is_of_the_end or self.is_of_a_turn):
            raise ValueError("Give at least one of “result”, “ending”, “captures” or “uses”.")
        return self

    @property
    def is_of_the_end(self) -> bool:
        return bool(self.result or self.ending)

    @property
    def is_of_a_turn(self) -> bool:
        return bool(self.captures or self.uses)
