"""The founding archive, the corpus and the manual, which ship in the package."""

import os
from pathlib import Path

_PACKAGE = Path(__file__).parent
# A wheel holds copies of them. In a checkout they lie beside `src`.
ROOT = (
    _PACKAGE / "_bundled" if (_PACKAGE / "_bundled" / "evidence").is_dir() else _PACKAGE.parents[1]
)
EVIDENCE = ROOT / "evidence"
MANUAL = ROOT / "site"
MKDOCS = ROOT / "mkdocs.yml"


def corpus() -> Path:
    """The folder that `include: corpus` stands for. The tests name another, to stay quick."""
    return Path(os.environ.get("LUDARCHIVE_CORPUS") or ROOT / "corpus")
