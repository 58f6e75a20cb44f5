"""What was recognised in some summaries, as answers to their family's questionnaire."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count
from typing import Any

from ..archive.text import collapse
from ..boards.grids import grid_named
from ..boards.lines import named_boards
from ..games.questionnaire import Questionnaire, StandardQuestion
from .asking import Question
from .findings import Support
from .layout import key_for
from .summary import Summary

Entry = dict[str, Any]  # as a game's file has it
Said = tuple[str, str, Entry, Question]  # a standard question; its answer; and the grounds
OWN = "as-described"
COUNTS = {"pieces": "Each side has {} pieces.", "prey": "{} are hunted.", "hunters": "{} hunt."}
PLACED = "The pieces are brought in by placing, and none is said to stand on the board."


def answers_of(
    summaries: Sequence[Summary], questionnaire: Questionnaire, several: bool
) -> dict[str, Entry]:
    """A guess is kept only where no summary speaks."""
    questions: dict[str, Entry] = {}
    said = [(each, item) for each in summaries for item in _said(each, questionnaire)]
    for summary, (asked, name, entry, grounds) in sorted(said, key=lambda s: not s[1][3].support):
        topic = grounds.topic
        if not grounds.support:
            if topic.why:
                questions.setdefault(asked, {name: {**entry, "conjectured": topic.why}})
            continue
        question = questions.setdefault(asked, {"note": topic.note} if topic.note else {})
        if topic.choice and len(grounds.values) > 1:
            question["choice"] = True
        names = (f"{name}-{number}" if number > 1 else name for number in count(1))
        name = next(each for each in names if entry.items() <= question.get(each, entry).items())
        key = key_for("summary", summary.record, several)
        _anchor(question.setdefault(name, dict(entry)), key, grounds, summary.record.rules)
    return {name: questions[name] for name in questionnaire.questions if name in questions}


def _said(summary: Summary, questionnaire: Questionnaire) -> Iterator[Said]:
    """A question that only one answer leads to gives that answer too."""
    for asked, name, entry, grounds in (
        *_numbers(summary, questionnaire),
        *_terms(summary, questionnaire),
    ):
        for earlier, answers in questionnaire.questions[asked].when.items():
            if len(answers) == 1 and grounds.support:
                yield earlier, answers[0], {}, grounds
        if grounds.topic.term != "hunter":  # no pattern says which side moves first
            yield asked, name, entry, grounds


def _terms(summary: Summary, questionnaire: Questionnaire) -> Iterator[Said]:
    for term, grounds in summary.questions.items():
        for rules in () if term in COUNTS else map(grounds.rules, grounds.values):
            if term == "start":
                yield from _start(rules, grounds, summary)
            elif len(rules) > 1 and len(grounds.values) > 1:  # each goes with its own partner
                yield questionnaire.askers[term], str(rules[term]), {"rules": rules}, grounds
            else:
                for each, value in rules.items():
                    asked = questionnaire.askers[each]
                    yield asked, *_named(each, value, questionnaire.questions[asked]), grounds
            if term == "hand" and grounds.support:
                support = tuple(
                    each._replace(implied=True) for each in summary.questions["place"].support
                )
                topic = replace(grounds.topic, implied=PLACED)
                yield "layout", "empty", {}, replace(grounds, topic=topic, support=support)


def _named(term: str, value: Any, asked: StandardQuestion) -> tuple[str, Entry]:
    for name, answer in asked.answers.items():
        if answer.rules == {term: str(value)}:
            return name, {}
    if term == asked.term:
        return "-or-".join(str(value).split()), {}
    return OWN, {"rules": {term: value}}


def _start(rules: Entry, grounds: Question, summary: Summary) -> Iterator[Said]:
    if not grounds.support:
        return
    if start := rules.get("start"):
        name = summary.questions["board"].values[0]
        board = named_boards().get(name) or grid_named(name)
        full = board and len(" ".join(start.values()).split()) + 1 == len(board.sites)
        layout = "all-but-centre" if full else "own-side"
        if "hunter" in summary.questions:
            layout = "hunt" if start["first"] else "hunters-only"
        yield "layout", layout, {"rules": {"start": start}}, grounds
    else:
        yield "layout", "empty", {}, grounds
    if "hand" in rules:
        yield "hand", "unequal", {"rules": {"hand": rules["hand"]}}, grounds


def _numbers(summary: Summary, questionnaire: Questionnaire) -> Iterator[Said]:
    """Numbers of pieces that no layout has used up. They are one answer together."""
    given = {term: each for term in COUNTS if (each := summary.questions.get(term))}
    if not given:
        return
    numbers = {term: " or ".join(map(str, each.values)) for term, each in given.items()}
    name = "-against-".join(reversed(numbers.values()))
    entry: Entry = {"says": " ".join(COUNTS[term].format(each) for term, each in numbers.items())}
    standard = questionnaire.questions["number"].answer(name) and (
        "pieces" in given or len(given) > 1
    )
    support = tuple(each for question in given.values() for each in question.support)
    grounds = replace(next(iter(given.values())), support=support)
    yield "number", *((name, {}) if standard else (OWN, entry)), grounds


def _anchor(answer: Entry, key: str, grounds: Question, summary: str) -> None:
    stated = [_phrase(each, summary) for each in grounds.support if not each.implied]
    implied = [_phrase(each, summary) for each in grounds.support if each.implied]
    if implied and len(grounds.values) > 1:  # then no phrase states one answer above the rest
        stated, implied = [], stated + implied
    if stated:
        answer[key] = _one_or_all(stated)
    if implied := [each for each in implied if each not in stated]:
        answer.setdefault("implied", {})[key] = _one_or_all(implied)
        answer["reason"] = grounds.topic.implied


def _one_or_all(phrases: list[str]) -> str | list[str]:
    phrases = list(dict.fromkeys(phrases))
    return phrases if len(phrases) > 1 else phrases[0]


def _phrase(support: Support, summary: str) -> str:
    """The clause or, if its words come twice, its sentence."""
    words, whole = support.clause.words, collapse(summary)
    return words if whole.find(words) == whole.rfind(words) else support.sentence.words
