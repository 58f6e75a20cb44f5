"""Reading what a file gives under `rules`: terms, regions and clauses."""

import re
from collections.abc import Callable, Collection, Mapping
from functools import lru_cache
from typing import Any

from ..errors import LudarchiveError
from .clauses.clause import Clause, ClauseError, Path
from .clauses.words import NAME
from .family import CLAUSE, REGION, Vocabulary


@lru_cache(maxsize=4096)
def spelling(key: object) -> str:
    return re.sub(r"[\s_]+", "-", str(key).strip().lower())


def regions_named(written: Mapping[str, Any]) -> list[str]:
    blocks = (value for key, value in written.items() if spelling(key) == "regions")
    return [spelling(name) for block in blocks if isinstance(block, Mapping) for name in block]


def read_rules(
    vocabulary: Vocabulary,
    written: Mapping[str, Any],
    regions: Collection[str],
    refuse: Callable[[Path, object], None],
) -> dict[str, Any]:
    """The values that can be read. The regions are all that the game has, wherever it gives them."""
    values: dict[str, Any] = {}

    def attempt(path: Path, name: str, read: Callable[..., Any], *given: Any) -> None:
        try:
            if name in values:
                raise LudarchiveError(f"“{path[-1]}” is given twice.")
            values[name] = read(*given)
        except LudarchiveError as error:
            refuse((*path, *(error.path if isinstance(error, ClauseError) else ())), error)

    def term(name: str, value: object) -> object:
        if ":" in name:
            raise LudarchiveError(f"“{name}” is no term.")
        return vocabulary.term(name).kind.parse(value)

    def clause(name: str, value: object) -> Clause:
        _require_name(name)
        earlier = [each for each in values.values() if isinstance(each, Clause)]
        return vocabulary.grammar.read(value, regions, earlier)

    def region(name: str, value: object) -> object:
        _require_name(name)
        if name.startswith(("own-", "opponent-")) or name in vocabulary.terms:
            raise LudarchiveError(
                f"A region cannot be called “{name}”, which has a meaning already."
            )
        return vocabulary.term(REGION + name).kind.parse(value)

    blocks = {"clauses": (CLAUSE, clause), "regions": (REGION, region)}
    for key, value in written.items():
        if (name := spelling(key)) not in blocks:
            attempt((key,), name, term, name, value)
        elif not isinstance(value, Mapping):
            refuse((key,), f"Under “{name}”, give each one a name, with a colon after it.")
        else:
            prefix, read = blocks[name]
            for each, entry in value.items():
                attempt((key, each), prefix + spelling(each), read, spelling(each), entry)
    return values


def _require_name(name: str) -> None:
    if not NAME.fullmatch(name):
        raise LudarchiveError(f"“{name}” cannot be a name. Use small letters, digits and hyphens.")
