"""A position in a game, from which others are reached by playing moves."""

import contextlib
import ctypes
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache, reduce
from typing import Any

from ..boards import drawing
from ..errors import LudarchiveError
from ..kernel.agents.workspace import MAX_DEPTH
from ..kernel.core.book import Check
from ..kernel.core.log import MAX_EVENTS, Event, Log
from ..kernel.core.moves import Kind, kind_of
from ..kernel.core.state import COUNTS, MAX_HISTORY, Count, State
from ..kernel.jobs import Job
from ..vocabulary.clauses.words import spaced
from ..vocabulary.ruleset import Rules
from ..wording import SEATS, series, spelt
from .agents import Agent
from .families import FAMILIES
from .limits import MAX_SEED, checked
from .machine import Machine, machine_for, wipe
from .notation import LOTS
from .outcome import SIDES, Outcome, Side, outcome_of
from .setup import fields_of, tallies_of


@dataclass(frozen=True)
class Report:
    """What happened in a move."""

    move: str
    player: Side
    captured: int
    laps: int
    cycle: int  # the laps after which an endless move repeats itself, or 0
    rules: tuple[str, ...]  # the terms that the move rests on
    events: tuple[tuple[str, str, int], ...]  # what, where and how many


class Position:
    """A position never changes: `play` gives a new one."""

    def __init__(
        self, rules: Rules, state: State, moves: tuple[str, ...] = (), last: Report | None = None
    ) -> None:
        self.rules, self.family = rules, FAMILIES[rules.family](rules)
        self.state = State.from_buffer_copy(state)
        self.moves = moves
        self.last_move = last

    @property
    def mover(self) -> Side:
        return SIDES[self.state.mover]

    @property
    def legal_moves(self) -> list[str]:
        return sorted(self.listed)

    @property
    def taken(self) -> tuple[int, int]:
        """What the first and the second player have captured."""
        return self._pair(Count.TAKEN)

    @property
    def hand(self) -> tuple[int, int]:
        """The pieces that each player has still to place."""
        return self._pair(Count.HAND)

    @property
    def board(self) -> dict[Side, str]:
        """Each side's counters or pieces, as `Reading.set_up` takes them."""
        return {side: self.family.side(self.state, n) for n, side in enumerate(SIDES)}

    @property
    def holes(self) -> dict[str, str]:
        """The holes that are closed, owned, or won from the other row, each with its holder."""
        return dict(self.scene.holders)

    @property
    def tallies(self) -> dict[str, int]:
        return {name: self.state.counts[index] for name, index in tallies_of(self.rules).items()}

    @property
    def marks(self) -> dict[str, str]:
        """The sites that bear each mark."""
        return {name: " ".join(sites) for name, sites in self.scene.marks.items()}

    @property
    def round(self) -> int:
        """The round being played, from 1."""
        return self.state.counts[Count.ROUND]

    def outcome(self) -> Outcome | None:
        """How the game ended, or None while it goes on."""
        state, clauses = self.state, self.rules.slots.names["clause"]
        decider = clauses[state.decider] if state.decider < len(clauses) else ""
        return outcome_of(state.result, state.termination, decider)

    def play(self, *moves: str) -> "Position":
        """The position after these moves. One string may hold several, with spaces between."""
        position = self
        for move in " ".join(moves).replace(",", " ").split():
            position = position._after(move)
        return position

    def suggest(self, agent: str = "mcts", *, seed: int = 0) -> str:
        """The move that the computer would make. If a throw is due, one made by chance."""
        player = Agent.parse(agent)
        self._require_playing()
        with self._machine() as machine:
            match = machine.memory.match
            match.seed = checked("seed", seed, 0, MAX_SEED)
            match.methods[0], match.budgets[0] = player.method, player.budget
            return self.name_of(machine.attend(Job.CHOOSE))

    @property
    def throwing(self) -> bool:
        """Whether the next move is made by chance."""
        return bool(self.state.throwing and not self.state.result)

    def throw(self, seed: int) -> str:
        """A seed holds a series of throws in store for each side, whatever is played between them."""
        with self._machine() as machine:
            machine.memory.match.seed = checked("seed", seed, 0, MAX_SEED)
            return self.name_of(machine.run(Job.THROW))

    def name_of(self, move: int) -> str:
        return next(name for name, each in self.listed.items() if each == move)

    def perft(self, depth: int) -> list[int]:
        """The number of move sequences of each length from 1 up to the depth."""
        with self._machine() as machine:
            wipe(machine.memory.perft)
            machine.memory.perft.depth = checked("depth", depth, 1, MAX_DEPTH)
            machine.attend(Job.PERFT)
            return machine.memory.perft.counts[:depth]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and self._identity == other._identity

    def __hash__(self) -> int:
        return hash(self._identity)

    def __str__(self) -> str:
        return f"{drawing.as_text(self.rules.board, self.scene)}\n{self._caption}"

    def __repr__(self) -> str:
        return f"<Position after {len(self.moves)} moves: {self._caption}>"

    def as_svg(self) -> str:
        return self._svg

    @cached_property
    def _svg(self) -> str:
        return drawing.as_svg(self.rules.board, self.scene, self._caption)

    @cached_property
    def cells(self) -> tuple[int, ...]:
        return tuple(self.state.cells[: len(self.rules.board.sites)])

    @cached_property
    def scene(self) -> drawing.Scene:
        borne = list(zip(self.rules.board.sites, self.state.marks, strict=False))
        marks = {
            name: [site for site, bits in borne if bits >> slot & 1]
            for slot, name in enumerate(self.rules.slots.names["mark"])
        }
        return replace(self.family.scene(self.state), marks={n: s for n, s in marks.items() if s})

    @cached_property
    def listed(self) -> dict[str, int]:
        """The legal moves in the kernel's order, with its numbers for them."""
        return self.family.named(self.state.moves[: self.state.move_count])

    @property
    def prompt(self) -> str:
        """What the mover is to do."""
        kinds = {Kind(kind_of(move)) for move in self.listed.values()} - {Kind.PASS}
        tasks = {self.family.task(kind) for kind in kinds}
        return f"{SEATS[self.state.mover]} to {tasks.pop() if len(tasks) == 1 else 'move'}."

    @property
    def asking(self) -> list[str]:
        """The sentences of the clauses on which a choice in mid-turn rests."""
        sentences = self.rules.sentences() if self.state.waiting else {}
        return [sentences[n] for n in self.rules.terms_in([0, self.state.binding[1]]) if sentences]

    def _pair(self, count: int) -> tuple[int, int]:
        return self.state.counts[count], self.state.counts[count + 1]

    @property
    def _identity(self) -> tuple[object, ...]:
        """Counts of the past, such as of turns, tell positions apart only if a rule reads them."""
        state = self.state
        history = frozenset(state.history[: min(state.remembered, MAX_HISTORY)])
        counts = [state.counts[index] for index in _counts_read(self.rules)]
        seen = *self.board.values(), *self.holes.items(), *self.marks.items(), *self.legal_moves
        now = self.mover, self.taken, self.hand, self.round, state.result, state.waiting
        return self.rules.digest, seen, now, history, *counts, *self.family.unseen(state)

    @property
    def _caption(self) -> str:
        parts = [str(self.outcome() or self.prompt)]
        if self.round > 1:
            parts.append(f"Round {self.round}.")
        for label, (south, north) in (("Taken", self.taken), ("In hand", self.hand)):
            if south or north:
                parts.append(f"{label}: South {south}, North {north}.")
        parts += self.family.remarks(self.state)
        if handful := self.state.counts[Count.HANDFUL]:
            parts.append(f"Lifted: {handful}.")
        for name, number in self.tallies.items():
            if number:
                side, _, tally = name.rpartition(" ")
                whose = f"{SEATS[SIDES.index(side)]}'s tally" if side else "Tally"
                parts.append(f"{whose} “{spaced(tally)}”: {number}.")
        return " ".join(parts)

    @contextlib.contextmanager
    def _machine(self) -> Iterator[Machine]:
        with machine_for(self.rules) as machine:
            state = machine.memory.state
            ctypes.memmove(ctypes.addressof(state), bytes(self.state), ctypes.sizeof(state))
            yield machine

    def _require_playing(self) -> None:
        if outcome := self.outcome():
            raise LudarchiveError(f"The game is over. {outcome}")

    def _after(self, typed: str) -> "Position":
        self._require_playing()
        name = typed if typed in self.listed else self._recognise(typed)
        with self._machine() as machine:
            machine.make(Job.PLAY, self.listed[name])
            state = machine.memory.state
            report = self._report(name, state, machine.memory.work.log)
            return Position(self.rules, state, (*self.moves, name), report)

    def _recognise(self, typed: str) -> str:
        for name in self.listed:
            if self.family.key_of(name) == self.family.key_of(typed):
                return name
        seat, choices = SEATS[self.state.mover], series(self.legal_moves, "or")
        raise LudarchiveError(f"“{typed}” is not a legal move here. {seat} can play {choices}.")

    def _report(self, move: str, after: State, log: Log) -> Report:
        sites = self.rules.board.sites
        events = tuple(
            (spelt(Event(event)), sites[site], amount)
            for event, site, amount in log.events[: min(log.count, MAX_EVENTS)]
        )
        mover = self.state.mover
        captured = after.counts[Count.TAKEN + mover] + log.spent[mover] - self.taken[mover]
        captured *= move not in LOTS  # what a lot gives or takes away is no capture
        terms = self.rules.terms_in(after.used)
        return Report(move, self.mover, captured, log.laps, log.cycle, terms, events)


