"""A family's questionnaire: the questions that its games must settle, with the usual answers."""

import re
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from pydantic import Field

from .. import vocabulary
from ..archive import documents
from ..archive.model import Many, Model
from ..vocabulary.parsing import spelling
from ..vocabulary.ruleset import vocabulary_of
from .names import Name


class StandardAnswer(Model):
    says: str
    rules: dict[str, Any] = Field({})
    not_modelled: str = ""
    essential: bool = False


class StandardQuestion(Model):
    ask: str
    help: str = ""
    term: str = Field("", description="Any answer's name may be a value of this term.")
    terms: Many[str] = Field((), description="Those that only a game's file fills in.")
    usual: Name | None = Field(None, description="The ruling where every text is silent.")
    optional: bool = Field(False, description="A silent witness has no such rule.")
    captures: bool = Field(False, description="A witness with another way has not this one.")
    on_demand: bool = Field(False, description="It applies only where a file answers it.")
    needs: Many[str] | None = Field(None, description="Facts of the rules under which it applies.")
    when: dict[Name, Many[Name]] = Field({})
    answers: dict[Name, StandardAnswer] = Field({})
    numbered: dict[str, str] = Field({}, description="Names and words, with N for any number.")

    def answer(self, id: str) -> StandardAnswer | None:
        """The standard answer of this name, if there is one."""
        for name, says in self.numbered.items():
            if match := re.fullmatch(name.replace("N", "([1-9][0-9]*)"), id):
                return StandardAnswer(says=re.sub(r"\bN\b", "{}", says).format(*match.groups()))
        return self.answers.get(id)


class Questionnaire(Model):
    family: str
    questions: dict[Name, StandardQuestion] = Field({})

    @cached_property
    def askers(self) -> dict[str, str]:
        """The question to which each term belongs."""
        askers: dict[str, str] = {}
        for name, question in self.questions.items():
            askers |= dict.fromkeys(filter(None, (question.term, *question.terms)), name)
        for name, question in self.questions.items():
            for answer in question.answers.values():
                askers = dict.fromkeys(terms_in(answer.rules), name) | askers
        return askers

    @cached_property
    def _terms(self) -> dict[str, frozenset[str]]:
        askers = self.askers.items()
        return {id: frozenset(t for t, asker in askers if asker == id) for id in self.questions}

    def terms_of(self, name: str) -> frozenset[str]:
        return self._terms[name]

    def needs(self, name: str) -> tuple[str, ...]:
        """Unless it says otherwise, a question applies where all its terms have a meaning."""
        return self._needs[name]

    @cached_property
    def _needs(self) -> dict[str, tuple[str, ...]]:
        return {name: self._needs_of(name) for name in self.questions}

    def _needs_of(self, name: str) -> tuple[str, ...]:
        if (given := self.questions[name].needs) is not None:
            return given
        terms = vocabulary_of(self.family).terms
        wholes = [set(terms[each].part_of) for each in self.terms_of(name)]
        return tuple(sorted(set.intersection(*wholes))) if wholes else ()


def terms_in(rules: dict[str, Any]) -> list[str]:
    return [name for name in map(spelling, rules) if name not in ("clauses", "regions")]


@cache
def questionnaire_of(family: str) -> Questionnaire:
    path = Path(vocabulary.__file__).parent / family / "questionnaire.yaml"
    if not path.exists():
        return Questionnaire(family=family)
    document = documents.read(path)
    document.data["family"] = family
    return document.validate(Questionnaire)
