"""A search of every line of play, nearest first, up to a limit. What it settles is proved."""

import zlib
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any

from ...kernel.core.state import MAX_HISTORY, Count, State
from ...play.position import Position
from ...wording import count
from .events import Fate, Step, Watch

Test = Callable[["Node"], bool]


@dataclass(eq=False)
class Node:
    fate: Fate  # it stays open while play goes on from here
    mover: str
    result: str
    moves: int  # that are legal here
    depth: int
    children: dict[str, "Node"] = field(default_factory=dict)
    parents: list["Node"] = field(default_factory=list)

    @property
    def is_unknown(self) -> bool:
        unsearched = self.fate == Fate.OPEN and len(self.children) < self.moves
        return unsearched or self.fate == Fate.UNKNOWN


class Search:
    """A position that is reached in several ways is searched once."""

    def __init__(self, watch: Watch, start: Position, limit: int) -> None:
        self.watch, self.start, self.limit = watch, start, limit
        self.spent, self.is_settled = 0, False
        self._nodes: dict[int, Node] = {}
        self._waiting: deque[tuple[Node, bytes, tuple[int, int, bool]]] = deque()
        self.root = self._node(watch.begin(start), 0)

    def run(self, settle: Callable[[], bool | None]) -> bool | None:
        """Go on until the matter is settled, asking each time that the work has grown by half."""
        ask_at = 0
        for _ in self._moves():
            if self.spent >= ask_at:
                if settle() is not None:
                    break
                ask_at = self.spent * 3 // 2
        self.is_settled = (settled := settle()) is not None
        return settled

    def can_force(self, side: str, goal: Test) -> bool | None:
        """Whether a side can make sure of a goal: `first`, `second`, `both` together, or `neither`."""
        if self.root in self._ranks(side, goal):
            return True
        hopeful = self._ranks(side, lambda node: goal(node) or node.is_unknown)
        return None if self.root in hopeful else False

    def line_to(self, side: str, goal: Test) -> Position:
        """The end of a game in which the side hastens to the goal, and the other holds out."""
        ranks, node, moves = self._ranks(side, goal), self.root, []
        while not goal(node):
            ranked = {move: ranks[child] for move, child in node.children.items() if child in ranks}
            pick = min if side in ("both", node.mover) else max
            moves.append(pick(ranked, key=ranked.__getitem__))
            node = node.children[moves[-1]]
        return self.start.play(*moves)

    def line_avoiding(self, goal: Test) -> Position:
        """Where a goal need not be reached: the end of such a game, or a position that comes again."""
        if self.can_force("both", is_missed):
            return self.line_to("both", is_missed)
        doomed = self._ranks("neither", lambda node: goal(node) or node.is_unknown)
        node, moves = self.root, dict[Node, str]()
        while node not in moves:
            moves[node] = next(move for move, child in node.children.items() if child not in doomed)
            node = node.children[moves[node]]
        return self.start.play(*moves.values())

    def _ranks(self, side: str, goal: Test) -> dict[Node, int]:
        """The positions from which the side can force the goal, with the moves that it needs."""
        ranks = {node: 0 for node in self._nodes.values() if goal(node)}
        lacking: dict[Node, int] = {}
        queue = deque(ranks)
        while queue:
            child = queue.popleft()
            for node in child.parents:
                needed = 1 if side in ("both", node.mover) else node.moves
                lacking[node] = lacking.get(node, needed) - 1
                if lacking[node] == 0 and node not in ranks:
                    ranks[node] = ranks[child] + 1
                    queue.append(node)
        return ranks

    def _moves(self) -> Iterator[None]:
        while self._waiting:
            node, packed, past = self._waiting.popleft()
            position = Position(self.start.rules, State.from_buffer_copy(zlib.decompress(packed)))
            for move in position.legal_moves:
                if self.spent >= self.limit:
                    return
                step = self.watch.after(Step(position, Fate.OPEN, *past), move)
                self.spent += step.cost
                child = node.children[move] = self._node(step, node.depth + 1)
                child.parents.append(node)
                yield

    def _node(self, step: Step, depth: int) -> Node:
        position, state = step.position, step.position.state
        past = step.turns if self.watch.within else 0, step.captured, step.used
        key = hash((position, step.fate, past, _in_passing(state)))
        if key not in self._nodes:
            outcome = position.outcome()
            result = outcome.result if outcome else ""
            mover = "chance" if position.throwing else position.mover
            node = self._nodes[key] = Node(step.fate, mover, result, state.move_count, depth)
            if step.fate == Fate.OPEN:
                self._waiting.append((node, zlib.compress(bytes(state), 1), past))
        return self._nodes[key]

    @property
    def is_exhaustive(self) -> bool:
        return not any(node.is_unknown for node in self._nodes.values())

    @property
    def depth(self) -> int:
        return max(node.depth for node in self._nodes.values())

    def __str__(self) -> str:
        looked = f"{count(len(self._nodes), 'position')}, to a depth of {count(self.depth, 'move')}"
        if self.is_exhaustive:
            return f"Searched: every line of play, through {looked}."
        if self.is_settled:
            return f"Searched: {looked}, which was enough to prove it."
        stopped = f" It stopped at its limit of {count(self.limit, 'move')} tried."
        return f"Searched: {looked}, which is not every line." + stopped * (
            self.spent >= self.limit
        )

    def as_json(self) -> dict[str, Any]:
        return {
            "method": "search",
            "positions": len(self._nodes),
            "depth": self.depth,
            "limit": self.limit,
            "exhaustive": self.is_exhaustive,
        }


def is_met(node: Node) -> bool:
    return node.fate == Fate.MET


def is_missed(node: Node) -> bool:
    return node.fate == Fate.MISSED


def _in_passing(state: State) -> tuple[object, ...]:
    """What a rule may yet read, though two positions that differ only in it count as equal."""
    history = sorted(state.history[: min(state.remembered, MAX_HISTORY)])
    turn = state.counts[Count.CAPTURES], state.counts[Count.LAPS], state.counts[Count.NUMBER]
    choice = state.waiting and (state.waiting_turn, state.waiting_effect, *state.places)
    return *history, *turn, choice, state.again, state.termination
