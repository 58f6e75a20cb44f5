"""The word lists in languages/, one file a language. en.yaml explains their notation."""

from functools import cache
from pathlib import Path
from typing import Any

import yaml

from ..archive.documents import Loader
from ..errors import LudarchiveError, unknown

FOLDER = Path(__file__).with_name("languages")
LANGUAGES = tuple(sorted(path.stem for path in FOLDER.glob("*.yaml")))


@cache
def vocabulary(language: str) -> Any:
    if language not in LANGUAGES:
        raise LudarchiveError(unknown("word list for the language", language, LANGUAGES))
    return yaml.load((FOLDER / f"{language}.yaml").read_text(encoding="utf-8"), Loader)
