"""The word lists in languages/, one file a language. en.yaml explains their notation."""

from functools import cache
from pathlib import Path
from typing import Any

from ..errors import LudarchiveError, unknown
from ..yaml_data import packaged

FOLDER = Path(__file__).with_name("languages")
LANGUAGES = tuple(sorted(path.stem for path in FOLDER.glob("*.yaml")))


@cache
def vocabulary(language: str) -> Any:
    if language not in LANGUAGES:
        raise LudarchiveError(unknown("word list for the language", language, LANGUAGES))
    return packaged(FOLDER / f"{language}.yaml")
