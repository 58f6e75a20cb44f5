"""Refusals that arise only when values are put together, with the values that cause them."""

import re
from collections.abc import Mapping

from ..errors import LudarchiveError
from .patches import Values


class RulesError(LudarchiveError):
    """With the terms, regions and clauses that may be at fault, the likeliest first."""

    def __init__(self, message: object, causes: Values | None = None) -> None:
        super().__init__(str(message))
        self.causes = causes or {}


def suspects(message: str, written: Mapping[str, str]) -> list[str]:
    """Some values, given as they are written. Those that a message speaks of come first, and then
    the last, since it is a later value that fails to fit the earlier."""
    quoted, words = set(re.findall("“(.*?)”", message)), _words(message)

    def likelihood(name: str) -> tuple[bool, bool, bool]:
        bare = name.rpartition(":")[2]
        return bare in quoted, bool(quoted & _words(written[name])), bare in words

    return sorted(written, key=likelihood)[::-1]


def _words(text: str) -> set[str]:
    return {*re.findall(r"\w+", text), *re.findall(r"[\w-]+", text)}
