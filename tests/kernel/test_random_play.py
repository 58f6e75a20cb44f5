"""Random games under random rules, watched by checks that share no code with the kernel."""

import contextlib
import random
from collections import Counter

import pytest
from rule_cases import rules_of, table_of
from test_standard_games import STANDARD

from ludarchive.api.wrapper import unwrap
from ludarchive.boards.holes import Holes
from ludarchive.errors import LudarchiveError
from ludarchive.kernel.core.log import MAX_EVENTS
from ludarchive.play.machine import machine_for
from ludarchive.play.position import start
from ludarchive.study.matches import Batch, Match, parse_agents, run_batch

FOUNDING = ["andada", "felli", "fetach", "fettas"]
SCALED_UP = {
    "sowing": {},
    "pieces": {"start": {"first": "a1 b1 d1 b2 c2 e2", "second": "a4 c4 d4 b5 d5 e5"}},
}


def random_reading(game, dice):
    reading = game.reading(dice.choice(game.readings))
    for _ in range(12):
        question = dice.choice(sorted(reading.answers))
        with contextlib.suppress(LudarchiveError):
            reading = reading.amended({
                question: dice.choice(list(game.questions[question].answers))
            })
    return reading


def random_rules(family, dice):
    """The rules of several named positions together, as far as they make sense."""
    table = table_of(family)
    values = table["base"] | SCALED_UP[family]
    for case in dice.sample(list(table["cases"].values()), 12):
        if case["rules"].keys().isdisjoint({"board", "holes", "rows", "stacks"}):
            with contextlib.suppress(LudarchiveError):
                rules_of(family, values, case["rules"])
                values |= case["rules"]
    return rules_of(family, values, {})


def counters(position):
    return [int(word) for row in position.board.values() for word in row.split()]


def pieces(position):
    return {
        word.removeprefix("K"): side
        for side, words in position.board.items()
        for word in words.split()
    }


def material(rules, position):
    if isinstance(rules.board, Holes):
        return sum(counters(position)) + sum(position.taken) + sum(position.hand)
    standing = Counter(pieces(position).values())
    hand, taken = position.hand, position.taken
    return standing["first"] + hand[0] + taken[1], standing["second"] + hand[1] + taken[0]


def check_sowing(rules, position, move):
    hole = move[0]
    holder = position.holes.get(hole, "south" if hole.isupper() else "north")
    assert holder == ("south" if position.mover == "first" else "north")
    assert counters(position)[rules.board.sites.index(hole)] >= rules.values.get("least-sown", 1)


def check_events(rules, before, after):
    """Applied with no knowledge of any rule but the lot, a sowing's events give the next position."""
    cells = dict(zip(rules.board.sites, counters(before), strict=True))
    taken, holders = list(before.taken), before.state.sowing.holder[: len(cells)]
    mover, hand = before.mover == "second", sum(before.hand)  # of a player who sows at once
    if before.throwing:  # a lot passes half a holeful between the takings, by way of no hole
        winner = after.last_move.move == "lot-north"
        taken[winner] += rules.values["counters"] // 2
        taken[not winner] -= rules.values["counters"] // 2
    for event, hole, amount in after.last_move.events:
        if event in ("lift", "drop"):
            lifted = amount if event == "lift" else -amount
            cells[hole] -= lifted
            hand += lifted
        elif event.endswith(("bank", "store")):
            hand -= amount
            taken[mover ^ event.startswith("other")] += amount
        elif event == "hold":
            holders[rules.board.sites.index(hole)] = amount
        elif event != "round":
            side = mover if event == "take" else event.startswith("north")
            gained = -amount if event.endswith("fills") else amount
            cells[hole] -= gained
            taken[side] += gained
        assert min(cells[hole], hand, *taken) >= 0
    assert (list(cells.values()), tuple(taken)) == (counters(after), after.taken)
    assert hand == sum(after.hand)
    assert holders == after.state.sowing.holder[: len(cells)]


def check_piece_move(rules, position, move):
    standing = pieces(position)
    opposing = {point for point, side in standing.items() if side != position.mover}
    *before, target = move.replace("x", "-").split("-")
    if not before:
        assert target not in standing
        assert position.hand[position.mover == "second"] > 0
        return
    origin = before[0]
    if origin in ("", "huff"):
        assert target in opposing
        return
    assert standing[origin] == position.mover
    assert target not in standing
    assert target not in rules.values.get("off-limits", ((), ()))[position.mover == "second"]
    left = list(standing.values()).count(position.mover)
    if "x" in move:
        assert rules.values.get("hunter", "none") in ("none", position.mover)
    elif rules.values["move"] == "fly" or left <= rules.values.get("flying", 0):
        return
    (line,) = (line for line in rules.board.lines if origin in line and target in line)
    near, far = sorted([line.index(origin), line.index(target)])
    passed = set(line[near + 1 : far]) & standing.keys()
    assert passed <= opposing
    assert bool(passed) == ("x" in move)
    if origin in position.board[position.mover].split() and rules.values.get("move") != "slide":
        assert far - near == 1 + len(passed) <= 2


def play_at_random(rules, position, dice, limit):
    check = check_sowing if isinstance(rules.board, Holes) else check_piece_move
    stock = material(rules, position)
    while not position.outcome() and len(position.moves) < limit:
        assert len(position.legal_moves) == position.state.move_count > 0
        move = dice.choice(position.legal_moves)
        if move != "pass" and not position.throwing:
            check(rules, position, move)
        before, position = position, position.play(move)
        if check is check_sowing and len(position.last_move.events) < MAX_EVENTS:
            check_events(rules, before, position)
        assert material(rules, position) == stock
    if position.outcome():
        assert position.legal_moves == []


@pytest.mark.parametrize("game", FOUNDING)
def test_any_answers_give_a_sound_game(kernel, founding, game):
    dice = random.Random(game)
    for _ in range(8):
        reading = random_reading(unwrap(founding.game(game)), dice)
        play_at_random(reading.rules, reading.start(), dice, 100)


@pytest.mark.parametrize("game", FOUNDING)
def test_every_game_ends_or_is_reported_unfinished_on_both_kernels(founding, game, monkeypatch):
    dice = random.Random(game)
    for _ in range(3):
        require_same_games(random_reading(unwrap(founding.game(game)), dice).rules, monkeypatch)


@pytest.mark.parametrize("family", SCALED_UP)
def test_any_terms_combine_into_a_sound_game(kernel, family):
    dice = random.Random(family)
    for _ in range(80):
        rules = random_rules(family, dice)
        play_at_random(rules, start(rules), dice, 60)


@pytest.mark.parametrize("family", SCALED_UP)
def test_any_terms_play_alike_on_both_kernels(family, monkeypatch):
    dice = random.Random(f"both {family}")
    for _ in range(40):
        require_same_games(random_rules(family, dice), monkeypatch, "alphabeta:20,random", 2, 40)


@pytest.mark.parametrize("agents", ["random", "mcts:60,alphabeta:60"])
@pytest.mark.parametrize("game", FOUNDING + STANDARD)
def test_every_game_plays_alike_on_both_kernels(founding, game, agents, monkeypatch):
    games, moves = (10, 300) if agents == "random" else (1, 40)
    require_same_games(
        unwrap(founding.game(game)).reading().rules, monkeypatch, agents, games, moves
    )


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
