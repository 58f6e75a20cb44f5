"""Random games under random rules, watched by checks that share no code with the kernel."""

import contextlib
import random
from collections import Counter

import pytest

from ludarchive.errors import LudarchiveError
from ludarchive.rules.boards import Rows
from ludarchive.rules.machine import machine_for
from ludarchive.study.matches import Batch, Match, parse_agents, run_batch

FOUNDING = ["andada", "felli", "fetach", "fettas"]


def random_reading(game, dice):
    reading = game.reading(dice.choice(game.readings))
    for _ in range(12):
        question = dice.choice(sorted(reading.answers))
        with contextlib.suppress(LudarchiveError):
            reading = reading._with({question: dice.choice(game.questions[question])})
    return reading


def counters(position):
    return [int(word) for row in position.board.values() for word in row.split()]


def pieces(position):
    return {
        word.removeprefix("K"): side
        for side, words in position.board.items()
        for word in words.split()
    }


def material(rules, position):
    if isinstance(rules.board, Rows):
        return sum(counters(position)) + sum(position.taken)
    standing = Counter(pieces(position).values())
    hand, taken = position.hand, position.taken
    return standing["first"] + hand[0] + taken[1], standing["second"] + hand[1] + taken[0]


def check_sowing(rules, position, move):
    assert move.isupper() == (position.mover == "first")
    assert counters(position)[rules.board.sites.index(move)] > 0


def check_piece_move(rules, position, move):
    standing = pieces(position)
    opposing = {point for point, side in standing.items() if side != position.mover}
    *before, target = move.replace("x", "-").split("-")
    if not before:
        assert target not in standing
        assert position.hand[position.mover == "second"] > 0
        return
    origin = before[0]
    if origin == "":
        assert target in opposing
        return
    assert standing[origin] == position.mover
    assert target not in standing
    (line,) = (line for line in rules.board.lines if origin in line and target in line)
    near, far = sorted([line.index(origin), line.index(target)])
    passed = set(line[near + 1 : far]) & standing.keys()
    assert passed <= opposing
    assert bool(passed) == ("x" in move)
    if origin in position.board[position.mover].split():
        assert far - near == 1 + len(passed) <= 2


def play_at_random(rules, position, dice, limit):
    check = check_sowing if isinstance(rules.board, Rows) else check_piece_move
    stock = material(rules, position)
    while not position.outcome() and len(position.moves) < limit:
        assert len(position.legal_moves) == position._state.move_count > 0
        move = dice.choice(position.legal_moves)
        if move != "pass":
            check(rules, position, move)
        position = position.play(move)
        assert material(rules, position) == stock
    if outcome := position.outcome():
        assert position.legal_moves == []
        assert outcome.result in ("first", "second", "draw", "unfinished")


@pytest.mark.parametrize("game", FOUNDING)
def test_any_answers_give_a_sound_game(kernel, founding, game):
    dice = random.Random(game)
    for _ in range(8):
        reading = random_reading(founding.game(game), dice)
        play_at_random(reading._rules, reading.start(), dice, 100)


@pytest.mark.parametrize("game", FOUNDING)
def test_every_game_ends_or_is_reported_unfinished_on_both_kernels(founding, game, monkeypatch):
    dice = random.Random(game)
    for _ in range(3):
        require_same_games(random_reading(founding.game(game), dice)._rules, monkeypatch)


def require_same_games(rules, monkeypatch, agents="random", games=4, max_moves=150):
    match = Match(parse_agents(agents), games, 1, max_moves)
    played = []
    for kernel in ("python", "wasm"):
        monkeypatch.setenv("LUDARCHIVE_KERNEL", kernel)
        with machine_for(rules) as machine:
            run_batch(machine, Batch(rules, match, 0, games, ""))
            totals = machine.memory.totals
            assert sum(totals.results[1:]) == sum(totals.terminations[1:]) == games
            played.append(bytes(totals))
    assert played[0] == played[1]
