"""The witnesses of a game, and what each of them says to a question."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from ..archive.documents import Key
from ..archive.records import DLP, checked_id, full_id
from ..errors import LudarchiveError, unknown
from .anchor import KEY, Anchor
from .gamefile import GameFile, Repetition
from .questions import Answer, Question

SUPPORT = ("stated", "implied")
KINDS = (*SUPPORT, "excluded")


@dataclass(frozen=True)
class Witness:
    """One text of one record: its quotation, its summary, or the catalogue's words on its game."""

    record: str
    text: str

    def __str__(self) -> str:
        return f"{self.text} {self.record.removeprefix(DLP)}"


@dataclass(frozen=True)
class Testimony:
    """What one witness says to a question."""

    witness: Witness
    supports: tuple[str, ...] = ()
    excludes: tuple[str, ...] = ()
    anchors: tuple[Anchor, ...] = ()
    inferred: bool = False  # whether any of it is the editor's inference

    @property
    def record(self) -> str:
        return self.witness.record

    @property
    def text(self) -> str:
        return self.witness.text

    def allows(self, question: Question) -> set[str]:
        """A text that only rules answers out allows all the others."""
        return set(self.supports or question.answers) - set(self.excludes)


def anchors_in(file: GameFile) -> Iterator[tuple[list[Key], Anchor]]:
    """Every anchor of a file, with the keys that lead to it."""
    holders: list[tuple[list[Key], object, tuple[str, ...]]] = [([], file, ("context", "refers"))]
    for name, question in file.questions.items():
        for each, answer in question.answers.items():
            holders.append((["questions", name, "answers", each], answer, KINDS))
    holders += [(["claims", name], claim, SUPPORT) for name, claim in file.claims.items()]
    for keys, holder, kinds in holders:
        for kind in kinds:
            for index, anchor in enumerate(getattr(holder, kind)):
                yield [*keys, kind, index], anchor


class Witnesses:
    """Iterates over the game's own: each record's quotation and summary, where it is anchored."""

    def __init__(self, file: GameFile, refuse: Callable[[list[Key], str, object], None]) -> None:
        self.file = file
        self._of: dict[tuple[str | None, str], Witness] = {}
        self.anchored = list(dict.fromkeys(self.of(anchor) for _, anchor in anchors_in(file)))
        own = (Witness(id, text) for id in file.records for text in ("quotation", "summary"))
        self._own = [each for each in own if each in self.anchored]
        self.referrals: dict[Witness, list[tuple[Anchor, Witness]]] = {}
        self.repeats: dict[Witness, tuple[Witness, str]] = {}  # whom each repeats, and how we know
        self._said: dict[tuple[str, str, str], Testimony] = {}
        self._heard: dict[str, list[Testimony]] = {}  # from each of its own, on each question
        for index, referral in enumerate(file.refers):
            try:
                other = self.named(referral.to, referral.text)
                self.referrals.setdefault(self.of(referral), []).append((referral, other))
            except LudarchiveError as error:
                refuse(["refers", index], "unknown-witness", error)
        for index, repetition in enumerate(file.repeats):
            try:
                self._note(repetition)
            except LudarchiveError as error:
                refuse(["repeats", index], "unknown-witness", error)

    def _note(self, repetition: Repetition) -> None:
        witness, earlier = self.own(repetition.witness), self.named(repetition.of)
        if witness in self.repeats:
            raise LudarchiveError(f"“{witness}” is said to repeat another already.")
        if self.original(earlier) == witness:
            raise LudarchiveError(f"In the end “{witness}” would repeat itself.")
        self.repeats[witness] = earlier, repetition.reason

    def __iter__(self) -> Iterator[Witness]:
        return iter(self._own)

    @property
    def records(self) -> list[str]:
        """The game's own, and then the others in which it has anchors."""
        cited = (each.record for each in self.anchored if each.record)
        return list(dict.fromkeys([*self.file.records, *cited]))

    def of(self, anchor: Anchor) -> Witness:
        """The text in which an anchor lies. Its record is empty if the anchor fails to name it."""
        if (key := (anchor.record, anchor.text)) not in self._of:
            sole = self.file.records[0] if len(self.file.records) == 1 else ""
            self._of[key] = Witness(anchor.record or sole, anchor.text)
        return self._of[key]

    def example(self, key: str) -> str:
        """How a key names one of this game's records."""
        return f"{key} {next(iter(self.file.records), '749').removeprefix(DLP)}"

    def named(self, written: str, text: str = "quotation") -> Witness:
        """From `summary 749`; from `749`, with the text given; or from `summary` alone."""
        match, records = KEY.fullmatch(written.strip()), self.file.records
        text, record = (match[1].lower(), match[2]) if match else (text, written)
        if not record and len(records) != 1:
            raise LudarchiveError(
                f"Say which record's {text} is meant, as in “{self.example(text)}”."
            )
        try:
            id = checked_id(full_id(record)) if record else records[0]
        except ValueError:
            example = self.example("quotation")
            raise LudarchiveError(f"“{written}” is no witness. Write “{example}”.") from None
        return Witness(id, text if text in ("summary", "catalogue") else "quotation")

    def own(self, written: str) -> Witness:
        witness = self.named(written)
        if witness.record not in self.file.records or witness.text == "catalogue":
            texts = ("quotation", "summary")
            known = (str(Witness(id, text)) for id in self.file.records for text in texts)
            raise LudarchiveError(unknown("witness of this game called", written, known))
        return witness

    def testimony(self, question: Question, witness: Witness) -> Testimony:
        if (key := (question.id, witness.record, witness.text)) not in self._said:
            self._said[key] = self._testimony(question, witness, {witness})
        return self._said[key]

    def attesting(self, question: Question, answer: Answer) -> list[Witness]:
        if question.id not in self._heard:
            self._heard[question.id] = [self.testimony(question, each) for each in self]
        return [each.witness for each in self._heard[question.id] if answer.id in each.supports]

    def original(self, witness: Witness) -> Witness:
        """The witness that it repeats, at however many removes, or else itself."""
        while witness in self.repeats:
            witness = self.repeats[witness][0]
        return witness

    def _testimony(self, question: Question, witness: Witness, seen: set[Witness]) -> Testimony:
        """Where it is silent, a witness says what the text that it refers to says."""
        own = self._own_words(question, witness)
        for anchor, other in () if own.anchors else self.referrals.get(witness, ()):
            if other not in seen:
                said = self._testimony(question, other, seen | {other})
                if said.anchors:
                    anchors = (anchor, *said.anchors)
                    return replace(said, witness=witness, anchors=anchors, inferred=True)
        return own

    def _own_words(self, question: Question, witness: Witness) -> Testimony:
        said: dict[str, dict[str, list[Anchor]]] = {kind: {} for kind in KINDS}  # by answer
        for answer in question.answers.values():
            for entry in answer.entries:
                for kind in KINDS:
                    for anchor in getattr(entry, kind):
                        if self.of(anchor) == witness:
                            said[kind].setdefault(answer.id, []).append(anchor)
        stated, implied, excluded = said.values()
        if not (stated or implied or excluded):
            return Testimony(witness)
        anchors = (each for kind in said.values() for some in kind.values() for each in some)
        return Testimony(
            witness,
            supports=tuple(id for id in question.answers if id in stated or id in implied),
            excludes=tuple(excluded),
            anchors=tuple(dict.fromkeys(anchors)),
            inferred=bool(implied.keys() - stated.keys()),
        )
