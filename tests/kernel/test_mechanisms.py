"""Games made of clauses, against counts and an engine that others wrote."""

import json
import random
import re

import draughts
import pytest
from rule_cases import FAMILIES, rules_of, table_of

from ludarchive.api.wrapper import unwrap
from ludarchive.play.position import start
from ludarchive.study.matches import Match, parse_agents, simulate

GAMES = {
    str(name): (family, game)
    for family in FAMILIES
    for name, game in table_of(family, "mechanisms")["games"].items()
}


def rules_for(name):
    family, game = GAMES[name]
    return rules_of(family, table_of(family, "mechanisms")["base"], game["rules"])


def test_every_record_that_proves_the_clauses_has_a_named_position(shared):
    text = (shared / "corpus" / "README.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| ([\d, ]+) \|", text, re.MULTILINE)
    records = [record for row in rows for record in row.split(", ")]
    assert len(records) > 30
    assert [record for record in records if not GAMES[record][1].get("cases")] == []


def test_the_counts_of_other_programs(shared):
    lines = (shared / "corpus" / "counts.jsonl").read_text(encoding="utf-8").splitlines()
    wanted = {row["record"].split(".")[-1]: row["counts"] for row in map(json.loads, lines)}
    assert wanted.keys() == {name for name, (_, game) in GAMES.items() if game.get("counted")}
    assert {name: start(rules_for(name)).perft(len(wanted[name])) for name in wanted} == wanted


@pytest.mark.parametrize("name", ["turkish", "brazilian"])
def test_the_counts_of_pydraughts(name):
    counts = GAMES[name][1]["counts"]
    assert start(rules_for(name)).perft(len(counts)) == counts


def whole_turns(position, path=()):
    """Each way to finish the turn, as the points that the piece visits, with where it leads."""
    for move in position.legal_moves:
        after, points = position.play(move), re.split("[-x]", move)
        visited = (*path, points[1]) if path else tuple(points)
        if after.mover == position.mover and not after.outcome():
            yield from whole_turns(after, visited)
        else:
            yield visited, after


def square(number):
    """pydraughts counts the dark squares from South's left."""
    row, place = divmod(number - 1, 4)
    return f"{'abcdefgh'[2 * place + row % 2]}{row + 1}"


def test_brazilian_draughts_agrees_with_pydraughts_over_whole_games():
    first, chains = start(rules_for("brazilian")), 0
    for seed in range(8):
        dice, position, twin = random.Random(seed), first, draughts.Board("brazilian")
        while not twin.is_over():
            ours = dict(whole_turns(position))
            theirs = {tuple(map(square, move.steps_move)): move for move in twin.legal_moves()}
            assert ours.keys() == theirs.keys(), (seed, str(position))
            turn = dice.choice(sorted(ours))
            position, chains = ours[turn], chains + (len(turn) > 2)
            twin.push(theirs[turn])
        if twin.winner():  # its rules for draws are no part of ours
            assert position.outcome().winner == (
                "first" if twin.winner() == draughts.WHITE else "second"
            )
    assert chains > 8


def test_owares_capture_is_one_clause(founding):
    oware = unwrap(founding.game("oware"))
    terms = {
        term: value
        for term, value in oware.file.rules.items()
        if not re.match("count-|capture|grand", term)
    }
    capture = {
        "when": "a lap ends",
        "if": [
            "last is the opponent's",
            "last holds 2 or 3",
            "run-behind does not hold all that the opponent has",
        ],
        "then": "take run-behind",
    }
    rules = rules_of("sowing", terms, {"clauses": {"capture": capture}})
    assert rules.sentences()["clause:capture"] == (
        "When a lap ends, if the last hole is the opponent's and holds 2 or 3 counters, and the run of "
        "such holes that ends there does not hold all that the opponent has to sow, the player takes "
        "the run of such holes that ends there."
    )
    match = Match(parse_agents("random"), 2000, 1, 2500)
    assert simulate(rules, match).as_json() == simulate(oware.reading().rules, match).as_json()
