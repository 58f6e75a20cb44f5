"""A game's questions made ready for use: values parsed, and ranges spelt out."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from typing import Any

from ..archive.documents import Document, Key
from ..archive.problems import Problem
from ..errors import LudarchiveError, unknown
from ..vocabulary.family import Vocabulary
from ..vocabulary.parsing import read_rules, regions_named
from ..wording import series
from . import gamefile
from .anchor import Anchor

MAX_RANGE = 100


@dataclass
class Answer:
    """An answer and its entries in the file. A number may have several, from ranges that overlap."""

    id: str
    says: str
    values: dict[str, Any]
    entries: list[gamefile.Answer] = field(default_factory=list)

    @property
    def unplayable(self) -> str:
        return next((entry.unplayable for entry in self.entries if entry.unplayable), "")

    def anchors(self, *kinds: str) -> list[Anchor]:
        """Its anchors that are `stated`, `implied` or `excluded`."""
        return [each for entry in self.entries for kind in kinds for each in getattr(entry, kind)]


@dataclass
class Question:
    id: str
    entry: gamefile.Question
    answers: dict[str, Answer]

    def applies(self, answers: Mapping[str, str]) -> bool:
        return all(answers.get(other) in wanted for other, wanted in self.entry.when.items())

    @property
    def condition(self) -> str:
        return series(f"“{other}” is {series(ids, 'or')}" for other, ids in self.entry.when.items())

    @property
    def playable(self) -> list[str]:
        return [name for name, answer in self.answers.items() if not answer.unplayable]

    def answer(self, name: str) -> Answer:
        if name not in self.answers:
            raise LudarchiveError(unknown(f"answer to “{self.id}” called", name, self.answers))
        return self.answers[name]

    def among(self, text: str) -> list[str]:
        """The answers that a list such as `12-24`, `most all` or `*` names."""
        if text.strip() == "*":
            return self.playable
        return [self.answer(name).id for name in spell_out(text, self.answers)]


def spell_out(text: str, known: Mapping[str, object]) -> Iterator[str]:
    for word in re.sub(r"(?<=\d)\s*(?:[-–]|to)\s*(?=\d)", "-", text).replace(",", " ").split():
        span = re.fullmatch(r"([0-9]{1,4})-([0-9]{1,4})", word)
        if not span or word in known:
            yield word
        elif 0 <= int(span[2]) - int(span[1]) < MAX_RANGE:
            yield from map(str, range(int(span[1]), int(span[2]) + 1))
        else:
            raise LudarchiveError(f"A range runs upwards through at most {MAX_RANGE} numbers.")


class QuestionReader:
    """Reads the questions of a file, and gathers every problem with them."""

    def __init__(self, document: Document, vocabulary: Vocabulary, file: gamefile.GameFile) -> None:
        self.document, self.vocabulary = document, vocabulary
        answers = (
            each for question in file.questions.values() for each in question.answers.values()
        )
        blocks = (file.rules, *(answer.rules for answer in answers))
        self.regions = {name for rules in blocks for name in regions_named(rules)}
        self.problems: list[Problem] = []

    def refuse(self, keys: list[Key], code: str, message: object) -> None:
        self.problems.append(self.document.problem(keys, code, str(message)))

    def values(self, keys: list[Key], written: Mapping[str, Any]) -> dict[str, Any]:
        def refuse(path: Sequence[Key], message: object) -> None:
            self.refuse([*keys, *path], "bad-rule", message)

        return read_rules(self.vocabulary, written, self.regions, refuse)

    def questions(self, file: gamefile.GameFile, fixed: Mapping[str, Any]) -> dict[str, Question]:
        questions: dict[str, Question] = {}
        for name, entry in file.questions.items():
            keys: list[Key] = ["questions", name]
            if name in (*gamefile.RESERVED, "reading", "moves", "rules", "start-from"):
                self.refuse(keys, "bad-name", f"A question cannot be called “{name}”.")
            for other, wanted in entry.when.items():
                if other not in questions:
                    self.refuse(
                        [*keys, "when"],
                        "unknown-question",
                        unknown("earlier question", other, questions),
                    )
                    continue
                for each in set(wanted) - set(questions[other].answers):
                    self.refuse(
                        [*keys, "when"],
                        "unknown-answer",
                        unknown("answer", each, questions[other].answers),
                    )
            questions[name] = Question(name, entry, self.answers(keys, entry))
            if not questions[name].playable:
                self.refuse(keys, "unplayable", "A question needs an answer that can be played.")
        self.refuse_overlaps(questions, fixed)
        return questions

    def answers(self, question_keys: list[Key], question: gamefile.Question) -> dict[str, Answer]:
        answers: dict[str, Answer] = {}
        for name, entry in question.answers.items():
            keys = [*question_keys, "answers", name]
            values = self.values([*keys, "rules"], entry.rules)
            variants = {} if entry.range else {name: values}
            for term, text in entry.range.items():
                try:
                    for number in spell_out(text, {}):
                        variants[number] = values | self.values([*keys, "range"], {term: number})
                except LudarchiveError as error:
                    self.refuse([*keys, "range"], "bad-rule", error)
            for each, variant in variants.items():
                said = " ".join(self.vocabulary.term(t).kind.say(v) for t, v in variant.items())
                says = each if entry.range else entry.says or said or name
                answers.setdefault(each, Answer(each, says, variant)).entries.append(entry)
        return answers

    def refuse_overlaps(self, questions: Mapping[str, Question], fixed: Mapping[str, Any]) -> None:
        """No two answers that can stand together may set one term."""
        setters: dict[str, list[tuple[str, dict[str, set[str]]]]] = {
            t: [("rules", {})] for t in fixed
        }
        for question in questions.values():
            for term in {term for answer in question.answers.values() for term in answer.values}:
                needs = {other: set(wanted) for other, wanted in question.entry.when.items()}
                needs[question.id] = {a.id for a in question.answers.values() if term in a.values}
                setters.setdefault(term, []).append((question.id, needs))
        for term, found in sorted(setters.items()):
            for (one, needs), (other, wants) in combinations(found, 2):
                if all(needs[name] & wants[name] for name in needs.keys() & wants.keys()):
                    self.refuse(
                        ["questions", other], "set-twice", f"“{term}” is also set by “{one}”."
                    )
