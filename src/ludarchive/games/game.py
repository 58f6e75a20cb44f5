"""A game as an editor has interpreted it: its questions, and the readings that answer them."""

import contextlib
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any

from ..archive.documents import Document
from ..archive.problems import FileError, raise_errors
from ..archive.records import Record
from ..archive.store import Store
from ..errors import LudarchiveError, unknown
from ..play import position
from ..play.position import Position
from ..vocabulary.family import Vocabulary
from ..vocabulary.ruleset import Rules, vocabulary_of
from ..vocabulary.slots import Slots
from ..wording import series
from .asking import QuestionReader
from .following import default_answer, entries_of, followed_by, has_defaults, lineage
from .gamefile import GameFile
from .locating import keys_of_cause, keys_of_reading
from .naming import answer_faults, file_faults
from .questions import Answer, Question
from .witnesses import SUPPORT, Witness, Witnesses

NO_FAMILY = "Its file names no family of games, so it has no board."


class Game:
    def __init__(self, id: str, file: GameFile, document: Document, store: Store) -> None:
        self.id = id
        self.name = file.name
        self.file, self.document, self.store = file, document, store
        reader = QuestionReader(document, file)
        self.fixed = reader.values(["rules"], file.rules)
        self.questions = reader.given()
        self.witnesses = Witnesses(file, reader.refuse)
        self.entries = entries_of(self.questions, self.witnesses)
        for keys, code, message in file_faults(id, self.entries, self.witnesses, store):
            reader.refuse(keys, code, message)
        raise_errors(reader.problems)
        self._followed: dict[str, tuple[Witness, ...]] = {}
        self._given = {name: self._answers_of(name) for name in self.entries}
        self._named: dict[str, Reading] = {}
        self._drop_unwanted_rulings()
        self.questions = reader.completed(self.questions, self.fixed)
        for keys, code, message in answer_faults(self.entries, self.questions):
            reader.refuse(keys, code, message)
        try:
            _ = file.family and self.slots
        except LudarchiveError as error:
            reader.refuse(keys_of_cause(error, self.fixed, self.questions, {}), "bad-rule", error)
        raise_errors(reader.problems)
        for name in self.entries:
            self._drop_idle_defaults(name)

    @property
    def vocabulary(self) -> Vocabulary:
        if not self.file.family:
            raise LudarchiveError(f"{self.name} cannot be played. {NO_FAMILY}")
        return vocabulary_of(self.file.family)

    @cached_property
    def slots(self) -> Slots:
        answers = (a for question in self.questions.values() for a in question.answers.values())
        return Slots(self.vocabulary, [self.fixed, *(each.values for each in answers)])

    @property
    def readings(self) -> list[str]:
        return list(self.entries)

    @cached_property
    def playable(self) -> list[str]:
        """The readings that can be played."""
        return [name for name in self.entries if not self.reading(name).obstacle]

    @property
    def records(self) -> list[Record]:
        """Those that the archive holds. A sealed game needs none."""
        return [self.store.record(name) for name in self.file.records if name in self.store.records]

    def reading(self, name: str | None = None, /, **answers: str | int) -> "Reading":
        """A named reading with any answers changed. The default is the first that can be played."""
        if name is None:
            able = (each for each in self.entries if not self.reading(each).obstacle)
            name = next(able, self.readings[0])
        if (name := name.strip().lower()) not in self.entries:
            raise LudarchiveError(unknown(f"reading of {self.name} called", name, self.entries))
        changes = {}
        for question, answer in answers.items():
            asked = self.question(question)
            changes[asked.id] = asked.answer(str(answer).strip().lower()).id
        return Reading(self, name, changes) if changes else self._as_written(name)

    def _as_written(self, name: str) -> "Reading":
        if name not in self._named:
            try:
                self._named[name] = Reading(self, name, {})
            except LudarchiveError as error:
                keys = keys_of_cause(error, self.fixed, self.questions, self.given(name))
                keys = keys or keys_of_reading(self.file, name)
                problem = self.document.problem(keys, "unplayable-reading", f"In “{name}”: {error}")
                raise FileError([problem]) from None
        return self._named[name]

    def __repr__(self) -> str:
        return f"<Game {self.name}: {', '.join(self.readings)}>"

    def question(self, name: str) -> Question:
        name = name.strip().lower().replace("_", "-")
        if name not in self.questions:
            raise LudarchiveError(
                unknown(f"question about {self.name} called", name, self.questions)
            )
        return self.questions[name]

    def given(self, reading: str) -> dict[str, str]:
        """The answers that a reading gives, or has from its witness or from those that it is like."""
        return self._given[reading]

    def follows(self, reading: str) -> tuple[Witness, ...]:
        if reading not in self._followed:
            self._followed[reading] = followed_by(reading, self.entries[reading], self.witnesses)
        return self._followed[reading]

    def attesting(self, question: Question, answer: Answer, reading: str) -> list[Witness]:
        """A reading is attested by its own witness alone or, if it follows none, by any."""
        followed = self.follows(reading)
        return [w for w in self.witnesses.attesting(question, answer) if w in (followed or [w])]

    def standing(self, question: Question, answer: Answer, reading: str) -> str:
        """Whether an answer is `attested`, `borrowed` or `conjectured` in a reading."""
        if self.attesting(question, answer, reading):
            return "attested"
        if answer.anchors(*SUPPORT) or any(entry.parallel for entry in answer.entries):
            return "borrowed"
        guessed = any(entry.conjectured for entry in answer.entries)
        programmed = any(entry.implemented for entry in answer.entries)
        return "borrowed" if programmed and not guessed else "conjectured"

    def _answers_of(self, reading: str) -> dict[str, str]:
        given: dict[str, str] = {}
        questions = self.questions.values()
        for name in reversed(lineage(reading, self.entries)):
            entry = self.entries[name]
            for id, question in self.questions.items():
                if has_defaults(self.file, entry) or question.entry.optional:
                    usual = default_answer(
                        question, questions, self.follows(name), given.get(id), self.witnesses
                    )
                    given |= {id: usual} if usual else {}
            given |= entry.answers
        return given

    def _drop_idle_defaults(self, reading: str) -> None:
        """So that a change which raises a question is seen to take its first answer."""
        given, taken = self._given[reading], dict[str, str]()
        named = {id for each in lineage(reading, self.entries) for id in self.entries[each].answers}
        for id, question in self.questions.items():
            first = next(iter(question.possible), "")
            if question.applies(taken):
                taken[id] = given.get(id, first)
            elif id not in named and given.get(id) == first:
                del given[id]

    def _drop_unwanted_rulings(self) -> None:
        """The usual ruling is offered only where a reading, a claim or a condition names it."""
        wanted = {pair for given in self._given.values() for pair in given.items()}
        for claim in self.file.claims.values():
            wanted |= {*claim.answers.items()}
            wanted |= {(id, each) for id, words in claim.each.items() for each in words.split()}
        for question in self.file.questions.values():
            wanted |= {(id, each) for id, answers in question.when.items() for each in answers}
        for id, asked in self.questions.items():
            ruling = asked.answers.get(asked.usual)
            if ruling and ruling.from_silence and (id, ruling.id) not in wanted:
                del asked.answers[asked.usual]


