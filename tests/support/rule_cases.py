"""Named positions, kept as tables in YAML: how to read one, play it and judge it.

A case changes the table's `base` rules (null removes a term), may set up a board `from`
"South's side | North's side", plays its `moves`, and gives what is then so. All are model-written.
"""

from functools import cache

import yaml
from folders import DATA

from ludarchive.play.position import set_up, start
from ludarchive.vocabulary.ruleset import Rules

FAMILIES = ("sowing", "pieces", "race")
SETTING = {
    "mover": "mover",
    "had": "taken",
    "holding": "hand",
    "marked": "holes",
    "bearing": "marks",
    "counting": "tallies",
}
OBSERVED = {
    "board": lambda position: " | ".join(position.board.values()).strip(),
    "legal": lambda position: " ".join(position.legal_moves),
    "count": lambda position: len(position.legal_moves),
    "next": lambda position: position.mover,
    "taken": lambda position: list(position.taken),
    "hand": lambda position: list(position.hand),
    "holes": lambda position: position.holes,
    "marks": lambda position: position.marks,
    "tallies": lambda position: position.tallies,
    "round": lambda position: position.round,
    "laps": lambda position: position.last_move.laps,
    "seen": lambda position: any(n for name, n in position.tallies.items() if name == "seen"),
    "forbidden": lambda position: position.legal_moves in ([], ["pass"]),
    "result": lambda position: position.outcome().result if position.outcome() else "playing",
    "why": lambda position: position.outcome() and position.outcome().termination,
}


@cache
def table_of(family, kind="cases"):
    return yaml.load((DATA / f"{family}_{kind}.yaml").read_text(encoding="utf-8"), yaml.CSafeLoader)


@cache
def cases_of(family):
    """Every named position of a family, each with all of its rules."""
    cases = {}

    def add(name, case, *rules):
        values = {
            term: value for each in (*rules, case.get("rules", {})) for term, value in each.items()
        }
        cases[name] = case | {"rules": {term: v for term, v in values.items() if v is not None}}

    terms, mechanisms, phrases = (
        table_of(family, each) for each in ("cases", "mechanisms", "phrases")
    )
    for name, case in terms["cases"].items():
        add(name, case, terms["base"])
    for record, game in mechanisms["games"].items():
        for name, case in game.get("cases", {}).items():
            add(f"{record}: {name}", case, mechanisms["base"], game["rules"])
    for name, case in phrases["effects"].items():
        clause = {key: case[key] for key in ("when", "if", "then") if key in case}
        rest = {key: value for key, value in case.items() if key not in clause}
        add(name, rest, phrases["base"], {"clauses": {"tried": clause}})
    for name, scene in phrases["tests"].items():
        setting = {
            key: v
            for key, v in scene.items()
            if key not in ("when", "rank", "holds", "fails", "clauses")
        }
        for outcome in ("holds", "fails"):
            for test in scene[outcome]:
                clause = {"when": scene["when"], "if": test, "then": "set tally seen to 1"}
                clause |= {key: scene[key] for key in scene.keys() & {"rank"}}
                observed = {"seen": outcome == "holds"}
                if scene["when"] == "a move is considered":  # of the scene's only move
                    clause["then"], observed = "forbid it", {"forbidden": outcome == "holds"}
                clauses = {"clauses": {"tried": clause, **scene.get("clauses", {})}}
                add(f"{name}: {test}", setting | observed, phrases["base"], clauses)
    return cases


def rules_of(family, base, changes):
    values = base | changes
    return Rules.parse(family, {term: v for term, v in values.items() if v is not None})


def play(rules, case):
    if "from" in case:
        setting = {SETTING[key]: case[key] for key in SETTING if key in case}
        return set_up(rules, *case["from"].split("|"), **setting).play(str(case.get("moves", "")))
    return start(rules).play(str(case.get("moves", "")))


def check(rules, case):
    position = play(rules, case)
    expected = {key: case[key] for key in case.keys() - {"rules", "from", "moves", *SETTING}}
    assert expected, "The case expects nothing."
    assert {key: OBSERVED[key](position) for key in expected} == expected
