"""A citation as plain text: in a style, or in a format for reference managers."""

import json
from collections.abc import Callable

from .bibtex import bibtex
from .items import Citable
from .ris import ris
from .styled import STYLES, plain, styled_html

FORMATS: dict[str, tuple[str, Callable[[Citable], str]]] = {
    "bibtex": ("BibTeX", lambda citable: bibtex(citable.csl_json)),
    "ris": ("RIS", lambda citable: ris(citable.csl_json)),
    "csl-json": (
        "CSL-JSON",
        lambda citable: json.dumps([citable.csl_json], ensure_ascii=False, indent=2) + "\n",
    ),
}


def citation(citable: Citable, format: str) -> str:
    if format in STYLES:
        return plain(styled_html(citable, format)) + "\n"
    return FORMATS[format][1](citable)
