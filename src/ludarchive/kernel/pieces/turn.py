"""A turn in a game of pieces: making the move, and whatever it leads to."""

from ..core.agendas import wake_all
from ..core.book import Moment
from ..core.effects import bind_clause, wait_instead
from ..core.log import Log
from ..core.moves import Kind, kind_of, origin_of, target_of
from ..core.speed import apart, inlined
from ..core.state import (
    NOWHERE,
    Base,
    Count,
    Result,
    State,
    end_turn,
    finish,
    is_interrupted,
    most_captures,
    offer_pass,
    recall,
    stirred,
    use,
    win_for,
)
from .board import call_roll, capture, set_out
from .effects import resume_moment, run_moment
from .huffs import note_offenders
from .landing import land, list_chain
from .listing import list_moves, list_removals, narrow
from .table import GoingOn, PieceRules, Rule, Winner


@apart
def start_pieces(rules: PieceRules, state: State, log: Log) -> None:
    set_out(rules, state)
    call_roll(rules, state)
    wake_all(rules.book, state)
    for _ in range(2):
        run_moment(rules, state, log, Moment.ROUND_BEGINS)
        state.mover ^= 1
    begin_turn(rules, state, log)
    settle(rules, state)


@apart
def resume_pieces(rules: PieceRules, state: State, log: Log) -> None:
    """Make ready to play on from whatever stands on the board."""
    call_roll(rules, state)
    wake_all(rules.book, state)
    begin_turn(rules, state, log)
    settle(rules, state)


@apart
def play_pieces(rules: PieceRules, state: State, log: Log, move: int) -> None:
    moment = make_move(rules, state, log, move)
    if moment == Moment.LAP_ENDS and not is_interrupted(state):
        if state.pieces.going_on and chain_goes_on(rules, state, log):
            return
        state.pieces.made = state.pieces.looked_at
        run_moment(rules, state, log, Moment.MOVE_ENDS)
    if state.counts[Count.OWED] and not is_interrupted(state) and removal_is_due(rules, state, log):
        return
    if moment != Moment.TURN_BEGINS and not is_interrupted(state):
        run_moment(rules, state, log, Moment.TURN_ENDS)
        end_turn(state)
    begin_turn(rules, state, log)
    settle(rules, state)


@inlined
def make_move(rules: PieceRules, state: State, log: Log, move: int) -> int:
    """Gives the moment to which the move has brought the turn."""
    kind, pieces, in_chain = kind_of(move), state.pieces, state.pieces.in_chain
    forced_pass = kind == Kind.PASS and not in_chain | state.waiting
    state.counts[Count.PASSES] = (state.counts[Count.PASSES] + 1) * forced_pass
    state.counts[Count.QUIET] += 1
    pieces.in_chain = 0
    if rules.huff and kind != Kind.REMOVE and not state.waiting:
        pieces.offender_count = 0
        if kind in (Kind.STEP, Kind.PLACE):
            note_offenders(state, move)
    if Kind.PLACE <= kind <= Kind.HOP:
        land(rules, state, log, move)
        return Moment.LAP_ENDS
    if kind in (Kind.REMOVE, Kind.HUFF):  # whoever huffs then moves as usual
        capture(state, log, target_of(move))
        state.counts[Count.OWED] -= kind == Kind.REMOVE
        return Moment.MOVE_ENDS if kind == Kind.REMOVE else Moment.TURN_BEGINS
    if in_chain:  # a pass breaks it off
        pieces.going_on = 0
        return Moment.LAP_ENDS
    if not state.waiting:
        pieces.made = 0
        look_back(state)
        if forced_pass:
            return Moment.MOVE_ENDS
        wait_instead(rules.book, state, Moment.INSTEAD, move)
    return resume_moment(rules, state, log, move)


def look_back(state: State) -> None:
    """After moves have been considered, reckon from the one that was last made again."""
    made = state.pieces.looked_at = state.pieces.made
    state.places[Base.LAST] = target_of(made) if made else NOWHERE
    state.places[Base.ORIGIN] = origin_of(made) if kind_of(made) > Kind.PLACE else NOWHERE


def chain_goes_on(rules: PieceRules, state: State, log: Log) -> bool:
    """Whether the piece that has landed can go on. If so, list how."""
    victim = state.places[Base.VICTIM]
    list_chain(rules, state, log)
    if state.move_count:
        narrow(rules, state, log)
    look_back(state)
    state.places[Base.VICTIM] = victim
    if state.move_count == 0:
        state.used[1] |= state.binding[1]
        state.binding[0] = state.binding[1] = 0
        return False
    bind_clause(state, rules.book.clauses[state.pieces.chain_cause])
    state.pieces.in_chain = 1
    if state.pieces.going_on & GoingOn.IF_WANTED:
        offer_pass(state)
    return True


def removal_is_due(rules: PieceRules, state: State, log: Log) -> bool:
    """Whether the mover now removes a piece. A removal that cannot be made is lost."""
    list_removals(rules, state, log)
    if state.move_count == 0:
        for each in range(2):
            state.used[each] |= state.binding[each]
            state.binding[each] = state.counts[Count.OWED] = 0
    return state.move_count > 0


@inlined
def begin_turn(rules: PieceRules, state: State, log: Log) -> None:
    if is_interrupted(state):
        return
    state.counts[Count.CAPTURES] = state.counts[Count.LAPS] = 0
    if rules.book.remembers:
        fingerprint = 0
        for point in range(rules.sites):
            content = state.pieces.under[point] << 4 | state.cells[point]
            fingerprint = stirred(fingerprint, content << 8 | state.marks[point])
        recall(state, fingerprint, rules.book.tallies_end)
    run_moment(rules, state, log, Moment.TURN_BEGINS)
    if is_interrupted(state):
        return
    list_moves(rules, state, log)
    if state.move_count == 0 and not state.result:
        run_moment(rules, state, log, Moment.NO_MOVE)
        offer_pass(state)


@inlined
def settle(rules: PieceRules, state: State) -> None:
    """If play has stopped, give the result."""
    if state.result | state.stopping:
        if not state.result:
            use(state, Rule.WINNER)
        finish(state, winner(rules, state), state.stopping)


def winner(rules: PieceRules, state: State) -> int:
    if rules.winner == Winner.MOST_CAPTURES:
        return most_captures(state)
    for side in range(2):
        if rules.winner == Winner.CAPTURES_ALL and state.counts[Count.PIECES + 1 - side] == 0:
            return win_for(side)
    return Result.DRAW
