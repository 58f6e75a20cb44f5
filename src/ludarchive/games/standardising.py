"""Filling a file's questions and answers out from its questionnaire."""

import contextlib
import re
from collections.abc import Mapping
from typing import Any

from ..errors import LudarchiveError, unknown
from ..vocabulary.family import Vocabulary
from ..vocabulary.kinds import Number
from ..vocabulary.parsing import spelling
from ..wording import series
from .gamefile import OWN, Answer
from .questionnaire import StandardAnswer, StandardQuestion

NUMBERS = re.compile(r"[0-9]+(?:-(?:or-)?[0-9]+)*")  # 6, 12-24, 2-or-3
NO_SUCH_RULE = StandardQuestion(
    ask="", usual="none", answers={"none": StandardAnswer(says="There is no such rule.")}
)
SILENCE = "No text here speaks of this, so it has the usual ruling."
ABSENCE = "A text that does not mention such a rule is taken to have none."


def standardised(
    name: str, entry: Answer, asked: StandardQuestion, vocabulary: Vocabulary | None
) -> tuple[str, Answer]:
    """An answer's standard id, if it has one, and its entry with the standard words and rules."""
    id = entry.standard or name
    if entry.standard != OWN and (standard := asked.answer(id)):
        return id, _filled(entry, standard)
    term = asked.term if id != OWN else ""
    if term and vocabulary and (valued := _valued(id, entry, term, vocabulary)):
        return id, valued
    if entry.standard not in (None, OWN) or not (entry.says or entry.rules or entry.range):
        message = unknown("standard answer", id, [*asked.answers, *asked.numbered])
        raise LudarchiveError(f"{message} An answer of your own needs “says”.")
    return "", entry


def numbers_said(id: str) -> str:
    return series((each.replace("-", " to ") for each in id.split("-or-")), "or")


def _filled(entry: Answer, standard: StandardAnswer) -> Answer:
    """A file that has rules for what the questionnaire cannot model has modelled it, and conversely."""
    unmodelled = entry.not_modelled or ("" if entry.rules else standard.not_modelled)
    replaces = entry.not_modelled or (standard.not_modelled and entry.rules)
    return entry.model_copy(
        update={
            "says": entry.says or standard.says,
            "rules": entry.rules if replaces else _added(standard.rules, entry.rules),
            "not_modelled": unmodelled,
            "essential": entry.essential or (bool(unmodelled) and standard.essential),
        }
    )


def _added(standard: Mapping[str, Any], own: Mapping[str, Any]) -> dict[str, Any]:
    rules = dict(standard)
    for key, value in own.items():
        name = spelling(key)
        if name in ("clauses", "regions") and isinstance(value, Mapping):
            rules[name] = _added(standard.get(name, {}), value)
        elif rules.setdefault(name, value) != value:
            raise LudarchiveError(
                f"The standard answer sets “{name}” otherwise. Give yours a name of its own."
            )
    return rules


def _valued(id: str, entry: Answer, term: str, vocabulary: Vocabulary) -> Answer | None:
    """The answer as a value of the term, if its name is one."""
    value, kind = id.replace("-or-", " "), vocabulary.term(term).kind
    if entry.range or term in map(spelling, entry.rules):
        return entry if NUMBERS.fullmatch(id) else None
    changes: dict[str, Any] = {"rules": {term: value, **entry.rules}}
    if NUMBERS.fullmatch(id):
        changes["says"] = entry.says or numbers_said(id)
        if entry.not_modelled:
            del changes["rules"]
        elif isinstance(kind, Number) and not id.isdecimal():
            changes = {"range": {term: value}}
        return entry.model_copy(update=changes)
    with contextlib.suppress(LudarchiveError):
        kind.parse(value)
        return entry if entry.not_modelled else entry.model_copy(update=changes)
    return None