@lru_cache(maxsize=64)
def _counts_read(rules: Rules) -> list[int]:
    """Those that outlast a turn, and that some clause tests."""
    with machine_for(rules) as machine:
        clauses = getattr(machine.memory.tables[0], rules.family).book.clauses
        tests = [
            test for clause in clauses for test in clause.tests if test.operation == Check.COUNT
        ]
        read = {test.value ^ side for test in tests for side in range(1 + test.sided)}
    lasting = {*range(Count.OWN_TURNS, Count.ON_BOARD), Count.TURNS, Count.QUIET, Count.PASSES}
    always = (Count.STARTER, Count.HANDFUL, *range(Count.OPENING, COUNTS))
    return sorted({*always, *(read & lasting)})


def start(rules: Rules) -> Position:
    with machine_for(rules) as machine:
        machine.make(Job.START)
        return Position(rules, machine.memory.state)


def set_up(rules: Rules, first: str, second: str, **details: Any) -> Position:
    """A position in the course of a game. The details are those of `fields_of`."""
    fields = fields_of(rules, first, second, **details)
    with machine_for(rules) as machine:
        machine.run(Job.CLEAR)
        state = machine.memory.state
        (state.mover,) = fields.pop("mover")
        for path, numbers in fields.items():
            listed: Any = reduce(getattr, path.split("."), state)
            listed[: len(numbers)] = numbers
        machine.make(Job.RESUME)
        return Position(rules, state)
