"""The computer's players, by name."""

import re
from dataclasses import dataclass

from ..errors import LudarchiveError, unknown
from ..kernel.agents.choose import Method
from ..wording import count, spelt

DEFAULT_BUDGET = 5_000
MAX_BUDGET = 100_000_000
METHODS = {spelt(method): method for method in Method}


@dataclass(frozen=True)
class Agent:
    method: Method
    budget: int  # steps for each move

    @classmethod
    def parse(cls, text: str) -> "Agent":
        """`random`, `alphabeta` or `mcts`, with a budget after a colon if wanted: `mcts:20000`."""
        name, colon, budget = text.strip().lower().partition(":")
        name = name.replace("-", "")
        if name not in METHODS:
            raise LudarchiveError(unknown("agent", text, METHODS))
        if colon and not (re.fullmatch("[0-9]{1,9}", budget) and 0 < int(budget) <= MAX_BUDGET):
            raise LudarchiveError(f"An agent's budget is a number of steps from 1 to {MAX_BUDGET}.")
        if METHODS[name] == Method.RANDOM:
            return cls(Method.RANDOM, 0)
        return cls(METHODS[name], int(budget or DEFAULT_BUDGET))

    @property
    def manner(self) -> str:
        """How it chooses, to follow “chooses”."""
        if not self.budget:
            return "each move at random"
        search = {"mcts": "Monte Carlo tree search", "alphabeta": "alpha-beta search"}
        method = search.get(name := str(self).partition(":")[0], name)
        return f"by trying out up to {count(self.budget, 'move')} before each of its own ({method})"

    def __str__(self) -> str:
        return spelt(self.method) + (f":{self.budget}" if self.budget else "")
