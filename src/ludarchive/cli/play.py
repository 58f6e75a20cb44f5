import random
from collections.abc import Sequence
from enum import StrEnum
from typing import Annotated

import typer

from ..errors import LudarchiveError
from ..games.game import Reading
from ..play.agents import Agent
from ..play.limits import MAX_SEED
from ..play.outcome import SIDES
from ..play.position import Position
from ..study.matches import MAX_MOVES
from ..wording import SEATS, count
from . import options as o

HELP = "Type a move, or: undo, why (the words behind the last move), rules, hint, quit."


class Computer(StrEnum):
    NORTH = "north"
    SOUTH = "south"
    BOTH = "both"
    NONE = "none"


def command(
    game: o.GameName,
    reading: o.ReadingName = None,
    answer: o.Answers = None,
    computer: Annotated[
        Computer,
        typer.Option(
            case_sensitive=False, help="Which side the computer plays. South moves first."
        ),
    ] = Computer.NORTH,
    agent: Annotated[
        str, typer.Option(help="The computer's agent, such as alphabeta or mcts:50000.")
    ] = "mcts",
    moves: Annotated[str, typer.Option(help="Start after these moves.")] = "",
    seed: Annotated[
        int | None,
        typer.Option(min=0, help="The same seed gives the same game. With none, dice fall afresh."),
    ] = None,
    max_moves: o.MaxMoves = MAX_MOVES,
    archive: o.ArchiveDir = None,
) -> None:
    """Play a game in the terminal."""
    chosen = o.chosen_reading(archive, game, reading, answer)
    Agent.parse(agent)
    people = [
        side
        for side, seat in zip(SIDES, SEATS, strict=True)
        if computer not in (seat.lower(), "both")
    ]
    position: Position | None = chosen.start().play(moves)
    print(f"{chosen.game.name}, {chosen}. {HELP if people else ''}")
    luck = random.randint(0, MAX_SEED) if seed is None else seed
    while position:
        if position.throwing and len(position.moves) < max_moves:
            position = _announced(position, position.throw(luck), "\n")
            continue
        print(f"\n{position}")
        if position.outcome():
            break
        if len(position.moves) >= max_moves:
            print("Unfinished: the game reached the move limit.")
            break
        if position.mover in people:
            position = _ask(chosen, position, people, agent, luck)
        else:
            position = _announced(position, position.suggest(agent, seed=seed or 0))


def _announced(earlier: Position, moves: str, before: str = "") -> Position:
    position = earlier.play(moves)
    if last := position.last_move:
        was_asked = earlier.asking and len(position.moves) == len(earlier.moves) + 1
        lasting = "and sowing goes on for" if was_asked else "in"
        laps = f", {lasting} {count(last.laps, 'lap')}" if last.laps > 1 else ""
        takes = f", and takes {last.captured}" if last.captured else ""
        if back := sum(number for event, _, number in last.events if event == "send-back"):
            takes += f", and {count(back, 'piece')} must go back"
        seat = SEATS[SIDES.index(last.player)]
        told = "declines" if was_asked and last.move == "pass" else position.family.told(last.move)
        print(f"{before}{seat} {told}{laps}{takes}.")
    return position


def _ask(
    reading: Reading, position: Position, people: Sequence[str], agent: str, luck: int
) -> Position | None:
    """The position that the player asks for, or None if they leave."""
    print(*position.asking, sep="\n", end="\n" * bool(position.asking))
    print(f"Moves: {' '.join(position.legal_moves)}")
    while True:
        try:
            typed = input("> ").strip()
        except (EOFError, UnicodeError):
            typed = "quit"
        match typed.lower():
            case "quit" | "exit":
                dice = f" --seed {luck}" * bool(position.family.luck)
                print(f'\nTo come back here: --moves "{" ".join(position.moves)}"{dice}')
                return None
            case "undo":
                return _undone(reading, position, people)
            case "rules":
                from .rule_lines import print_rules  # only now, so that play starts sooner

                print_rules(reading)
                for counts, _, chance in position.family.chances():
                    print(f"    A throw of {counts}: {chance}")
            case "why":
                from .rule_lines import explain

                explain(reading, position)
            case "hint":
                print(f"Try {position.suggest(agent)}.")
            case "" | "help" | "?":
                print(HELP)
            case _:
                try:
                    return _announced(position, typed)
                except LudarchiveError as error:
                    print(error)


def _undone(reading: Reading, position: Position, people: Sequence[str]) -> Position:
    for length in reversed(range(len(position.moves))):
        earlier = reading.start().play(*position.moves[:length])
        if earlier.mover in people and not earlier.throwing:
            if position.family.luck:
                print(f"Undo does not change how the {position.family.luck} will fall.")
            return earlier
    return position
