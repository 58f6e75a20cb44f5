"""The checks on a game's file that need its records, or the engine."""

from collections.abc import Iterator, Sequence

from ..archive.documents import Key
from ..archive.leaks import texts_in
from ..archive.model import field_name
from ..archive.problems import FileError, Problem, Severity
from ..archive.text import collapse
from ..errors import LudarchiveError
from ..games.anchor import Anchor
from ..games.game import Game
from ..games.questionnaire import questionnaire_of, terms_in
from ..games.witnesses import anchors_in
from ..wording import series
from .anchors import PhraseGone, Texts
from .claim_checks import check_claims
from .coverage import unaccounted
from .reading_checks import check_readings


def check_game(game: Game) -> list[Problem]:
    problems = check_texts(game)
    broken = any(each.severity == "error" for each in problems)
    problems += [*check_readings(game, anchored=not broken), *check_claims(game)]
    return [*problems, *_check_bundles(game), *_check_conditions(game), *_check_referrals(game)]


def check_texts(game: Game) -> list[Problem]:
    """Only what depends on the archive's records, and so may differ from one archive to another."""
    texts = Texts(game)
    problems = list(check_anchors(texts))
    broken = any(each.severity == "error" for each in problems)
    return problems if broken else [*problems, *_check_coverage(texts)]


def check_anchors(texts: Texts) -> Iterator[Problem]:
    """The anchors that do not match."""
    game = texts.game
    for keys, anchor in anchors_in(game.file):
        try:
            texts.locate(anchor)
            texts.translated(anchor)
            texts.part(anchor)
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


def _check_referrals(game: Game) -> Iterator[Problem]:
    for referrals in game.witnesses.referrals.values():
        for other in (each for _, each in referrals if each not in game.witnesses.anchored):
            message = f"This refers to the {other}, in which no anchor lies."
            yield game.document.problem(["refers"], "idle-referral", message, "warning")


def _check_conditions(game: Game) -> Iterator[Problem]:
    for question in (each for each in game.questions.values() if each.unmet):
        asked = questionnaire_of(game.file.questionnaire).questions[question.standard]
        message = (
            f"The questionnaire asks this only when “{question.unmet}” is "
            f"{series(asked.when[question.unmet], 'or')}, which is never so here. It applies all "
            "the same. If that is meant, give it a condition of its own, or “when: {}” for none."
        )
        yield game.document.problem(["questions", question.id], "never-asked", message, "warning")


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


def _check_coverage(texts: Texts) -> Iterator[Problem]:
    game = texts.game
    for record in game.records:
        for sentence in unaccounted(record, texts):
            text = sentence.text + f" of {record.id}" * (len(game.file.records) > 1)
            message = f"No anchor touches this sentence of the {text}: “{sentence.words}”"
            yield game.document.problem(["records"], "unaccounted", message, "warning", record.id)
