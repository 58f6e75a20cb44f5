"""Where two readings differ on the board."""

from dataclasses import dataclass
from typing import Any

from ..errors import LudarchiveError
from ..games.game import Game, Reading
from ..kernel.jobs import Job
from ..kernel.parting import NOT_FOUND
from ..play.limits import MAX_SEED, checked
from ..play.machine import machine_for
from ..play.outcome import SIDES
from ..play.position import Position
from ..wording import SEATS, count, series
from .matches import Progress
from .plan import host_for

BUDGET = 3_000_000


@dataclass(frozen=True)
class Parting:
    """The outcome of `compare`."""

    readings: tuple[Reading, Reading]
    moves: tuple[str, ...] | None  # a game after which they part, if one was found
    proved: bool  # that this game is the shortest or, if there is none, that they never part
    searched: int  # every game of fewer moves than this was tried
    sampled: int = 0  # and so many longer ones

    @property
    def positions(self) -> tuple[Position, Position] | None:
        if self.moves is None:
            return None
        one, other = (reading.start().play(*self.moves) for reading in self.readings)
        return one, other

    @property
    def differences(self) -> tuple[str, str] | None:
        """What each reading has at that point, and the other has not."""
        if not (positions := self.positions):
            return None
        return _difference(*positions), _difference(*positions[::-1])

    def as_json(self) -> dict[str, Any]:
        return {
            "readings": [str(reading) for reading in self.readings],
            "found": self.moves is not None,
            "moves": None if self.moves is None else list(self.moves),
            "proved": self.proved,
            "searched": self.searched,
            "sampled": self.sampled,
            "differences": self.differences,
        }

    def __str__(self) -> str:
        reach, sampled = count(self.searched - 1, "move"), count(self.sampled, "random game")
        tried = f"Every game of up to {reach} was tried, and then {sampled}."
        if self.moves is None:
            return (
                "They never part: they are the same game."
                if self.proved
                else f"No parting was found. {tried}"
            )
        if not self.moves:
            return "They part at the very start."
        proof = (
            "No shorter game parts them."
            if self.proved
            else f"This is not proved shortest. {tried}"
        )
        return f"They part after {count(len(self.moves), 'move')}. {proof}"


def compare(
    one: Reading,
    other: Reading,
    *,
    budget: int = BUDGET,
    seed: int = 0,
    progress: Progress | None = None,
) -> Parting:
    """Seek a short game after which two readings allow different moves or give different results."""
    if one.digest == other.digest:
        return Parting((one, other), None, proved=True, searched=0)
    board = one.rules.board
    if board.sites != other.rules.board.sites:
        return Parting((one, other), (), proved=True, searched=0)
    with machine_for(one.rules) as machine:
        machine.load(other.rules, 1)
        search = machine.memory.search
        search.budget = checked("budget", budget, 1, 2_000_000_000)
        search.seed = checked("seed", seed, 0, MAX_SEED)

        def watch() -> None:
            if progress:
                spent = budget - max(machine.memory.work.steps, 0)
                progress(spent + budget * bool(search.samples), 2 * budget)

        machine.attend(Job.PART, watch=watch)
        found = search.length != NOT_FOUND
        line, searched, sampled = search.line[: search.length], search.cleared, search.samples
        proved = search.length == searched if found else bool(search.exhausted)
    position = one.start()
    for move in line if found else ():
        position = position.play(position.name_of(move))
    return Parting((one, other), position.moves if found else None, proved, searched, sampled)


def reading_named(game: Game, text: str, base: str | None = None) -> Reading:
    """From `source`, `source,victory=all`, or just `victory=all` as a change to the base."""
    parts = [part.strip() for part in text.split(",")]
    name = base if "=" in parts[0] else parts.pop(0)
    if not all("=" in part for part in parts):
        raise LudarchiveError(f"“{text}” is no reading. Write source, or source,victory=all.")
    answers = dict(part.split("=", 1) for part in parts)
    if name is None and (host := host_for(game.question(next(iter(answers))).id, game.reading())):
        return game.reading(host.name, **{**host.changes, **answers})
    return game.reading(name, **answers)


def _difference(position: Position, other: Position) -> str:
    seat = SEATS[SIDES.index(position.mover)]
    if outcome := position.outcome():
        return str(outcome)
    if other.outcome():
        return "Play goes on."
    if position.mover != other.mover:
        return f"It is {seat}'s turn."
    if position.throwing != other.throwing:
        return position.prompt.replace(" to ", " is to ")
    if position.throwing and position.family.chances():
        chances = (f"{counts}, {chance}" for counts, _, chance in position.family.chances())
        return f"{seat} throws: {'; '.join(chances)}."
    if own := [move for move in position.legal_moves if move not in other.legal_moves]:
        return f"Only here may {seat} play {series(own, 'or')}."
    if position.legal_moves == other.legal_moves:
        if position.rules.board.sites == other.rules.board.sites:
            return " ".join(position.family.remarks(position.state))
        return f"The board has {count(len(position.cells), 'point')}."
    return f"{seat} may play only {series(position.legal_moves, 'or')}."
