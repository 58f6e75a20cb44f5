"""A reading's rules in order, each with what it rests on, as a printed sheet has them."""

from dataclasses import dataclass

from ..games.game import Reading
from ..games.questions import Answer, Question
from .citing.speakers import Speakers


@dataclass(frozen=True)
class Line:
    sentence: str
    basis: str = ""  # as “borrowed from Pankhurst 1971: 170”


def lines_of(reading: Reading, speakers: Speakers) -> list[Line]:
    """What is played, and then the answers that need no engine. What is left out is not here."""
    pairs = [(q, answer) for q, answer in reading.pairs if answer.values or not answer.not_modelled]
    bases = [
        "played in place of what is not modelled"
        if answer.not_modelled
        else basis(question, answer, reading, speakers)
        for question, answer in pairs
    ]
    if reading.obstacle:
        return [
            Line(f"{question.entry.ask} {answer.says}", each)
            for (question, answer), each in zip(pairs, bases, strict=True)
            if not answer.not_modelled
        ]
    by_term = {term: each for (_, a), each in zip(pairs, bases, strict=True) for term in a.values}
    played = (Line(each, by_term.get(term, "")) for term, each in reading.rules.sentences().items())
    others = (
        Line(f"{question.entry.ask} {answer.says}", each)
        for (question, answer), each in zip(pairs, bases, strict=True)
        if not answer.values and not answer.from_silence
    )
    return [*played, *others]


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
