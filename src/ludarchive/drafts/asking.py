"""The terms that a summary settles, and the guesses that must go with them."""

from dataclasses import dataclass
from typing import Any

from ..vocabulary.ruleset import vocabulary_of
from .family import Family, Topic
from .findings import Finding, Findings, Support

OFF = ("none", "all")  # values under which a term brings no others into play


@dataclass(frozen=True)
class Question:
    topic: Topic
    values: tuple[Any, ...]  # the plainest first
    support: tuple[Support, ...]  # none for a guess

    def rules(self, value: Any) -> dict[str, Any]:
        return value if isinstance(value, dict) else {self.topic.term: value}

    @property
    def plainest_rules(self) -> dict[str, Any]:
        return self.rules(self.values[0])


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
        meaningful = all(_may_hold(fact, questions) for fact in (term.part_of if term else ()))
        if meaningful and (topic.term in found or topic.guess):
            finding = found.pop(topic.term, Finding((topic.guess,), ()))
            questions[topic.term] = Question(topic, finding.values, finding.support)
            settled |= {topic.term, *questions[topic.term].plainest_rules}
    return questions


def _may_hold(fact: str, asked: dict[str, Question]) -> bool:
    term, _, wanted = fact.partition("=")
    values = (each.rules(v).get(term, "none") for each in asked.values() for v in each.values)
    return any(value not in OFF and wanted in ("", value) for value in values)
