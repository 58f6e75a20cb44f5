"""A draft as the text of a game's file, laid out for the editor who will review it."""

import re
import sys
import textwrap
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any

import yaml

from ..archive.model import FORMAT
from ..archive.records import Record
from ..archive.writing import WIDTH, dump
from ..games.questionnaire import Questionnaire, StandardQuestion
from ..wording import count
from .answering import Entry
from .layout import Line, key_for

NEEDS_NO_ESCAPE = re.compile(r"[ !#-\[\]-~\xa0-\u2027]*")
BY = "Drafted by a program, and unreviewed"
GUIDE = (
    "A draft, made by `ludarchive draft`. It has read no quotation. Check each answer against the "
    "record, assign the sentences at the foot of this file, and run `ludarchive check`. Then put your "
    "name under “by”, and delete the line “draft: true” and the comments."
)
NO_FAMILY = (
    "It has no family of games, and so no board and no standard questions. If it is of one, delete this "
    "file and draft it with --family. Otherwise ask your own questions, like this:"
)
OPEN = (
    "Each question that is still open is a comment. To answer it, remove “# ” before it and before "
    "an answer, and fill in the phrase. Leave it out if every text is silent."
)
SENTENCES = (
    "The sentences. Put each, or the words of it that matter, under the answer that it supports. Remove "
    "its # here only if it states no rule. Until then `ludarchive check` reports it as unaccounted for."
)


def bare_text(records: Sequence[Record], family: str, questions: Mapping[str, Entry]) -> str:
    """What the file says, without its comments."""
    return _head(records, family) + dump({"questions": _typed(dict(questions))})


def file_text(
    records: Sequence[Record],
    questionnaire: Questionnaire | None,
    questions: Mapping[str, Entry],
    still_open: Collection[str],
    remarks: Sequence[str],
) -> str:
    head = _head(records, questionnaire.family if questionnaire else "")
    blocks = ["#\n".join(map(_comment, (GUIDE, *remarks))) + head]
    quoting = next((each for each in records if each.content.strip()), None)
    field = ("quotation" if quoting.quoted else "description") if quoting else "summary"
    blank = f"{key_for(field, quoting or records[0], len(records) > 1)}: "
    if questionnaire:
        asked = "".join(_questions(questionnaire, questions, still_open, blank))
        blocks.append(f"{_comment(OPEN)}questions:\n{asked}")
    else:
        own = f"  # NAME:\n  #   ask: \n  #   ANSWER:\n  #     says: \n  #     {blank}\n"
        blocks.append(f"{_comment(NO_FAMILY)}questions:\n{own}".replace(" \n", "\n"))
    return "\n".join(blocks)


def sentences_text(lines: Sequence[Line], several: bool, withheld: Collection[str]) -> str:
    """A comment would carry a withheld record's words wherever the file goes."""
    parts = []
    for (id, field), group in groupby(lines, lambda line: (line.record.id, line.field)):
        run = list(group)
        parts.append(f"  # The {field} of {id}\n")
        if id in withheld and field != "summary":
            said = f"Not for redistribution, so `ludarchive check` lists its {count(len(run), 'sentence')}."
            parts.append(_comment(said, "  "))
            continue
        for line in run:
            remark = "  # used above" * line.is_used or "  # comes twice: quote more" * (
                not line.is_unique
            )
            words = _in_quotes(line.words)
            parts.append(f"  # - {key_for(field, line.record, several)}: {words}{remark}\n")
    return f"\n{_comment(SENTENCES)}context:\n{''.join(parts)}" if parts else ""


def _in_quotes(text: str) -> str:
    if NEEDS_NO_ESCAPE.fullmatch(text):  # YAML's writer is slow
        return f'"{text}"'
    return yaml.dump(text, default_style='"', allow_unicode=True, width=sys.maxsize).rstrip()


def _head(records: Sequence[Record], family: str) -> str:
    name = next((each.game for each in records if each.game), records[0].id)
    head = {"format": FORMAT, "name": name, "records": [each.id for each in records]}
    return dump(head | ({"questionnaire": family} if family else {}) | {"by": BY, "draft": True})


def _questions(
    questionnaire: Questionnaire,
    questions: Mapping[str, Entry],
    still_open: Collection[str],
    blank: str,
) -> Iterator[str]:
    others = []
    for name, asked in questionnaire.questions.items():
        if name in questions:
            _, _, *lines = dump({"questions": {name: _typed(questions[name])}}).splitlines(True)
            yield f"  {name}:  # {asked.ask}\n{''.join(lines)}"
        elif name in still_open:
            yield f"  # {name}:  # {asked.ask}\n"
        else:
            others.append(name)
        if name in still_open:
            yield from _offers(asked, questions.get(name, {}), blank)
    if others:
        yield "\n" + _comment(
            f"Other standard questions, should a text raise them: {', '.join(others)}.", "  "
        )


def _offers(asked: StandardQuestion, given: Entry, blank: str) -> Iterator[str]:
    if asked.help:
        yield _comment(asked.help, "  #   ")
    if asked.term:
        yield f"  #   VALUE: {{{blank}}}  # A value of the term “{asked.term}”\n"
    for name, says in asked.numbered.items():
        yield f"  #   {name}: {{{blank}}}  # {says.rstrip('.')}\n"
    for id, answer in asked.answers.items():
        if id not in given:
            usual = " (usual)" * (id == asked.usual)
            yield f"  #   {id}: {{{blank}}}  # {answer.says.rstrip('.')}{usual}\n"


def _comment(text: str, indent: str = "") -> str:
    printable = "".join(each if each.isprintable() else " " for each in text)
    lines = textwrap.wrap(printable, WIDTH - len(indent), break_on_hyphens=False)
    return "".join(f"{indent}# {line}\n" for line in lines)


def _typed(value: Any) -> Any:
    """A number is written without quotes."""
    if isinstance(value, dict):
        return {_typed(key): _typed(each) for key, each in value.items()}
    return int(value) if isinstance(value, str) and value.isdecimal() else value
