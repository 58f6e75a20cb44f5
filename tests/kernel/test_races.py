"""Races, beside OpenSpiel and royalur, and against what their dice and rules must give."""

import csv
import random
import re
from collections import Counter
from fractions import Fraction
from itertools import product
from math import comb, prod

import pyspiel
import pytest
import royalur
from rule_cases import rules_of, table_of
from test_random_play import require_same_games

import ludarchive
from ludarchive.api.wrapper import unwrap
from ludarchive.kernel.core.chance import CERTAIN
from ludarchive.kernel.jobs import Job
from ludarchive.play.machine import machine_for
from ludarchive.play.position import set_up, start
from ludarchive.study.matches import Match, parse_agents, simulate
from ludarchive.vocabulary.race.throws import throws_of

EXAMPLES = ("backgammon", "royal-game-of-ur")
MECHANISMS = table_of("race", "mechanisms")
BASE = table_of("race")["base"]


def sketch(record):
    return rules_of("race", MECHANISMS["base"], MECHANISMS["games"][record]["rules"])


def first_position(founding, game):
    return unwrap(founding.game(game)).reading().start()


def men(position):
    """Each side's pieces on points 1 to 24, and on the bar."""
    cells = position.cells[:24]
    return tuple(
        (*(cell >> 8 * side & 255 for cell in cells), position.hand[side]) for side in (0, 1)
    )


def their_men(state, south):
    """OpenSpiel's first player goes up its points, and its second down."""
    sides = []
    for player in (south, 1 - south):
        points = [state.board(player, point) for point in range(24)]
        bar = re.search("Bar:(.*)", str(state))[1].count("xo"[player])
        sides.append((*points[:: 1 if south else -1], bar))
    return tuple(sides)


def whole_turns(position):
    """Each position in which the turn can end, by where its pieces stand."""
    found, level = {}, [position]
    while level:
        after = {
            (men(each), each.state.race.numbers[0]): each
            for p in level
            for each in map(p.play, p.legal_moves)
        }
        level = [each for each in after.values() if not (each.throwing or each.outcome())]
        found |= {men(each): each for each in after.values() if each.throwing or each.outcome()}
    return found


def their_turns(state, south):
    found, player = {}, state.current_player()
    for child in map(state.child, state.legal_actions()):
        more = child.current_player() == player
        found |= their_turns(child, south) if more else {their_men(child, south): child}
    return found


def roll(state, dice):
    """Throw in OpenSpiel, and give our name for it."""
    state.apply_action(dice.choices(*zip(*state.chance_outcomes(), strict=True))[0])
    return "throw-" + "-".join(re.search(r"Dice: (\d)(\d)", str(state)).groups())


def follow(position, wanted):
    """The end of some turn that leaves the pieces so, or None. Only promising moves are tried."""
    if position.throwing or position.outcome():
        return position if men(position) == wanted else None
    side = position.state.mover
    now = dict(
        zip(
            [*map(str, range(1, 25)), "in"],
            zip(men(position)[side], wanted[side], strict=True),
            strict=True,
        )
    )
    moves = [m for m in position.legal_moves if m == "pass" or int.__gt__(*now[m.split("-")[0]])]
    return next(filter(None, (follow(position.play(move), wanted) for move in moves)), None)


def test_backgammon_reaches_openspiels_position_after_each_turn_of_200_games(founding):
    """In every fortieth turn, all the positions that could be reached are compared too."""
    first, turns, compared = first_position(founding, "backgammon"), 0, 0
    for seed in range(200):
        dice, position = random.Random(seed), first
        state, south = pyspiel.load_game("backgammon").new_initial_state(), None
        while not state.is_terminal():
            position = position.play(roll(state, dice))
            player = state.current_player()
            south = player if south is None else south
            assert position.state.mover == (player != south)
            if (turns := turns + 1) % 40 == 0:
                assert whole_turns(position).keys() == their_turns(state, south).keys(), str(
                    position
                )
                compared += 1
            while state.current_player() == player:
                state.apply_action(dice.choice(state.legal_actions()))
            position = follow(position, their_men(state, south))
            assert position, (seed, str(state))
        assert position.outcome().winner == ("first" if state.returns()[south] > 0 else "second")
    assert compared > 400


