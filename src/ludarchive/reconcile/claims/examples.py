"""A worked example: some moves, and what should then be so."""

import contextlib
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from ...errors import LudarchiveError
from ...games.claimfile import Claim, Expectation
from ...games.game import Reading
from ...play.families import FAMILIES
from ...play.outcome import SIDES
from ...play.position import Position
from ...wording import SEATS, count, series
from .events import ends_turn
from .trials import Result, Trial


def words(written: str) -> list[str]:
    return written.replace(",", " ").split()


def played(claim: Claim, reading: Reading) -> tuple[list[Position], str]:
    """The positions through which a claim's moves lead, and why one was refused, if it was."""
    line = [reading.set_up(**dict(claim.start)) if claim.start else reading.start()]
    for move in words(claim.moves):
        try:
            line.append(line[-1].play(move))
        except LudarchiveError as error:
            return line, str(error)
    return line, ""


def compared(expect: Expectation, line: Sequence[Position]) -> Result:
    instead = " ".join([*_surprises(expect, line[-1]), *_turn_surprises(expect, line)])
    return Result(not instead, instead, lambda: line[-1])


def mistyped(claim: Claim, trials: Sequence[Trial]) -> str:
    """A mistyped move says nothing about the text, so it must not make the claim fail."""
    for move in words(f"{claim.moves} {(claim.expect and claim.expect.legal) or ''}"):
        if not any(_is_a_move(move, trial.reading) for trial in trials):
            return f"“{move}” is not a move on this board."
    return ""


def refused(claim: Claim, trials: Sequence[Trial]) -> str:
    """Nor does a move that no rules of the game allow."""
    if all(trial.result.refused for trial in trials) and not any(
        _is_disputed(claim, trial) for trial in trials
    ):
        return max(trials, key=lambda trial: len(trial.moves)).result.found
    return ""


def _is_a_move(typed: str, reading: Reading) -> bool:
    family = FAMILIES[reading.rules.family](reading.rules)
    return family.key_of(typed) in map(family.key_of, family.conceivable(typed))


def _is_disputed(claim: Claim, trial: Trial) -> bool:
    """Whether only the last move was refused, and other rules of this game allow it."""
    if claim.is_at_large or len(trial.moves) < len(words(claim.moves)) - 1:
        return False
    game = trial.reading.game
    others: list[tuple[str, Mapping[str, str]]] = [(name, {}) for name in game.readings]
    others += [(each.name, each.changes) for _, each in trial.reading.neighbours()]
    for name, changes in others:
        with contextlib.suppress(LudarchiveError):  # it may be faulty, or not fit the set-up
            if not played(claim, game.reading(name, **changes))[1]:
                return True
    return False


def _turn_surprises(expect: Expectation, line: Sequence[Position]) -> Iterator[str]:
    position, captured = line[-1], 0
    for before, after in reversed(list(pairwise(line))):
        if after is not position and ends_turn(before, after):
            break
        captured += after.last_move.captured if after.last_move else 0
    if expect.turn_captures not in (None, captured):
        yield f"The turn takes {captured or 'nothing'}."
    if expect.taken not in (None, position.taken):
        yield "South has taken {}, and North {}.".format(*position.taken)
    if expect.mover and (position.outcome() or expect.mover != position.mover):
        yield "The game is over." if position.outcome() else position.prompt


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
        listed = {key_of(move) for move in words(expect.legal)}
        if listed != {key_of(move) for move in position.legal_moves}:
            yield f"The legal moves are: {series(position.legal_moves) or 'none'}."
    outcome = position.outcome()
    result, ending = (outcome.result, outcome.termination) if outcome else ("playing", "")
    if expect.result not in (None, result) or expect.ending not in (None, ending):
        if last and last.cycle:
            yield f"The move never ends: it repeats itself every {count(last.cycle, 'lap')}."
        else:
            yield str(outcome or "Play goes on.")


def _pattern_surprise(written: str, position: Position) -> Iterator[str]:
    """A pattern must repeat with no break right round the board, starting from any hole."""
    numbers, track = words(written), position.family.circuit(position.state)
    if not track or not numbers or not all(map(str.isdecimal, numbers)):
        raise LudarchiveError("A pattern is a list of numbers, for a sowing game.")
    ring = _period([*map(str, track)])
    pattern = _period(numbers)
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
