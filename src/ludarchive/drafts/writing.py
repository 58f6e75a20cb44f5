"""A draft as the text of a game's file, laid out for the editor who will review it."""

import textwrap
from typing import Any

from ..archive.model import FORMAT
from ..archive.records import Record
from ..archive.text import collapse
from ..archive.writing import WIDTH, dump
from .asking import Answer, Question, plainest_answers
from .findings import Support
from .interpretation import Interpretation

BY = "Drafted by a program from the summary, and unreviewed"
GUIDE = (
    "A draft, made by `ludarchive draft` from the summary alone. Read each answer against the "
    "record, add what the quotation says, and run `ludarchive check`. Then put your name under "
    "“by” and delete the line “draft: true”."
)
SILENT = "The summary does not say."
UNREAD = "No sentence that was understood settles this. One that was left over may."


def file_text(record: Record, family: str, read: Interpretation, verdict: str) -> str:
    comments = [_comment(GUIDE), _comment(f"As drafted: {verdict}.")]
    if read.left_over:
        listed = (_comment(each.words, "- ") for each in read.left_over)
        comments.append(_comment("Left over. No rule below rests on these:") + "".join(listed))
    head = {
        "format": FORMAT,
        "name": record.game or record.id,
        "records": [record.id],
        "family": family,
        "by": BY,
        "draft": True,
    }
    summary, silence = collapse(record.rules), UNREAD if read.left_over else SILENT
    questions = (
        dump({"questions": {name: _question(each, summary, silence)}}).removeprefix("questions:\n")
        for name, each in read.questions.items()
    )
    blocks = ["#\n".join(comments) + dump(head), "questions:\n" + "\n".join(questions)]
    blocks.append(dump({"readings": {"summary": _reading(read.questions)}}))
    if read.context:
        blocks.append(dump({"context": [{"summary": each.words} for each in read.context]}))
    return "\n".join(blocks)


def _comment(text: str, bullet: str = "") -> str:
    printable = "".join(each if each.isprintable() else " " for each in text)
    lines = textwrap.wrap(bullet + printable, WIDTH, subsequent_indent=" " * len(bullet))
    return "".join(f"# {line}\n" for line in lines)


def _question(question: Question, summary: str, silence: str) -> dict[str, Any]:
    topic = question.topic
    return _filled({
        "ask": topic.ask,
        "note": topic.note if question.support else silence,
        "choice": topic.choice and bool(question.support) and len(question.answers) > 1,
        "when": question.when,
        "answers": {
            name: _answer(answer, question, summary) for name, answer in question.answers.items()
        },
    })


def _answer(answer: Answer, question: Question, summary: str) -> dict[str, Any]:
    stated = [_phrase(each, summary) for each in question.support if not each.implied]
    implied = [_phrase(each, summary) for each in question.support if each.implied]
    if implied and len(question.answers) > 1:  # then no phrase states one answer above the rest
        stated, implied = [], stated + implied
    implied = [each for each in implied if each not in stated]
    return _filled({
        "says": "" if answer.rules else str(answer.value),
        "rules": {term: _typed(value) for term, value in answer.rules.items()},
        "stated": [{"summary": each} for each in dict.fromkeys(stated)],
        "implied": [{"summary": each} for each in dict.fromkeys(implied)],
        "reason": question.topic.implied if implied else "",
        "conjectured": answer.guess,
    })


def _phrase(support: Support, summary: str) -> str:
    """The clause or, if its words come twice, its sentence."""
    words = support.clause.words
    return words if summary.find(words) == summary.rfind(words) else support.sentence.words


def _reading(questions: dict[str, Question]) -> dict[str, Any]:
    chosen = plainest_answers(questions)
    return {
        "title": "Summary, unreviewed",
        "about": "The summary as far as it was understood, with the plainest ruling elsewhere.",
        **{name: _typed(each) for name, each in chosen.items() if len(questions[name].answers) > 1},
    }


def _typed(value: object) -> object:
    """A number is written without quotes."""
    return int(value) if isinstance(value, str) and value.isdecimal() else value


def _filled(entry: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in entry.items() if value}
