"""The form of a claim in a game's file."""

from collections.abc import Iterable
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from ..archive.model import AnyCase, Model
from ..play.limits import MAX_SEED
from ..wording import series
from .anchor import Anchors, with_stated
from .atlarge import KINDS, MAX_GAMES, MAX_POSITIONS, Ending, Event, Seat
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
    turn_captures: int | None = Field(None, description="How many the whole last turn takes.")
    taken: tuple[int, int] | None = Field(None, description="What each player has taken in all.")
    mover: Seat | None = Field(None, description="Whose move it then is.")
    legal: Words | None = Field(None, description="All the legal moves.")
    result: (
        Annotated[Literal["playing", "first", "second", "draw", "unfinished"], AnyCase] | None
    ) = None
    ending: Ending | None = Field(None, description="Why the game is over.")

    @model_validator(mode="after")
    def _expects_something(self) -> Self:
        if not self.model_fields_set:
            raise ValueError(f"Expect at least one of: {_keys(type(self).model_fields, 'or')}.")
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
    expect: Expectation | None = None
    can: Event | None = Field(None, description="It happens in some game.")
    never: Event | None = Field(None, description="It happens in no game.")
    always: Event | None = Field(None, description="It happens in every game.")
    can_force: Event | None = Field(None, description="One player can make sure that it happens.")
    right_play: Annotated[Literal["first", "second", "draw"], AnyCase] | None = Field(
        None, description="Who wins if neither player makes a mistake."
    )
    usually: Event | None = Field(None, description="It happens in most simulated games.")
    favours: Seat | None = Field(None, description="Who wins more simulated games than the other.")
    within: int | None = Field(None, ge=1, le=1000, description="Only so many turns count.")
    positions: int | None = Field(None, ge=1, le=MAX_POSITIONS, description="The most to search.")
    players: Words = Field("random", description="For both, or the first's and the second's.")
    games: int | None = Field(None, ge=1, le=MAX_GAMES, description="How many to simulate.")
    seed: int = Field(1, ge=0, le=MAX_SEED)
    max_moves: int = Field(1000, ge=1, le=2500, description="Where a simulated game is cut short.")
    not_modelled: str = Field("", description="Why the engine cannot try it.")
    needs: Words = Field("", description="The questions on whose answers it depends.")
    independent_of: Words = Field("", description="Those on whose answers it does not.")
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

    @model_validator(mode="after")
    def _is_of_one_kind(self) -> Self:
        kinds = [each for each in KINDS if getattr(self, each)]
        if not kinds:
            raise ValueError(f"A claim needs one of: {_keys(KINDS, 'or')}.")
        if len(kinds) > 1:
            raise ValueError(f"A claim has only one of {_keys(kinds)}. Make two claims of it.")
        settings = {each for allowed in KINDS.values() for each in allowed}
        if idle := sorted(self.model_fields_set & settings - {*KINDS[self.kind]}):
            raise ValueError(f"A claim with {_keys(kinds)} has no use for {_keys(idle, 'or')}.")
        event = getattr(self, self.kind)
        if self.can_force and not event.by:
            raise ValueError("Say who can force it, with “by: first” or “by: second”.")
        if isinstance(event, Event) and not self.can_force and event.by and not event.is_of_a_turn:
            raise ValueError("“by” goes with “captures” or “uses”. For a winner, give “result”.")
        return self

    @property
    def kind(self) -> str:
        return next(each for each in KINDS if getattr(self, each))

    @property
    def is_at_large(self) -> bool:
        """Whether it speaks of many games, and not of one example."""
        return not (self.expect or self.not_modelled)


def _keys(fields: Iterable[str], conjunction: str = "and") -> str:
    return series((f"“{each.replace('_', '-')}”" for each in fields), conjunction)
