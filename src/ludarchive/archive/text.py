"""Text as people save it: any usual encoding, any line ending."""

import codecs
import hashlib
import os
import re
import unicodedata
from pathlib import Path

from .problems import fault

MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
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


def decode(data: bytes, file: object) -> str:
    """UTF-8, UTF-16, UTF-32 or Windows-1252, with every line ending made a line feed."""
    encoding = _encoding_of(data)
    if encoding in ("utf-8", "windows-1252") and b"\0" in data:
        raise fault(file, None, "not-text", "It is not a text file.")
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        cause = f"It is not text in {encoding.removesuffix('-sig').upper()}, or it mixes encodings."
        raise fault(file, line, "encoding", f"{cause} Save it as UTF-8.") from None
    if "\0" in text:
        raise fault(file, None, "not-text", "It is not a text file.")
    return text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")


def _encoding_of(data: bytes) -> str:
    for mark, encoding in MARKS:
        if data.startswith(mark):
            return encoding
    head = data[:400]
    for start, encoding in ((1, "utf-16-le"), (0, "utf-16-be")):
        if head[start::2].count(0) > len(head) // 3:
            return encoding
    # Windows-1252 text is hardly ever valid UTF-8, even in part.
    readable = data.decode("utf-8", "ignore")
    return "utf-8" if data.isascii() or not readable.isascii() else "windows-1252"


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
