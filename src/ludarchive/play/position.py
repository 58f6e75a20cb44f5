"""A position in a game, from which others are reached by playing moves."""

import contextlib
import ctypes
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from ..boards import drawing
from ..boards.shapes import MAX_POINTS, Lines, Rows
from ..errors import LudarchiveError, unknown
from ..kernel.agents.desk import MAX_DEPTH
from ..kernel.core.log import MAX_EVENTS, Event, Log
from ..kernel.core.state import MAX_HISTORY, Holder, State
from ..kernel.jobs import Job
from ..vocabulary.pieces.point_kinds import MARKED, points_named
from ..vocabulary.ruleset import Rules
from ..wording import SEATS, series, spelt
from .agents import MAX_SEED, Agent, checked
from .machine import Machine, machine_for, wipe
from .notation import key_of, name_of
from .outcome import SIDES, Outcome, Side, outcome_of
from .setup import MAX_COUNTERS, cells_of, holders_of, side_text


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
    """A position never changes: `play` gives a new one. Get the first from `Reading.start`."""

    def __init__(
        self, rules: Rules, state: State, moves: tuple[str, ...] = (), last: Report | None = None
    ) -> None:
        self.rules = rules
        self.state = State.from_buffer_copy(state)
        self.moves = moves
        self.last_move = last

    @property
    def mover(self) -> Side:
        return SIDES[self.state.mover]

    @property
    def legal_moves(self) -> list[str]:
        return sorted(self._legal)

    @property
    def taken(self) -> tuple[int, int]:
        """What the first and the second player have captured."""
        return self.state.taken[0], self.state.taken[1]

    @property
    def hand(self) -> tuple[int, int]:
        """The pieces that each player has still to place."""
        return self.state.hand[0], self.state.hand[1]

    @property
    def board(self) -> dict[Side, str]:
        """Each side's counters or pieces, as `Reading.set_up` takes them."""
        return {side: side_text(self.rules.board, self.cells, n) for n, side in enumerate(SIDES)}

    @property
    def holes(self) -> dict[str, str]:
        """The holes that are closed, owned, or won from the other row, each with its holder."""
        sites = self.rules.board.sites
        return {sites[hole]: spelt(holder) for hole, holder in self.marks.holders.items()}

    @property
    def round(self) -> int:
        """The round being played, from 1."""
        return self.state.round + 1

    def outcome(self) -> Outcome | None:
        """How the game ended, or None while it goes on."""
        return outcome_of(self.state.result, self.state.termination)

    def play(self, *moves: str) -> "Position":
        """The position after these moves. One string may hold several, with spaces between."""
        position = self
        for move in " ".join(moves).replace(",", " ").split():
            position = position._after(move)
        return position

    def suggest(self, agent: str = "mcts", *, seed: int = 0) -> str:
        """The move that the computer would make."""
        player = Agent.parse(agent)
        self._require_playing()
        with self._machine() as machine:
            match = machine.memory.match
            match.seed = checked("seed", seed, 0, MAX_SEED)
            match.methods[0], match.budgets[0] = player.method, player.budget
            return name_of(machine.run(Job.CHOOSE), self.rules.board)

    def perft(self, depth: int) -> list[int]:
        """The number of move sequences of each length from 1 up to the depth."""
        with self._machine() as machine:
            wipe(machine.memory.perft)
            machine.memory.perft.depth = checked("depth", depth, 1, MAX_DEPTH)
            machine.run(Job.PERFT)
            return machine.memory.perft.counts[:depth]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and self._identity == other._identity

    def __hash__(self) -> int:
        return hash(self._identity)

    def __str__(self) -> str:
        return f"{drawing.as_text(self.rules.board, self.cells, self.marks)}\n{self._caption}"

    def __repr__(self) -> str:
        return f"<Position after {len(self.moves)} moves: {self._caption}>"

    def as_svg(self) -> str:
        return drawing.as_svg(self.rules.board, self.cells, self._caption, self.marks)

    @cached_property
    def cells(self) -> tuple[int, ...]:
        return tuple(self.state.cells[: len(self.rules.board.sites)])

    @cached_property
    def marks(self) -> drawing.Marks:
        board = self.rules.board
        if not isinstance(board, Rows):
            return drawing.Marks(points=points_named(self.rules.values, *MARKED))
        holders = enumerate(self.state.holder[: len(board.sites)])
        changed = {
            hole: Holder(holder) for hole, holder in holders if holder != hole // board.holes
        }
        return drawing.Marks(changed, self.rules.values.get("stores", "none"), self.taken)

    @cached_property
    def _legal(self) -> dict[str, int]:
        moves = self.state.moves[: self.state.move_count]
        return {name_of(move, self.rules.board): move for move in moves}

    @property
    def _identity(self) -> tuple[object, ...]:
        state = self.state
        unseen = state.opening, state.singles, state.owed, state.quiet, state.passed, state.result
        history = frozenset(state.history[: min(state.remembered, MAX_HISTORY)])
        past = state.turns, state.round, state.starter, history, self._heirs
        seen = (
            self.cells,
            self.mover,
            self.taken,
            self.hand,
            *self.holes.items(),
            *self.legal_moves,
        )
        return self.rules.digest, unseen, past, seen

    @property
    def _heirs(self) -> tuple[int | None, int | None]:
        """Who last sowed and who last captured, where the rules may give them what is left."""
        state, values = self.state, self.rules.values
        to_taker = values.get("leftovers") == "last-capturer" or "last-counters" in values
        to_sower = values.get("leftovers") == "last-mover"
        return state.last_sower if to_sower else None, state.last_taker if to_taker else None

    @property
    def _caption(self) -> str:
        parts = [str(self.outcome() or f"{SEATS[self.state.mover]} to move.")]
        if self.round > 1:
            parts.append(f"Round {self.round}.")
        for label, (south, north) in (("Taken", self.taken), ("In hand", self.hand)):
            if south or north:
                parts.append(f"{label}: South {south}, North {north}.")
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
        name = typed if typed in self._legal else self._recognise(typed)
        with self._machine() as machine:
            machine.run(Job.PLAY, self._legal[name])
            state = machine.memory.state
            report = self._report(name, state, machine.memory.desk.log)
            return Position(self.rules, state, (*self.moves, name), report)

    def _recognise(self, typed: str) -> str:
        board = self.rules.board
        for name in self._legal:
            if key_of(name, board) == key_of(typed, board):
                return name
        seat, choices = SEATS[self.state.mover], series(self.legal_moves, "or")
        raise LudarchiveError(f"“{typed}” is not a legal move here. {seat} can play {choices}.")

    def _report(self, move: str, after: State, log: Log) -> Report:
        sites = self.rules.board.sites
        events = tuple(
            (spelt(Event(event)), sites[site], amount)
            for event, site, amount in log.events[: min(log.count, MAX_EVENTS)]
        )
        captured = after.taken[self.state.mover] - self.state.taken[self.state.mover]
        refilled = spelt(Event(Event.SOUTH_FILLS + self.state.mover))
        captured += sum(amount for event, _, amount in events if event == refilled)
        used = self.rules.vocabulary.terms_in(after.used)
        terms = tuple(term for term in used if term in self.rules.values)
        return Report(move, self.mover, captured, log.laps, log.cycle, terms, events)


