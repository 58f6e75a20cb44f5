"""Trying what a text says will happen."""

import contextlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from ..boards.holes import Holes
from ..errors import LudarchiveError
from ..games.claimfile import Claim, Expectation
from ..games.game import Game, Reading
from ..play.notation import conceivable
from ..play.outcome import SIDES
from ..play.position import Position
from ..wording import SEATS, count, series


@dataclass(frozen=True)
class Trial:
    """A claim played out under one set of answers."""

    answer: str  # the one of `each` that was tried, if any
    reading: Reading
    position: Position  # where the moves led
    wanted: bool  # whether the claim says that it should come true here
    instead: tuple[str, ...]  # what happened in place of what was expected
    refused: str = ""  # the move at which it stopped, as not legal there

    @property
    def came_true(self) -> bool:
        return not self.instead


@dataclass(frozen=True)
class TriedClaim:
    id: str
    entry: Claim
    trials: tuple[Trial, ...]
    obstacle: str = ""  # why it cannot be tried, if it cannot

    @property
    def holds(self) -> bool | None:
        """None if it cannot be tried."""
        if self.obstacle:
            return None
        return all(trial.came_true == trial.wanted for trial in self.trials)

    @property
    def result(self) -> str:
        return {True: "holds", False: "fails", None: "cannot be tried"}[self.holds]

    @property
    def is_surprise(self) -> bool:
        return self.holds not in (self.expected, None)

    @property
    def expected(self) -> bool:
        return self.entry.holds

    @property
    def telling(self) -> Trial:
        """The trial to show: the first that goes against the claim, or else the first."""
        return next((each for each in self.trials if each.came_true != each.wanted), self.trials[0])

    @property
    def happened(self) -> str:
        """What happened instead, if the claim fails, or why it cannot be tried."""
        if self.holds is not False:
            return self.obstacle
        trial = self.telling
        under = f"With {next(iter(self.entry.each))}={trial.answer}: " if trial.answer else ""
        return under + (" ".join(trial.instead) or "It comes true where it should not.")

    @property
    def happened_in_words(self) -> str:
        """The same, with the answer that was tried in words."""
        happened, trial = self.happened, self.telling
        for name in self.entry.each:
            says = trial.reading.game.question(name).answers[trial.answer].says
            happened = happened.replace(
                f"With {name}={trial.answer}:", f"With the answer “{says}”:", 1
            )
        return happened

    @property
    def before_last_move(self) -> Position:
        reading, start = self.telling.reading, self.entry.start
        first = reading.set_up(**dict(start)) if start else reading.start()
        return first.play(*self.telling.position.moves[:-1])

    def as_json(self) -> dict[str, Any]:
        return {
            "id": self.id,
            "says": self.entry.says,
            "holds": self.holds,
            "expected": self.expected,
            "happened": self.happened or None,
        }


def try_claim(game: Game, name: str, claim: Claim) -> TriedClaim:
    trials = _trials(game, claim)
    return TriedClaim(name, claim, trials, _obstacle(claim, trials))


def _trials(game: Game, claim: Claim) -> tuple[Trial, ...]:
    if not claim.each:
        return (_trial(claim, game.reading(claim.reading, **claim.answers)),)
    ((asked, answers),) = claim.each.items()
    question = game.question(asked)
    tried = question.among(answers)
    only = question.among(claim.only) if claim.only else tried
    if not tried or not set(only) <= set(tried):
        raise LudarchiveError("“each” must name some answers, and “only” must be among them.")
    readings = {
        each: game.reading(claim.reading, **{**claim.answers, asked: each}) for each in tried
    }
    return tuple(_trial(claim, r, each, each in only) for each, r in readings.items())


