"""What never happens in random play. Each such thing is an editor's mistake, or else a finding."""

import random
from collections.abc import Iterator

from ..archive.problems import Problem
from ..games.game import Game, Reading
from ..kernel.core.book import Moment
from ..play.agents import Agent
from ..play.machine import machine_for
from ..vocabulary.clauses.clause import Clause
from .matches import MAX_MOVES, Batch, Match, run_batch
from .tally import Tally, tally_of

GAMES = 200
SEED = 1
LONG_WORK = 50_000  # laps in a game, not counting the first few of each move
MOVES_WATCHED = 1000  # one by one, for a capture
NEVER_ENDS, NEVER_CAPTURES = "never-ends", "never-captures"
TITLES = {NEVER_ENDS: "No game came to an end.", NEVER_CAPTURES: "Nothing was captured in play."}


def random_games(reading: Reading) -> Tally:
    """A game whose relays run on past the allowance is left unfinished."""
    match = Match((Agent.parse("random"), Agent.parse("random")), GAMES, SEED, MAX_MOVES)
    with machine_for(reading.rules) as machine:
        log = machine.memory.work.log
        for game in range(GAMES):
            log.stop, log.allowance = 0, LONG_WORK
            run_batch(machine, Batch(reading.rules, match, game, 1, ""), adding=game > 0)
        return tally_of(machine.memory.totals, reading.rules)


def oddities(reading: Reading, tally: Tally) -> Iterator[str]:
    """`never-ends`, `never-captures`, and each question whose answer in the file no game used."""
    if tally.unfinished == tally.games:
        yield NEVER_ENDS
    if "capture" in str(reading.rules.values.get("winner")) and not _captures(reading):
        yield NEVER_CAPTURES
    usable = [term for term in reading.rules.usable_terms() if not _sets_up(term, reading)]
    for question, answer in reading.pairs:
        terms = [term for term in usable if term in answer.values]
        given = terms and not answer.from_silence and not answer.not_modelled
        if given and not any(tally.counts[f"used {term}"] for term in terms):
            yield question.id


def _sets_up(term: str, reading: Reading) -> bool:
    """Such a clause acts before the first move, so no move is seen to rest on it."""
    value = reading.rules.values[term]
    return isinstance(value, Clause) and value.when.moment == Moment.ROUND_BEGINS


def _captures(reading: Reading) -> bool:
    """Or wins a hole. What is swept up as a game ends does not count."""
    dice, position = random.Random(SEED), reading.start()
    for _ in range(MOVES_WATCHED):
        position = position.play(dice.choice(position.legal_moves))
        move = position.last_move
        swept = position.outcome() and "leftovers" in reading.rules.values
        if move and not swept and (move.captured or any(e[0] == "hold" for e in move.events)):
            return True
        if position.outcome():
            position = reading.start()
    return False


def check_play(game: Game) -> Iterator[Problem]:
    """Warn of each oddity that the file does not explain, and of each explanation of none."""
    found: dict[str, str] = {}
    tallies: dict[str, Tally] = {}
    for reading in map(game.reading, game.playable):
        if reading.digest not in tallies:
            tallies[reading.digest] = random_games(reading)
        for name in oddities(reading, tallies[reading.digest]):
            found.setdefault(name, reading.name)
    explained = game.file.random_play
    for name in found.keys() - explained.keys():
        what = TITLES.get(name) or f"No game used the answer to “{name}”."
        message = (
            f"“{found[name]}” was played {GAMES} times at random. {what} "
            f"Mend the rules, or say why as “{name}” under “random-play”."
        )
        yield game.document.problem(["questions", name], "odd-play", message, "warning")
    for name in explained.keys() - found.keys():
        message = f"Random play shows nothing odd about “{name}”."
        yield game.document.problem(["random-play", name], "odd-play", message, "warning")