class Reading:
    """One answer to each question that applies. It keeps those that the engine cannot play."""

    def __init__(self, game: Game, name: str, changes: Mapping[str, str]) -> None:
        self.game = game
        self.name = name
        self.answers: dict[str, str] = {}
        self.assumed: list[str] = []  # questions that came into play, and took their first answer
        self.open: list[Question] = []  # those that nothing settles
        self.changes = dict(changes)
        given = game.given(name) | self.changes
        for question in game.questions.values():
            if question.applies(self.answers):
                self._answer(question, given.get(question.id))
            elif question.id in changes:
                raise LudarchiveError(f"“{question.id}” applies only when {question.condition}.")
        self._rules = self._rules_or_obstacle()

    def _answer(self, question: Question, given: str | None) -> None:
        if not question.answers:
            self.open.append(question)
            return
        answer = question.answers[given or question.possible[0]]
        if answer.unplayable:
            raise LudarchiveError(
                f"“{question.id}={answer.id}” cannot be played. {answer.unplayable}"
            )
        if not given and len(question.possible) > 1 and not question.entry.choice:
            self.assumed.append(question.id)
        self.answers[question.id] = answer.id

    def _rules_or_obstacle(self) -> Rules | str:
        """Rules that make no sense are the file's fault, unless something has been left out."""
        game = self.game
        if not game.file.family:
            return NO_FAMILY
        if self.open:
            return f"No answer is given to {series(f'“{q.entry.ask}”' for q in self.open)}"
        if essential := [(q, a) for q, a in self.left_out if a.essential]:
            return " ".join(f"“{a.says.rstrip('.')}” is not modelled." for _, a in essential)
        values = dict(game.fixed)
        for answer in self.chosen:
            values |= answer.values
        try:
            return Rules(game.file.family, values, game.slots)
        except LudarchiveError as error:
            if not self.left_out:
                raise
            return f"Without what is not modelled, its rules are incomplete. {error}"

    @property
    def obstacle(self) -> str:
        """Why it cannot be played, if it cannot."""
        return self._rules if isinstance(self._rules, str) else ""

    @property
    def rules(self) -> Rules:
        if isinstance(self._rules, str):
            raise LudarchiveError(f"{self.game.name} cannot be played as “{self}”. {self._rules}")
        return self._rules

    @property
    def follows(self) -> tuple[Witness, ...]:
        return self.game.follows(self.name)

    @property
    def pairs(self) -> list[tuple[Question, Answer]]:
        questions = self.game.questions
        return [(questions[id], questions[id].answers[each]) for id, each in self.answers.items()]

    @property
    def left_out(self) -> list[tuple[Question, Answer]]:
        """Its answers that are not modelled."""
        return [(question, answer) for question, answer in self.pairs if answer.not_modelled]

    @property
    def not_modelled(self) -> dict[str, str]:
        """The same by their names."""
        return {question.id: answer.id for question, answer in self.left_out}

    @property
    def omissions(self) -> str:
        """The same in a sentence, for whatever shows its play."""
        said = (f"“{answer.says.rstrip('.')}”" for _, answer in self.left_out)
        return f"Not modelled, and so left out of play: {series(said)}." if self.left_out else ""

    def standing(self, question: Question) -> str:
        return self.game.standing(question, question.answers[self.answers[question.id]], self.name)

    @property
    def digest(self) -> str:
        """Changes when any of the rules' values does."""
        return self.rules.digest

    def start(self) -> Position:
        return self._start

    @cached_property
    def _start(self) -> Position:
        return position.start(self.rules)

    def set_up(self, first: str, second: str, **details: Any) -> Position:
        return position.set_up(self.rules, first, second, **details)

    def __str__(self) -> str:
        return ",".join([
            self.name,
            *(f"{question}={answer}" for question, answer in self.changes.items()),
        ])

    def __repr__(self) -> str:
        return f"<Reading {self} of {self.game.name}>"

    @property
    def chosen(self) -> list[Answer]:
        """The answers themselves, where `answers` has their names."""
        return [answer for _, answer in self.pairs]

    def amended(self, changes: Mapping[str, str]) -> "Reading":
        """With other answers, if it can then be played."""
        reading = Reading(self.game, self.name, {**self.changes, **changes})
        _ = reading.rules
        return reading

    def neighbours(self) -> Iterator[tuple[str, "Reading"]]:
        """Each change of one answer that can be played, with the question that it changes."""
        for question, chosen in self.pairs:
            for answer in () if chosen.not_modelled else question.answers.values():
                with contextlib.suppress(LudarchiveError):
                    if answer is not chosen and not answer.not_modelled:
                        yield question.id, self.amended({question.id: answer.id})
