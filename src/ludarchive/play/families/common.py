"""What the rest of the package may ask of a family about a position."""

from abc import ABC, abstractmethod
from collections.abc import Mapping

from ...boards.drawing import Scene
from ...kernel.core.state import State
from ...vocabulary.ruleset import Rules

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
