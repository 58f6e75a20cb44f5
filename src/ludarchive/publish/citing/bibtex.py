"""An item as a BibTeX entry."""

import re
import unicodedata
from urllib.parse import quote

from .fields import OTHERS, Item, page_ends, year_of

TYPES = {"article-journal": "article", "book": "book", "chapter": "incollection"}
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
ACCENTS = dict(
    zip(
        "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0323\u0327\u0328",
        "`'^~=u.\"rHvdck",
        strict=True,
    )
)
LETTERS = dict(zip("øØłŁßæÆœŒı", "o O l L ss ae AE oe OE i".split(), strict=True))


def bibtex(item: Item) -> str:
    kind = _kind(item)
    renamed = {
        "container-title": {"article": "journal", "incollection": "booktitle"}.get(
            kind, "howpublished"
        ),
        "collection-title": "series",
        "collection-number": "number",
        "issue": "number",
        "genre": "type",
        "publisher": "school" if kind.endswith("thesis") else "publisher",
        "publisher-place": "address",
    }
    fields: dict[str, str] = {
        role: " and ".join(map(_name, item[role]))
        for role in ("author", "editor", "translator")
        if role in item
    }
    if "author" not in item and (kind != "book" or "editor" not in item):
        # What the standard styles sort and label by.
        creator: Item = next(iter(item.get("editor") or item.get("translator") or ()), {})
        fields["key"] = _tex_letters(creator.get("family") or " ".join(item["title"].split()[:3]))
    fields["title"] = f"{{{_tex(item['title'])}}}"
    for key in ("edition", "volume", *renamed, "note"):
        if key in item:
            fields[renamed.get(key, key)] = _tex(item[key])
    fields["pages"] = "--".join(map(_tex, page_ends(item)))
    fields["year"] = year_of(item)
    # An address is left as it is, but for characters that no address may hold and BibTeX cannot.
    fields["url"] = re.sub(r"[{}\\\s]", lambda match: quote(match[0]), item.get("URL", ""))
    lines = "".join(f"  {key} = {{{value}}},\n" for key, value in fields.items() if value)
    return f"@{kind}{{{item['id']},\n{lines}}}\n"


def _kind(item: Item) -> str:
    if item["type"] == "thesis" and "genre" in item:
        return (
            "mastersthesis"
            if re.search(r"\bM\.? ?(A|Sc)\b|[Mm]aster", item["genre"])
            else "phdthesis"
        )
    return TYPES.get(item["type"], "misc")


def _tex(text: str) -> str:
    return text.translate(TEX)


def _name(name: Item) -> str:
    if name == OTHERS:
        return "others"
    if "given" not in name:
        return (
            f"{{{_tex(name.get('literal') or name['family'])}}}"
            if "literal" in name
            else _part(name["family"])
        )
    family = " ".join(filter(None, (name.get("dropping-particle"), name["family"])))
    return ", ".join(_part(each) for each in (family, name.get("suffix"), name["given"]) if each)


def _part(text: str) -> str:
    """Braces keep an “and” or a comma from parting a name."""
    return f"{{{_tex(text)}}}" if re.search(r"(?i)\band\b|,", text) else _tex_letters(text)


def _tex_letters(text: str) -> str:
    """BibTeX takes initials and labels byte by byte, and would cut “É” in half. A brace keeps it whole."""
    return "".join(map(_letter, _tex(unicodedata.normalize("NFC", text))))


def _letter(letter: str) -> str:
    if letter.isascii():
        return letter
    if letter in "’‘":
        return "'"
    parts = unicodedata.normalize("NFD", letter)
    if (base := parts[0]).isascii() and (accent := ACCENTS.get(parts[1:])):
        return f"{{\\{accent}{' ' * accent.isalpha()}{base}}}"
    return f"{{\\{LETTERS[letter]}}}" if letter in LETTERS else f"{{\\relax {letter}}}"
