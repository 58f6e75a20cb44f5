"""Seeded games, each looked at for an event."""

from collections import Counter, deque
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from ...errors import LudarchiveError
from ...games.atlarge import MAX_POSITIONS
from ...games.claimfile import Claim
from ...kernel.agents.choose import Method, choose
from ...kernel.core.chance import Generator, below, reseed
from ...kernel.core.state import Count, Result, Termination
from ...play.agents import DEFAULT_BUDGET
from ...play.limits import MAX_SEED
from ...play.machine import machine_for
from ...play.position import Position
from ...study.matches import Batch, Match, parse_agents, run_batch
from ...study.statistics import FEWEST, Estimate, share
from ...wording import count, spelt
from .events import LAPS_IN_A_POSITION, Fate, Step, Watch

GAMES = 200
FOLLOWED = 300  # moves, after which no new game is begun, unless the claim says how many
MAX_WORK = 20_000_000  # moves played or considered, and laps of long relays
MAX_LAPS = 1_000_000  # in one game
CUT = ("move-limit", "lap-limit")

Played = tuple[Fate, str, Callable[[], Position]]  # with the result, and where it stopped


class Simulation:
    """The kernel plays whole games from the start. Any others are followed, far more slowly."""

    def __init__(self, claim: Claim, watch: Watch, start: Position) -> None:
        self.claim, self.watch, self.start = claim, watch, start
        agents = parse_agents(",".join(claim.players.replace(",", " ").split()))
        self.match = Match(agents, claim.games or GAMES, claim.seed, claim.max_moves)
        self._effort = 1 + max(agent.budget for agent in agents)
        if self._effort > 1 + DEFAULT_BUDGET:
            raise LudarchiveError(f"In a claim, a player's budget is at most {DEFAULT_BUDGET:,}.")
        self.fates: Counter[Fate] = Counter()
        self.results: Counter[str] = Counter()
        self.estimate: Estimate | None = None
        self.stopped_early = False
        self._work = self._followed = 0

    @property
    def games(self) -> int:
        return self.fates.total()

    def play(self, until: Fate | None = None) -> Callable[[], Position] | None:
        """Play them all, or up to the first with this fate, and give that one."""
        for fate, result, position in self._games(witnessed=until is not None):
            self.fates[fate] += 1
            self.results[result] += 1
            if fate == until:
                return position
        return None

    def majority(self, hits: int, misses: int) -> bool | None:
        """Whether the hits are more than half. A game that was cut short might have been either."""
        cut = self.fates[Fate.UNKNOWN]
        least, most = (share(each, hits + misses + cut) for each in (hits, hits + cut))
        if not (least and most):
            return None
        self.estimate = Estimate(least.value, least.low, most.high, least.games, least.variance)
        if least.games < FEWEST:
            return None
        return True if least.low > 0.5 else False if most.high < 0.5 else None

    def _games(self, witnessed: bool) -> Iterator[Played]:
        """Only a game between random players is the same when it is followed as in the kernel."""
        from_start = not (self.claim.start or self.claim.moves)
        in_kernel = from_start and (self._effort == 1 or (self._is_plain and not witnessed))
        for number in range(self.match.games):
            enough = not self.claim.games and (witnessed or number >= FEWEST)
            most = FOLLOWED if enough else MAX_POSITIONS
            if self._work >= MAX_WORK or self._followed >= most:
                self.stopped_early = True
                return
            yield (in_kernel and self._glanced_at(number)) or self._looked_through(number)

    @property
    def _is_plain(self) -> bool:
        """Whether the kernel's account of a game tells if the event happened."""
        event = self.watch.event
        mixed = event.uses and (event.is_of_the_end or event.by)
        return not (mixed or event.captures or self.watch.within)

    def _glanced_at(self, number: int) -> Played | None:
        """None if the event may have happened, and only following the game can tell."""
        watch, rules = self.watch, self.start.rules
        if watch.within:
            return None
        with machine_for(rules) as machine:
            state, log = machine.memory.state, machine.memory.work.log
            log.allowance = MAX_LAPS
            run_batch(machine, Batch(rules, self.match, number, 1, ""))
            self._work += state.counts[Count.PLY] * self._effort + MAX_LAPS - log.allowance
            result, ending = spelt(Result(state.result)), spelt(Termination(state.termination))
            uses = machine.memory.totals.rule_uses
            used = any(
                uses[bit // 64][bit % 64] for bit in map(rules.bits.__getitem__, watch.terms)
            )
        cut = ending in CUT
        ended = not watch.event.is_of_the_end or (
            self._counts_cut if cut else watch.fits(result, ending)
        )
        met = ended and (used or not watch.event.uses)
        if met and not self._is_plain:
            return None
        fate = Fate.MET if met else Fate.UNKNOWN if cut else Fate.MISSED
        return fate, result, partial(self._position_of, number)

    @property
    def _counts_cut(self) -> bool:
        """That games run past the limit may be counted, but it proves nothing of the rules."""
        event = self.claim.usually
        return bool(event and not event.is_of_a_turn and self.watch.fits("unfinished", CUT[0]))

    def _looked_through(self, number: int) -> Played:
        for step in self._steps(number):
            self._followed += step.cost
            self._work += self._effort
        outcome = step.position.outcome()
        cut = Fate.MET if self._counts_cut else Fate.UNKNOWN
        fate = cut if step.fate == Fate.OPEN else step.fate
        result = (
            outcome.result if outcome else "unfinished" if step.fate == Fate.OPEN else "playing"
        )
        return fate, result, lambda: step.position

    def _position_of(self, number: int) -> Position:
        return deque(self._steps(number), 1)[0].position

    def _steps(self, number: int) -> Iterator[Step]:
        generator, work = Generator(), 0
        reseed(generator, self.match.seed, number)
        yield (step := self.watch.begin(self.start))
        while step.fate == Fate.OPEN and len(step.position.moves) < self.match.max_moves:
            position = step.position
            agent = self.match.agents[position.state.mover]
            if agent.budget:
                move = position.suggest(str(agent), seed=below(generator, MAX_SEED))
            else:
                move = _at_random(position, generator)
            yield (step := self.watch.after(step, move))
            if (work := work + step.cost - 1) * LAPS_IN_A_POSITION > 2 * MAX_LAPS:
                return

    def __str__(self) -> str:
        first, second = (agent.manner for agent in self.match.agents)
        players = f"Each side chose {first}."
        if first != second:
            players = f"South chose {first}, and North {second}."
        said = [f"Simulated: {count(self.games, 'game')}, from seed {self.match.seed}.", players]
        if cut := self.fates[Fate.UNKNOWN]:
            limit = f"{count(self.match.max_moves, 'move')} or another of the engine's limits"
            said.append(f"In {cut:,} the matter was left open, at {limit}.")
        if self.stopped_early:
            said.append(f"It reached its limit of work before it had played {self.match.games:,}.")
        return " ".join(said)

    def as_json(self) -> dict[str, Any]:
        estimate = self.estimate
        return {
            "method": "simulation",
            "players": [str(agent) for agent in self.match.agents],
            "games": self.games,
            "seed": self.match.seed,
            "max_moves": self.match.max_moves,
            "counts": {fate.value: self.fates[fate] for fate in Fate if fate != Fate.OPEN},
            "results": dict(sorted(self.results.items())),
            "share": estimate and round(estimate.value, 4),
            "interval": estimate and [round(estimate.low, 4), round(estimate.high, 4)],
        }


def _at_random(position: Position, generator: Generator) -> str:
    """The kernel's own source chooses, so that it draws the same numbers as in a whole game."""
    with machine_for(position.rules) as machine:
        work = machine.memory.work
        work.generator.state = generator.state
        move = choose(machine.memory.tables[0], position.state, work, Method.RANDOM, 0)
        generator.state = work.generator.state
    return position.name_of(move)
