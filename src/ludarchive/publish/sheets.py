"""A reading's rules in order, each with what it rests on, as a printed sheet has them."""

from dataclasses import dataclass

from ..games.game import Game, Reading
from ..games.questions import Answer, Question
from .citing.speakers import Speakers

LONG = 100  # characters
STAND_IN = "played in place of what is not modelled"


@dataclass(frozen=True)
class Line:
    sentence: str
    basis: str = ""  # as “borrowed from Pankhurst 1971: 170”


def lines_of(reading: Reading, speakers: Speakers) -> list[Line]:
    """What is played, and then the answers that need no engine. What is left out is not here."""
    played = {} if reading.obstacle else reading.rules.sentences()
    bases: dict[str, str] = {}
    others = []
    for question, answer in reading.pairs:
        rests_on = STAND_IN if answer.not_modelled else basis(question, answer, reading, speakers)
        if question.is_absence:
            played = {term: each for term, each in played.items() if term not in answer.values}
        elif played.keys() & answer.values.keys():
            if is_elaborated(answer, reading.game):
                first, *others_of_it = (term for term in played if term in answer.values)
                bases[first] = f"{rests_on}, in this much: {answer.says.rstrip('.')}"
                bases |= dict.fromkeys(
                    others_of_it, f"a way of playing this: {answer.says.rstrip('.')}"
                )
            else:
                bases |= dict.fromkeys(answer.values, rests_on)
        elif not answer.not_modelled:
            others.append(Line(_in_words(question, answer, reading), rests_on))
    return [*(Line(each, bases.get(term, "")) for term, each in played.items()), *others]


def is_elaborated(answer: Answer, game: Game) -> bool:
    """Whether the engine's sentences say so much more than an answer that its words need not cover them."""
    told = " ".join(game.vocabulary.term(t).kind.say(value) for t, value in answer.values.items())
    spoken = answer.anchors("stated", "implied") and not answer.not_modelled
    has_rider = told != answer.says and (". " in told or "; " in told)
    return bool(spoken) and (has_rider or len(told) > max(LONG, 1.5 * len(answer.says)))


def unspoken(reading: Reading) -> list[str]:
    """The rules of other games that this one is taken to lack."""
    return [_in_words(q, answer, reading) for q, answer in reading.pairs if q.is_absence]


def _in_words(question: Question, answer: Answer, reading: Reading) -> str:
    said = (reading.game.vocabulary.term(t).kind.say(value) for t, value in answer.values.items())
    is_sentence = answer.says.endswith(".") and question.standard
    return " ".join(said) or (answer.says if is_sentence else f"{question.entry.ask} {answer.says}")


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
