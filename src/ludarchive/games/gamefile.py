"""The form of a game's file."""

from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from ..archive.model import AnyCase, Many, Model, Stored, field_name
from ..archive.records import RecordId
from .anchor import Anchor
from .claimfile import Claim
from .names import Name, Words


class Parallel(Model):
    """Another game's record, which need not be in the archive."""

    record: RecordId
    game: str = ""
    reason: str = ""

    @classmethod
    def expand(cls, written: Any) -> Any:
        return {"record": written} if isinstance(written, str) else written


class Answer(Model):
    """One way to settle a question, and what supports it."""

    says: str = Field("", description="The answer in a few words.")
    rules: dict[str, Any] = Field({}, description="Values in the rule vocabulary.")
    range: dict[str, Words] = Field({}, max_length=1, description="A term and its numbers: 12-24.")
    stated: Many[Anchor] = ()
    implied: Many[Anchor] = ()
    excluded: Many[Anchor] = ()
    reason: str = Field("", description="Why the implied anchors imply it.")
    conjectured: str = Field("", description="The reason for a conjecture.")
    parallel: Many[Parallel] = ()
    implemented: Many[str] = Field((), description="The programs that play this way.")
    unplayable: str = Field("", description="Why it cannot be played.")

    @model_validator(mode="after")
    def _is_supported(self) -> Self:
        if self.implied and not self.reason:
            raise ValueError("An implied answer needs a reason.")
        anchored = self.stated or self.implied or self.excluded
        if not (anchored or self.conjectured or self.parallel or self.implemented):
            kinds = "stated, implied, excluded, conjectured, parallel or implemented"
            raise ValueError(f"An answer needs some support: {kinds}.")
        return self


class Question(Model):
    """One thing that the rules must settle."""

    ask: str
    note: str = ""
    headline: str = Field("", description="Puts the question among the home page's findings.")
    choice: bool = Field(False, description="Whether the text leaves it to the players.")
    when: dict[Name, Many[Name]] = Field({}, description="Earlier questions and their answers.")
    answers: dict[Name, Answer] = Field(min_length=1)


class ReadingEntry(Model):
    """An answer to each question, written as `question: answer` beside these keys."""

    title: str = ""
    about: str = ""
    like: Name | None = None
    because: dict[Name, str] = Field({}, description="Why it goes against its text on a question.")
    answers: dict[Name, Name] = Field(default_factory=dict)

    @classmethod
    def expand(cls, written: Any) -> Any:
        if not isinstance(written, dict):
            return {} if written is None else written
        own = {key: value for key, value in written.items() if field_name(key) in RESERVED}
        return {**own, "answers": {key: value for key, value in written.items() if key not in own}}


RESERVED = ("title", "about", "like", "because")


class GameFile(Stored):
    """An interpretation of the evidence for one game."""

    name: str
    aliases: Many[str] = ()
    records: Many[RecordId] = ()
    family: Annotated[Literal["sowing", "pieces"], AnyCase]
    by: str = Field("", description="Who wrote the interpretation.")
    draft: bool = Field(False, description="Drafted by a program. Delete it after review.")
    introduction: str = ""
    rules: dict[str, Any] = Field({}, description="Values that rest on no evidence.")
    questions: dict[Name, Question] = Field(default_factory=dict)
    readings: dict[Name, ReadingEntry] = Field(default_factory=dict)
    claims: dict[Name, Claim] = Field(default_factory=dict)
    context: Many[Anchor] = Field((), description="Sentences that state no rule.")
