"""When each standard question applies in one game, and the order in which its questions are asked."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from ..vocabulary.ruleset import facts_given, vocabulary_of
from .questionnaire import Questionnaire
from .questions import Question

Condition = tuple[str, list[str]]  # a question, and the answers that meet it; none if nothing does


def conditioned(
    asked: Sequence[Question], fixed: Mapping[str, Any], questionnaire: Questionnaire
) -> dict[str, Question]:
    """A question that can never apply is dropped, unless the file answers it."""
    questions = {question.id: question for question in asked}
    for question in asked:
        if not question.standard or "when" in question.entry.model_fields_set:
            continue
        when: dict[str, tuple[str, ...]] = {}
        for other, answers in _conditions(question, questions, fixed, questionnaire):
            when[other] = tuple(each for each in when.get(other, answers) if each in answers)
        if question.left_out and not all(when.values()):
            del questions[question.id]
            continue
        for answer in () if all(when.values()) else question.answers.values():
            if answer.not_modelled and not answer.entries[0].rules:
                answer.values = {}  # the usual ruling would mean nothing here
        met = {other: answers for other, answers in when.items() if answers}
        question.entry = question.entry.model_copy(update={"when": met})
    return _in_order(questions)


def _conditions(
    question: Question,
    questions: Mapping[str, Question],
    fixed: Mapping[str, Any],
    questionnaire: Questionnaire,
) -> Iterator[Condition]:
    vocabulary = vocabulary_of(questionnaire.family)
    others = [each for each in questions.values() if each is not question]

    def holds(fact: str, values: Mapping[str, Any]) -> bool:
        return any(fact in facts_given(vocabulary, *item) for item in values.items())

    for fact in questionnaire.needs(question.standard):
        if not holds(fact, fixed):
            givers = (
                (other.id, [a.id for a in other.answers.values() if holds(fact, a.values)])
                for other in others
            )
            yield next((each for each in givers if each[1]), ("", []))
    for id, wanted in questionnaire.questions[question.standard].when.items():
        other = next((each for each in others if each.standard == id), None)
        answers = other.answers.values() if other else ()
        meeting = [each.id for each in answers if each.standard in wanted]
        if not meeting and all(each.standard for each in answers):  # one of the file's own may do
            question.unmet = id
        yield other.id if other else "", meeting


def _in_order(questions: Mapping[str, Question]) -> dict[str, Question]:
    """Each waits for those that it depends on. Those that wait in vain come last."""
    ordered: dict[str, Question] = {}
    waiting = list(questions.values())
    while ready := next((q for q in waiting if q.entry.when.keys() <= ordered.keys()), None):
        ordered[ready.id] = ready
        waiting = [each for each in waiting if each is not ready]
    return ordered | {each.id: each for each in waiting}
