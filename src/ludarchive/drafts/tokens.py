"""A sentence as the grammar sees it: plain words and numbers, without articles or stops."""

from collections.abc import Iterator, Set
from typing import NamedTuple

from ..audit.numbers import Number, numerals
from ..audit.words import words_of

PASSED_OVER = frozenset("a an the s . , ; :".split())  # the s is what an apostrophe leaves
MENDED_LENGTHS = range(5, 16)  # a shorter word too easily becomes another


class Token(NamedTuple):
    text: str  # a number is in figures, however it was written
    numbers: tuple[int, ...]
    start: int
    stop: int


def tokens_of(text: str) -> list[Token]:
    """
    >>> [each.text for each in tokens_of("The player's two or three holes.")]
    ['player', '2 3', 'holes']
    """
    tokens = []
    for each in numerals("en").read(words_of(text)):
        if isinstance(each, Number):
            numbers = tuple(sorted(each.values))
            tokens.append(Token(" ".join(map(str, numbers)), numbers, each.start, each.stop))
        elif each.text not in PASSED_OVER:
            tokens.append(Token(each.text, (), each.start, each.stop))
    return tokens


def without_slips(tokens: list[Token], known: Set[str]) -> Iterator[Token]:
    """Read past two slips of typing: a doubled “in” or “of”, and two letters changed round."""
    for before, token in zip([None, *tokens], tokens, strict=False):
        word = token.text
        if word in ("in", "of") and before and before.text == word:
            continue
        if word not in known and word.isalpha() and len(word) in MENDED_LENGTHS:
            swapped = (
                word[:n] + word[n + 1] + word[n] + word[n + 2 :] for n in range(len(word) - 1)
            )
            word = next((each for each in swapped if each in known), word)
        yield token if word == token.text else token._replace(text=word)
