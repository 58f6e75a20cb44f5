"""Where in a game's file the cause of a refusal is written."""

from collections.abc import Iterator, Mapping

from ..archive.documents import Key
from ..errors import LudarchiveError
from ..vocabulary.faults import RulesError
from ..vocabulary.patches import Values
from .gamefile import GameFile
from .questions import Question


def keys_of_reading(file: GameFile, name: str) -> list[Key]:
    """One that the file does not name is made of its questions, or else of its rules."""
    if file.readings:
        return ["readings", name]
    return ["questions" if file.questions else "rules" if file.rules else "family"]


def keys_of_cause(
    error: LudarchiveError,
    fixed: Values,
    questions: Mapping[str, Question],
    taken: Mapping[str, str],
) -> list[Key]:
    """Of the likeliest value that the file itself gives, or none. An answer that is taken comes first."""
    answers = [(q, a) for q in questions.values() for a in q.answers.values() if not a.from_silence]
    answers.sort(key=lambda pair: taken.get(pair[0].id) != pair[1].id)

    def givers(name: str, value: object) -> Iterator[list[Key]]:
        if fixed.get(name) == value:
            yield ["rules"]
        for question, answer in answers:
            if answer.values.get(name) == value:
                yield ["questions", question.id, "answers", answer.id, "rules"]

    for name, value in error.causes.items() if isinstance(error, RulesError) else ():
        kind, _, bare = name.rpartition(":")
        for keys in givers(name, value):
            return [*keys, *[f"{kind}s"] * bool(kind), bare]
    return []
