"""Named positions, kept as tables in YAML: how to read one, play it and judge it.

A case changes the table's `base` rules (null removes a term), may set up a board `from`
"South's side | North's side", plays its `moves`, and gives what is then so. All are model-written.
"""

from functools import cache

import yaml
from folders import DATA

from ludarchive.play.position import set_up, start
from ludarchive.vocabulary.ruleset import Rules

SETTING = {"mover": "mover", "had": "taken", "holding": "hand", "marked": "holes"}
OBSERVED = {
    "board": lambda position: " | ".join(position.board.values()).strip(),
    "legal": lambda position: " ".join(position.legal_moves),
    "count": lambda position: len(position.legal_moves),
    "next": lambda position: position.mover,
    "taken": lambda position: list(position.taken),
    "hand": lambda position: list(position.hand),
    "holes": lambda position: position.holes,
    "round": lambda position: position.round,
    "laps": lambda position: position.last_move.laps,
    "result": lambda position: position.outcome().result if position.outcome() else "playing",
    "why": lambda position: position.outcome().termination,
}


@cache
def table_of(family):
    path = DATA / f"{family}_cases.yaml"
    return yaml.safe_load(path.read_text(encoding="utf-8"))


def rules_of(family, base, changes):
    values = base | changes
    return Rules.parse(family, {term: v for term, v in values.items() if v is not None})


def check(family, base, case):
    rules = rules_of(family, base, case["rules"])
    if "from" in case:
        setting = {SETTING[key]: case[key] for key in SETTING if key in case}
        position = set_up(rules, *case["from"].split("|"), **setting)
    else:
        position = start(rules)
    position = position.play(case.get("moves", ""))
    expected = {key: case[key] for key in case.keys() - {"rules", "from", "moves", *SETTING}}
    assert expected, "The case expects nothing."
    assert {key: OBSERVED[key](position) for key in expected} == expected
