"""Citations in the styles of Chicago, APA and MLA, made by a CSL processor."""

import html
import json
import re
import warnings
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from .attribution import Quoted
from .fields import Item, printable, source_item
from .items import Citable, remark_on
from .preparing import prepared

STYLES = {"chicago": "Chicago", "apa": "APA", "mla": "MLA"}
NUMBERS = 9000  # the stand-ins for years and pages, which must be numbers, count from here
STAND_IN = re.compile(r"⟦(\d+).?⟧|9(\d{3})")
LAST_STOP = re.compile(r"([.?!]?)[”’\"']?$")


def styled_html(citable: Citable, style: str) -> str:
    """A record's citation starts from the source that it quotes."""
    lead = _quoted_in(citable.quoted, style) if citable.quoted and citable.quoted.short else ""
    entry = _text(citable.as_given) or entry_html(citable.item, style)
    return " ".join(filter(None, (lead, entry, _text(citable.remark))))


def _quoted_in(quoted: Quoted, style: str) -> str:
    if not (source := quoted.source):
        return f"{_text(quoted.short)}, quoted in"
    item = source_item(source.model_copy(update={"url": ""}))
    entry = entry_html(item, style) if source.title else _text(source.text)
    stop = "" if plain(entry).rstrip("”").endswith((".", "?", "!")) else "."
    whole = f"{entry}{stop} {_text(remark_on(source))}".rstrip()
    if quoted.work:
        return f"{_text(quoted.work)}, in {whole} Quoted in"
    if not quoted.pages:
        return f"{whole} Quoted in"
    pages = re.sub(r" ?[-–] ?", "–", quoted.pages)
    label = "p. " if pages.isalnum() else "pp. " if re.match(r"\d|[ivxl]+–", pages) else ""
    return f"{whole} Passage at {label}{_text(pages)}, quoted in"


def _text(text: str) -> str:
    return html.escape(printable(text), quote=False)


def plain(markup: str) -> str:
    return html.unescape(re.sub(r"</?i>", "", markup))


def entry_html(item: Item, style: str) -> str:
    """The processor is slow, so it is run once for each shape of item, on stand-ins for its texts."""
    texts: list[str] = []

    def shape(value: Any, key: str = "") -> Any:
        if key in ("id", "type"):
            return value
        if isinstance(value, dict):
            return {name: shape(each, name) for name, each in value.items()}
        if isinstance(value, list):
            return [shape(each, key) for each in value]
        if key == "page":
            return "–".join(str(shape(each, "end")) for each in value.split("–", 1))
        texts.append(str(value))
        if key in ("date-parts", "end"):
            return NUMBERS + len(texts) - 1
        stop = LAST_STOP.search(value[-3:])  # which decides what follows it
        return f"⟦{len(texts) - 1}{stop[1] if stop else ''}⟧"

    template = _punctuated(_rendered(json.dumps(shape(prepared(item, style))), style))
    entry = STAND_IN.sub(lambda match: _text(texts[int(match[1] or match[2])]), template)
    return re.sub(r",? (?:and|&amp;) et al\.", ", et al.", entry)


@lru_cache(maxsize=8192)
def _punctuated(template: str) -> str:
    """No stop after a stop, and stops and commas inside the closing quotation mark."""
    single = re.sub(r"([.?!]⟧?(?:</i>|”)?)\.", r"\1", template)
    return re.sub(r"”([.,])", r"\1”", single)


@lru_cache(maxsize=8192)
def _rendered(shape: str, style: str) -> str:
    from citeproc import Citation, CitationItem, CitationStylesBibliography, formatter
    from citeproc.source.json import CiteProcJSON

    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        bibliography = CitationStylesBibliography(
            _style(style), CiteProcJSON([json.loads(shape)]), formatter.html
        )
        bibliography.register(Citation([CitationItem("item")]))
        return str(bibliography.bibliography()[0])


@cache
def _style(name: str) -> Any:
    from citeproc import CitationStylesStyle

    return CitationStylesStyle(
        str(Path(__file__).with_name("styles") / f"{name}.csl"), validate=False
    )