def _obstacle(claim: Claim, trials: tuple[Trial, ...]) -> str:
    """A mistyped move says nothing about the text, so it must not make the claim fail."""
    for move in _words(f"{claim.moves} {claim.expect.legal or ''}"):
        if not any(_is_a_move(move, trial.position) for trial in trials):
            return f"“{move}” is not a move on this board."
    if all(trial.refused for trial in trials) and not any(_is_disputed(claim, t) for t in trials):
        return max(trials, key=lambda trial: len(trial.position.moves)).instead[0]
    return ""


def _is_a_move(typed: str, position: Position) -> bool:
    key_of = position.family.key_of
    return key_of(typed) in map(key_of, conceivable(typed, position.rules))


def _is_disputed(claim: Claim, trial: Trial) -> bool:
    """Whether only the last move was refused, and other rules of this game allow it."""
    if len(trial.position.moves) < len(_words(claim.moves)) - 1:
        return False
    game = trial.reading.game
    others: list[tuple[str, Mapping[str, str]]] = [(name, {}) for name in game.readings]
    others += [(each.name, each.changes) for _, each in trial.reading.neighbours()]
    for name, changes in others:
        with contextlib.suppress(LudarchiveError):  # it may be faulty, or not fit the set-up
            if not _trial(claim, game.reading(name, **changes)).refused:
                return True
    return False


def _words(written: str) -> list[str]:
    return written.replace(",", " ").split()


def _trial(claim: Claim, reading: Reading, answer: str = "", wanted: bool = True) -> Trial:
    position = reading.set_up(**dict(claim.start)) if claim.start else reading.start()
    for move in _words(claim.moves):
        try:
            position = position.play(move)
        except LudarchiveError as error:
            return Trial(answer, reading, position, wanted, (str(error),), move)
    return Trial(answer, reading, position, wanted, tuple(_surprises(claim.expect, position)))


def _surprises(expect: Expectation, position: Position) -> Iterator[str]:
    key_of, last = position.family.key_of, position.last_move
    for number, (side, written) in enumerate(
        zip(SIDES, (expect.first, expect.second), strict=True)
    ):
        if written is not None and position.family.respelt(written, number) != position.board[side]:
            yield f"{SEATS[number]} has {position.board[side] or 'nothing'}."
    if expect.pattern is not None:
        yield from _pattern_surprise(expect.pattern, position)
    captured = last.captured if last else 0
    if expect.captures is not None and captured != expect.captures:
        yield f"The move takes {captured or 'nothing'}."
    if expect.legal is not None:
        listed = {key_of(move) for move in _words(expect.legal)}
        if listed != {key_of(move) for move in position.legal_moves}:
            yield f"The legal moves are: {series(position.legal_moves) or 'none'}."
    outcome = position.outcome()
    if expect.result is not None and expect.result != (outcome.result if outcome else "playing"):
        if last and last.cycle:
            yield f"The move never ends: it repeats itself every {count(last.cycle, 'lap')}."
        else:
            yield str(outcome or "Play goes on.")


def _pattern_surprise(written: str, position: Position) -> Iterator[str]:
    """A pattern must repeat with no break right round the board, starting from any hole."""
    words = _words(written)
    board = position.rules.board
    if not isinstance(board, Holes) or not words or not all(map(str.isdecimal, words)):
        raise LudarchiveError("A pattern is a list of numbers, for a sowing game.")
    clockwise = position.rules.values["direction"] == "clockwise"
    track = board.tracks[0][:: -1 if clockwise else 1]
    ring = _period([str(position.cells[board.sites.index(hole)]) for hole in track])
    pattern = _period(words)
    if not any(ring[start:] + ring[:start] == pattern for start in range(len(ring))):
        if len(ring) == len(track):
            yield "No pattern repeats right round the board."
        else:
            shown = max(ring[start:] + ring[:start] for start in range(len(ring)))
            yield f"The pattern is {', '.join(shown)}."


def _period(ring: list[str]) -> list[str]:
    """The shortest stretch that makes the whole when repeated."""
    sizes = (size for size in range(1, len(ring) + 1) if ring[:size] * (len(ring) // size) == ring)
    return ring[: next(sizes)]
