"""Reading a file within a limit, and comparing text however it is laid out."""

import hashlib
import os
import re
import unicodedata
from pathlib import Path

from .problems import fault

MEGABYTE = 1 << 20
MARKS_ON_LETTERS = re.compile("[\u0300-\u036f]")
SPLIT_ACCENTS = re.compile(".[\u0300-\u036f]{1,4}")
# Letters whose plain forms Unicode does not give.
PLAIN_LETTERS = dict(zip("æœßøłđðþıς’‘ʻʼ", "ae oe ss o l d d th i σ ' ' ' '".split(), strict=True))
PLAIN = str.maketrans(PLAIN_LETTERS)


def read_bytes(path: Path, megabytes: int) -> bytes:
    try:
        with path.open("rb") as file:
            size = os.fstat(file.fileno()).st_size  # 0 for a pipe
            data = (
                b"" if size > megabytes * MEGABYTE else file.read(size or megabytes * MEGABYTE + 1)
            )
    except OSError as error:
        raise fault(path, None, "unreadable", f"Cannot read it: {error.strerror}.") from None
    if max(size, len(data)) > megabytes * MEGABYTE:
        raise fault(path, None, "too-large", f"It is larger than the limit of {megabytes} MB.")
    return data


def composed(text: str) -> str:
    """Join accents to their letters, where a system such as macOS has split them off."""
    return SPLIT_ACCENTS.sub(lambda match: unicodedata.normalize("NFC", match[0]), text)


def tidy(text: str) -> str:
    """Keep every word and line break, but not the padding around them."""
    lines = re.sub(r"\r\n?", "\n", text).split("\n")
    trimmed = "\n".join(re.sub(r"[ \t]+", " ", line).strip() for line in lines)
    return re.sub(r"\n{3,}", "\n\n", trimmed).strip()


def collapse(text: str) -> str:
    return " ".join(text.split())


def fold(text: str) -> str:
    """Without case or accents, for matching names."""
    letters = unicodedata.normalize("NFKD", text).lower()
    return collapse(
        letters if letters.isascii() else MARKS_ON_LETTERS.sub("", letters).translate(PLAIN)
    )


def slug(text: str) -> str:
    """A name that is safe in an address, and as a file's on every system."""
    name = "-".join(re.findall(r"[a-z0-9]+", fold(text).replace("'", "")))[:60].strip("-")
    return f"{name}-" if is_reserved(name) else name


def file_name(name: str) -> str:
    """The slug of a game's or a region's name, with a digest if that leaves out some of its letters."""
    short = slug(name)
    if (
        short
        and short.replace("-", "") == "".join(filter(str.isalnum, fold(name)))
        and short != "index"
    ):
        return short
    return f"{short}-{hashlib.sha256(fold(name).encode()).hexdigest()[:8]}".lstrip("-")


def is_reserved(name: str) -> bool:
    """Whether Windows keeps a file's name for a device."""
    return bool(re.fullmatch(r"con|prn|aux|nul|com\d|lpt\d", name.split(".")[0].lower()))


def occurrences(phrase: str, text: str, start: int = 0, end: int | None = None) -> list[range]:
    """Everywhere that a phrase stands in a text, exactly but for how white space is laid out."""
    words = phrase.split()
    if not words:
        return []
    end = len(text) if end is None else end
    found, first = [], start
    while (start := text.find(words[0], start, end)) >= 0:
        if (stop := _end_of_words(words, text, start)) and stop <= end:
            found.append(range(start, stop))
        start += 1
    if not found and composed(phrase) != phrase:
        return occurrences(composed(phrase), text, first, end)
    return found


def _end_of_words(words: list[str], text: str, position: int) -> int | None:
    for index, word in enumerate(words):
        gap = position
        while index and text[position : position + 1].isspace():
            position += 1
        if (index and position == gap) or not text.startswith(word, position):
            return None
        position += len(word)
    return position
