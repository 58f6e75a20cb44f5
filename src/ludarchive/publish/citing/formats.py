"""Citations for reference managers: BibTeX, RIS and CSL-JSON."""

import json
import re
from collections.abc import Callable, Iterator
from urllib.parse import quote

from .items import Citable, Item
from .styled import STYLES, plain, styled_html

BIBTEX_TYPES = {"article-journal": "article", "book": "book", "chapter": "incollection"}
RIS_TYPES = {
    "article-journal": "JOUR",
    "book": "BOOK",
    "chapter": "CHAP",
    "thesis": "THES",
    "dataset": "DATA",
}
# Braces are spelt out, because BibTeX counts even escaped ones.
TEX = str.maketrans(
    {character: f"\\{character}" for character in "&%#_$"}
    | {
        "{": r"\textbraceleft{}",
        "}": r"\textbraceright{}",
        "\\": r"\textbackslash{}",
        "~": r"\textasciitilde{}",
        "^": r"\textasciicircum{}",
        "<": r"\textless{}",
        ">": r"\textgreater{}",
    }
)


def bibtex(citable: Citable) -> str:
    item = citable.csl_json
    kind = (
        "phdthesis"
        if item["type"] == "thesis" and item.get("genre")
        else BIBTEX_TYPES.get(item["type"], "misc")
    )
    names = {
        "container-title": {"article": "journal", "incollection": "booktitle"}.get(
            kind, "howpublished"
        ),
        "publisher": "school" if kind == "phdthesis" else "publisher",
        "publisher-place": "address",
        "issue": "number",
        "genre": "type",
    }
    fields: dict[str, str] = {
        role: " and ".join(map(_tex_name, item[role]))
        for role in ("author", "editor", "translator")
        if role in item
    }
    fields["title"] = f"{{{_tex(item['title'])}}}"
    for key in (
        "container-title",
        "edition",
        "volume",
        "issue",
        "genre",
        "publisher",
        "publisher-place",
        "note",
    ):
        fields[names.get(key, key)] = _tex(item.get(key, ""))
    fields["pages"] = re.sub(r"\s*[-–]+\s*", "--", _tex(item.get("page", "")))
    fields["year"] = _year(item)
    # An address is left as it is, but for characters that no address may hold and BibTeX cannot.
    fields["url"] = re.sub(r"[{}\\\s]", lambda match: quote(match[0]), item.get("URL", ""))
    lines = "".join(f"  {key} = {{{value}}},\n" for key, value in fields.items() if value)
    return f"@{kind}{{{item['id']},\n{lines}}}\n"


def _tex(text: str) -> str:
    return " ".join(text.split()).translate(TEX)


def _tex_name(name: dict[str, str]) -> str:
    family = _tex(name.get("literal") or name["family"])
    guarded = (
        f"{{{family}}}" if "literal" in name or re.search(r"(?i)\band\b|,", family) else family
    )
    return f"{guarded}, {_tex(name['given'])}" if "given" in name else guarded


def ris(citable: Citable) -> str:
    lines = (
        f"{tag}  - {' '.join(value.split())}\n"
        for tag, value in _ris_fields(citable.csl_json)
        if value
    )
    return "".join(lines) + "ER  - \n"


def _ris_fields(item: Item) -> Iterator[tuple[str, str]]:
    yield "TY", RIS_TYPES.get(item["type"], "GEN")
    yield "ID", item["id"]
    for tag, role in (("AU", "author"), ("A2", "editor"), ("A4", "translator")):
        for name in item.get(role, ()):
            yield (
                tag,
                name.get("literal") or ", ".join(filter(None, (name["family"], name.get("given")))),
            )
    yield "PY", _year(item)
    yield from zip(
        ("SP", "EP"), re.split(r"\s*[-–]\s*", item.get("page", ""), maxsplit=1), strict=False
    )
    tags = {
        "TI": "title",
        "T2": "container-title",
        "ET": "edition",
        "VL": "volume",
        "IS": "issue",
        "M3": "genre",
    }
    tags |= {"PB": "publisher", "CY": "publisher-place", "UR": "URL", "N1": "note"}
    yield from ((tag, item.get(key, "")) for tag, key in tags.items())


def _year(item: Item) -> str:
    return str(item["issued"]["date-parts"][0][0]) if "issued" in item else ""


def csl_json(citable: Citable) -> str:
    return json.dumps([citable.csl_json], ensure_ascii=False, indent=2) + "\n"


FORMATS: dict[str, tuple[str, Callable[[Citable], str]]] = {
    "bibtex": ("BibTeX", bibtex),
    "ris": ("RIS", ris),
    "csl-json": ("CSL-JSON", csl_json),
}


def citation(citable: Citable, format: str) -> str:
    """As plain text, in a style or a format."""
    return (
        plain(styled_html(citable, format)) + "\n"
        if format in STYLES
        else FORMATS[format][1](citable)
    )
