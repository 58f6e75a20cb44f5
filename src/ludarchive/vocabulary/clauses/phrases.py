"""The phrases in which tests and effects are written, and matching what is typed against them."""

import difflib
import re
from bisect import bisect
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial

from ...errors import LudarchiveError
from ...kernel.core.book import ALL, MANY, Moment
from .words import NAME, UNLIMITED, WHOSE, Gap, Tokens, Word, span, tokens_of

Fields = dict[str, int]  # of one of the kernel's tests or effects
MAX_TOKENS = 24
AHEAD = "afterwards"
QUANTIFIERS = {
    "all": Word("all", "all", ALL),
    "any": Word("any", "at least one", 1, high=UNLIMITED),
    "none": Word("none", "none", 0),
}
HOW_MANY = span(512)
OF_SEVERAL = {"each": "each hole of ", "one": "a hole in "}


@dataclass(frozen=True, eq=False)
class Phrase:
    """A pattern has gaps, as `{place}`, which its sentence fills by number, as `{0}` or `{1:counter}`.
    `{1:each}` says “each hole of” a place that may be several, if it is the phrase's first, and
    `{0:one}` says “a hole in” it.

    A test's sentence has | between its subject and the rest. An effect's begins with ~ where the
    player does it. `fields` is given the words, with their final codes.
    """

    pattern: str
    sentence: str
    fields: Callable[..., Fields]
    moments: Collection[Moment] | None = None  # where it is not for all
    of_move: bool = False  # whether it speaks of the move that is being made or considered
    ahead: bool = False  # whether it looks ahead by itself
    closes: bool = False  # whether no later clause of its moment follows it
    needs: str = ""  # a term without which it means nothing
    public: bool = True  # or only for the clauses that terms expand into

    @cached_property
    def tokens(self) -> list[str]:
        return tokens_of(self.pattern)

    @cached_property
    def literals(self) -> set[str]:
        return {token for token in self.tokens if not token.startswith("{")}

    @cached_property
    def gaps(self) -> list[str]:
        return re.findall(r"\{([a-z-]+)\}", self.pattern)

    def filled(self, words: Sequence[str]) -> str:
        return re.sub(r"\{[a-z-]+\}", "{}", self.pattern).format(*words)


@dataclass(frozen=True)
class Part:
    """A test or an effect: a phrase with its gaps filled."""

    phrase: Phrase
    words: tuple[Word, ...]
    negated: bool = False
    how_many: Word | None = None  # of a place's sites must pass; all, if not given
    afterwards: bool = False

    @property
    def written(self) -> str:
        """In one spelling, however it was typed."""
        parts = [
            AHEAD * self.afterwards,
            f"{self.how_many.written} of" if self.how_many else "",
            self.phrase.filled([word.written for word in self.words]),
        ]
        text = " ".join(filter(None, parts))
        return _negated(text) if self.negated else text

    @property
    def said(self) -> str:
        sentence = re.sub(r"\{(\d):(\w+)\}", self._counted, self.phrase.sentence)
        sentence = sentence.format(*(word.said for word in self.words))
        if self.how_many:
            sentence = f"{self.how_many.said} of {sentence}"
        subject, _, rest = sentence.partition("|")
        return f"{subject}|{_negated(rest)}" if self.negated else sentence

    @property
    def looks_ahead(self) -> bool:
        return self.afterwards or self.phrase.ahead

    @property
    def places(self) -> list[Word]:
        pairs = zip(self.phrase.gaps, self.words, strict=True)
        return [word for gap, word in pairs if gap in ("place", "source") and word.code >= 0]

    def _counted(self, gap: re.Match[str]) -> str:
        word = self.words[int(gap[1])]
        if gap[2] not in OF_SEVERAL:
            return word.of(gap[2])
        several = word.code & MANY and any(word is first for first in self.places[:1])
        return OF_SEVERAL[gap[2]] * bool(several) + word.said


def _negated(text: str) -> str:
    def denied(verb: re.Match[str]) -> str:
        plain = {"holds": "does not hold", "can": "cannot", "goes": "does not go"}
        is_main = verb[0] == "has" and not re.match(
            r" (\w+ed|had|taken|stood|begun|won|come|hit|struck)\b", text[verb.end() :]
        )
        return "does not have" if is_main else plain.get(verb[0], f"{verb[0]} not")

    return re.sub(r"\b(is|has|holds|can|would|goes)\b", denied, text, count=1)


