"""Clauses composed at random: each set is refused with a reason, or plays soundly on both kernels."""

import random
import re
from collections import Counter

import pytest
from rule_cases import FAMILIES, table_of

from ludarchive.errors import LudarchiveError
from ludarchive.kernel.core.state import Count
from ludarchive.play.position import start
from ludarchive.vocabulary.ruleset import VOCABULARIES, Rules

BOARDS = {
    "sowing": [
        {"holes": 3, "stores": "right", "last-in-store": "moves-again", "hand": 2},
        {
            "rows": 3,
            "holes": 4,
            "direction": "either",
            "rounds": "by-clauses",
            "round-starter": "loser",
        },
        {
            "rows": 4,
            "holes": 3,
            "rounds": "close-holes",
            "close-from": "left",
            "round-starter": "south",
        },
        {
            "rows": None,
            "holes": None,
            "board": {"rows": ["b N a", "A M B"], "nobody": "M", "track": "A M B N a M b"},
        },
    ],
    "pieces": [
        {
            "start": {"first": "a1 b1 c2 d2", "second": "b3 c4 d4 e5"},
            "stacks": "c2*3",
            "hand": 1,
            "place": "or-move",
        },
        {
            "board": "circles-2x4",
            "start": {"first": "a1 b1 b2", "second": "a3 b3 b4"},
            "move": "slide",
        },
        {
            "board": "grid-3x3",
            "start": {"first": "a1 b1 c1 a2", "second": "a3 b3 c3"},
            "capture": "over-own",
        },
    ],
    "race": [
        {
            "start": {"first": "2 3*2", "second": "4 9"},
            "hit": "sends-back",
            "hit-by": "landing",
            "spending": "divided",
        },
        {
            "track": "1-10 9-2",
            "branches": ["3 11-12 8"],
            "spending": "or-added",
            "must-use": "most",
            "kept-throw": None,
        },
    ],
}
SETS = 40
SECOND_REGION = {"sowing": "own-side", "pieces": "edge", "race": "own-camp"}
BRIEF = {"when": "a lap ends", "if": "the move has had at least 9 laps", "then": "end the move"}


def random_phrase(family, book, dice):
    phrase = dice.choice([each for each in book.phrases if each.public])
    regions = ["board", SECOND_REGION[family]]
    samples = (
        [*book.gaps[gap].samples, *regions * (gap in ("place", "source"))] for gap in phrase.gaps
    )
    text = phrase.filled([dice.choice(each) for each in samples])
    if book.kind == "effect":
        return text
    return dice.choice(["", "", "", "", "not ", "not ", "afterwards ", "any of "]) + text


def random_rules(family, dice, refusals):
    """Clauses are added one by one, and those that are refused are left out."""
    grammar, changes = VOCABULARIES[family].grammar, dice.choice(BOARDS[family])
    terms = {term: v for term, v in (table_of(family, "phrases")["base"] | changes).items() if v}
    clauses = {"brief": BRIEF} if family == "sowing" else {}
    while len(clauses) < 7:
        clause = {
            "when": dice.choice(grammar.whens).written,
            "if": [random_phrase(family, grammar.tests, dice) for _ in range(dice.randrange(3))],
            "then": [
                random_phrase(family, grammar.effects, dice) for _ in range(dice.randint(1, 3))
            ],
        }
        if re.search("wins|drawn|stop play", str(clause["then"])) and dice.random() < 0.9:
            continue  # or most games would be over at once
        try:
            rules = Rules.parse(family, terms | {"clauses": clauses | {f"c{len(clauses)}": clause}})
        except LudarchiveError as error:
            refusals[str(error)] += 1
        else:
            clauses[f"c{len(clauses)}"] = clause
    return rules


def material(position):
    """Every counter; or the pieces of both sides, less those that have changed sides and so were taken."""
    state, sites = position.state, len(position.cells)
    if position.rules.family == "sowing":
        assert min(*position.cells, *position.taken, *position.hand) >= 0
        assert sum(state.counts[Count.ON_BOARD : Count.STARTER]) == sum(position.cells)
        return sum((*position.cells, *position.taken, *position.hand, state.counts[Count.HANDFUL]))
    if position.rules.family == "race":
        assert min(*position.scene.cells, *position.hand) >= 0
        return sum(cell % 256 + cell // 256 for cell in position.scene.cells) + sum(position.taken)
    standing = Counter()
    for content, under in zip(position.cells, state.pieces.under[:sites], strict=True):
        standing[content & 3] += 1 + under
    left = [standing[side + 1] + position.hand[side] for side in range(2)]
    assert left == state.counts[Count.PIECES : Count.PIECES + 2]
    return sum((*left, *position.taken))


def converted(position):
    events = [event for event, _, _ in position.last_move.events]
    moved = position.last_move.rules and {"place", "move", "capture", "king-move"} & {
        *position.last_move.rules
    }
    return events.count("arrive") - bool(moved) if position.rules.family == "pieces" else 0


def seeded_game(rules, seed):
    position = start(rules)
    stock, seen = material(position), []
    while not position.outcome() and len(position.moves) < 16:
        assert len(position.legal_moves) == position.state.move_count > 0
        position = position.play(position.suggest("random", seed=seed))
        stock += converted(position)
        assert material(position) == stock
        seen.append((position.last_move, str(position), position.legal_moves))
    return seen


@pytest.mark.parametrize("family", FAMILIES)
def test_random_clauses_are_refused_or_play_alike_with_nothing_lost(family, monkeypatch):
    dice, refusals, moves = random.Random(family), Counter(), 0
    for seed in range(SETS):
        rules, games = random_rules(family, dice, refusals), []
        assert all(
            said[0].isupper() and not {*"{}|~"} & {*said} for said in rules.sentences().values()
        )
        for kernel in ("wasm", "python"):
            monkeypatch.setenv("LUDARCHIVE_KERNEL", kernel)
            games.append(seeded_game(rules, seed))
        assert games[0] == games[1], rules.vocabulary.written(rules.values)
        moves += len(games[0])
        used = {name for move, _, _ in games[0] for name in move.rules}
        assert not used & {f"clause:{name}" for name in rules.idle_clauses()}
    assert moves > 4 * SETS
    assert len(refusals) > SETS and all(reason.endswith((".", "?")) for reason in refusals)
