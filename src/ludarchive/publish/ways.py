"""The ways to play a question on which two texts differ."""

import contextlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from ..errors import LudarchiveError
from ..games.anchor import Anchor
from ..games.game import Game, Reading
from ..games.questions import Answer, Question
from ..games.witnesses import Testimony
from ..reconcile.verdicts import Comparison
from ..study.plan import host_for


@dataclass(frozen=True)
class Way:
    """The answer that shows what a text says, and a reading that takes it if any can."""

    testimony: Testimony
    answer: Answer | None = None  # none where the text is silent
    reading: Reading | None = None


@dataclass(frozen=True)
class Disagreement:
    question: Question
    comparison: Comparison
    ways: tuple[Way, Way]
    # A way that can be played, and the answer that the other side plays in its place.
    parting: tuple[Reading, Answer] | None


def disagreement(game: Game, question: Question, comparison: Comparison) -> Disagreement:
    one, other = comparison.one, comparison.other
    ways = _way(game, question, one, other), _way(game, question, other, one)
    return Disagreement(question, comparison, ways, next(_partings(game, question, ways), None))


def rivals(
    question: Question, answer: Answer, readings: Iterable[Reading], found: Iterable[Disagreement]
) -> list[Answer]:
    """What to set beside an answer: the other side of a disagreement, and what other words support."""
    names: list[str] = []
    for each in found:
        if each.question is question and each.parting:
            reading, other = each.parting
            pair = reading.answers[question.id], other.id
            names += pair if answer.id in pair else ()
    taken = {reading.answers.get(question.id) for reading in readings}
    supports: dict[Anchor, list[str]] = {}
    for one in question.answers.values():
        for anchor in one.anchors("stated", "implied"):
            supports.setdefault(anchor, []).append(one.id)
    for supported in supports.values():
        if not {answer.id, *names} & set(supported):
            names.append(min(supported, key=lambda name: name not in taken))
    return [question.answers[name] for name in dict.fromkeys(names) if name != answer.id]


def _way(game: Game, question: Question, text: Testimony, other: Testimony) -> Way:
    """An answer that only this text allows or, if there is none, one that both do."""
    if not text.anchors:
        return Way(text)
    allowed = [name for name in question.answers if name in text.allows(question)]
    only = [name for name in allowed if name not in other.allows(question)] or allowed
    host = host_for(question.id, _reading_of(game, text))
    if host:
        modelled = [name for name in only if not question.answers[name].not_modelled]
        for name in sorted(modelled, key=lambda name: name != host.answers[question.id]):
            if reading := _taking(host, question, name):
                return Way(text, question.answers[name], reading)
    return Way(text, question.answers[only[0]] if only else None)


def _partings(
    game: Game, question: Question, ways: tuple[Way, Way]
) -> Iterator[tuple[Reading, Answer]]:
    """A silent text plays what its reading does."""
    for way, other in (ways, ways[::-1]):
        silent = _reading_of(game, other.testimony).answers.get(question.id)
        name = other.answer.id if other.answer else silent
        if way.reading and name and not question.answers[name].not_modelled:
            changed = _taking(way.reading, question, name)
            if changed and changed.digest != way.reading.digest:
                yield way.reading, question.answers[name]


def _reading_of(game: Game, text: Testimony) -> Reading:
    own = (name for name in game.playable if text.witness in game.follows(name))
    return game.reading(next(own, None))


def _taking(reading: Reading, question: Question, answer: str) -> Reading | None:
    if reading.answers[question.id] == answer and not reading.obstacle:
        return reading
    with contextlib.suppress(LudarchiveError):
        return reading.amended({question.id: answer})
    return None
