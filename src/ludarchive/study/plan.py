"""Which sets of rules a study plays, and how."""

import contextlib
import math
import operator
import random
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import islice

from pydantic import Field

from ..archive.model import Model
from ..errors import LudarchiveError
from ..games.game import Game, Reading
from ..games.questions import Question
from ..play.agents import Agent
from ..play.limits import checked
from .matches import MAX_MOVES, Match, parse_agents

MAX_COMBINATIONS = 200_000


class Settings(Model):
    """Everything that a study's figures depend on, but for the rules."""

    games: int = 10_000
    seed: int = 0
    agents: str = "random,random"
    max_moves: int = MAX_MOVES
    skilled: str = "mcts:100"
    skill_games: int = 400
    reading: str | None = Field(None, description="The reading whose answers are changed.")
    combinations: bool = False
    sample: int | None = None
    vary: tuple[str, ...] = ()

    @property
    def fullness(self) -> tuple[float, ...]:
        """Of several studies, the site shows the one for which this is greatest."""
        return len(self.vary) or math.inf, *self.amounts

    @property
    def is_random(self) -> bool:
        """Whether either side plays by chance."""
        return Agent.parse("random") in parse_agents(self.agents)

    def is_covered_by(self, other: "Settings") -> bool:
        """Whether a study with the other's settings tells all that this one does."""
        ours, theirs = ([match.agents for match in each.matches()] for each in (self, other))
        return (
            ours == theirs
            and (not other.vary or set() < set(self.vary) <= set(other.vary))
            and all(map(operator.le, self.amounts, other.amounts))
        )

    @property
    def amounts(self) -> tuple[float, ...]:
        combinations = self.sample or (math.inf if self.combinations else 0)
        return self.games, self.skill_games, self.max_moves, combinations

    def matches(self) -> tuple[Match, Match, Match]:
        """As the fields of `Tallies`."""
        skilled, unskilled = Agent.parse(self.skilled), Agent.parse("random")
        half = checked("number of games that measure skill", self.skill_games, 2, 10**9) // 2
        return (
            Match(parse_agents(self.agents), self.games, self.seed, self.max_moves),
            Match((skilled, unskilled), half, self.seed, self.max_moves),
            Match((unskilled, skilled), half, self.seed, self.max_moves),
        )


@dataclass(frozen=True)
class Variant:
    """A named reading, a change of one answer, or a combination of answers."""

    reading: Reading
    kind: str  # "reading", "change" or "combination"
    question: str = ""  # the one that was changed
    base: Reading | None = None  # what it was changed from


def plan(game: Game, settings: Settings) -> list[Variant]:
    base = game.reading(settings.reading).amended({})  # which refuses one that cannot be played
    vary = [game.question(name).id for name in settings.vary]
    variants = [Variant(game.reading(name), "reading") for name in game.playable]
    for question in vary or game.questions:
        if host := host_for(question, base):
            if str(host) not in (str(each.reading) for each in variants):
                variants.append(Variant(host, "combination"))
            changes = (each for name, each in host.neighbours() if name == question)
            variants += [
                Variant(each, "change", question, host)
                for each in changes
                if each.digest != host.digest
            ]
    open_questions = vary or [
        name for name, each in game.questions.items() if not each.entry.choice
    ]
    seen = {variant.reading.digest for variant in variants}
    fresh = (
        each
        for each in _combinations(base, open_questions, settings)
        if not _add(seen, each.digest)
    )
    return variants + [Variant(each, "combination") for each in islice(fresh, settings.sample)]


def _add(seen: set[str], digest: str) -> bool:
    known = digest in seen
    seen.add(digest)
    return known


def host_for(question: str, base: Reading) -> Reading | None:
    """A reading in which a question applies: this one, a named one, or this one with one change."""
    named = (base.game.reading(name) for name in base.game.playable)
    changed = (reading for _, reading in base.neighbours())
    return next(
        (each for group in ([base], named, changed) for each in group if question in each.answers),
        None,
    )


def _combinations(base: Reading, varied: list[str], settings: Settings) -> Iterator[Reading]:
    questions = [each for each in base.game.questions.values() if each.playable]
    given = base.game.given(base.name)
    options = {
        q.id: q.playable if q.id in varied else [given.get(q.id) or q.playable[0]]
        for q in questions
    }
    if settings.sample is not None:
        dice = random.Random(settings.seed)
        tries = 100 * checked("sample", settings.sample, 1, MAX_COMBINATIONS)
        drawn = (
            {name: [dice.choice(each)] for name, each in options.items()} for _ in range(tries)
        )
        chosen: Iterable[dict[str, str]] = (
            next(_answerings(questions, each, {})) for each in drawn
        )
    elif settings.combinations:
        chosen = list(islice(_answerings(questions, options, {}), MAX_COMBINATIONS + 1))
        if len(chosen) > MAX_COMBINATIONS:
            raise LudarchiveError(
                f"There are over {MAX_COMBINATIONS:,} combinations. Use a sample, or vary fewer."
            )
    else:
        return
    for answers in chosen:
        with contextlib.suppress(LudarchiveError):  # a combination that makes no sense
            yield base.amended({
                name: each for name, each in answers.items() if base.answers.get(name) != each
            })


def _answerings(
    questions: list[Question], options: Mapping[str, list[str]], answers: dict[str, str]
) -> Iterator[dict[str, str]]:
    if not questions:
        yield answers
    elif not questions[0].applies(answers):
        yield from _answerings(questions[1:], options, answers)
    else:
        for answer in options[questions[0].id]:
            yield from _answerings(questions[1:], options, {**answers, questions[0].id: answer})
