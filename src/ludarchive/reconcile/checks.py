"""The checks on a game's file that need its records, or the engine."""

from collections.abc import Iterator, Mapping

from ..archive.documents import Key
from ..archive.problems import FileError, Problem
from ..archive.records import Record
from ..errors import LudarchiveError
from ..games.game import Game, Reading
from ..vocabulary.family import CLAUSE
from ..wording import series
from .anchors import anchors_in, record_of, span_of, translated_span, unaccounted
from .claim_checks import check_claims
from .verdicts import OWN_TEXT, testimony


def check_game(game: Game) -> list[Problem]:
    broken = list(check_anchors(game))
    problems = [*broken, *_check_readings(game, anchored=not broken), *check_claims(game)]
    return problems if broken else [*problems, *_check_coverage(game)]


def check_anchors(game: Game, changed: Mapping[str, Record] | None = None) -> Iterator[Problem]:
    """The anchors that do not match, in the archive or once some records have been changed."""
    for keys, anchor in anchors_in(game.file):
        name = None
        try:
            name = record_of(anchor, game.file)
            record = (changed or {}).get(name) or game.store.record(name)
            span_of(anchor, record)
            if anchor.translation:
                note = game.store.translation_of(record)
                translated_span(anchor, note.text if note else "")
        except FileError as error:
            yield from error.problems  # the fault is in the record or its notes, not the anchor
        except LudarchiveError as error:
            yield game.document.problem(keys, "broken-anchor", str(error), record=name)


def _check_readings(game: Game, anchored: bool) -> Iterator[Problem]:
    readings = []
    for name in game.readings:
        keys: list[Key] = ["readings", name]
        try:
            readings.append(reading := game.reading(name))
        except LudarchiveError as error:
            yield game.document.problem(keys, "unplayable-reading", str(error))
            continue
        if not reading.start().legal_moves or reading.start().legal_moves == ["pass"]:
            yield game.document.problem(keys, "unplayable-reading", "The first player has no move.")
        for question in reading.assumed:
            if not game.questions[question].entry.when:
                message = f"“{question}” needs an answer: {series(game.questions[question].playable, 'or')}."
                yield game.document.problem(keys, "missing-answer", message)
        if anchored and name in OWN_TEXT:
            yield from _check_faithful(reading)
    if readings:
        yield from _check_answers(game, readings)
        yield from _check_clauses(game, readings)


def _check_faithful(reading: Reading) -> Iterator[Problem]:
    """`source` and `summary` follow their own text, or say why not."""
    game, text = reading.game, OWN_TEXT[reading.name]
    for name, answer in reading.answers.items():
        question = game.questions[name]
        said = [
            each
            for r in game.file.records
            if (each := testimony(question, game.file, r, text)).anchors
        ]
        faithful = not said or any(answer in each.allows(question) for each in said)
        if not faithful and name not in game.entries[reading.name].because:
            message = f"“{name}: {answer}” goes against the {text}. Give a reason under “because”."
            yield game.document.problem(
                ["readings", reading.name, name], "against-its-text", message
            )


def _check_answers(game: Game, readings: list[Reading]) -> Iterator[Problem]:
    """Warn of an answer that no reading can be changed to take."""
    for name, question in game.questions.items():
        hosts = [reading for reading in readings if name in reading.answers]
        for answer in question.playable if hosts else ():
            if all(refusals := [_refusal(reading, name, answer) for reading in hosts]):
                keys: list[Key] = ["questions", name, "answers", answer]
                message = f"No reading can take this answer. {refusals[0]}"
                yield game.document.problem(keys, "unusable-answer", message, "warning")


def _check_clauses(game: Game, readings: list[Reading]) -> Iterator[Problem]:
    """Warn of a clause that can apply in no reading, even with one answer changed."""
    if not game.slots.clauses:
        return
    near = [*readings, *(each for reading in readings for _, each in reading.neighbours())]
    doubts: dict[tuple[Key, ...], list[str]] = {}
    for reading in near:
        idle = dict(reading.rules.idle_clauses())
        givers: dict[tuple[Key, ...], Mapping[str, object]] = {("rules",): game.fixed}
        for name, answer in zip(reading.answers, reading.chosen, strict=True):
            givers["questions", name, "answers", answer.id, "rules"] = answer.values
        for keys, values in givers.items():
            for name in (each for each in reading.rules.clauses if CLAUSE + each in values):
                doubts.setdefault((*keys, "clauses", name), []).append(idle.get(name, ""))
    for keys, reasons in doubts.items():
        if all(reasons):
            message = f"The clause “{keys[-1]}” can never apply. {reasons[0]}"
            yield game.document.problem(keys, "idle-clause", message, "warning")


def _refusal(reading: Reading, question: str, answer: str) -> str:
    try:
        reading.amended({question: answer})
    except LudarchiveError as error:
        return str(error)
    return ""


def _check_coverage(game: Game) -> Iterator[Problem]:
    for record in game.records:
        for sentence in unaccounted(record, game.file):
            message = f"No anchor touches this sentence of the {sentence.text}: “{sentence.words}”"
            yield game.document.problem(["records"], "unaccounted", message, "warning", record.id)
