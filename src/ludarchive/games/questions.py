"""A game's questions made ready for use: values parsed, and ranges spelt out."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from ..errors import LudarchiveError, unknown
from ..wording import series
from . import gamefile
from .anchor import Anchor

MAX_RANGE = 100


@dataclass
class Answer:
    """An answer and its entries in the file. A number may have several, from ranges that overlap."""

    id: str
    says: str
    values: dict[str, Any]
    entries: list[gamefile.Answer] = field(default_factory=list)
    standard: str = ""  # its id in the questionnaire
    from_silence: bool = False  # whether it is the usual ruling, which the file does not give

    @property
    def not_modelled(self) -> str:
        """Why the engine cannot play it. Its values are then what is played in its place."""
        for entry in self.entries:
            if entry.not_modelled:
                return entry.not_modelled
        return ""

    @property
    def essential(self) -> bool:
        return any(entry.essential for entry in self.entries)

    @property
    def unplayable(self) -> str:
        for entry in self.entries:
            if entry.unplayable:
                return entry.unplayable
        return ""

    def anchors(self, *kinds: str) -> list[Anchor]:
        """Its anchors that are `stated`, `implied` or `excluded`."""
        return [each for entry in self.entries for kind in kinds for each in getattr(entry, kind)]


@dataclass
class Question:
    id: str
    entry: gamefile.Question
    answers: dict[str, Answer]
    standard: str = ""  # its id in the questionnaire
    usual: str = ""  # the answer that silence gives, if there is one
    captures: bool = False  # whether it asks after one of several ways of capturing
    left_out: bool = False  # whether only the questionnaire asks it
    unmet: str = ""  # the question on which the questionnaire makes it wait, if that is in vain

    def applies(self, answers: Mapping[str, str]) -> bool:
        when = self.entry.when
        return not when or all(answers.get(other) in wanted for other, wanted in when.items())

    @property
    def is_absence(self) -> bool:
        """Whether it asks after a rule that other games have, and this one's texts do not mention."""
        return self.left_out and (self.entry.optional or self.usual == "none")

    @property
    def condition(self) -> str:
        return series(f"“{other}” is {series(ids, 'or')}" for other, ids in self.entry.when.items())

    @property
    def possible(self) -> list[str]:
        """The answers that a reading may take."""
        return [name for name, answer in self.answers.items() if not answer.unplayable]

    @property
    def playable(self) -> list[str]:
        return [name for name in self.possible if not self.answers[name].essential]

    def answer(self, name: str) -> Answer:
        if name not in self.answers:
            raise LudarchiveError(unknown(f"answer to “{self.id}” called", name, self.answers))
        return self.answers[name]

    def among(self, text: str) -> list[str]:
        """The answers that a list such as `12-24`, `most all` or `*` names."""
        if text.strip() == "*":
            return self.playable
        return [self.answer(name).id for name in spell_out(text, self.answers)]


def spell_out(text: str, known: Mapping[str, object]) -> Iterator[str]:
    for word in re.sub(r"(?<=\d)\s*(?:[-–]|to)\s*(?=\d)", "-", text).replace(",", " ").split():
        span = re.fullmatch(r"([0-9]{1,4})-([0-9]{1,4})", word)
        if not span or word in known:
            yield word
        elif 0 <= int(span[2]) - int(span[1]) < MAX_RANGE:
            yield from map(str, range(int(span[1]), int(span[2]) + 1))
        else:
            raise LudarchiveError(f"A range runs upwards through at most {MAX_RANGE} numbers.")