@dataclass(frozen=True, eq=False)
class Phrasebook:
    """The tests of a family, or its effects."""

    kind: str
    phrases: Sequence[Phrase]
    gaps: Mapping[str, Gap] = field(repr=False)

    def read(self, text: str, regions: Collection[str], public: bool = True) -> Part:
        tokens = tokens_of(text)
        if len(tokens) > MAX_TOKENS:
            raise LudarchiveError(
                f"A {self.kind} has at most {MAX_TOKENS} words. Give each its own line."
            )
        if part := self._read(tokens, regions, public):
            return part
        if excess := next(self._excesses(tokens, regions), None):
            raise LudarchiveError(f"“{text}” cannot be played: {excess}")
        advice = " Tests are joined only by “and”: give each alone." * bool(
            {"and", "or"} & {*tokens}
        )
        raise LudarchiveError(
            f"“{text}” is no {self.kind}. Did you mean “{self._nearest(tokens, regions)}”?{advice}"
        )

    def examples(self, phrase: Phrase) -> Iterator[str]:
        """The phrase with its usual words, and then with each other word in each gap."""
        usual = [self.gaps[gap].samples[0] for gap in phrase.gaps]
        yield phrase.filled(usual)
        for index, gap in enumerate(phrase.gaps):
            for sample in self.gaps[gap].samples[1:]:
                yield phrase.filled([*usual[:index], sample, *usual[index + 1 :]])

    def _read(self, tokens: list[str], regions: Collection[str], public: bool) -> Part | None:
        afterwards = negated = False
        how_many = None
        if self.kind == "test":
            afterwards = tokens[:1] == [AHEAD]
            how_many, tokens = _quantifier(tokens[afterwards:])
            negated = tokens.count("not") == 1
            tokens = [token for token in tokens if token != "not" or not negated]
        given = set(tokens)
        for phrase in self.phrases:
            if (phrase.public or not public) and phrase.literals <= given:
                words = next(self._fill(phrase.tokens, tokens, regions), None)
                if words is not None and (not how_many or _is_of_sites(phrase, words)):
                    return Part(phrase, words, negated, how_many, afterwards)
        return None

    def _fill(
        self, pattern: Tokens, tokens: Tokens, regions: Collection[str]
    ) -> Iterator[tuple[Word, ...]]:
        """Each way in which some tokens fit a pattern."""
        if not pattern or not tokens:
            yield from [()] * (not pattern and not tokens)
        elif not pattern[0].startswith("{"):
            yield from (
                self._fill(pattern[1:], tokens[1:], regions) if pattern[0] == tokens[0] else ()
            )
        else:
            for length in range(1, len(tokens) + 1):
                for rest in self._fill(pattern[1:], tokens[length:], regions):
                    if word := self.gaps[pattern[0][1:-1]].read(tokens[:length], regions):
                        yield (word, *rest)

    def _excesses(self, tokens: list[str], regions: Collection[str]) -> Iterator[str]:
        """What is wrong, if the phrase would be right with one number smaller."""

        def is_refused(index: int, number: int) -> bool:
            changed = [*tokens[:index], str(number), *tokens[index + 1 :]]
            return not self._read(changed, regions, True)

        for index, token in enumerate(tokens):
            if re.fullmatch("[0-9]{1,9}", token) and int(token) > 2 and not is_refused(index, 2):
                most = bisect(range(int(token)), False, 2, key=partial(is_refused, index)) - 1
                yield f"the number can be at most {most}."

    def _nearest(self, tokens: list[str], regions: Collection[str]) -> str:
        """The phrase with its misspelt words mended or, failing that, the example most like it."""
        examples = [each for p in self.phrases if p.public for each in self.examples(p)]
        known = {token for example in examples for token in tokens_of(example)}
        known |= {word for gap in self.gaps.values() for word in gap.keywords}
        known |= {*QUANTIFIERS, AHEAD, "not", *regions}
        known |= {f"{whose}-{name}" for whose in WHOSE for name in regions}
        mended = list(tokens)
        for index, token in enumerate(tokens):
            if token not in known and NAME.fullmatch(token):
                guesses = difflib.get_close_matches(token, sorted(known), n=4, cutoff=0.5)
                for guess in guesses:
                    if part := self._read(
                        [*mended[:index], guess, *mended[index + 1 :]], regions, True
                    ):
                        return part.written
                mended[index] = next(iter(guesses), token)
        typed = " ".join(mended)
        return max(examples, key=lambda each: difflib.SequenceMatcher(None, typed, each).ratio())


def _quantifier(tokens: list[str]) -> tuple[Word | None, list[str]]:
    if "of" in tokens[1:]:
        words, rest = tokens[: tokens.index("of", 1)], tokens[tokens.index("of", 1) + 1 :]
        if word := QUANTIFIERS.get(" ".join(words)) or HOW_MANY.read(words, ()):
            return word, rest
    return None, tokens


def _is_of_sites(phrase: Phrase, words: Sequence[Word]) -> bool:
    fields = phrase.fields(*words)
    return phrase.gaps[:1] == ["place"] and "low" not in fields and bool(words[0].code & MANY)
