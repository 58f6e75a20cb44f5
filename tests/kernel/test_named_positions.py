import pytest
from rule_cases import FAMILIES, cases_of, check

from ludarchive.vocabulary.ruleset import Rules


@pytest.mark.parametrize(
    ("family", "name"), [(family, name) for family in FAMILIES for name in cases_of(family)]
)
def test_named_position(family, name, monkeypatch):
    case = cases_of(family)[name]
    rules = Rules.parse(family, case["rules"])
    for kernel in ("python", "wasm"):
        monkeypatch.setenv("LUDARCHIVE_KERNEL", kernel)
        check(rules, case)
