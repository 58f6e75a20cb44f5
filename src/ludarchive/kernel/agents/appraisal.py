"""Rough guesses at how far a side is ahead: about 100 for a piece. No rule depends on them."""

from ..core.state import Count, State
from ..game import Family, Table
from ..pieces.board import is_hunter, is_king
from ..pieces.table import EMPTY, MAX_NEIGHBOURS, PieceRules
from ..race.board import finishing_place, share_of
from ..race.numbers import total
from ..race.table import Goal, RaceRules, Tallied
from ..sowing.board import full, score
from ..sowing.table import Holder, SowingRules, Winner


def advantage(table: Table, state: State, side: int) -> int:
    if table.family == Family.SOWING:
        south = sowing_advantage(table.sowing, state)
    elif table.family == Family.PIECES:
        south = piece_advantage(table.pieces, state)
    else:
        south = race_standing(table.race, state, 0) - race_standing(table.race, state, 1)
    return south if side == 0 else -south


def sowing_advantage(rules: SowingRules, state: State) -> int:
    takings = score(state, 0) - score(state, 1)
    in_row = state.counts[Count.ON_BOARD] - state.counts[Count.ON_BOARD + 1]
    if rules.winner == Winner.LAST_WITH_COUNTERS:
        return 20 * in_row + 10 * takings
    if rules.rounds:  # takings that went back on the board are seen in the holes that they fill
        for hole in range(rules.sites):
            if state.sowing.holder[hole] < Holder.CLOSED:
                takings += full(rules, hole) * (1 - 2 * (state.sowing.holder[hole] & 1))
    return 40 * takings + 5 * in_row


def piece_advantage(rules: PieceRules, state: State) -> int:
    lead = 100 * (state.counts[Count.PIECES] - state.counts[Count.PIECES + 1])
    lead += 100 * state.counts[Count.OWED] * (1 - 2 * state.mover)
    for side in range(2 if rules.king_move or rules.hunter else 0):
        for index in range(state.counts[Count.ON_BOARD + side]):
            point = state.pieces.roster[side][index]
            worth = 30 * is_king(state.cells[point])
            if is_hunter(rules, side):
                worth += 5 * room_beside(rules, state, point)
            lead += worth * (1 - 2 * side)
    return lead


def room_beside(rules: PieceRules, state: State, point: int) -> int:
    """The empty points beside a hunter show how near a blockade is."""
    room = 0
    for edge in range(MAX_NEIGHBOURS * point, MAX_NEIGHBOURS * point + rules.edge_count[point]):
        room += state.cells[rules.leads_to[edge]] == EMPTY
    return room


def race_standing(rules: RaceRules, state: State, side: int) -> int:
    """A lead of three throws counts as a piece. The throws still to come in this turn count too."""
    pieces = 100 * state.counts[Count.TAKEN + side]
    if rules.goal > Goal.FIRST_OFF:
        return pieces
    track = rules.tracks[side]
    steps = state.counts[Tallied.OFF + side] * track.progress[finishing_place(rules, side)]
    for index in range(track.length):
        stop = track.stops[index]
        steps += share_of(state.race.standing[stop], side) * track.progress[stop]
    steps += rules.kept_throw * state.counts[Tallied.KEPT + side]
    hundredths = 100 * steps
    if side == state.mover:  # less the half throw by which the other player, being next, is ahead
        hundredths += 100 * total(state) + rules.stride * (2 * state.counts[Tallied.OWED] - 1) // 2
    return pieces + 33 * hundredths // rules.stride