def start(rules: Rules) -> Position:
    with machine_for(rules) as machine:
        machine.run(Job.START)
        return Position(rules, machine.memory.state)


def set_up(
    rules: Rules,
    first: str,
    second: str,
    mover: str = "first",
    taken: Sequence[int] = (0, 0),
    hand: Sequence[int] = (0, 0),
    holes: Mapping[str, str] | None = None,
) -> Position:
    """A position in the course of a game, when any set opening is over."""
    cells = cells_of(rules.board, first, second)
    holders = holders_of(rules, holes or {})
    if any(cells[hole] for hole, holder in holders.items() if holder == Holder.CLOSED):
        raise LudarchiveError("A closed hole holds no counters.")
    if mover not in SIDES:
        raise LudarchiveError(unknown("player", mover, SIDES))
    if len(taken) != 2 or len(hand) != 2:
        raise LudarchiveError("Give “taken” and “hand” as two numbers, the first player's first.")
    if any(hand) and "hand" not in rules.values:
        raise LudarchiveError("These rules have no pieces in hand.")
    if isinstance(rules.board, Lines) and max(cells) > 2 and "king-move" not in rules.values:
        raise LudarchiveError("These rules have no kings.")
    with machine_for(rules) as machine:
        machine.run(Job.CLEAR)
        state = machine.memory.state
        state.cells[: len(cells)] = cells
        for hole, holder in holders.items():
            state.holder[hole] = holder
        state.mover, state.ply = int(mover == "second"), 2
        for side in range(2):
            state.taken[side] = checked("number taken", taken[side], 0, MAX_COUNTERS)
            state.hand[side] = checked("number in hand", hand[side], 0, MAX_POINTS)
        machine.run(Job.RESUME)
        return Position(rules, state)
