"""The meta tags by which Zotero saves a page as the thing that it describes."""

from collections.abc import Iterator

from .fields import OTHERS, Item, name_as_filed, page_ends, year_of

CONTAINERS = {"article-journal": ["journal_title"], "chapter": ["book_title", "inbook_title"]}
DC_TYPES = {"dataset": "Dataset", "book": "Book", "document": "Document", "webpage": "WebPage"}


def zotero_tags(item: Item) -> Iterator[tuple[str, str]]:
    """The address of a part of the edition is added by its page."""
    first, *last = page_ends(item)
    fields = [
        ("title", item["title"]),
        *(
            (role, _name(name))
            for role in ("author", "editor")
            for name in item.get(role, ())
            if name != OTHERS
        ),
        ("publication_date", year_of(item)),
        *((name, item.get("container-title")) for name in CONTAINERS.get(item["type"], ())),
        ("series_title", item.get("collection-title")),
        (
            "dissertation_institution" if item["type"] == "thesis" else "publisher",
            item.get("publisher"),
        ),
        ("volume", item.get("volume")),
        ("issue", item.get("issue")),
        ("firstpage", first),
        ("lastpage", "".join(last)),
    ]
    yield from ((f"citation_{name}", value) for name, value in fields if value)
    if kind := DC_TYPES.get(item["type"]):
        yield "DC.type", kind


def _name(name: Item) -> str:
    """Zotero parts a name at its comma, or at its last space if it has none. So a body ends in a comma.

    It also takes a lone `de Vos, A. B.` for two people, unless a semicolon ends it.
    """
    filed = name_as_filed(name).replace(";", ",")
    if "given" not in name:
        return f"{filed.replace(',', '')}," if " " in filed else filed
    return f"{filed};" if all(" " in part for part in filed.split(", ")[:2]) else filed
