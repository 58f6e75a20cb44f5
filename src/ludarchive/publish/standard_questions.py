"""The reference page of the standard questions, generated from the questionnaires."""

from collections.abc import Iterator

from ..games.questionnaire import Questionnaire, StandardAnswer, questionnaire_of
from ..vocabulary.ruleset import VOCABULARIES
from ..wording import series

INTRODUCTION = """\
# The standard questions

A game's file that has a [questionnaire](questionnaire.md) answers these by their names. A question is
asked of every game of its family, unless it says otherwise. Its **usual** answer is the ruling where
every text is silent. This page is generated from the questionnaires, which are model-written."""


def standard_questions_markdown() -> str:
    blocks = [INTRODUCTION]
    for vocabulary in VOCABULARIES.values():
        questionnaire = questionnaire_of(vocabulary.name)
        if questionnaire.questions:
            blocks += [f"## {vocabulary.title}", f"For `questionnaire: {vocabulary.name}`."]
        for name in questionnaire.questions:
            blocks += filter(None, _question(name, questionnaire))
    return "\n\n".join(blocks) + "\n"


def _question(name: str, questionnaire: Questionnaire) -> Iterator[str]:
    question = questionnaire.questions[name]
    yield f"### `{name}`: {question.ask}"
    yield " ".join(filter(None, (*_conditions(name, questionnaire), question.help)))
    rows = [
        f"| `{id}`{' (usual)' * (id == question.usual)} | {_said(answer)} |"
        for id, answer in question.answers.items()
    ]
    rows += [
        f"| `{name}`, with a number for N | {says} |" for name, says in question.numbered.items()
    ]
    if question.term:
        rows.append(f"| A value | Of the [term](vocabulary.md) `{question.term}` |")
    yield "\n".join(["| Answer | Meaning |", "| --- | --- |", *rows]) if rows else ""


def _conditions(name: str, questionnaire: Questionnaire) -> Iterator[str]:
    question = questionnaire.questions[name]
    conditions = [
        f"the rules have `{fact.replace('=', ': ')}`" for fact in questionnaire.needs(name)
    ]
    conditions += (
        f"`{other}` is {series((f'`{each}`' for each in answers), 'or')}"
        for other, answers in question.when.items()
    )
    conditions += ["the file answers it"] * question.on_demand
    if conditions:
        yield f"Asked only where {series(conditions)}."
    if question.optional:
        yield "A witness that is silent on it takes the usual answer, and borrows none."
    if question.captures:
        yield "A witness that gives another way of capturing does not borrow this one."
    if not (question.usual or question.on_demand):
        yield "It has no usual answer, so the game cannot be played until the file gives one."


def _said(answer: StandardAnswer) -> str:
    return answer.says + (f" *Not modelled:* {answer.not_modelled}" if answer.not_modelled else "")
