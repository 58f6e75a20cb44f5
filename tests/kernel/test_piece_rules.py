import pytest
from rule_cases import check, table_of

TABLE = table_of("pieces")


@pytest.mark.parametrize("name", TABLE["cases"])
def test_named_position(kernel, name):
    check("pieces", TABLE["base"], TABLE["cases"][name])
