"""A race in a game's file: its questionnaire, claims, partings and study, and play in the terminal."""

import json
import re

import pytest
from races import with_shells
from rule_cases import table_of
from samples import edit, errors, write

from ludarchive import compare
from ludarchive.games.questionnaire import questionnaire_of
from ludarchive.vocabulary.parsing import read_rules
from ludarchive.vocabulary.ruleset import VOCABULARIES


@pytest.fixture
def shells(empty):
    return with_shells(empty)


def test_every_standard_answer_can_be_read():
    faults, questions = [], questionnaire_of("race").questions
    for answer in (each for question in questions.values() for each in question.answers.values()):
        read_rules(VOCABULARIES["race"], answer.rules, ["hazards"], lambda *f: faults.append(f))
    assert faults == []
    assert questionnaire_of("race").askers.keys() == VOCABULARIES["race"].terms.keys()


def test_a_claim_names_its_throws_and_nobody_chooses_them(shells, cli):
    assert errors(shells) == []
    tried = json.loads(cli("reconcile", "shells", "--json", "--archive", shells.path).stdout)
    holds = {each["id"]: each["holds"] for each in tried["claims"]}
    assert holds == {"blank": True, "lucky": True, "sure": False}


@pytest.mark.parametrize("move", ["throw-5-up", "in-99", "throw-6-5"])
def test_a_mistyped_throw_or_move_cannot_be_tried(shells, move):
    changed = edit(shells, "games/shells.yaml", "moves: throw-0-up in-8", f"moves: {move}")
    assert f"“{move}” is not a move on this board" in errors(changed)[0].message


def test_a_study_says_whether_the_bias_matters(shells, cli):
    options = "--games", 400, "--skill-games", 2, "--vary", "bias", "--jobs", 1, "--json"
    study = json.loads(cli("study", "shells", *options, "--archive", shells.path).stdout)
    (ranked,) = study["ranking"]
    assert (ranked["question"], ranked["differs"], ranked["measure"]) == ("bias", True, "length")


def test_throws_are_no_choices_and_trays_no_squares(empty, cli):
    """One piece goes one square at each throw, so it never has a choice and visits every square."""
    rules = table_of("race")["base"] | {"board": "row-5", "track": "1-5", "hand": 1}
    rules |= {"dice": "1 coin", "values": {0: 1}, "hit": "none"}
    del rules["hit-by"]
    write(empty, "games/plod.yaml", json.dumps({"name": "Plod", "family": "race", "rules": rules}))
    options = "--games", 4, "--skill-games", 2, "--jobs", 1, "--json", "--archive", empty.path
    measures = json.loads(cli("study", "plod", *options).stdout)["rows"][0]["measures"]
    assert [measures[name]["value"] for name in ("branching", "coverage", "length")] == [1, 1, 22]


def test_rules_that_differ_only_in_their_odds_part_at_the_first_throw(shells):
    game = shells.game("shells")
    parting = compare(game.reading(), game.reading(bias="20-per-cent"))
    assert (parting.moves, parting.proved) == ((), True)
    assert "8, 1 in 16 (6.2%)" in parting.differences[0]
    assert "8, 256 in 625 (41.0%)" in parting.differences[1]


def test_a_parting_may_lie_beyond_some_throws(shells):
    game = shells.game("shells")
    parting = compare(game.reading(), game.reading(finish="at-least"))
    assert parting.proved and parting.moves[-1].startswith("throw-")
    assert re.search(r"Only here may \w+ play \S+-off", parting.differences[1])


def test_undo_in_the_terminal_gives_the_same_throws_again(shells, cli):
    """A player who has entered a piece takes that back, and enters it again."""

    def play(typed, *options):
        game = "play", "shells", "--computer", "none", "--archive", shells.path
        return cli(*game, *options, stdin=typed).stdout

    first = play("quit\n")
    move, seed = re.search(r"Moves: (\S+)", first)[1], re.search(r"--seed (\d+)", first)[1]
    again = play(f"{move}\nundo\n" * 4, "--seed", seed)
    (thrown,) = set(re.findall("North throws .*", again))
    assert again.count(thrown) == again.count("Undo does not change how the dice will fall") == 4
    assert f"--seed {seed}" not in play("quit\n")
