"""A game whose capture is a clause, from its file to its study."""

import json

import jsonschema
import pytest
import yaml
from samples import line_of, write

from ludarchive.publish.schemas import schema_of

FILE = "games/practice.yaml"
GAME = """format: 1
name: Practice
family: sowing
by: Model-written
rules:
  rows: 2
  holes: 6
  counters: 2
  direction: anticlockwise
  sow: following-holes
  origin: sown
  empty-row: ends-on-turn
  winner: most-captures
  leftovers: owner
questions:
  capture:
    ask: What is captured?
    answers:
      opposite:
        conjectured: Made up.
        rules:
          clauses:
            capture:
              when: a lap ends
              if: [last holds 1, last is in own-row]
              then: [take opposite]
  windfall:
    ask: Is a full hole taken?
    answers:
      taken:
        conjectured: Made up.
        rules:
          clauses:
            windfall: {when: a move ends, if: last holds 24, then: take last}
"""


def test_a_mistyped_phrase_gets_its_line_and_the_nearest_right_one(empty, cli):
    write(empty, FILE, GAME.replace("take opposite", "take oposite"))
    said = " ".join(cli("check", "--archive", empty.path, status=1).stdout.split())
    assert f"practice.yaml:{line_of(empty, FILE, 'take oposite')}:" in said
    assert "Did you mean “take opposite”?" in said


def test_check_warns_of_a_clause_that_can_never_apply(empty, cli):
    write(empty, FILE, GAME)
    assert "idle-clause" not in cli("check", "--archive", empty.path).stdout
    write(empty, FILE, GAME.replace("last is in own-row", "last holds 2"))
    said = " ".join(cli("check", "--archive", empty.path).stdout.split())
    assert "idle-clause" in said and "“capture” can never apply" in said


SIZES = """  size:
    ask: How many counters?
    answers:
      small: {conjectured: Made up., rules: {counters: 1}}
      large: {conjectured: Made up., rules: {counters: 2}}
  prize:
    ask: Is there a prize in the large game?
    when: {size: large}
    answers:
      hoard:
        conjectured: Made up.
        rules:
          clauses:
            hoard: {when: a turn begins, if: the player has taken 30, then: the player wins}
readings:
  usual: {size: small}
"""


def test_a_clause_is_judged_with_each_change_of_one_answer(empty, cli):
    write(empty, FILE, GAME.replace("  counters: 2\n", "") + SIZES)
    said = " ".join(cli("check", "--archive", empty.path).stdout.split())
    assert "“windfall”" not in said
    assert f":{line_of(empty, FILE, 'hoard: {when')}: The clause “hoard” can never apply" in said


@pytest.mark.parametrize(
    "command",
    ["build --out site", "list --games", "play practice", "simulate practice", "corrigenda"],
)
def test_rules_that_do_not_fit_together_are_refused_at_their_line(empty, cli, command):
    write(empty, FILE, GAME.replace("  origin: sown", "  relay: occupied\n  origin: sown"))
    said = cli(*command.split(), "--archive", empty.path, status=1).stderr
    assert f"practice.yaml:{line_of(empty, FILE, 'relay: occupied')}: " in said
    assert "“relay” needs a value for “endless”." in said


def test_the_terminal_tells_a_declined_choice_and_whose_a_tally_is(empty, cli):
    offer = "add 1 to own tally offers-made, may choose a hole in opposite, take chosen"
    write(empty, FILE, GAME.replace("take opposite", offer).replace("last holds 1, ", ""))
    at = "--computer", "none", "--archive", empty.path
    said = cli("play", "practice", *at, stdin="A\npass\n").stdout
    assert "South's tally “offers made”: 1." in said
    assert "South declines." in said


def test_the_schema_knows_clauses():
    jsonschema.validate(yaml.safe_load(GAME), schema_of("game"))
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(yaml.safe_load(GAME.replace("a lap ends", "a lap")), schema_of("game"))


def test_a_study_counts_each_clause(empty, cli):
    write(empty, FILE, GAME)
    done = cli("study", "practice", "--games", 50, "--json", "--archive", empty.path)
    (row,) = json.loads(done.stdout)["rows"]
    assert "clause:windfall" in row["unused"] and "clause:capture" not in row["unused"]
