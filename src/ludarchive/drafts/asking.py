"""The questions of a draft: those that the summary answers, and those that it leaves open."""

from dataclasses import dataclass, field
from typing import Any

from ..archive.text import slug
from ..vocabulary.ruleset import vocabulary_of
from .family import Family, Topic
from .findings import Findings, Support

OFF = ("none", "all")  # values under which a term brings no others into play
PLACEHOLDER = "PLACEHOLDER, with no evidence behind it. Put the true rule in its place."


@dataclass(frozen=True)
class Answer:
    value: Any
    rules: dict[str, Any]
    guess: str = ""  # the reason for a conjecture


@dataclass(frozen=True)
class Question:
    topic: Topic
    answers: dict[str, Answer]  # the plainest first
    support: tuple[Support, ...]
    when: dict[str, list[str]] = field(default_factory=dict)

    @property
    def plainest(self) -> str:
        return next(iter(self.answers))

    @property
    def plainest_rules(self) -> dict[str, Any]:
        return self.answers[self.plainest].rules


def questions_of(found: Findings, family: Family, hints: set[str]) -> dict[str, Question]:
    """Each question that arises, by its term. The findings that answer them are taken out."""
    vocabulary = vocabulary_of(family.name)
    facts = {*hints, *found, *(f"{slot}={found.only(slot)}" for slot in found)}
    questions: dict[str, Question] = {}
    settled: set[str] = set()
    for topic in family.topics:
        if topic.term in settled or facts & {*topic.unless} or not facts >= {*topic.needs}:
            continue
        term = vocabulary.terms.get(topic.term)
        when = _condition(term.part_of if term else (), questions)
        if when is None or not (topic.term in found or topic.guesses):
            continue
        if finding := found.pop(topic.term, None):
            guess = "" if finding.support else PLACEHOLDER
            values = [(value, guess) for value in finding.values]
        else:
            values = [(value, guess or PLACEHOLDER) for value, guess in topic.guesses.items()]
        answers = {}
        for value, guess in values:
            rules = value if isinstance(value, dict) else {topic.term: value} if term else {}
            answers[_name(rules.get(topic.term, value), guess)] = Answer(value, rules, guess)
        questions[topic.term] = Question(topic, answers, finding.support if finding else (), when)
        settled |= {topic.term, *questions[topic.term].plainest_rules}
    return questions


def plainest_answers(questions: dict[str, Question]) -> dict[str, str]:
    """The first answer to each question that then applies."""
    chosen: dict[str, str] = {}
    for name, question in questions.items():
        if all(chosen.get(other) in wanted for other, wanted in question.when.items()):
            chosen[name] = question.plainest
    return chosen


def _condition(facts: tuple[str, ...], asked: dict[str, Question]) -> dict[str, list[str]] | None:
    """The earlier answers under which a term has a meaning, or None if it never has."""
    when = {}
    for fact in facts:
        term, _, wanted = fact.partition("=")
        fitting = {
            other: [
                name
                for name, answer in question.answers.items()
                if (value := answer.rules.get(term, "none")) not in OFF and wanted in ("", value)
            ]
            for other, question in asked.items()
        }
        other = next((other for other, names in fitting.items() if names), None)
        if other is None:
            return None
        if asked[other].when or len(fitting[other]) < len(asked[other].answers):
            when[other] = fitting[other]
    return when


def _name(value: object, guess: str) -> str:
    if guess == PLACEHOLDER:
        return "placeholder"
    return slug(str(value)) if isinstance(value, str | int) else "as-described"
