"""One answer to each question that applies: a complete game."""

import contextlib
from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

from ..errors import LudarchiveError
from ..play import position
from ..play.position import Position
from ..vocabulary.ruleset import Rules
from .questions import Answer

if TYPE_CHECKING:
    from .game import Game


class Reading:
    """Get one from `Game.reading`."""

    def __init__(self, game: "Game", name: str, changes: Mapping[str, str]) -> None:
        self.game = game
        self.name = name
        self.answers: dict[str, str] = {}
        self.assumed: list[str] = []  # questions that came into play, and took their first answer
        self._changes = dict(changes)
        given = game._given(name) | self._changes
        values = dict(game._fixed)
        for question in game._questions.values():
            if not question.applies(self.answers):
                if question.id in changes:
                    raise LudarchiveError(
                        f"“{question.id}” applies only when {question.condition}."
                    )
                continue
            answer = question.answers[given.get(question.id) or question.playable[0]]
            if answer.unplayable:
                raise LudarchiveError(
                    f"“{question.id}={answer.id}” cannot be played. {answer.unplayable}"
                )
            if (
                question.id not in given
                and len(question.playable) > 1
                and not question.entry.choice
            ):
                self.assumed.append(question.id)
            self.answers[question.id] = answer.id
            values |= answer.values
        self._rules = Rules(game._file.family, values)

    @property
    def rules(self) -> dict[str, str]:
        """Each term that has a value, with its sentence."""
        return self._rules.sentences()

    @property
    def digest(self) -> str:
        """Changes when any of the rules' values does."""
        return self._rules.digest

    def start(self) -> Position:
        return position.start(self._rules)

    def set_up(
        self,
        first: str,
        second: str,
        *,
        mover: str = "first",
        taken: Sequence[int] = (0, 0),
        hand: Sequence[int] = (0, 0),
        holes: Mapping[str, str] | None = None,
    ) -> Position:
        """A position from each side's counters (`"0 3 3 …"`) or points (`"a1 b2 Kc3"`)."""
        return position.set_up(self._rules, first, second, mover, taken, hand, holes)

    def __str__(self) -> str:
        return ",".join([
            self.name,
            *(f"{question}={answer}" for question, answer in self._changes.items()),
        ])

    def __repr__(self) -> str:
        return f"<Reading {self} of {self.game.name}>"

    @property
    def _chosen(self) -> list[Answer]:
        """The answers themselves, where `answers` has their names."""
        return [self.game._questions[name].answers[each] for name, each in self.answers.items()]

    def _with(self, changes: Mapping[str, str]) -> "Reading":
        return Reading(self.game, self.name, {**self._changes, **changes})

    def _neighbours(self) -> Iterator[tuple[str, "Reading"]]:
        """Each change of one answer that can be played, with the question that it changes."""
        for name, chosen in self.answers.items():
            for answer in self.game._questions[name].playable:
                with contextlib.suppress(LudarchiveError):
                    if answer != chosen:
                        yield name, self._with({name: answer})
