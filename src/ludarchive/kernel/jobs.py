"""The kernel's one entry point. A host writes into `Memory`, runs a job, and reads the answer."""

from enum import IntEnum
from typing import Annotated

from .agents.choose import choose
from .agents.workspace import Workspace
from .core.chance import MASK, cast, reseed
from .core.state import Count, State
from .core.struct import Struct, struct
from .game import Family, Table, empty_board, play, prepare, resume, start
from .matches import Match, Totals, play_match
from .parting import Search, find_parting
from .perft import Perft, count_sequences


class Job(IntEnum):
    PREPARE = 0  # the table whose number is given
    START = 1
    CLEAR = 2
    RESUME = 3
    PLAY = 4  # the move given
    CHOOSE = 5  # for the first agent of the match
    MATCH = 6
    PERFT = 7
    PART = 8
    THROW = 9  # the one that the match's seed holds in store for the mover's next


@struct
class Memory(Struct):
    tables: Annotated[list[Table], 2]  # the second is only for comparing
    state: State
    match: Match
    totals: Totals
    perft: Perft
    search: Search
    work: Workspace


def run(memory: Memory, job: int, given: int) -> int:
    table, state, work = memory.tables[0], memory.state, memory.work
    work.log.on = job == Job.PLAY
    work.log.count = work.log.spent[0] = work.log.spent[1] = 0
    if job == Job.PREPARE:
        prepare(memory.tables[given])
    elif job == Job.START:
        start(table, state, work.log)
    elif job == Job.CLEAR:
        empty_board(table, state)
    elif job == Job.RESUME:
        resume(table, state, work.log)
    elif job == Job.PLAY:
        play(table, state, work.log, given)
    elif job == Job.CHOOSE:
        reseed(work.generator, memory.match.seed, state.counts[Count.PLY])
        return choose(table, state, work, memory.match.methods[0], memory.match.budgets[0])
    elif job == Job.MATCH:
        play_match(table, state, work, memory.match, memory.totals)
    elif job == Job.PERFT:
        count_sequences(table, state, work, memory.perft)
    elif job == Job.PART:
        find_parting(table, memory.tables[1], work, memory.search)
    elif job == Job.THROW:
        nth = state.sowing.lots
        if table.family == Family.RACE:
            nth = 2 * state.race.casts[state.mover] + state.mover
        reseed(work.generator, memory.match.seed, MASK - nth)
        return table.odds.moves[cast(table.odds, work.generator)]
    return 0
