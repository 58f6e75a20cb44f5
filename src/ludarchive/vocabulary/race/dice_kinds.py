"""The kinds of value that describe dice and throws."""

import math
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from itertools import groupby

from ...errors import LudarchiveError, unknown
from ...kernel.race.table import MAX_DICE, MAX_VALUE
from ...wording import count, series
from ..kinds import Number, ValueKind, joined
from .throws import MAKES, Die, Faces, Key, key_written

MAX_FACES = 20
VALUE = Number(0, MAX_VALUE, "", "")
Dice = tuple[Die, ...]
Table = tuple[tuple[Key, int], ...]


class DiceKind(ValueKind[Dice]):
    form = (
        "How many, and of what kind, as `6 cowries`; with the faces where they are not the usual "
        "ones, as `3 long dice marked 1 2 5 6`; or a list, for unlike dice. The kinds are "
        + series(f"`{make.several}`" for make in MAKES)
    )

    def parse(self, written: object) -> Dice:
        if isinstance(written, Mapping) or not written:
            raise LudarchiveError("Give the dice as 2 cubic dice, or 3 long dice marked 1 2 5 6.")
        groups = written if isinstance(written, list | tuple) else [written]
        dice = tuple(die for group in groups for die in self._group(str(group)))
        if len(dice) > MAX_DICE:
            raise LudarchiveError(f"At most {MAX_DICE} dice are thrown together.")
        return dice

    def _group(self, written: str) -> Dice:
        described, _, marked = " ".join(written.lower().replace("-", " ").split()).partition(
            " marked "
        )
        number, _, name = described.partition(" ")
        many = Number(1, MAX_DICE, "", "").parse(number)
        makes = {each: make for make in MAKES for each in (make.several, make.one)}
        if name not in makes:
            raise LudarchiveError(unknown("kind of dice", name, makes))
        make = makes[name]
        faces = tuple(map(VALUE.parse, marked.replace(",", " ").split())) or make.faces
        if not faces:
            raise LudarchiveError(f"Give the faces, as “{described} marked 1 3 4 6”.")
        if not 2 <= len(faces) <= MAX_FACES or len(faces) != len(make.faces or faces):
            wanted = len(make.faces) or f"from 2 to {MAX_FACES}"
            raise LudarchiveError(f"A {make.one} has {wanted} faces.")
        if make.up and faces[0]:
            raise LudarchiveError(f"The first side of a {make.one} counts nothing: “marked 0 4”.")
        return (Die(make, faces),) * many

    def facts(self, value: Dice) -> set[str]:
        uneven, lots = (not die.make.fair for die in value), (die.make.up for die in value)
        numbered = not any(lots)
        facts = {"uneven": any(uneven), "several": numbered and len(value) > 1}
        return {
            fact for fact, holds in (facts | {"two": numbered and len(value) == 2}).items() if holds
        }

    def say(self, value: Dice) -> str:
        groups = self._groups(value, series)
        said = f"{'; '.join(groups[:-1])}; and {groups[-1]}" if groups[1:] else groups[0]
        ups = {die.make.up for die in value}
        if len(ups) == 1 and (up := ups.pop()):
            worth = "1" if all(die.faces == die.make.faces for die in value) else "its mark"
            return f"In turn, a player throws {said}. Each that falls with {up} counts {worth}."
        return f"In turn, a player throws {said}."

    def write(self, value: Dice) -> str:
        groups = self._groups(value, joined)
        return f"[{', '.join(groups)}]" if groups[1:] else groups[0]

    def _groups(self, value: Dice, listed: Callable[[Faces], str]) -> list[str]:
        return [
            count(len([*alike]), die.make.one, die.make.several)
            + f" marked {listed(die.faces)}" * (die.faces != die.make.faces)
            for die, alike in groupby(value)
        ]


