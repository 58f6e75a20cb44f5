"""An item with its pages, names and numbers written as a style has them.

These are the parts of the styles that the CSL processor lacks or gets wrong.
"""

import re

from .fields import OTHERS, Item, page_ends

# Chicago files “de Vos” under V. It leaves “ben Abed” and “ibn Sina” whole.
PARTICLE = re.compile(r"((?!(?:ben|bin|ibn) )(?:[a-z]+ )*[a-z]+) ([^a-z].*)")
MOST_NAMES = 20  # in one role; APA names no more, and the others fewer


def prepared(item: Item, style: str) -> Item:
    kind = as_styled(item)
    ready = {**item, "id": "item", "type": kind}
    for role in item.keys() & {"author", "editor", "translator"}:
        names = item[role][:MOST_NAMES] + [OTHERS] * (len(item[role]) > MOST_NAMES)
        ready[role] = [_name(each, style) for each in names]
    if "page" in item:
        ready["page"] = _page_range(item, style)
    if item.get("edition", "").isdecimal():
        ready["edition"] = f"{_ordinal(item['edition'])} ed."
    if style == "apa" and kind == "book" and not item.get("volume", "1").isdecimal():
        ready["title"] = f"{item['title']}: Vol. {ready.pop('volume')}"
    if kind != "book" and (style == "chicago" or (style == "mla" and "container-title" in item)):
        ready["title"] = re.sub(r'["“]([^"“”]*)["”]', r"‘\1’", item["title"])  # within double marks
    return ready


def as_styled(item: Item) -> str:
    """A work of no known kind is set as a book, or as a chapter if it is part of another."""
    kind: str = item["type"]
    return kind if kind != "document" else "chapter" if "container-title" in item else "book"


def _name(name: Item, style: str) -> Item:
    if name == OTHERS:
        return {"literal": "et al."}
    if "given" not in name:
        return name
    if style == "chicago" and (parts := PARTICLE.fullmatch(name["family"])):
        return {**name, "non-dropping-particle": parts[1], "family": parts[2]}
    return {**name, "given": _initials(name["given"])} if style == "apa" else name


def _initials(given: str) -> str:
    """`Jean-Pierre de M.` is `J.-P. de M.` What is already shortened, as `Th.`, stays."""
    forename = r"([^\W\d_])[\w'’]*(?![\w.])"
    return re.sub(forename, lambda word: word[0] if word[1].islower() else f"{word[1]}.", given)


def _page_range(item: Item, style: str) -> str:
    """250–253 in APA, and 250–53 in the others. Chicago has 101–8, but 100–104 and 1496–1504."""
    first, *ends = page_ends(item)
    last = "".join(ends)
    if style != "apa" and first.isdecimal() and last.isdecimal() and len(first) == len(last):
        changed = next((len(last) - n for n in range(len(last)) if first[n] != last[n]), 0)
        kept = max(changed, 2)
        if style == "chicago":
            whole = first.endswith("00") or (len(first) == 4 and changed > 2)
            kept = len(last) if whole else changed if first[-2:-1] == "0" else kept
        last = last[-kept:]
    return f"{first}–{last}" if last else first


def _ordinal(number: str) -> str:
    endings = {} if number[-2:-1] == "1" else {"1": "st", "2": "nd", "3": "rd"}
    return number + endings.get(number[-1], "th")
