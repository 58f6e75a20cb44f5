"""What a game's page needs in order to put any answers together and hand them to the kernel."""

from collections.abc import Iterator, Mapping
from dataclasses import asdict
from typing import Any

from ..boards.shapes import Lines, Rows
from ..games.game import Game
from ..reconcile.claims import TriedClaim
from ..reconcile.reconciliation import Reconciliation
from ..reconcile.verdicts import standing
from ..study.matches import MAX_MOVES, Match
from ..study.parting import BUDGET
from ..study.plan import Settings
from ..vocabulary.pieces.point_kinds import MARKED, points_named
from ..vocabulary.ruleset import misfits_of, share_of_digest
from ..vocabulary.terms import Refusal, Vocabulary


def game_data(reconciliation: Reconciliation, settings: Settings) -> dict[str, Any]:
    game = reconciliation.game
    vocabulary = game.vocabulary
    return {
        "family": vocabulary.family_patch,
        "bits": vocabulary.bits,
        "refusals": [asdict(refusal) for refusal in (*vocabulary.refusals, *_misfits(game))],
        "fixed": _values(vocabulary, game.fixed),
        "questions": [_question(game, name) for name in game.questions],
        "readings": [
            {"id": name, "title": title_of(game, name), "given": game.given(name)}
            for name in game.readings
        ],
        "setups": {each.id: _setup(each) for each in reconciliation.claims if each.entry.start},
        "maxMoves": MAX_MOVES,
        "partingBudget": BUDGET,
        "matches": [_match(match) for match in settings.matches()],
    }


def title_of(game: Game, reading: str) -> str:
    return game.entries[reading].title or reading.replace("-", " ").capitalize()


def _misfits(game: Game) -> Iterator[Refusal]:
    """The answers that do not fit a board. On the page, `question:answer` is a fact of each."""
    parts: list[tuple[tuple[str, ...], dict[str, Any]]] = [((), game.fixed)]
    for name, question in game.questions.items():
        parts += [((f"{name}:{each.id}",), each.values) for each in question.answers.values()]
    for board_fact, board in parts:
        for fact, values in parts if board.keys() & {"board", "holes"} else ():
            for reason in misfits_of({**values, **board})[:1]:
                yield Refusal((*board_fact, *fact), (), reason)


def _question(game: Game, name: str) -> dict[str, Any]:
    question = game.questions[name]
    answers = [
        {
            "id": answer.id,
            "says": answer.says,
            "standing": {reading: standing(answer, reading) for reading in game.readings},
            **_values(game.vocabulary, answer.values),
        }
        for answer in map(question.answer, question.playable)
    ]
    entry = question.entry
    return {
        "id": name,
        "ask": entry.ask,
        "when": entry.when,
        "choice": entry.choice,
        "answers": answers,
    }


def _values(vocabulary: Vocabulary, values: Mapping[str, Any]) -> dict[str, Any]:
    terms = [(vocabulary.terms[name], value) for name, value in values.items()]
    data: dict[str, Any] = {
        "terms": list(values),
        "patches": [vocabulary.patch(term.name, value) for term, value in terms],
        "facts": sorted(fact for term, value in terms for fact in term.facts(value)),
        "marked": sorted(points_named(values, *MARKED)),
        "shares": [share_of_digest(term, value) for term, value in terms],
    }
    if isinstance(board := values.get("board"), Lines):
        data["board"] = {"sites": board.sites, "lines": board.lines, "chequered": board.chequered}
    elif "holes" in values:
        data["board"] = {"sites": Rows(values["holes"]).sites}
    return data


def _setup(claim: TriedClaim) -> dict[str, Any]:
    start = claim.telling.reading.set_up(**dict(claim.entry.start or {}))
    return {
        "cells": start.cells,
        "holders": start.state.holder[: len(start.cells)],
        "mover": start.state.mover,
        "taken": start.taken,
        "hand": start.hand,
    }


def _match(match: Match) -> dict[str, Any]:
    return {
        "methods": [int(agent.method) for agent in match.agents],
        "budgets": [agent.budget for agent in match.agents],
        "games": match.games,
        "seed": match.seed,
        "maxMoves": match.max_moves,
    }
