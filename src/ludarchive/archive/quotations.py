"""Telling a quotation apart from the editor's words around it."""

import re
from collections.abc import Iterator, Sequence

from pydantic import Field

from .languages import UNDETERMINED, guess_language
from .model import Model
from .text import collapse, occurrences

FEWEST_WORDS = 5  # fewer, in the middle of the editor's sentence, are only a name in quotes
MARKS = '"“”„«» \xa0\u202f'  # and the spaces that French puts inside them
REFERENCE = re.compile(
    r"(?<=[.!?…])\s+\(?(?:(?:de|van|von) )?[A-Z][^.\d]{1,60} \d{4}[a-z]?\b[^\"]{0,120}$"
)

EDITOR_RESUMES = re.compile(r"\s+(?:Translation\b|\(?[A-Z][^.\d\"]{1,40} \d{4}[a-z]?\s?:)")


class Quotation(Model):
    """A stretch of a record's content, given by its first and last words."""

    begins: str = Field(min_length=1)
    ends: str = Field(min_length=1)
    language: str = Field(UNDETERMINED, pattern=r"^[a-z]{2,3}(-[A-Za-z0-9]+)*$")


def locate(quotations: Sequence[Quotation], content: str) -> list[range | None]:
    """Where each quotation lies. Each is sought after the one before it."""
    spans: list[range | None] = []
    position = 0
    for quotation in quotations:
        spans.append(span := _span(quotation.begins, quotation.ends, content, position))
        position = span.stop if span else position
    return spans


def _span(begins: str, ends: str, content: str, position: int) -> range | None:
    for first in occurrences(begins, content, position)[:1]:
        for last in occurrences(ends, content, first.start):
            if last.stop >= first.stop:
                return range(first.start, last.stop)
    return None


def find_quotations(content: str, known: str = "") -> list[Quotation]:
    """`known` is a passage of the content that is quoted, whatever marks stand in or around it."""
    spans = list(_introduced_spans(content))
    for given in occurrences(known, content)[-1:]:
        if not any(each.start <= given.start and given.stop <= each.stop for each in spans):
            before, after = (
                content[: given.start].rstrip(MARKS),
                content[given.stop :].lstrip(MARKS),
            )
            shift = len(content) - len(after)
            later = (range(s.start + shift, s.stop + shift) for s in _introduced_spans(after))
            spans = [*_introduced_spans(before), given, *later]
    quotations = []
    position = 0
    for span in spans:
        text = content[span.start : span.stop]
        words = text.split()
        size = FEWEST_WORDS
        while size < 2 * len(words) + FEWEST_WORDS:
            begins, ends = " ".join(words[:size]), " ".join(words[-size:])
            found = _span(begins, ends, content, position)
            if found and collapse(content[found.start : found.stop]) == collapse(text):
                quotations.append(
                    Quotation(begins=begins, ends=ends, language=guess_language(text))
                )
                position = found.stop
                break
            size *= 2
    return quotations


def _introduced_spans(content: str) -> Iterator[range]:
    """What is in marks, but for a name in the middle of the editor's sentence."""
    for span in _quoted_spans(content):
        before, words = content[: span.start], content[span.start : span.stop].split()
        introduced = before.rstrip('"“ \n')[-1:] in ("", ":") or before.endswith("\n“")
        if words and (len(words) >= FEWEST_WORDS or introduced):
            yield span


def _quoted_spans(content: str) -> Iterator[range]:
    """What lies within the outermost quotation marks, or, if they do not pair, within them all."""
    marks = [match.start() for match in re.finditer(r'(?<!\d)"|"(?!\s*[x×NSEW]\b)|[“”]', content)]
    spans: list[range] = []
    opened: list[int] = []
    previous_opened = False
    for mark in marks:
        previous_opened = _opens(content, mark, previous_opened, bool(opened))
        if previous_opened:
            opened.append(mark)
        elif not opened:
            break
        elif (start := opened.pop()) is not None and not opened:
            spans.append(range(start + 1, mark))
    else:
        if not opened:
            yield from spans
            return
    if not _opens(content, marks[0], False, False):
        return
    closing = [mark for mark in marks[1:] if not _opens(content, mark, False, True)]
    ends = [mark for mark in closing if EDITOR_RESUMES.match(content, mark + 1)]
    if ends := ends or [mark for mark in closing[-1:] if mark == marks[-1] > len(content) - 200]:
        yield range(marks[0] + 1, ends[0])
    elif reference := REFERENCE.search(content, max(marks[-1], len(content) - 200)):
        yield range(marks[0] + 1, reference.start())
    elif marks == [0]:
        yield range(1, len(content))


def _opens(content: str, mark: int, previous_opened: bool, inside: bool) -> bool:
    if content[mark] in "“”":
        return content[mark] == "“"
    before, after = content[mark - 1 : mark] or " ", content[mark + 1 : mark + 2] or " "
    if before in '"“':
        return previous_opened
    if before.isspace() or before in "([:—":
        return not (after.isspace() and inside)
    return not inside and after.isalpha()
