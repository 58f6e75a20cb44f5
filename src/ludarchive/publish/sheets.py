"""A reading's rules in order, each with what it rests on, for a sheet, an export or the terminal."""

from dataclasses import dataclass

from ..games.game import Game, Reading
from ..games.questions import Answer, Question
from ..vocabulary.family import CLAUSE, REGION
from ..wording import sentence
from .citing.speakers import Speakers

LONG = 100  # characters
STAND_IN = "played in place of what is not modelled"
FIXED = "resting on no evidence"


@dataclass(frozen=True)
class Line:
    sentence: str
    basis: str  # of the sentence alone, as “borrowed from Pankhurst 1971: 170”
    question: Question | None = None
    played: str = ""  # the engine's own sentences, where they go beyond this one


def lines_of(reading: Reading, speakers: Speakers) -> list[Line]:
    """One to an answer. Absences, and what is left out of play, are not here."""
    played = {} if reading.obstacle else reading.rules.sentences()
    answered = {term for answer in reading.chosen for term in answer.values}
    lines = [Line(each, FIXED) for term, each in played.items() if term not in answered]
    for question, answer in reading.pairs:
        told = " ".join(each for term, each in played.items() if term in answer.values)
        if answer.not_modelled and told:
            lines.append(Line(told, STAND_IN, question))
        elif not (answer.not_modelled or question.is_absence):
            lines.append(_line(question, answer, told, reading, speakers))
    return lines


def _line(
    question: Question, answer: Answer, told: str, reading: Reading, speakers: Speakers
) -> Line:
    rests_on = basis(question, answer, reading, speakers)
    if told and not _is_composed(answer) and not is_elaborated(answer, reading.game):
        return Line(told, rests_on, question)
    words = _as_answered(question, answer)
    return Line(words, rests_on, question, told * (told != words))


def _is_composed(answer: Answer) -> bool:
    return any(term.startswith((CLAUSE, REGION)) for term in answer.values)


def is_elaborated(answer: Answer, game: Game) -> bool:
    """Whether an answer's own words come first: the engine's are clauses, or say more than its texts."""
    told = " ".join(game.vocabulary.term(t).kind.say(value) for t, value in answer.values.items())
    if _is_composed(answer):
        return told != answer.says and not answer.not_modelled
    spoken = answer.anchors("stated", "implied") and not answer.not_modelled
    has_rider = told != answer.says and (". " in told or "; " in told)
    return bool(spoken) and (has_rider or len(told) > max(LONG, 1.5 * len(answer.says)))


def unspoken(reading: Reading) -> list[str]:
    """The rules of other games that this one is taken to lack."""
    return [_in_words(q, answer, reading) for q, answer in reading.pairs if q.is_absence]


def _in_words(question: Question, answer: Answer, reading: Reading) -> str:
    said = (reading.game.vocabulary.term(t).kind.say(value) for t, value in answer.values.items())
    return " ".join(said) or _as_answered(question, answer)


def _as_answered(question: Question, answer: Answer) -> str:
    stands_alone = question.standard and answer.says.endswith(".")
    return answer.says if stands_alone else sentence(f"{question.entry.ask} {answer.says}")


def basis(question: Question, answer: Answer, reading: Reading, speakers: Speakers) -> str:
    game = reading.game
    standing = game.standing(question, answer, reading.name)
    if standing == "attested":
        attesting = game.attesting(question, answer, reading.name)
        inferred = all(game.witnesses.testimony(question, each).inferred for each in attesting)
        return f"attested by {speakers.in_sentence(attesting)}" + ", by inference" * inferred
    lenders = [game.witnesses.of(each) for each in answer.anchors("stated", "implied")]
    if lenders:
        return f"borrowed from {speakers.in_sentence(lenders)}"
    return standing + " from silence" * answer.from_silence