def test_backgammon_opens_in_447_ways(founding):
    rules = first_position(founding, "backgammon").rules
    later = set_up(rules, *start(rules).board.values())
    ways = {throw: len(whole_turns(later.play(throw))) for throw in later.legal_moves}
    assert sum(ways.values()) == 447
    assert [ways[f"throw-{each}"] for each in ("2-1", "6-5", "1-1", "5-5")] == [15, 7, 42, 4]


def test_ur_agrees_with_royalur_move_by_move(founding):
    def square(tile):
        return f"{'abcdefgh'[tile.y - 1]}{tile.x}"

    def name(move):
        origin = "in" if move.is_introducing_piece() else square(move.source)
        return f"{origin}-{'off' if move.is_scoring_piece() else square(move.dest)}"

    first = first_position(founding, "royal-game-of-ur")
    for seed in range(40):
        dice, position, twin = random.Random(seed), first, royalur.Game.create_finkel()
        while not twin.is_finished():
            assert position.state.mover == (twin.get_turn() == royalur.PlayerType.DARK)
            value = dice.getrandbits(4).bit_count()
            twin.roll_dice(value)
            position = position.play(f"throw-{value}-up")
            moves = twin.find_available_moves() if twin.is_waiting_for_move() else []
            theirs = {name(move): move for move in moves}
            assert position.legal_moves == (sorted(theirs) or ["pass"]), str(position)
            position = position.play(move := dice.choice(position.legal_moves))
            if theirs:
                twin.make_move(theirs[move])
            players = twin.get_light_player(), twin.get_dark_player()
            assert position.hand == tuple(player.piece_count for player in players)
        assert position.outcome().winner == ("first" if players[0].score == 7 else "second")


def test_ur_gives_the_figures_of_other_programs(founding):
    """They give 156.46 ± 0.04 throws and 51.24% ± 0.10. Each throw here is followed by one move."""
    tally = ludarchive.simulate(founding.game("royal-game-of-ur").reading(), 40_000, jobs=1)
    assert tally.mean_moves / 2 == pytest.approx(156.46, abs=0.3)
    assert tally.first_wins / tally.games == pytest.approx(0.5124, abs=0.0075)


@pytest.mark.parametrize("agent", ["mcts", "alphabeta"])
@pytest.mark.parametrize("game", EXAMPLES)
def test_a_searching_player_beats_random_play(founding, game, agent):
    reading, games = founding.game(game).reading(), 15 if game == "backgammon" else 40
    first = ludarchive.simulate(reading, games, agents=f"{agent}:300,random", jobs=1)
    second = ludarchive.simulate(reading, games, agents=f"random,{agent}:300", jobs=1)
    assert first.first_wins + second.second_wins >= 0.85 * 2 * games


@pytest.mark.parametrize("agent", ["mcts", "alphabeta"])
@pytest.mark.parametrize(("bias", "best"), [("10%", "2-4"), ("90%", "3-5")])
def test_a_searching_player_weighs_the_odds(agent, bias, best):
    """North, on 1, takes a piece on 2 with a throw of 1, one on 3 with 2; and has one chance."""
    dice = {"dice": "1 cowrie", "bias": bias, "values": {0: 1, 1: 2}}
    chase = {"hit": "captures", "goal": "captures-all", "reduced-to": 1, "finish": "dead-end"}
    escape = {"when": "a turn begins", "if": "the game has had 2 turns", "then": "South wins"}
    chase["clauses"] = {"escape": escape}
    position = set_up(rules_of("race", BASE, dice | chase), "2 3", "1 12").play("throw-1-up")
    assert {position.suggest(agent, seed=seed) for seed in range(5)} == {best}


def test_chances_are_exact():
    def chances(**terms):
        throws = throws_of(rules_of("race", BASE, terms).values)
        return {throw.faces: throw.chance for throw in throws}

    up = Fraction(2, 5)
    assert chances(dice="6 cowries", bias="40%") == {
        (1,) * n + (0,) * (6 - n): comb(6, n) * up**n * (1 - up) ** (6 - n) for n in range(7)
    }
    weights, counted = {1: 1, 3: 4, 4: 4, 6: 1}, Counter()
    for faces in product(weights, repeat=3):
        counted[tuple(sorted(faces, reverse=True))] += Fraction(prod(map(weights.get, faces)), 1000)
    bones = {"dice": "3 knucklebones marked 1 3 4 6", "bias": "1 4 4 1", "dice-use": "total"}
    assert chances(**bones) == counted


