"""The table of a game's questions against its witnesses."""

from dataclasses import dataclass
from typing import Any

from ..games.game import Game
from ..games.questions import Question
from ..games.witnesses import Testimony, Witness
from ..wording import series


@dataclass(frozen=True)
class Row:
    question: Question
    cells: list[Testimony]  # one for each witness
    voices: dict[str, int]  # for each answer; a witness that repeats another is no second voice

    def said(self, cell: Testimony) -> str:
        return said_by(cell, self.question)


def said_by(testimony: Testimony, question: Question) -> str:
    """In the words of the answers. Empty where the witness is silent."""
    supported, excluded = (_in_words(e, question) for e in (testimony.supports, testimony.excludes))
    return "; ".join(filter(None, [supported, excluded and f"not: {excluded}"]))


def _in_words(answers: tuple[str, ...], question: Question) -> str:
    says = [question.answers[each].says.rstrip(".") for each in answers]
    if says[2:] and all(map(str.isdecimal, says)):
        numbers = sorted(map(int, says))
        if numbers[-1] - numbers[0] == len(numbers) - 1:
            return f"{numbers[0]} to {numbers[-1]}"
        return series(numbers, "or")
    return ", or: ".join(says) if " " in "".join(says) else series(says, "or")


@dataclass(frozen=True)
class Table:
    game: Game
    witnesses: list[Witness]
    rows: list[Row]  # of the questions to which any witness speaks

    def as_json(self) -> dict[str, Any]:
        repeats = self.game.witnesses.repeats
        return {
            "witnesses": [
                {**vars(each), "repeats": vars(repeats[each][0]) if each in repeats else None}
                for each in self.witnesses
            ],
            "rows": [
                {
                    "question": row.question.id,
                    "cells": [
                        {
                            "supports": [*c.supports],
                            "excludes": [*c.excludes],
                            "inferred": c.inferred,
                        }
                        for c in row.cells
                    ],
                    "voices": row.voices,
                }
                for row in self.rows
            ],
        }


def table_of(game: Game) -> Table:
    witnesses, rows = game.witnesses, []
    for question in game.questions.values():
        cells = [witnesses.testimony(question, each) for each in witnesses]
        voices = {
            answer.id: len({witnesses.original(each) for each in attesting})
            for answer in question.answers.values()
            if (attesting := witnesses.attesting(question, answer))
        }
        if any(cell.anchors for cell in cells):
            rows.append(Row(question, cells, voices))
    return Table(game, list(witnesses), rows)
