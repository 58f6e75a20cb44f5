"""Elements of TEI, and the identifiers by which they point at one another."""

import re
from typing import TypeAlias

from lxml import etree

from .remarks import for_xml

TEI, XML = "http://www.tei-c.org/ns/1.0", "http://www.w3.org/XML/1998/namespace"
Element: TypeAlias = etree._Element  # noqa: SLF001 - lxml has no other name for it
Content = Element | str | None


def tei(tag: str, /, *content: Content, **attributes: object) -> Element:
    """Whatever is empty is left out. `id`, `lang` and `space` are XML's own, and `from_` is `from`."""
    element = etree.Element(f"{{{TEI}}}{tag}", nsmap={None: TEI})
    for key, value in attributes.items():
        if value not in (None, ""):
            name = f"{{{XML}}}{key}" if key in ("id", "lang", "space") else key.rstrip("_")
            element.set(name, for_xml(str(value)))
    last = None
    for each in content:
        if isinstance(each, str) and last is None:
            element.text = (element.text or "") + for_xml(each) or None
        elif isinstance(each, str) and last is not None:
            last.tail = (last.tail or "") + for_xml(each) or None
        elif isinstance(each, Element):
            element.append(last := each)
    return element


def optional(tag: str, /, *content: Content, **attributes: object) -> Element | None:
    """Nothing, if it would be empty."""
    element = tei(tag, *content, **attributes)
    return element if element.text or len(element) else None


class Ids:
    """Readable and unique, though XML allows fewer characters in an id than a file's name has."""

    def __init__(self) -> None:
        self._given: dict[tuple[object, ...], str] = {}
        self._taken: set[str] = set()

    def __call__(self, *names: object) -> str:
        if names not in self._given:
            id = re.sub(r"[^\w.-]", "_", ".".join(map(str, names)), flags=re.ASCII)
            while id in self._taken:
                id += "_"
            self._taken.add(id)
            self._given[names] = id
        return self._given[names]

    def to(self, *names: object) -> str:
        return f"#{self(*names)}"
