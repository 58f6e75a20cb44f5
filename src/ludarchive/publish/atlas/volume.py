"""The atlas of an edition: a part for each family. Nothing is worked out until a page needs it."""

import contextlib
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any

from ...archive.records import Record
from ...atlas.likeness import FEWEST, Likeness, Point
from ...atlas.matrix import OTHER, Cell, Feature, Matrix, credits_of, matrices
from ...atlas.parallels import VOTERS, Parallels
from ...errors import LudarchiveError
from ...games.game import Game
from ...games.questions import Answer, Question
from ...vocabulary.ruleset import VOCABULARIES
from ..citing.items import Citable, Citables
from ..game_page import GamePage
from ..holdings import Holdings
from .picture import Picture
from .plate import Attestation, Plate, colours_of
from .world import Spot, spot_of


class Part:
    """One family."""

    fewest, voters = FEWEST, VOTERS

    def __init__(self, matrix: Matrix) -> None:
        self.matrix, self.family = matrix, matrix.family
        self.title = VOCABULARIES[matrix.family].title
        self.features = [each for each in matrix.features.values() if each.cells]
        self.asked = [(each.id, each.asked.ask) for each in self.features]
        self.path = f"atlas/{self.family}.html"
        self.crossing_path = f"atlas/{self.family}-crossed.html"
        self.pair_path = f"atlas/{self.family}-side-by-side.html"

    @cached_property
    def likeness(self) -> Likeness:
        return Likeness(self.matrix)

    @cached_property
    def parallels(self) -> Parallels:
        return Parallels(self.likeness)

    @cached_property
    def picture(self) -> Picture:
        return Picture(self.likeness)

    @cached_property
    def credits(self) -> list[str]:
        return credits_of(self.matrix.games.values())

    def differences(self, one: str, other: str) -> tuple[list[str], list[Point]]:
        """Of the questions that both answer: those on which they agree, in words, and the rest."""
        points = list(self.likeness.side_by_side(one, other, both=True))
        agreed = [each.feature.asked.ask for each in points if each.relation == "agree"]
        return agreed, [each for each in points if each.relation != "agree"]

    def shares(self, feature: Feature) -> list[tuple[int, int]]:
        """How many games each colour has, for a bar."""
        games: dict[int, set[str]] = {}
        for state, colour in colours_of(feature).items():
            games.setdefault(colour, set()).update(feature.games[state])
        return [(n, len(games[n])) for n in sorted(games, key=lambda n: (not n, n))]

    @cached_property
    def data(self) -> dict[str, Any]:
        """As `browser/atlas/matrix.js` describes it."""
        questions = [
            {
                "id": each.id,
                "ask": each.asked.ask,
                "answers": [[state, each.says(state)] for state in each.games],
                "cells": {id: cell.states for id, cell in each.cells.items() if cell.states},
            }
            for each in self.features
        ]
        games = [[id, game.name] for id, game in self.matrix.games.items()]
        return {"family": self.family, "other": OTHER, "games": games, "questions": questions}


class Volume:
    def __init__(self, holdings: Holdings, games: Mapping[str, GamePage]) -> None:
        self.holdings, self.games = holdings, games
        found = matrices(page.game for page in games.values())
        self.parts = {family: Part(matrix) for family, matrix in found.items()}
        self._spots: dict[tuple[str, ...], Spot | None] = {}

    def pages(self) -> Iterator[tuple[str, str, dict[str, Any]]]:
        """Each one's address, its template, and what that is given."""
        yield "atlas.html", "atlas/index", {}
        for part in self.parts.values():
            yield part.path, "atlas/family", {"part": part}
            yield part.crossing_path, "atlas/crossed", {"part": part}
            yield part.pair_path, "atlas/side-by-side", {"part": part}
            for feature in part.features:
                yield feature.path, "atlas/question", {"part": part, "feature": feature}

    def plate(self, feature: Feature) -> Plate:
        return Plate(feature, self.games, self._locate)

    def citable(self, feature: Feature) -> Citable:
        return Citables(self.holdings.store).atlas(feature)

    def attestation(self, cell: Cell, state: str) -> Attestation:
        return Attestation(self.games[cell.game.id], cell, state)

    def filters(self) -> list[dict[str, Any]]:
        """For the search page: each question's answers, with the records that attest them."""
        return [
            {
                "ask": f"{part.title}: {feature.asked.ask}",
                "answers": [
                    [f"{part.family}/{feature.id}={state}", feature.says(state), records]
                    for state in feature.games
                    if (
                        records := [r for r in feature.records(state) if r in self.holdings.records]
                    )
                ],
            }
            for part in self.parts.values()
            for feature in part.features
        ]

    def part_of(self, page: GamePage) -> Part | None:
        part = self.parts.get(page.file.family)
        return part if part and page.has_file and page.game.id in part.matrix.games else None

    def kin(self, game: Game, question: Question, answer: Answer) -> tuple[str, int] | None:
        """The address of a rule in the atlas, and how many other games attest it, if any do."""
        part = self.parts.get(game.file.family)
        feature = part.matrix.features.get(question.standard) if part else None
        if not (part and feature) or question.is_absence:
            return None
        games = feature.games.get(answer.standard, [])
        others = len(games) - (game.id in games)
        return (f"{feature.path}#answer-{answer.standard}", others) if others else None

    def playing(self, page: GamePage, question: Question, state: str) -> str:
        """The address of a game's own board under an answer, if its file offers that one."""
        answers = (
            a for a in question.answers.values() if a.standard == state and not a.not_modelled
        )
        if answer := next(answers, None):
            for reading in (each for each in page.readings if question.id in each.answers):
                with contextlib.suppress(LudarchiveError):
                    same = reading.answers[question.id] == answer.id
                    changed = reading if same else reading.amended({question.id: answer.id})
                    if not changed.obstacle:
                        return page.address(changed, part=f"rule-{question.id}")
        return ""

    def _locate(self, record: Record) -> Spot | None:
        places = self.holdings.places_of(record)
        if (key := tuple(each.id for each in places)) not in self._spots:
            self._spots[key] = spot_of(places)
        return self._spots[key]
