"""The words that fill the gaps in a phrase: numbers, players, regions, tallies, marks and places."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field

from ...kernel.core.book import ALL, MANY, REGION, STEPS, THAT_MANY
from ...kernel.core.effects import MAX_TALLY
from ...kernel.core.state import Count

Tokens = Sequence[str]
NAME = re.compile(r"[a-z][a-z0-9-]{0,39}")
UNLIMITED = 2**31 - 1
WHOSE = {"own": "the player's", "opponent": "the opponent's"}


@dataclass(frozen=True)
class Word:
    """One that names a region, tally or mark has its `code` only once that name has a slot."""

    written: str
    said: str
    code: int = 0
    name: tuple[str, str] | None = None  # such as ("tally", "visits")
    sided: int = 0  # 1 where the code is South's when South moves, and the next when North does
    high: int = 0  # of a range, whose low end is its code

    def of(self, noun: str) -> str:
        """A number, with what it counts."""
        if self.said in ("1", "at least 1", "at most 1"):
            return f"{self.said} {noun}"
        return (
            f"{'no' if self.said == '0' else self.said} {noun}{'es' if noun.endswith('s') else 's'}"
        )


@dataclass(frozen=True)
class Gap:
    """A kind of word. `read` is given some tokens and the regions that the game has."""

    described: str
    read: Callable[[Tokens, Collection[str]], Word | None]
    samples: tuple[str, ...]
    keywords: tuple[str, ...] = field(default=())


def one_of(described: str, *words: Word) -> Gap:
    known = {tuple(tokens_of(word.written)): word for word in words}
    samples = tuple(word.written for word in words)
    return Gap(described, lambda tokens, _: known.get(tuple(tokens)), samples)


def tokens_of(text: str) -> list[str]:
    """What is left of a phrase however it is typed."""
    text = re.sub(r"['’]s\b|[,.;]", "", text.lower().replace("_", "-"))
    text = re.sub(r"(?<=\d)\s*[-–]\s*(?=\d)", " to ", text).replace("cannot", "can not")
    text = re.sub(r"\b(\d+) or more\b", r"at least \1", text)
    text = re.sub(r"\b(\d+) or (?:fewer|less)\b", r"at most \1", text)
    same = {"are": "is", "hold": "holds", "have": "has", "go": "goes", "an": "a"}
    return [same.get(word, word) for word in text.split() if word not in ("the", "does")]


def whole_number(token: str, most: int) -> int | None:
    return int(token) if re.fullmatch("[0-9]{1,5}", token) and int(token) <= most else None


def number(least: int, most: int) -> Gap:
    def read(tokens: Tokens, _: Collection[str]) -> Word | None:
        found = whole_number(tokens[0], most) if len(tokens) == 1 else None
        return None if found is None or found < least else Word(str(found), str(found), found)

    samples = (str(max(least, 1)), str(max(least, 1) + 1))
    return Gap(f"A number from {least} to {most:,}", read, samples)


def span(most: int) -> Gap:
    def read(tokens: Tokens, _: Collection[str]) -> Word | None:
        numbers = [n for token in tokens if (n := whole_number(token, most)) is not None]
        shape = " ".join("N" if token.isdecimal() else token for token in tokens)
        if len(numbers) != shape.count("N") or not numbers or numbers[0] > numbers[-1]:
            return None
        low, high = numbers[0], numbers[-1]
        ends = {"N": (low, low), "N to N": (low, high), "at least N": (low, UNLIMITED)}
        if not (found := (ends | {"at most N": (0, low)}).get(shape)):
            return None
        written = shape.replace("N", "{}").format(*numbers)
        return Word(written, written, found[0], high=found[1])

    return Gap(f"Numbers up to {most:,}", read, ("2", "at least 1", "at most 1", "2 to 4"))


def amount(*others: Word) -> Gap:
    fixed, plain = one_of("", *others), number(0, MAX_TALLY)
    return Gap(
        "How many. `that many` is the number last chosen",
        lambda tokens, known: fixed.read(tokens, known) or plain.read(tokens, known),
        (*plain.samples, *fixed.samples),
    )


def _tally(tokens: Tokens, _: Collection[str]) -> Word | None:
    *whose, kind, name = tokens if len(tokens) > 1 else ("", "")
    if kind != "tally" or not NAME.fullmatch(name) or whose not in ([], ["own"], ["opponent"]):
        return None
    said = f"{WHOSE[whose[0]] if whose else 'the'} tally “{spaced(name)}”"
    code = Count.TALLY + (whose[0] == "opponent" if whose else 2)
    return Word(" ".join(tokens), said, code, ("tally", name), len(whose))


def _mark(tokens: Tokens, _: Collection[str]) -> Word | None:
    name = tokens[0]
    valid = len(tokens) == 1 and NAME.fullmatch(name)
    return Word(name, f"“{spaced(name)}”", 0, ("mark", name)) if valid else None


def read_region(tokens: Tokens, regions: Collection[str]) -> Word | None:
    """`own-home` and `opponent-home` are a pair. `home` alone is both together."""
    written = "-".join(tokens)
    if written in regions:
        return Word(written, f"the {spaced(written)}", 0, ("region", written))
    whose, _, name = written.partition("-")
    if whose not in WHOSE or name not in regions:
        return None
    said = f"{WHOSE[whose]} {spaced(name)}"
    return Word(written, said, int(whose == "opponent"), ("region", f"own-{name}"))


def region(*samples: str) -> Gap:
    return Gap("A region of the board's, or of your own", read_region, samples)


@dataclass(frozen=True)
class Stride:
    """A step from one place to another, said with the place that it starts from and without."""

    code: int
    said: str
    alone: str
    many: bool = False


def place(
    bases: Mapping[str, tuple[int, str]],
    strides: Mapping[str, Stride],
    allowed: Callable[[Sequence[str], str], bool],
    samples: tuple[str, ...],
) -> Gap:
    """Steps, then where they start from: `behind of opposite of origin`. The first base is implied."""

    def read(tokens: Tokens, regions: Collection[str]) -> Word | None:
        words = " ".join(tokens).replace("behind-opposite", "behind opposite").split()
        words = [word for word in words if word not in ("of", "hole", "point")]
        steps = []
        while words and words[0] in strides:
            steps.append(words.pop(0))
        named = "-".join(words)
        if not (steps or named) or len(steps) > 4 or not allowed(steps, named):
            return None
        if not named or named in bases:
            start = Word(named, *bases[named or next(iter(bases))][::-1])
        elif area := read_region(words, regions):
            start = Word(area.written, area.said, MANY | REGION + area.code, area.name)
        else:
            return None
        code, said = start.code, start.said if named else ""
        for index, stride in enumerate(strides[step] for step in reversed(steps)):
            code |= stride.code << STEPS + 4 * index | MANY * stride.many
            said = stride.said.format(said) if said else stride.alone
        return Word(" of ".join(filter(None, (*steps, start.written))), said, code, start.name)

    described = "A site or some sites: any steps, then where they start from"
    return Gap(described, read, samples, (*bases, *strides, "of", "behind-opposite"))


def spaced(name: str) -> str:
    return name.replace("-", " ")


EVERYTHING = Word("all", "all", ALL)
CHOSEN_NUMBER = Word("that many", "that many", THAT_MANY)
MOVER, OPPONENT = (
    Word("the player", "the player", 0, sided=1),
    Word("the opponent", "the opponent", 1, sided=1),
)
SEATS = Word("South", "South", 0), Word("North", "North", 1)

COMMON_GAPS = {
    "player": one_of("A player. `the player` is the one who is moving", MOVER, OPPONENT, *SEATS),
    "either": one_of("One of the two players", MOVER, OPPONENT),
    "seat": one_of("A seat", *SEATS),
    "range": span(MAX_TALLY),
    "number": amount(CHOSEN_NUMBER),
    "tally": Gap(
        "A number that the game keeps, for both players or for each. It begins at 0",
        _tally,
        ("tally visits", "own tally visits", "opponent tally visits"),
    ),
    "mark": Gap("Any word, such as `covered`", _mark, ("covered", "visited")),
}
