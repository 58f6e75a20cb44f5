"""The search for a short game after which two sets of rules part.

They part where they give the turn to different players, allow different moves or give different
results. Both must be played on the same holes or points.
"""

from typing import Annotated

from .agents.desk import MAX_DEPTH, Desk, random_move
from .core.chance import below, reseed
from .core.state import Kind, State, kind_of
from .core.struct import Struct, struct
from .game import Table, play, play_into, start

MAX_LINE = 1000
NOT_FOUND = MAX_LINE + 1


@struct
class Search(Struct):
    seed: int
    budget: int  # steps for each of the two stages
    length: int  # of the shortest parting game found, or NOT_FOUND
    line: Annotated[list[int], MAX_LINE]
    cleared: int  # no game of fewer moves than this parts them
    exhausted: int  # whether every possible game was tried
    samples: int  # random games tried
    trial: Annotated[list[int], MAX_LINE]
    twins: Annotated[list[State], MAX_DEPTH + 1]  # under the other rules, beside the desk's frames


def find_parting(one: Table, other: Table, desk: Desk, search: Search) -> None:
    """Try every game of each length in turn. When the budget runs out, sample longer ones."""
    search.length = NOT_FOUND
    search.cleared = search.exhausted = search.samples = 0
    desk.steps = search.budget
    while search.cleared < MAX_DEPTH and try_every_game(one, other, desk, search):
        search.cleared += 1
        if search.exhausted:
            return
    reseed(desk.dice, search.seed, 0)
    desk.steps = search.budget
    while desk.steps > 0 and search.length > search.cleared:
        try_random_game(one, other, desk, search)


def parted(one: State, other: State) -> bool:
    if one.result or other.result:
        return one.result != other.result
    if one.mover != other.mover or one.move_count != other.move_count:
        return True
    for index in range(one.move_count):
        move = one.moves[index]
        if move != other.moves[index] and not is_legal(other, move):
            return True
    return False


def is_legal(state: State, move: int) -> bool:
    index = 0
    while index < state.move_count and state.moves[index] != move:
        index += 1
    return index < state.move_count


def try_every_game(one: Table, other: Table, desk: Desk, search: Search) -> bool:
    """Whether all games of `search.cleared` moves were tried, and none of them parts the rules."""
    start(one, desk.frames[0].state, desk.log)
    start(other, search.twins[0], desk.log)
    desk.frames[0].tried = 0
    any_goes_on = False
    level = 0
    while level >= 0:
        frame = desk.frames[level]
        if level == search.cleared:
            if parted(frame.state, search.twins[level]):
                keep(search, level)
                return False
            any_goes_on |= frame.state.move_count > 0
            level -= 1
        elif frame.tried == frame.state.move_count:
            level -= 1
        elif desk.steps <= 0:
            return False
        else:
            move = search.trial[level] = frame.state.moves[frame.tried]
            frame.tried += 1
            play_into(one, frame.state, desk.frames[level + 1].state, desk.log, move)
            play_into(other, search.twins[level], search.twins[level + 1], desk.log, move)
            desk.steps -= 1
            level += 1
            desk.frames[level].tried = 0
    search.exhausted = not any_goes_on
    return True


def try_random_game(one: Table, other: Table, desk: Desk, search: Search) -> None:
    """Play one game, afresh or as a variation on the best so far, and keep it if it is no longer.

    A variation leaves out a few of the best game's moves and plays the rest where they are legal.
    """
    state, twin, dice = desk.frames[0].state, search.twins[0], desk.dice
    start(one, state, desk.log)
    start(other, twin, desk.log)
    search.samples += 1
    known = search.length if search.length != NOT_FOUND and below(dice, 16) > 0 else 0
    cut = below(dice, known)
    left_out = below(dice, 5)
    follows_after_cut = below(dice, 4) > 0
    greedy = below(dice, 2) == 0
    followed = 0
    for ply in range(min(search.length, MAX_LINE)):
        if state.result:
            break
        move = eager_move(state, desk) if greedy else random_move(state, dice)
        if ply == cut:
            followed += left_out if follows_after_cut else known
        if followed < known and is_legal(state, search.line[followed]) and (ply != cut or left_out):
            move = search.line[followed]
        followed += 1
        search.trial[ply] = move
        play(one, state, desk.log, move)
        play(other, twin, desk.log, move)
        if parted(state, twin):
            keep(search, ply + 1)
            break
    desk.steps -= state.ply + 1


def eager_move(state: State, desk: Desk) -> int:
    """A random move, but most often a capture where there is one: captures bring endings nearer."""
    move = random_move(state, desk.dice)
    for _ in range(8):
        if kind_of(move) != Kind.HOP:
            move = random_move(state, desk.dice)
    return move


def keep(search: Search, length: int) -> None:
    search.length = length
    for ply in range(length):
        search.line[ply] = search.trial[ply]
