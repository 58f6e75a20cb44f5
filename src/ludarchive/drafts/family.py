"""What is known of one family of games: its wording and its questions, from families/."""

import re
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from ..yaml_data import packaged
from .grammar import Either, Grammar

FOLDER = Path(__file__).with_name("families")
SOWS = re.compile(r"\bsow", re.IGNORECASE)
SOWING = re.compile(rf"{SOWS.pattern}|\bcounters? (?:in each|per) ", re.IGNORECASE)


@dataclass(frozen=True)
class Topic:
    """A term that a summary may settle. families/sowing.yaml explains the fields."""

    term: str
    part: str = ""
    note: str = ""
    implied: str = ""
    choice: bool = False
    needs: list[str] = field(default_factory=list)
    unless: list[str] = field(default_factory=list)
    guess: str = ""
    why: str = ""


class Family:
    def __init__(self, name: str) -> None:
        common, own = (packaged(FOLDER / f"{each}.yaml") for each in ("common", name))
        grammar = Grammar(common["terms"] | own["terms"])
        self.name = name
        self.words = grammar.words
        self.link = grammar.pattern(common["link"])
        self.clause = Either([grammar.pattern(each) for each in own["clauses"] + common["clauses"]])
        self.topics = [Topic(**each) for each in own["questions"]]
        self._cues = {
            cue: re.compile(rf"\b(?:{'|'.join(phrases)})\b", re.IGNORECASE)
            for cue, phrases in common["cues"].items()
        }

    def shows(self, cue: str, text: str) -> bool:
        return bool(self._cues[cue].search(text))


family_named = cache(Family)


def family_of(summary: str) -> Family:
    """The one whose wording is worth trying."""
    return family_named("sowing" if SOWING.search(summary) else "pieces")
