"""The form of a claim in a game's file."""

from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from ..archive.model import AnyCase, Model
from .anchor import Anchors, with_stated
from .names import Name, Words


class Setup(Model):
    """A board set up by hand: each side's counters from A or a onwards, or its points."""

    first: Words = ""
    second: Words = ""
    mover: Annotated[Literal["first", "second"], AnyCase] = "first"
    taken: tuple[int, int] = (0, 0)
    hand: tuple[int, int] = (0, 0)
    holes: dict[str, str] = Field({}, description="Holes that are closed, owned or won.")
    tallies: dict[str, int] = Field({}, description="As `visits`, or as `first visits`.")
    marks: dict[str, Words] = Field({}, description="The sites that bear each mark.")


class Expectation(Model):
    """What should be so after a claim's moves."""

    first: Words | None = Field(None, description="The first player's side of the board.")
    second: Words | None = Field(None, description="The second player's side of the board.")
    pattern: Words | None = Field(None, description="Counters that repeat right round the board.")
    captures: int | None = Field(None, description="How many the last move takes.")
    legal: Words | None = Field(None, description="All the legal moves.")
    result: (
        Annotated[Literal["playing", "first", "second", "draw", "unfinished"], AnyCase] | None
    ) = None

    @model_validator(mode="after")
    def _expects_something(self) -> Self:
        if not self.model_fields_set:
            raise ValueError(f"Expect at least one of: {', '.join(type(self).model_fields)}.")
        return self


class Claim(Model):
    """Something that a text says will happen, written so that the engine can try it."""

    says: str
    note: str = ""
    headline: str = Field("", description="Puts the claim among the home page's findings.")
    stated: Anchors = ()
    implied: Anchors = ()
    reason: str = ""
    reading: Name | None = Field(None, description="The game's first reading, if left out.")
    answers: dict[Name, Name] = Field({}, description="Departures from the reading.")
    each: dict[Name, Words] = Field({}, max_length=1, description="A question and answers to try.")
    only: Words = Field("", description="Those of `each` for which alone it should come true.")
    start: Setup | None = Field(None, description="The position to start from, if not the first.")
    moves: Words = ""
    expect: Expectation
    holds: bool = Field(True, description="The result that the editor expects.")

    @classmethod
    def expand(cls, written: Any) -> Any:
        return with_stated(written)

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        if not (self.stated or (self.implied and self.reason)):
            raise ValueError("A claim needs an anchor: stated, or implied with a reason.")
        if self.only and not self.each:
            raise ValueError("“only” needs “each”.")
        return self
