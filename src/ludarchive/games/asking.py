"""Reading the questions of a file, with those that its questionnaire adds."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cache
from itertools import combinations
from typing import Any

from ..archive.documents import Document, Key
from ..archive.problems import Problem
from ..errors import LudarchiveError, unknown
from ..vocabulary.parsing import read_rules, regions_named
from ..vocabulary.ruleset import vocabulary_of
from . import gamefile
from .conditions import conditioned
from .gamefile import OWN, GameFile
from .questionnaire import StandardQuestion, questionnaire_of
from .questions import Answer, Question, spell_out
from .standardising import ABSENCE, NO_SUCH_RULE, SILENCE, standardised

TAKEN_NAMES = (*gamefile.RESERVED, "reading", "moves", "rules", "start-from")
_rulings: dict[tuple[str, str, str], Answer] = {}  # each is read once, for all games


class QuestionReader:
    """It gathers every problem that it meets."""

    def __init__(self, document: Document, file: GameFile) -> None:
        self.document, self.file = document, file
        self.vocabulary = vocabulary_of(file.family) if file.family else None
        self.standard = questionnaire_of(file.questionnaire).questions if file.questionnaire else {}
        questions: list[Any] = [*file.questions.values(), *self.standard.values()]
        blocks = (file.rules, *(a.rules for each in questions for a in each.answers.values()))
        self.regions = {name for rules in blocks for name in regions_named(rules)}
        self.problems: list[Problem] = []

    def refuse(self, keys: list[Key], code: str, message: object) -> None:
        self.problems.append(self.document.problem(keys, code, str(message)))

    def values(self, keys: list[Key], written: Mapping[str, Any]) -> dict[str, Any]:
        def refuse(path: Sequence[Key], message: object) -> None:
            self.refuse([*keys, *path], "bad-rule", message)

        if self.vocabulary:
            return read_rules(self.vocabulary, written, self.regions, refuse)
        if written:
            self.refuse(keys, "missing-key", "Rules need a “questionnaire” or a “family”.")
        return {}

    def given(self) -> dict[str, Question]:
        """The file's own. Each has its usual answer last, for the readings that may need it."""
        return {name: self._given(name, each) for name, each in self.file.questions.items()}

    def completed(
        self, given: dict[str, Question], fixed: Mapping[str, Any]
    ) -> dict[str, Question]:
        """With the standard questions that the file leaves out, and the conditions of all."""
        questions = given
        if self.file.questionnaire:
            asked = self._with_left_out(given, fixed)
            questions = conditioned(asked, fixed, questionnaire_of(self.file.questionnaire))
        self._refuse_conditions(questions)
        self._refuse_overlaps(questions, fixed)
        return questions

    def _given(self, name: str, entry: gamefile.Question) -> Question:
        keys: list[Key] = ["questions", name]
        id = entry.standard or name
        asked = None if id == OWN else self.standard.get(id)
        if name in TAKEN_NAMES:
            self.refuse(keys, "bad-name", f"A question cannot be called “{name}”.")
        if asked:
            optional = entry.optional if "optional" in entry.model_fields_set else asked.optional
            entry = entry.model_copy(update={"ask": entry.ask or asked.ask, "optional": optional})
        elif self.standard and (entry.standard not in (None, OWN) or not entry.ask):
            message = unknown("standard question", id, self.standard)
            self.refuse(keys, "unknown-question", f"{message} One of your own needs “ask”.")
        elif not entry.ask or not entry.answers:
            self.refuse(keys, "missing-key", f"“{'answers' if entry.ask else 'ask'}” is missing.")
        question = Question(name, entry, {}, id if asked else "")
        question.captures = bool(asked and asked.captures)
        for each, answer in entry.answers.items():
            self._add(question, each, answer, asked)
        ruling = asked if asked and asked.usual else NO_SUCH_RULE if entry.optional else None
        if ruling:
            self._add_usual(question, ruling, ABSENCE if entry.optional else SILENCE)
        if entry.answers and question.answers and not question.possible:
            advice = "If a text says it and the engine cannot play it, it is “not-modelled”."
            self.refuse(
                keys, "unplayable", f"A question needs an answer that can be played. {advice}"
            )
        return question

    def _add(
        self, question: Question, name: str, entry: gamefile.Answer, asked: StandardQuestion | None
    ) -> None:
        keys: list[Key] = ["questions", question.id, "answers", name]
        standard = ""
        try:
            if asked:
                standard, entry = standardised(name, entry, asked, self.vocabulary)
            values = self.values([*keys, "rules"], entry.rules)
            variants = {} if entry.range else {name: values}
            for term, text in entry.range.items():
                keys = [*keys, "range"]
                for number in spell_out(text, {}):
                    variants[number] = values | self.values(keys, {term: number})
        except LudarchiveError as error:
            self.refuse(keys, "bad-rule" if entry.range or entry.rules else "unknown-answer", error)
            return
        if entry.not_modelled and not entry.says:
            self.refuse(keys, "missing-key", "An answer that is not modelled needs “says”.")
        for each, variant in variants.items():
            says = each if entry.range else entry.says or self._said(variant) or name
            counted = entry.range and asked and asked.term in entry.range
            answer = Answer(each, says, variant, standard=each if counted else standard)
            question.answers.setdefault(each, answer).entries.append(entry)

    def _said(self, values: Mapping[str, Any]) -> str:
        words = self.vocabulary
        return " ".join(words.term(t).kind.say(v) for t, v in values.items()) if words else ""

    def _add_usual(self, question: Question, asked: StandardQuestion, reason: str) -> None:
        """It is also what the board plays in place of an answer that is not modelled."""
        if not asked.usual:
            return
        if (key := (self.file.family, question.standard, reason)) not in _rulings:
            ruling = Question(question.id, question.entry, {})
            self._add(ruling, asked.usual, gamefile.Answer(conjectured=reason), asked)
            _rulings[key] = ruling.answers[asked.usual]
        usual, answers = replace(_rulings[key], from_silence=True), question.answers.values()
        for answer in answers:
            if answer.not_modelled and not answer.values:
                answer.values = usual.values
        question.usual = next((a.id for a in answers if a.standard == usual.id), usual.id)
        question.answers.setdefault(question.usual, usual)

    def _with_left_out(
        self, given: Mapping[str, Question], fixed: Mapping[str, Any]
    ) -> list[Question]:
        """In the questionnaire's order, with each of the file's own after the one before it."""
        questionnaire = questionnaire_of(self.file.questionnaire)
        answers = (each for question in given.values() for each in question.answers.values())
        settled = {*fixed, *(term for a in answers if not a.from_silence for term in a.values)}
        runs: dict[str, list[Question]] = {"": []} | {id: [] for id in self.standard}
        run = runs[""]
        for question in given.values():
            if question.standard and (run := runs[question.standard]):
                message = f"“{run[0].id}” is the standard question “{question.standard}” already."
                self.refuse(["questions", question.id], "set-twice", message)
            run.append(question)
        for id, asked in self.standard.items():
            if runs[id] or asked.on_demand or id in given or settled & questionnaire.terms_of(id):
                continue
            entry = _entry(asked.ask, asked.optional)
            runs[id].append(Question(id, entry, {}, id, left_out=True))
            self._add_usual(runs[id][0], asked, SILENCE)
        return [question for run in runs.values() for question in run]

    def _refuse_conditions(self, questions: Mapping[str, Question]) -> None:
        earlier: dict[str, Question] = {}
        for name, question in questions.items():
            keys: list[Key] = ["questions", name, "when"]
            for other, wanted in question.entry.when.items():
                if other not in earlier:
                    message = unknown("earlier question", other, earlier)
                    self.refuse(keys, "unknown-question", message)
                    continue
                for each in set(wanted) - set(known := earlier[other].answers):
                    self.refuse(keys, "unknown-answer", unknown("answer", each, known))
            earlier[name] = question

    def _refuse_overlaps(self, questions: Mapping[str, Question], fixed: Iterable[str]) -> None:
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


@cache
def _entry(ask: str, optional: bool) -> gamefile.Question:
    return gamefile.Question(ask=ask, optional=optional)
