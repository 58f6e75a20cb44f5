"""A page of the portal that was saved as HTML."""

import re
from dataclasses import replace
from html.parser import HTMLParser

from ..archive.problems import FileError, fault
from ..archive.text import collapse
from .batch import Batch
from .portal import read_portal_page

BLOCKS = set(
    "address article aside blockquote body br center div dl dt fieldset footer form h1 h2 h3 h4 h5 h6 "
    "header hr html li main nav ol p pre section table tbody tfoot thead tr ul".split()
)
CELLS = {"td", "th", "dd"}
UNSEEN = {"script", "style", "title", "noscript", "select", "svg", "template", "textarea"}
INLINE = set(
    "a abbr b base big button caption cite code col colgroup em font head i iframe img input label link "
    "meta small span strong sub sup u wbr".split()
)


def is_html(text: str) -> bool:
    return text.lstrip().startswith("<") and bool(
        re.search(r"(?i)<(?:!doctype html|html|body|table|div|h[1-6]|p)\b", text[:100_000])
    )


def read_html_page(html: str, file: str) -> Batch:
    page = _Page()
    try:
        page.feed(html)
        page.close()
    except AssertionError as error:  # the parser's way of refusing some markup
        raise fault(
            file, page.getpos()[0], "html", f"This is not HTML that can be read: {error}."
        ) from None
    text = "\n".join("".join(parts) for _, parts in page.lines)

    def source_line(line: int | None) -> int | None:
        return page.lines[line - 1][0] if line else None

    try:
        batch = read_portal_page(text, file, page.links)
    except FileError as error:
        raise FileError(
            replace(each, line=source_line(each.line)) for each in error.problems
        ) from None
    batch.warnings = [replace(each, line=source_line(each.line)) for each in batch.warnings]
    return batch


class _Page(HTMLParser):
    """The text that a browser would show: a line for each block, or for each row of a table."""

    def __init__(self) -> None:
        super().__init__()
        self.lines: list[tuple[int, list[str]]] = [(1, [])]  # each with its line in the file
        self.links: dict[str, str] = {}  # addresses, by their text
        self.link: tuple[str, list[str]] = ("", [])
        self.unseen = ""
        self.in_cell = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if self.unseen:
            return
        if tag in UNSEEN:
            self.unseen = tag
        elif tag == "a":
            self.link = (dict(attrs).get("href") or "", [])
        elif tag in BLOCKS | CELLS:
            self.part(tag, opening=True)
        elif tag not in INLINE:
            self.handle_data(self.get_starttag_text() or "")  # some records quote <like this>

    def handle_endtag(self, tag: str) -> None:
        if self.unseen:
            self.unseen = "" if tag == self.unseen else self.unseen
        elif tag == "a":
            self.links[collapse("".join(self.link[1]))] = self.link[0]
        elif tag in BLOCKS | CELLS:
            self.part(tag, opening=False)

    def handle_data(self, data: str) -> None:
        if not self.unseen:
            self.lines[-1][1].append(data.replace("\n", " "))
            self.link[1].append(data)

    def part(self, tag: str, opening: bool) -> None:
        """A cell of a label's value stays on one line, whatever breaks it holds."""
        if tag in CELLS or tag in ("tr", "table", "dt"):
            self.in_cell = opening and tag in CELLS and any(map(str.strip, self.lines[-1][1]))
        if tag in CELLS or self.in_cell:
            self.lines[-1][1].append(" ")
        else:
            self.lines.append((self.getpos()[0], []))
