"""An item as a RIS record, with the tags as Zotero and EndNote read them."""

from collections.abc import Iterator

from .fields import OTHERS, Item, name_as_filed, page_ends, year_of

TYPES = {
    "article-journal": "JOUR",
    "book": "BOOK",
    "chapter": "CHAP",
    "thesis": "THES",
    "webpage": "ELEC",
    "dataset": "DATA",
}


def ris(item: Item) -> str:
    return "".join(f"{tag}  - {value}\n" for tag, value in _fields(item) if value) + "ER  - \n"


def _fields(item: Item) -> Iterator[tuple[str, str]]:
    is_book = item["type"] == "book"  # whose second level is its series, with that series' editor
    yield "TY", TYPES.get(item["type"], "GEN")
    yield "ID", item["id"]
    for tag, role in (
        ("AU", "author"),
        ("A3" if is_book else "A2", "editor"),
        ("A4", "translator"),
    ):
        for name in item.get(role, ()):
            yield tag, _name(name)
    yield "PY", year_of(item)
    yield from zip(("SP", "EP"), page_ends(item), strict=False)
    tags = [
        ("TI", "title"),
        ("T2", "container-title"),
        ("T2" if is_book and "container-title" not in item else "T3", "collection-title"),
        ("M1" if is_book else "SV", "collection-number"),
        ("ET", "edition"),
        ("VL", "volume"),
        ("IS", "issue"),
        ("M3", "genre"),
        ("PB", "publisher"),
        ("CY", "publisher-place"),
        ("UR", "URL"),
        ("N1", "note"),
    ]
    yield from ((tag, item.get(key, "")) for tag, key in tags)


def _name(name: Item) -> str:
    """A name with no comma is read as one whole, so a body's own commas go."""
    if name == OTHERS:
        return "et al."
    return name_as_filed(name) if "given" in name else name_as_filed(name).replace(",", "")
