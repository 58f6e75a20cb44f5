"""The search for a short game after which two sets of rules part.

They part where they give the turn to different players, allow different moves, give a throw
different chances or give different results. Both must be played on the same holes or points.
"""

from typing import Annotated

from .agents.workspace import MAX_DEPTH, Workspace, random_move
from .core.chance import Odds, below, reseed
from .core.moves import Kind, kind_of
from .core.state import Count, State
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
    odds_differ: int
    samples: int  # random games tried
    trial: Annotated[list[int], MAX_LINE]
    twins: Annotated[list[State], MAX_DEPTH + 1]  # under the other rules, beside the work's frames


def find_parting(one: Table, other: Table, work: Workspace, search: Search) -> None:
    """Try every game of each length in turn. When the budget runs out, sample longer ones."""
    search.length = NOT_FOUND
    search.cleared = search.exhausted = search.samples = 0
    search.odds_differ = differ(one.odds, other.odds)
    work.steps = search.budget
    while search.cleared < MAX_DEPTH and try_every_game(one, other, work, search):
        search.cleared += 1
        if search.exhausted:
            return
    reseed(work.generator, search.seed, 0)
    work.steps = search.budget
    while work.steps > 0 and search.length > search.cleared and not work.log.stop:
        try_random_game(one, other, work, search)


def differ(one: Odds, other: Odds) -> bool:
    found = False
    for index in range(one.count):
        found |= one.chances[index] != other.chances[index]
    return found


def parted(search: Search, one: State, other: State) -> bool:
    if one.result or other.result:
        return one.result != other.result
    if (
        one.mover != other.mover
        or one.move_count != other.move_count
        or one.throwing & search.odds_differ
    ):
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


def try_every_game(one: Table, other: Table, work: Workspace, search: Search) -> bool:
    """Whether all games of `search.cleared` moves were tried, and none of them parts the rules."""
    start(one, work.frames[0].state, work.log)
    start(other, search.twins[0], work.log)
    work.frames[0].tried = 0
    any_goes_on = False
    level = 0
    while level >= 0:
        frame = work.frames[level]
        if level == search.cleared:
            if parted(search, frame.state, search.twins[level]):
                keep(search, level)
                return False
            any_goes_on |= frame.state.move_count > 0
            level -= 1
        elif frame.tried == frame.state.move_count:
            level -= 1
        elif work.steps <= 0 or work.log.stop:
            return False
        else:
            move = search.trial[level] = frame.state.moves[frame.tried]
            frame.tried += 1
            play_into(one, frame.state, work.frames[level + 1].state, work.log, move)
            play_into(other, search.twins[level], search.twins[level + 1], work.log, move)
            work.steps -= 1
            level += 1
            work.frames[level].tried = 0
    search.exhausted = not any_goes_on
    return True


def try_random_game(one: Table, other: Table, work: Workspace, search: Search) -> None:
    """Play one game, afresh or as a variation on the best so far, and keep it if it is no longer.

    A variation leaves out a few of the best game's moves and plays the rest where they are legal.
    """
    state, twin, generator = work.frames[0].state, search.twins[0], work.generator
    start(one, state, work.log)
    start(other, twin, work.log)
    search.samples += 1
    known = search.length if search.length != NOT_FOUND and below(generator, 16) > 0 else 0
    cut = below(generator, known)
    left_out = below(generator, 5)
    follows_after_cut = below(generator, 4) > 0
    greedy = below(generator, 2) == 0
    followed = 0
    for ply in range(min(search.length, MAX_LINE)):
        if state.result:
            break
        move = eager_move(state, work) if greedy else random_move(state, generator)
        if ply == cut:
            followed += left_out if follows_after_cut else known
        if followed < known and is_legal(state, search.line[followed]) and (ply != cut or left_out):
            move = search.line[followed]
        followed += 1
        search.trial[ply] = move
        play(one, state, work.log, move)
        play(other, twin, work.log, move)
        if parted(search, state, twin):
            keep(search, ply + 1)
            break
    work.steps -= state.counts[Count.PLY] + 1


def eager_move(state: State, work: Workspace) -> int:
    """A random move, but most often a capture where there is one: captures bring endings nearer."""
    move = random_move(state, work.generator)
    for _ in range(8):
        if kind_of(move) != Kind.HOP:
            move = random_move(state, work.generator)
    return move


def keep(search: Search, length: int) -> None:
    search.length = length
    for ply in range(length):
        search.line[ply] = search.trial[ply]
