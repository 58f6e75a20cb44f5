"""The founding archive, the corpus and the manual, which ship in the package."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
# A wheel holds copies of them. In a checkout they lie beside `src`.
ROOT = (
    _PACKAGE / "_bundled" if (_PACKAGE / "_bundled" / "evidence").is_dir() else _PACKAGE.parents[1]
)
EVIDENCE = ROOT / "evidence"
CORPUS = ROOT / "corpus"
MANUAL = ROOT / "site"
MKDOCS = ROOT / "mkdocs.yml"
