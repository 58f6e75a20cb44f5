"""A refusal that arises when rules are put together is given the line of its cause."""

import json

import pytest
import yaml
from rule_cases import table_of
from samples import line_of, write

from ludarchive.games.library import Library
from ludarchive.reconcile.checks import check_game

FILE = "games/practice.yaml"
TAKE = {"when": "a lap ends", "then": "take last"}


def clauses(number, key, text):
    return {f"c{n}": TAKE | {key: text.format(n)} for n in range(number)}


def report(archive, family, changes, answered):
    """The changes are the game's fixed rules, or those of its second reading's answer."""
    base = {t: v for t, v in table_of(family, "phrases")["base"].items() if t not in changes}
    changes = {term: value for term, value in changes.items() if value}
    game = {"format": 1, "name": "Practice", "family": family, "by": "Model-written"}
    game["rules"] = base if answered else base | changes
    if answered:
        answers = {"odd": {"conjectured": "Made up.", "rules": changes}}
        game["questions"] = {"rest": {"ask": "What else?", "answers": answers}}
        game["readings"] = {"tried": {"rest": "odd"}}
    write(archive, FILE, yaml.safe_dump(yaml.safe_load(json.dumps(game)), sort_keys=False))
    games, problems = Library(archive.path).sound_games()
    (problem,) = [*problems, *(each for game in games for each in check_game(game))]
    return problem


REGIONS = {
    "regions": {f"r{n}": "A" for n in range(41)},
    "clauses": clauses(41, "if", "last is in r{}"),
}
CASES = [
    ("sowing", {"clauses": clauses(49, "if", "last holds 1")}, "at most 48 clauses", "c48:"),
    ("sowing", {"clauses": clauses(9, "if", "tally t{} is 0")}, "“t8” is one more", "c8:"),
    ("sowing", {"clauses": clauses(9, "then", "mark last as m{}")}, "at most 8 marks", "c8:"),
    ("sowing", REGIONS, "at most 40 regions", "c40:"),
    ("sowing", {"clauses": {"c": TAKE | {"if": ["last holds 1"] * 11}}}, "at most 10 tests", "if:"),
    ("sowing", {"clauses": clauses(2, "rank", "3")}, "both have rank 3", "c1:"),
    ("sowing", {"clauses": clauses(1, "if", "the lap has ended in the store")}, "stores", "c0:"),
    ("sowing", {"clauses": clauses(1, "if", "last is in neutral-holes")}, "do not have", "c0:"),
    ("sowing", {"regions": {"r0": "Z"}, "clauses": clauses(1, "if", "last is in r0")}, "Z", "r0:"),
    ("sowing", {"rows": 4, "holes": 200}, "512", "holes: 200"),
    ("sowing", {"counters": 25}, "24", "counters:"),
    ("sowing", {"counters": None, "start": "1 2"}, "each of the 4 holes", "start:"),
    ("sowing", {"barred-holes": 9}, "past the end", "barred-holes:"),
    ("sowing", {"endless": "draw"}, "means nothing without", "endless:"),
    ("sowing", {"relay": "occupied"}, "needs a value for “endless”", "relay:"),
    ("pieces", {"stacks": "c3*2"}, "no piece starts", "stacks:"),
    ("pieces", {"off-limits": {"first": "h8", "second": "a1"}}, "not on the board", "off-limits:"),
    ("pieces", {"board": "grid-12x12", "flying": 3}, "up to 127 points", "board:"),
    ("race", {"hand": 500}, "A side has at most", "hand:"),
    ("race", {"track": "1-10 44"}, "44", "track:"),
    ("race", {"values": {"9": 1}}, "No throw is counted", "values:"),
]


@pytest.mark.parametrize("answered", [False, True])
@pytest.mark.parametrize(("family", "changes", "said", "cause"), CASES, ids=[c[2] for c in CASES])
def test_it_points_at_its_cause(empty, family, changes, said, cause, answered):
    problem = report(empty, family, changes, answered)
    assert said in problem.message and problem.line == line_of(empty, FILE, cause)


@pytest.mark.parametrize(("answered", "line"), [(False, "rules:"), (True, "tried:")])
def test_what_is_missing_is_laid_to_the_reading(empty, answered, line):
    problem = report(empty, "sowing", {"sow": None}, answered)
    assert "“sow”" in problem.message and problem.line == line_of(empty, FILE, line)
