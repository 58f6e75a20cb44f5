"""Citations in the styles of Chicago, APA and MLA, made by a CSL processor."""

import html
import json
import re
import warnings
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from .items import Citable, Item, Quoted, source_item

STYLES = {"chicago": "Chicago", "apa": "APA", "mla": "MLA"}
# Fields that the styles copy as they stand.
VERBATIM = (
    "title",
    "container-title",
    "edition",
    "genre",
    "publisher",
    "publisher-place",
    "URL",
    "volume",
    "issue",
    "family",
    "literal",
)


def styled_html(citable: Citable, style: str) -> str:
    """A record's citation starts from the source that it quotes."""
    lead = _quoted_in(citable.quoted, style) if citable.quoted else ""
    parts = (lead, entry_html(citable.item, style), html.escape(citable.remark, quote=False))
    return " ".join(filter(None, parts))


def _quoted_in(quoted: Quoted, style: str) -> str:
    if not quoted.source:
        return f"{html.escape(quoted.short, quote=False)}, quoted in"
    source = entry_html(source_item(quoted.source.model_copy(update={"url": ""})), style)
    stop = "" if plain(source).rstrip("”")[-1] in ".?!" else "."
    if not quoted.pages:
        return f"{source}{stop} Quoted in"
    label = "p. " if quoted.pages.isdigit() else "pp. " if quoted.pages[0].isdigit() else ""
    return f"{source}{stop} Passage at {label}{html.escape(quoted.pages)}, quoted in"


def plain(markup: str) -> str:
    return html.unescape(re.sub(r"</?i>", "", markup))


def entry_html(item: Item, style: str) -> str:
    """The processor is slow, so it is run once for each shape of item, on stand-ins for its texts."""
    if item["type"] == "document":
        return html.escape(item["title"], quote=False)
    texts: list[str] = []

    def shape(value: Any, key: str = "") -> Any:
        if isinstance(value, dict):
            return {name: shape(each, name) for name, each in value.items()}
        if isinstance(value, list):
            return [shape(each) for each in value]
        if key not in VERBATIM:
            return value
        body = value if key == "URL" else value.rstrip(".?!")  # a last stop decides what follows it
        texts.append(body)
        return f"⟦{len(texts) - 1}⟧{value[len(body) :]}"

    template = _rendered(json.dumps(shape({**item, "id": "item"})), style)
    return re.sub(
        r"⟦(\d+)⟧", lambda match: html.escape(texts[int(match[1])], quote=False), template
    )


@lru_cache(maxsize=8192)
def _rendered(item: str, style: str) -> str:
    return render(json.loads(item), style)


def render(item: Item, style: str) -> str:
    from citeproc import Citation, CitationItem, CitationStylesBibliography, formatter
    from citeproc.source.json import CiteProcJSON

    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        bibliography = CitationStylesBibliography(
            _style(style), CiteProcJSON([item]), formatter.html
        )
        bibliography.register(Citation([CitationItem(item["id"])]))
        text = str(bibliography.bibliography()[0])
    return re.sub(r"([.?!])(</i>)?\.(?!\.)", r"\1\2", text)


@cache
def _style(name: str) -> Any:
    from citeproc import CitationStylesStyle

    return CitationStylesStyle(
        str(Path(__file__).with_name("styles") / f"{name}.csl"), validate=False
    )
