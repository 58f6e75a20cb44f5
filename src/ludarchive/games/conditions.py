"""When each standard question applies in one game, and the order in which its questions are asked."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from ..vocabulary.family import term_of
from ..vocabulary.ruleset import facts_given, vocabulary_of
from .questionnaire import Questionnaire
from .questions import Question

Condition = tuple[str, list[str]]  # a question, and the answers that meet it; none if nothing does


def conditioned(
    asked: Sequence[Question], fixed: Mapping[str, Any], questionnaire: Questionnaire
) -> dict[str, Question]:
    """A question that can never apply is dropped, unless the file answers it."""
    questions = {question.id: question for question in asked}
    setters: dict[str, dict[str, Question]] = defaultdict(dict)
    for question in asked:
        for term in (term for answer in question.answers.values() for term in answer.values):
            setters[term][question.id] = question
    for question in asked:
        if not question.standard or "when" in question.entry.model_fields_set:
            continue
        when: dict[str, tuple[str, ...]] = {}
        for other, answers in _conditions(question, questions, setters, fixed, questionnaire):
            when[other] = tuple(each for each in when.get(other, answers) if each in answers)
        if question.left_out and not all(when.values()):
            del questions[question.id]
            continue
        for answer in () if all(when.values()) else question.answers.values():
            if answer.not_modelled and not answer.entries[0].rules:
                answer.values = {}  # the usual ruling would mean nothing here
        if met := {other: answers for other, answers in when.items() if answers}:
            question.entry = question.entry.model_copy(update={"when": met})
    return _in_order(questions)


def _conditions(
    question: Question,
    questions: Mapping[str, Question],
    setters: Mapping[str, Mapping[str, Question]],
    fixed: Mapping[str, Any],
    questionnaire: Questionnaire,
) -> Iterator[Condition]:
    vocabulary = vocabulary_of(questionnaire.family)

    def holds(fact: str, values: Mapping[str, Any]) -> bool:
        term = term_of(fact)
        return term in values and fact in facts_given(vocabulary, term, values[term])

    for fact in questionnaire.needs(question.standard):
        if not holds(fact, fixed):
            givers = (
                (id, [a.id for a in other.answers.values() if holds(fact, a.values)])
                for id, other in setters.get(term_of(fact), {}).items()
                if id in questions and other is not question
            )
            yield next((each for each in givers if each[1]), ("", []))
    for id, wanted in questionnaire.questions[question.standard].when.items():
        other = next(
            (q for q in questions.values() if q.standard == id and q is not question), None
        )
        answers = other.answers.values() if other else ()
        meeting = [each.id for each in answers if each.standard in wanted]
        if not meeting and all(each.standard for each in answers):  # one of the file's own may do
            question.unmet = id
        yield other.id if other else "", meeting


def _in_order(questions: Mapping[str, Question]) -> dict[str, Question]:
    """Each waits for those that it depends on. Those that wait in vain come last."""
    ordered: dict[str, Question] = {}
    waiting = dict(questions)
    while ready := next(
        (q for q in waiting.values() if q.entry.when.keys() <= ordered.keys()), None
    ):
        ordered[ready.id] = waiting.pop(ready.id)
    return ordered | waiting
