"""The checks on a game's file that need its records, or the engine."""

from collections.abc import Iterator, Mapping, Sequence

from ..archive.documents import Key
from ..archive.leaks import texts_in
from ..archive.model import field_name
from ..archive.problems import FileError, Problem, Severity
from ..archive.records import Record
from ..archive.text import collapse
from ..errors import LudarchiveError
from ..games.anchor import Anchor
from ..games.game import Game, Reading
from ..games.questionnaire import questionnaire_of, terms_in
from ..games.questions import Question
from ..games.witnesses import anchors_in
from ..vocabulary.family import CLAUSE
from ..wording import series
from .anchors import PhraseGone, Texts
from .claim_checks import check_claims
from .coverage import unaccounted


def check_game(game: Game) -> list[Problem]:
    problems = list(check_anchors(game))
    broken = any(each.severity == "error" for each in problems)
    problems += [*_check_readings(game, anchored=not broken), *check_claims(game)]
    problems += [*_check_bundles(game), *_check_referrals(game)]
    return problems if broken else [*problems, *_check_coverage(game)]


def check_anchors(game: Game, changed: Mapping[str, Record] | None = None) -> Iterator[Problem]:
    """The anchors that do not match, in the archive or once some records have been changed."""
    texts = Texts(game, changed)
    for keys, anchor in anchors_in(game.file):
        try:
            texts.locate(anchor)
            texts.translated(anchor)
        except FileError as error:
            yield from error.problems  # the fault is in the record or its notes, not the anchor
        except LudarchiveError as error:
            gone = isinstance(error, PhraseGone)
            severity: Severity = "warning" if gone else "error"
            yield game.document.problem(
                _keys_of_phrase(game, keys, anchor),
                "phrase-gone" if gone else "broken-anchor",
                str(error),
                severity,
                game.witnesses.of(anchor).record or None,
            )


def _keys_of_phrase(game: Game, keys: list[Key], anchor: Anchor) -> Sequence[Key]:
    """The short forms put a phrase elsewhere than its anchor's keys say."""
    holder = tuple(map(field_name, keys[:2] if isinstance(keys[1], str) else keys[:1]))
    written = (
        path
        for path, text in texts_in(game.document)
        if path[: len(holder)] == holder and collapse(text) == anchor.phrase
    )
    return min(written, key=game.document.line_of, default=keys)


def _check_readings(game: Game, anchored: bool) -> Iterator[Problem]:
    readings = []
    for name in game.readings:
        keys: list[Key] = ["readings", name]
        try:
            reading = game.reading(name)
        except LudarchiveError as error:
            yield game.document.problem(keys, "unplayable-reading", f"In “{name}”: {error}")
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
    keys: list[Key] = ["readings", reading.name]
    if len(game.file.records) > 1 and not entry.follows and len(reading.follows) != 1:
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
            yield game.document.problem(["questions", question.id], "cut-off", message, "warning")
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


def _check_referrals(game: Game) -> Iterator[Problem]:
    for referrals in game.witnesses.referrals.values():
        for other in (each for _, each in referrals if each not in game.witnesses.anchored):
            message = f"This refers to the {other}, in which no anchor lies."
            yield game.document.problem(["refers"], "idle-referral", message, "warning")


def _check_bundles(game: Game) -> Iterator[Problem]:
    """Warn where one phrase would attest the answers to several standard questions."""
    askers = questionnaire_of(game.file.family).askers if game.file.family else {}
    for name, question in game.file.questions.items():
        for id, answer in question.answers.items():
            terms = [*terms_in(answer.rules), *terms_in(answer.range)]
            asked = dict.fromkeys(f"“{askers[term]}”" for term in terms if term in askers)
            if len(asked) > 1 and (answer.stated or answer.implied):
                message = (
                    f"This answer settles what the standard questions {series(asked)} ask, so all "
                    "of it counts as attested. Give each its own answer and support."
                )
                keys: list[Key] = ["questions", name, "answers", id]
                yield game.document.problem(keys, "bundled-answer", message, "warning")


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
    texts = Texts(game)
    for record in game.records:
        for sentence in unaccounted(record, texts):
            message = f"No anchor touches this sentence of the {sentence.text}: “{sentence.words}”"
            yield game.document.problem(["records"], "unaccounted", message, "warning", record.id)