class BiasKind(ValueKind[Faces]):
    """A weight for each face. With none, the faces are equally likely."""

    form = (
        "`even`; or how often a two-sided die falls with its counting side up, as `40%`; "
        "or a weight for each face in the order of the marks, as `1 4 4 1`"
    )

    def parse(self, written: object) -> Faces:
        text = joined(written).strip().lower()
        if text == "even":
            return ()
        if share := re.fullmatch("([1-9][0-9]?)(?: ?%|[ -]per[ -]cent)", text):
            weights = [100 - int(share[1]), int(share[1])]
        elif re.fullmatch(rf"[1-9][0-9]{{0,2}}([ ,]+[1-9][0-9]{{0,2}}){{1,{MAX_FACES - 1}}}", text):
            weights = [int(word) for word in text.replace(",", " ").split()]
        else:
            raise LudarchiveError(f"“{written}” is no bias. Write {self.form.replace('`', '')}.")
        return tuple(w // math.gcd(*weights) for w in weights) if len(set(weights)) > 1 else ()

    def say(self, value: Faces) -> str:
        if not value:
            return "Each die is taken to fall on every side equally often."
        if len(value) == 2 and 100 % sum(value) == 0:
            return f"Each die is taken to fall with its counting side up in {self.write(value)} of throws."
        times = f"{series(value)} times in {sum(value)}"
        return f"Each die's faces are taken to come up, in the order of their marks, {times}."

    def write(self, value: Faces) -> str:
        if len(value) == 2 and 100 % sum(value) == 0:
            return f"{100 * value[1] // sum(value)}%"
        return joined(value) or "even"


class ValuesKind(ValueKind[Table]):
    form = (
        "`as-shown`; or a table, as `{0: 6, 1: 10}`. A throw is looked up by its faces, as `6-5`; then "
        "by their total; then by how many are not blank, as `2 up`. One that is not found counts its total"
    )

    def parse(self, written: object) -> Table:
        if str(written).strip().lower() == "as-shown":
            return ()
        if not isinstance(written, Mapping) or not written:
            raise LudarchiveError("Write “as-shown”, or what throws count, as {0: 6, 1: 10}.")
        table = {self._key(str(key)): VALUE.parse(value) for key, value in written.items()}
        if len(table) < len(written):
            raise LudarchiveError("One throw is given two values.")
        return tuple(sorted(table.items()))

    def _key(self, written: str) -> Key:
        parts = re.fullmatch(
            r"([0-9]{1,3}(?:-[0-9]{1,2})+)|([0-9]{1,3})([ -]up)?", written.strip().lower()
        )
        if not parts:
            raise LudarchiveError(f"“{written}” is no throw. Write 3, or 6-5, or 2 up.")
        if parts[1]:
            return "faces", tuple(sorted(map(int, parts[1].split("-")), reverse=True))
        return "up" if parts[3] else "total", (int(parts[2]),)

    def say(self, value: Table) -> str:
        if not value:
            return "A throw counts what it shows."
        words = {"faces": "{}", "total": "a total of {}", "up": "{} up"}
        first, *rest = (
            (words[kind].format(series(shown)), worth) for (kind, shown), worth in value
        )
        others = " Any other counts what it shows."
        said = "; ".join(["{} counts as {}".format(*first), *("{} as {}".format(*e) for e in rest)])
        mixed = len({kind for (kind, _), _ in value}) > 1
        return f"In a throw, {said}{', the first that fits being taken' * mixed}.{others}"

    def write(self, value: Table) -> str:
        entries = ", ".join(f"{key_written(key)}: {worth}" for key, worth in value)
        return f"{{{entries}}}" if value else "as-shown"


def numbers_in(text: str) -> Faces:
    """From `1 5 or 6`, or `1-4`. Nothing, if that is not what it is."""
    numbers: set[int] = set()
    for word in re.split(
        r"(?:[\s,]|\bor\b|(?<=\d)-or-)+", re.sub(r"\s*(?:–| to )\s*", "-", text.strip())
    ):
        span = re.fullmatch(r"([0-9]{1,2})(?:-([0-9]{1,2}))?", word)
        if not span or not int(span[1]) <= int(span[2] or span[1]) <= MAX_VALUE:
            return ()
        numbers.update(range(int(span[1]), int(span[2] or span[1]) + 1))
    return tuple(sorted(numbers))


@dataclass(frozen=True)
class NumbersKind(ValueKind[Faces]):
    """What some throws count, any of which will do; or one word for no such rule."""

    sentence: str
    free_word: str
    free_sentence: str

    @property
    def form(self) -> str:
        return f"`{self.free_word}`; or what the throws count, as `1 5 6` or `1-4`"

    def parse(self, written: object) -> Faces:
        text = joined(written).strip().lower()
        if not (numbers := numbers_in(text)) and text != self.free_word:
            raise LudarchiveError(
                f"“{written}” will not do here. Write “{self.free_word}”, or numbers up to {MAX_VALUE}."
            )
        return numbers

    def say(self, value: Faces) -> str:
        return self.sentence.format(series(value, "or")) if value else self.free_sentence

    def write(self, value: Faces) -> str:
        return joined(value) or self.free_word
