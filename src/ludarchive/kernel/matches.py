"""Whole games between agents, added up as they are played."""

from typing import Annotated

from .agents.choose import choose
from .agents.workspace import Workspace
from .core.chance import MASK, reseed
from .core.moves import names_sites, origin_of, target_of
from .core.speed import lowest_bit
from .core.state import MAX_SITES, Count, Result, State, Termination, finish
from .core.struct import Long, Struct, struct
from .game import Table, play, start

SCALE = 1000  # branching and coverage are kept in thousandths, so that sums are exact
RULE_BITS = 62
TERMINATIONS = 32


@struct
class Match(Struct):
    seed: int
    first_game: int
    games: int
    max_moves: int
    methods: Annotated[list[int], 2]
    budgets: Annotated[list[int], 2]


@struct
class Sums(Struct):
    total: Long
    squares: Long


@struct
class Totals(Struct):
    """Sums over games. Those of two batches add up to those of both."""

    results: Annotated[list[int], 5]
    terminations: Annotated[list[int], TERMINATIONS]
    rule_uses: Annotated[list[list[int]], 2, RULE_BITS]  # the games that used each term and clause
    moves: Sums
    branching: Sums
    coverage: Sums
    checksum: int  # of every move, to show that two hosts played the same games
    visited: Annotated[list[int], 2 * MAX_SITES]  # in the game being played; then a waste half


def play_match(table: Table, state: State, work: Workspace, match: Match, totals: Totals) -> None:
    for game in range(match.first_game, match.first_game + match.games):
        if work.log.stop:
            return
        reseed(work.generator, match.seed, game)
        start(table, state, work.log)
        play_game(table, state, work, match, totals)


def play_game(table: Table, state: State, work: Workspace, match: Match, totals: Totals) -> None:
    terms = clauses = choices = checksum = throws = 0
    while not state.result:
        if state.counts[Count.PLY] >= match.max_moves or work.log.stop:
            finish(state, Result.UNFINISHED, Termination.MOVE_LIMIT)
            break
        if state.throwing:
            throws += 1
        else:
            choices += state.move_count
        move = choose(table, state, work, match.methods[state.mover], match.budgets[state.mover])
        play(table, state, work.log, move)
        terms |= state.used[0]
        clauses |= state.used[1]
        waste = 0 if names_sites(move) else MAX_SITES
        totals.visited[waste + origin_of(move)] = totals.visited[waste + target_of(move)] = 1
        checksum = (checksum * 31 + move) & MASK

    totals.results[state.result] += 1
    totals.terminations[state.termination] += 1
    totals.checksum ^= checksum % 2147483647
    count_uses(totals.rule_uses[0], terms)
    count_uses(totals.rule_uses[1], clauses)
    visited = 0
    for site in range(table.sites):
        visited += totals.visited[site] * (site < table.on_board)
        totals.visited[site] = 0
    add(totals.moves, state.counts[Count.PLY])
    add(totals.branching, SCALE * choices // max(state.counts[Count.PLY] - throws, 1))
    add(totals.coverage, SCALE * visited // table.on_board)


def count_uses(uses: list[int], used: int) -> None:
    while used:
        uses[lowest_bit(used)] += 1
        used &= used - 1


def add(sums: Sums, value: int) -> None:
    sums.total += value
    sums.squares += value * value
