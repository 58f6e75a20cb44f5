"""What the rest of the package may ask of a family about a position."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence

from ...boards.drawing import Scene
from ...kernel.core.moves import Kind
from ...kernel.core.state import MAX_SITES, State
from ...vocabulary.ruleset import Rules
from .. import notation
from ..outcome import TASKS

Fields = dict[str, list[int]]  # lists in the kernel's state, by their paths


class Family(ABC):
    def __init__(self, rules: Rules) -> None:
        self.rules, self.board = rules, rules.board

    @abstractmethod
    def fields(self, first: str, second: str, holes: Mapping[str, str]) -> Fields:
        """A board as it is written in a claim, refused unless these rules could bring it about."""

    @abstractmethod
    def side(self, state: State, side: int) -> str:
        """One side of the board, as it is written in a claim."""

    @abstractmethod
    def respelt(self, written: str, side: int) -> str:
        """A side as `side` would write it."""

    @abstractmethod
    def scene(self, state: State | None) -> Scene:
        """What a drawing shows of a position, but for its marks; or of a blank board."""

    @abstractmethod
    def unseen(self, state: State) -> tuple[object, ...]:
        """What else tells two positions apart."""

    @abstractmethod
    def key_of(self, typed: str) -> str:
        """What is left of a move however it is typed."""

    @property
    def most_in_hand(self) -> int:
        return MAX_SITES * ("hand" in self.rules.values)

    @property
    def luck(self) -> str:
        """What brings chance into the game, if anything does: “dice” or “lots”."""
        return ""

    def task(self, kind: Kind) -> str:
        """What a player is to do, given a move of some kind."""
        return TASKS.get(kind, "move")

    def named(self, moves: Sequence[int]) -> dict[str, int]:
        """Some moves that are legal together, by their names."""
        return notation.named(moves, self.rules)

    def conceivable(self, typed: str) -> Iterable[str]:
        """Every move on this board that something typed might be."""
        return notation.conceivable(typed, self.rules)

    def told(self, move: str) -> str:
        """What a player does in making a move."""
        return f"plays {move}"

    def remarks(self, state: State) -> list[str]:
        """What a position's caption says beyond what every family has."""
        return []

    def chances(self) -> list[tuple[str, list[str], str]]:
        """Each thing that a throw may count, the throws that do, and its chance."""
        return []

    def circuit(self, state: State) -> list[int]:
        """The counters right round the board, in the order of sowing, where there are such."""
        return []
