"""The form of a game's file."""

from typing import Annotated, Any, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from ..archive.model import AnyCase, Many, Model, Stored, field_name
from ..archive.records import RecordId
from ..vocabulary.ruleset import VOCABULARIES, vocabulary_of
from .anchor import Anchor, Anchors, spread, with_stated
from .claimfile import Claim
from .names import Name, Words

Family = Annotated[str, AnyCase, AfterValidator(lambda name: name and vocabulary_of(name).name)]
OWN = "own"  # as `standard`: not the standard question or answer of the same name


class Parallel(Model):
    """Another game's record, which need not be in the archive."""

    record: RecordId
    game: str = ""
    reason: str = ""

    @classmethod
    def expand(cls, written: Any) -> Any:
        return {"record": written} if isinstance(written, str) else written


class Answer(Model):
    """One way to settle a question, and what supports it. Phrases beside its keys are `stated`."""

    says: str = Field("", description="The answer in a few words.")
    standard: Name | None = Field(None, description="The standard answer that this is.")
    rules: dict[str, Any] = Field({}, description="Values in the rule vocabulary.")
    range: dict[str, Words] = Field({}, max_length=1, description="A term and its numbers: 12-24.")
    stated: Anchors = ()
    implied: Anchors = ()
    excluded: Anchors = ()
    reason: str = Field("", description="Why the implied anchors imply it.")
    conjectured: str = Field("", description="The reason for a conjecture.")
    parallel: Many[Parallel] = ()
    implemented: Many[str] = Field((), description="The programs that play this way.")
    unplayable: str = Field("", description="Why it cannot happen. No reading may take it.")
    not_modelled: str = Field("", description="Why the engine cannot play it.")
    essential: bool = Field(False, description="Without this rule there is no game to play.")

    @classmethod
    def expand(cls, written: Any) -> Any:
        return with_stated(written)

    @model_validator(mode="after")
    def _is_supported(self) -> Self:
        if self.implied and not self.reason:
            raise ValueError("An implied answer needs a reason.")
        if not (self.is_anchored or self.conjectured or self.parallel or self.implemented):
            kinds = "stated, implied, excluded, conjectured, parallel or implemented"
            raise ValueError(f"An answer needs some support: {kinds}.")
        if self.essential and not self.not_modelled:
            raise ValueError("“essential” is for an answer that is “not-modelled”.")
        return self

    @property
    def is_anchored(self) -> bool:
        return bool(self.stated or self.implied or self.excluded)


class Question(Model):
    """One thing that the rules must settle. Its answers may stand beside its keys."""

    ask: str = Field("", description="A standard question has its own words.")
    standard: Name | None = Field(None, description="The standard question that this is.")
    note: str = ""
    headline: str = Field("", description="Puts the question among the home page's findings.")
    choice: bool = Field(False, description="Whether the text leaves it to the players.")
    optional: bool = Field(False, description="A witness that is silent has no such rule.")
    when: dict[Name, Many[Name]] = Field({}, description="Earlier questions and their answers.")
    answers: dict[Name, Answer] = Field(default_factory=dict)

    @classmethod
    def expand(cls, written: Any) -> Any:
        if not isinstance(written, dict) or "answers" in map(field_name, written):
            return {} if written is None else written
        own = {k: value for k, value in written.items() if field_name(k) in cls.__pydantic_fields__}
        if isinstance(own.get("optional"), dict):  # it is also the name of some standard answers
            del own["optional"]
        answers = {key: value for key, value in written.items() if key not in own}
        for key in (key for key, value in answers.items() if isinstance(value, str | list)):
            raise ValueError(f"“{key}” stands where an answer should, and has no keys under it.")
        return {**own, "answers": answers}


class ReadingEntry(Model):
    """An answer to each question, written as `question: answer` beside these keys."""

    title: str = ""
    about: str = ""
    follows: str = Field("", description="A witness, as “quotation 749”, or “none”.")
    like: Name | None = None
    because: dict[Name, str] = Field({}, description="Why it goes against its text on a question.")
    answers: dict[Name, Name] = Field(default_factory=dict)

    @classmethod
    def expand(cls, written: Any) -> Any:
        if not isinstance(written, dict):
            return {} if written is None else written
        own = {k: value for k, value in written.items() if field_name(k) in (*RESERVED, "follows")}
        return {**own, "answers": {key: value for key, value in written.items() if key not in own}}


RESERVED = ("title", "about", "like", "because")


class Referral(Anchor):
    """The words by which a witness says that the game is played like another."""

    to: str = Field(description="The other game's record, or one text of it, as “summary 742”.")


class Repetition(Model):
    """A witness that copies or translates another, and so is no second voice."""

    witness: str
    of: str
    reason: str


class GameFile(Stored):
    """An interpretation of the evidence for one game."""

    name: str
    aliases: Many[str] = ()
    records: Many[RecordId] = ()
    questionnaire: Family = Field("", description="A family, whose standard questions are asked.")
    family: Family = Field("", description="With none, the game is an edition with no board.")
    by: str = Field("", description="Who wrote the interpretation.")
    draft: bool = Field(False, description="Drafted by a program. Delete it after review.")
    introduction: str = ""
    rules: dict[str, Any] = Field({}, description="Values that rest on no evidence.")
    refers: Annotated[tuple[Referral, ...], BeforeValidator(spread)] = ()
    repeats: Many[Repetition] = ()
    questions: dict[Name, Question] = Field(default_factory=dict)
    readings: dict[Name, ReadingEntry] = Field(default_factory=dict)
    claims: dict[Name, Claim] = Field(default_factory=dict)
    random_play: dict[Name, str] = Field(
        {}, description="Why it never-ends, never-captures, or never uses a question's answer."
    )
    context: Anchors = Field((), description="Sentences that state no rule: “first … last words”.")

    @classmethod
    def expand(cls, written: Any) -> Any:
        if not isinstance(written, dict):
            return written
        given = {field_name(key): value for key, value in written.items()}
        family = str(given.get("questionnaire")).strip().lower()
        named = "family" in given or family not in VOCABULARIES
        return written if named else {"family": family, **written}

    @model_validator(mode="after")
    def _has_one_family(self) -> Self:
        if self.questionnaire not in ("", self.family):
            raise ValueError("“questionnaire” and “family” differ. The first is enough.")
        return self
