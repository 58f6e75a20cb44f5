"""A reading's rules for someone who has no board before them, and no use for the engine's clauses."""

from collections.abc import Iterator
from dataclasses import dataclass

from ...games.game import Reading
from ...games.questions import Answer, Question
from ..citing.speakers import Speakers
from ..sheets import STAND_IN, basis, is_elaborated
from .remarks import sentence


@dataclass(frozen=True)
class Rule:
    sentence: str
    basis: str
    question: Question | None = None


def rules_of(reading: Reading, speakers: Speakers) -> Iterator[Rule]:
    """One to an answer. Absences and what is not modelled are not here, as on a printed sheet."""
    played = {} if reading.obstacle else reading.rules.sentences()
    answered = {term for answer in reading.chosen for term in answer.values}
    fixed = "resting on no evidence"
    yield from (Rule(each, fixed) for term, each in played.items() if term not in answered)
    for question, answer in reading.pairs:
        told = " ".join(played[term] for term in answer.values if term in played)
        if answer.not_modelled and told:
            yield Rule(told, STAND_IN, question)
        elif not (answer.not_modelled or question.is_absence):
            plain = told and not _is_composed(answer) and not is_elaborated(answer, reading.game)
            words = told if plain else _as_answered(question, answer)
            yield Rule(sentence(words), basis(question, answer, reading, speakers), question)


def _is_composed(answer: Answer) -> bool:
    return any(term.startswith(("clause:", "region:")) for term in answer.values)


def _as_answered(question: Question, answer: Answer) -> str:
    stands_alone = question.standard and answer.says.endswith(".")
    return answer.says if stands_alone else f"{question.entry.ask} {answer.says}"
