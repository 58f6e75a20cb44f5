"""The form of a game's file."""

import re
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from ..archive.model import AnyCase, Many, Model, Stored, field_name
from ..archive.records import RecordId


def _checked_name(name: str) -> str:
    """Names of questions, answers, readings and claims go into addresses."""
    if not re.fullmatch(r"[a-z0-9][a-z0-9-]{0,59}", name):
        raise ValueError(f"“{name}” cannot be a name. Use small letters, digits and hyphens.")
    return name


def _words(written: object) -> object:
    return " ".join(map(str, written)) if isinstance(written, list) else written


Name = Annotated[str, AnyCase, AfterValidator(_checked_name)]
Words = Annotated[str, BeforeValidator(_words)]  # typed on one line, or as a list
Text = Literal["quotation", "summary"]


class Anchor(Model):
    """A phrase that occurs exactly once in one text of a record."""

    record: RecordId | None = Field(None, description="Needed where the game has several records.")
    quotation: str = ""
    summary: str = ""
    description: str = Field("", description="For a record whose content quotes nobody.")
    translation: str = Field("", description="The same phrase in the quotation's translation.")

    @model_validator(mode="after")
    def _has_one_phrase(self) -> Self:
        if (
            sum(bool(each.strip()) for each in (self.quotation, self.summary, self.description))
            != 1
        ):
            raise ValueError("An anchor has one phrase, under quotation, summary or description.")
        return self

    @property
    def field(self) -> str:
        return "summary" if self.summary else "description" if self.description else "quotation"

    @property
    def text(self) -> Text:
        """Which side it speaks for. A description stands where a quotation would."""
        return "summary" if self.summary else "quotation"

    @property
    def phrase(self) -> str:
        return " ".join((self.quotation or self.summary or self.description).split())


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
    stated: Many[Anchor] = ()
    implied: Many[Anchor] = ()
    reason: str = ""
    reading: Name | None = Field(None, description="The game's first reading, if left out.")
    answers: dict[Name, Name] = Field({}, description="Departures from the reading.")
    each: dict[Name, Words] = Field({}, max_length=1, description="A question and answers to try.")
    only: Words = Field("", description="Those of `each` for which alone it should come true.")
    start: Setup | None = Field(None, description="The position to start from, if not the first.")
    moves: Words = ""
    expect: Expectation
    holds: bool = Field(True, description="The result that the editor expects.")

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        if not (self.stated or (self.implied and self.reason)):
            raise ValueError("A claim needs an anchor: stated, or implied with a reason.")
        if self.only and not self.each:
            raise ValueError("“only” needs “each”.")
        return self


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