@pytest.mark.parametrize("record", [797, 827, 842, 1224, 1240])
def test_sampled_throws_fit_their_table(record):
    """Pearson's statistic has a mean of the degrees of freedom, and a variance of twice that."""
    position, samples = start(sketch(record)), 5000
    throws = position.family.throws
    with machine_for(position.rules) as machine:
        machine.memory.state, seen = position.state, Counter()
        for seed in range(samples):
            machine.memory.match.seed = seed
            seen[machine.run(Job.THROW if seed % 2 else Job.CHOOSE)] += 1
        drawn = machine.memory.tables[0].odds.chances[: len(throws)]
    assert sum(drawn) == CERTAIN
    assert all(
        abs(n - each.chance * CERTAIN) < len(throws) for n, each in zip(drawn, throws, strict=True)
    )
    expected = {position.listed[each.name]: samples * each.chance for each in throws}
    pearson = sum((seen[move] - number) ** 2 / number for move, number in expected.items())
    assert pearson < len(throws) - 1 + 4 * (2 * len(throws) - 2) ** 0.5


def test_a_seed_settles_each_sides_throws_whatever_is_played(founding):
    def throws(choice):
        position, thrown = first_position(founding, "royal-game-of-ur"), ([], [])
        while min(map(len, thrown)) < 12:
            thrown[position.state.mover].append(position.throw(7))
            position = position.play(position.throw(7))
            position = position.play(position.legal_moves[choice])
        return [each[:12] for each in thrown], position.moves

    (south, north), one = throws(0)
    assert throws(-1)[0] == [south, north] and throws(-1)[1] != one
    assert south != north and len(set(south)) > 2


def test_perft_counts_each_throw_once(founding):
    """After a nought South passes. Every other throw enters a piece, and so does North's."""
    assert first_position(founding, "royal-game-of-ur").perft(3) == [5, 5, 25]


def test_every_race_among_the_records_is_sketched(shared):
    with (shared / "corpus" / "records.csv").open(encoding="utf-8") as file:
        races = {
            int(r["record"].split(".")[-1]) for r in csv.DictReader(file) if r["family"] == "race"
        }
    assert races == MECHANISMS["games"].keys()
    assert sum("lacks" not in game for game in MECHANISMS["games"].values()) == 23


def material(position):
    """Each side's pieces, wherever they are, counted from what a user is shown."""
    heights = (re.findall(r"[^ *]+(?:\*(\d+))?", side) for side in position.board.values())
    standing = (sum(int(height or 1) for height in side) for side in heights)
    return [sum(each) for each in zip(standing, position.hand, position.taken[::-1], strict=True)]


@pytest.mark.parametrize("record", MECHANISMS["games"])
def test_no_piece_is_lost_or_doubled_and_both_kernels_agree(record, monkeypatch):
    position = start(rules := sketch(record))
    stock = material(position)
    while not position.outcome() and len(position.moves) < 100:
        assert len(position.legal_moves) == position.state.move_count > 0
        position = position.play(position.suggest("random", seed=record))
        assert material(position) == stock
        shown = position.scene.cells
        on_show = [
            sum(cell >> 8 * side & 255 for cell in shown) + position.taken[1 - side]
            for side in (0, 1)
        ]
        assert on_show == stock
    tally = simulate(rules, Match(parse_agents("random"), 10, 1, 2500), jobs=1)
    assert "lap-limit" not in tally.endings
    require_same_games(rules, monkeypatch, "random", 1, 60)


@pytest.mark.parametrize("game", EXAMPLES)
@pytest.mark.parametrize(("agents", "moves"), [("random", 2500), ("mcts:40,alphabeta:40", 16)])
def test_the_examples_play_alike_on_both_kernels(founding, game, agents, moves, monkeypatch):
    require_same_games(first_position(founding, game).rules, monkeypatch, agents, 1, moves)
