"""Clauses that can never apply are found, each with its cause, and no others."""

import pytest
import yaml
from folders import DATA
from rule_cases import rules_of, table_of

CASES = yaml.safe_load((DATA / "idle_clauses.yaml").read_text(encoding="utf-8"))
LANDING = {"sowing": "a lap ends", "pieces": "a piece lands", "race": "a piece lands"}


def doubt(family, case):
    clause = {"when": LANDING[family], "then": "add 1 to tally seen"}
    clause |= {key: case[key] for key in case.keys() & {"when", "if", "then", "rank"}}
    changes = case.get("rules", {}) | {"clauses": case.get("others", {}) | {"tried": clause}}
    return (
        rules_of(family, table_of(family, "phrases")["base"], changes).idle_clauses().get("tried")
    )


@pytest.mark.parametrize(("family", "name"), [(f, name) for f in CASES for name in CASES[f]])
def test_each_is_given_its_cause_until_it_is_mended(family, name):
    case = CASES[family][name]
    assert case["says"] in (doubt(family, case) or "")
    if mended := case.get("mended"):
        rules = case.get("rules", {}) | mended.get("rules", {})
        assert doubt(family, case | mended | {"rules": rules}) is None
