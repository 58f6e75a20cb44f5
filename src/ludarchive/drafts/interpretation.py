"""As much of a summary as can safely be read."""

from dataclasses import dataclass

from . import pieces, sowing
from .asking import Question, questions_of
from .family import Family
from .findings import Findings
from .sentences import Sentence

HINTS = ("played-out", "victory")  # cues in what is left over, which guesses must respect
WORK_OUT = {"sowing": sowing.work_out, "pieces": pieces.work_out}


@dataclass(frozen=True)
class Interpretation:
    questions: dict[str, Question]
    left_over: list[Sentence]


def interpret(sentences: list[Sentence], family: Family) -> Interpretation:
    """Set sentences aside until the rest agree, and all that they say answers some question."""
    set_aside = {each for each in sentences if not each.clauses}
    while True:
        found = Findings(sentences, set_aside)
        if found.doubtful <= set_aside:
            WORK_OUT[family.name](found)
            hints = {cue for cue in HINTS for each in set_aside if family.shows(cue, each.words)}
            questions = questions_of(found, family, hints)
            if not found.unused():
                break
            set_aside |= found.unused()
        set_aside |= found.doubtful
    return Interpretation(questions, [each for each in sentences if each in set_aside])
