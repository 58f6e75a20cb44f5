"""The standard games, played beside OpenSpiel's: the same turns, moves, boards and results."""

import random
import re

import pyspiel
import pytest

from ludarchive.api.wrapper import unwrap
from ludarchive.boards.lines import named_boards

STANDARD = [
    "alquerque",
    "bagh-chal",
    "english-draughts",
    "kalah",
    "nine-mens-morris",
    "oware",
    "three-mens-morris",
]
# OpenSpiel numbers the points as they are read, from North's left.
MORRIS_POINTS = sorted(named_boards()["three-squares"].sites, key=lambda p: (-int(p[1]), p[0]))


def morris_move(text):
    return "".join(MORRIS_POINTS[int(number)] for number in re.findall(r"\d+", text))


def oware_board(state):
    return [int(number) for number in state.observation_string(0).split("|")[2].split()]


def kalah_board(state):
    north, _, south = (re.findall(r"\d+", row) for row in str(state).splitlines()[:3])
    return [int(number) for number in (*south, *reversed(north))]


def draughts_board(state):
    rows = str(state).splitlines()[7::-1]
    squares = (row[1 + x] for y, row in enumerate(rows) for x in range(y % 2, 8, 2))
    return [{".": 0, "o": 1, "+": 2, "8": 5, "*": 6}[square] for square in squares]


def morris_board(state):
    rows = (re.findall(r"[.WB]", row) for row in str(state).splitlines()[12::-2])
    return [".WB".index(point) for row in rows for point in row]


# OpenSpiel's name for each game, how its moves are put in our words, and how its board is read.
TWINS = {
    "oware": ("oware", str, oware_board),
    "kalah": ("mancala", lambda text: " ABCDEF abcdef"[int(text)], kalah_board),
    "english-draughts": ("checkers", str, draughts_board),
    "nine-mens-morris": ("nine_mens_morris", morris_move, morris_board),
}


@pytest.mark.parametrize("game", TWINS)
def test_200_random_games_agree_with_openspiel(founding, game):
    twin, translate, board_of = TWINS[game]
    start = unwrap(founding.game(game)).reading().start()
    for seed in range(200):
        dice = random.Random(seed)
        position, state = start, pyspiel.load_game(twin).new_initial_state()
        while not state.is_terminal():
            ours = {re.sub("[-x]", "", move): move for move in position.legal_moves}
            theirs = {translate(state.action_to_string(a)): a for a in state.legal_actions()}
            assert ours.keys() == theirs.keys(), (seed, str(position), str(state))
            assert position.mover == ("first", "second")[state.current_player()]
            assert list(position.cells) == board_of(state)
            move = dice.choice(sorted(ours))
            position = position.play(ours[move])
            state.apply_action(theirs[move])
        result = {1: "first", -1: "second", 0: "draw"}[state.returns()[0]]
        assert position.outcome(), (seed, str(position), str(state))
        assert position.outcome().result == result, (seed, str(position), str(state))


@pytest.mark.parametrize("game", STANDARD)
def test_a_standard_game_claims_no_evidence(founding, game):
    standard = founding.game(game)
    assert (standard.records, standard.questions, standard.readings) == ([], {}, ["standard"])
