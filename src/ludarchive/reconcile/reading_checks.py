"""The checks on a game's readings: that each keeps to its witness, and can be played."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from itertools import chain

from ..archive.documents import Key
from ..archive.problems import FileError, Problem
from ..errors import LudarchiveError
from ..games.following import has_defaults
from ..games.game import Game, Reading
from ..games.locating import keys_of_reading
from ..games.questions import Answer, Question
from ..vocabulary.family import CLAUSE
from ..vocabulary.patches import Values
from ..wording import series


def check_readings(game: Game, anchored: bool) -> Iterator[Problem]:
    readings = []
    for name in game.readings:
        keys = keys_of_reading(game.file, name)
        try:
            reading = game.reading(name)
        except FileError as error:
            yield from error.problems
            continue
        if not reading.obstacle:
            readings.append(reading)
            if reading.start().legal_moves in ([], ["pass"]):
                message = "The first player has no move."
                yield game.document.problem(keys, "unplayable-reading", message)
        elif game.file.family and not any(answer.essential for answer in reading.chosen):
            ids = f" ({', '.join(each.id for each in reading.open)})" * bool(reading.open)
            message = f"The reading “{name}” cannot be played. {reading.obstacle}{ids}"
            yield game.document.problem(keys, "open-reading", message, "warning")
        for question in (game.questions[each] for each in reading.assumed):
            if not question.entry.when:
                message = f"“{question.id}” needs an answer: {series(question.possible, 'or')}."
                yield game.document.problem(keys, "missing-answer", message)
        if anchored:
            yield from _check_faithful(reading)
    if readings:
        yield from _check_answers(game, readings)
        yield from _check_clauses(game, readings)


def _check_faithful(reading: Reading) -> Iterator[Problem]:
    """A reading keeps to the witness that it follows, or says why not."""
    game, entry = reading.game, reading.game.entries[reading.name]
    keys = keys_of_reading(game.file, reading.name)
    stands_in = has_defaults(game.file) and not game.file.readings  # until some witness speaks
    if (
        len(game.file.records) > 1
        and not (entry.follows or stands_in)
        and len(reading.follows) != 1
    ):
        message = (
            f"“{reading.name}” counts as attested what any of several witnesses says. "
            f"Name its own, as in “follows: {next(iter(game.witnesses), 'none')}”, or write "
            "“follows: none”."
        )
        yield game.document.problem(keys, "no-witness", message, "warning")
    for question in game.questions.values():
        testimony = (game.witnesses.testimony(question, each) for each in reading.follows)
        said = [each for each in testimony if each.anchors]
        answer = reading.answers.get(question.id)
        if not said or question.id in entry.because:
            continue
        if not answer and any(each.supports for each in said) and _is_cut_off(question, reading):
            message = (
                f"The witness of “{reading.name}” answers this, but the reading leaves it out: "
                f"it applies only when {question.condition}."
            )
            yield game.document.problem(["questions", question.id], "dropped", message, "warning")
        if answer and not any(answer in each.allows(question) for each in said):
            text = said[0].witness if entry.follows else said[0].text
            message = (
                f"“{question.id}: {answer}” goes against the {text}. Give a reason under “because”."
            )
            yield game.document.problem([*keys, question.id], "against-its-text", message)


def _is_cut_off(question: Question, reading: Reading) -> bool:
    """Whether a condition that the editor did not write fails, on any answer of this witness."""
    game = reading.game
    return not game.file.questions[question.id].when and any(
        reading.answers.get(other) not in wanted
        and not any(
            game.attesting(game.questions[other], game.questions[other].answers[each], reading.name)
            for each in wanted
        )
        for other, wanted in question.entry.when.items()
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
    """Warn of a clause that can apply in no reading that has it, even with one answer changed.

    One that no reading has is tried in each that can be changed to take it.
    """
    idle_in = cache(lambda reading: reading.rules.idle_clauses())
    near = cache(lambda reading: [each for _, each in reading.neighbours()])

    def hosts_of(question: str, answer: Answer) -> Iterator[Reading]:
        asking = [each for each in readings if question in each.answers]
        raising = (each for r in readings for each in near(r) if question in each.answers)
        for reading in asking or raising:
            if reading.answers[question] == answer.id:
                yield reading
            else:
                with suppress(LudarchiveError):
                    yield reading.amended({question: answer.id})

    def warnings(keys: list[Key], values: Values, hosts: Iterable[Reading]) -> Iterator[Problem]:
        names = [name.removeprefix(CLAUSE) for name in values if name.startswith(CLAUSE)]
        hosts = list(hosts) if names else []
        for name in names if hosts else ():
            clause = values[CLAUSE + name]
            tried = chain(hosts, (each for host in hosts for each in near(host)))
            having = (each for each in tried if each.rules.clauses.get(name) is clause)
            if all(name in idle_in(each) for each in having):
                message = f"The clause “{name}” can never apply. {idle_in(hosts[0])[name]}"
                path = [*keys, "clauses", name]
                yield game.document.problem(path, "idle-clause", message, "warning")

    yield from warnings(["rules"], game.fixed, readings)
    for id, question in game.questions.items():
        for answer in question.answers.values():
            keys: list[Key] = ["questions", id, "answers", answer.id, "rules"]
            yield from warnings(keys, answer.values, hosts_of(id, answer))


def _refusal(reading: Reading, question: str, answer: str) -> str:
    try:
        reading.amended({question: answer})
    except LudarchiveError as error:
        return str(error)
    return ""
