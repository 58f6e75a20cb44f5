"""The names and lists of words that a game's file holds."""

import re
from functools import lru_cache
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator

from ..archive.model import AnyCase


@lru_cache(maxsize=4096)
def _checked_name(name: str) -> str:
    """Names of questions, answers, readings and claims go into addresses."""
    if not re.fullmatch(r"[a-z0-9][a-z0-9-]{0,59}", name):
        raise ValueError(f"“{name}” cannot be a name. Use small letters, digits and hyphens.")
    return name


def _words(written: object) -> object:
    return " ".join(map(str, written)) if isinstance(written, list) else written


Name = Annotated[str, AnyCase, AfterValidator(_checked_name)]
Words = Annotated[str, BeforeValidator(_words)]  # typed on one line, or as a list
