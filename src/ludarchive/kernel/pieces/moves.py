"""The moves that a player may choose from."""

from ..core.state import NOWHERE, Kind, State, bind, kind_of, move_of, offer, origin_of, target_of
from .board import belongs_to, may_enter
from .huffs import list_huffs
from .lines import would_make_line
from .table import EMPTY, Huff, KingCapture, Move, MustCapture, PieceRules, Place, Reply, Rule


def list_moves(rules: PieceRules, state: State) -> None:
    """Pieces in hand are placed first. After that a piece captures or moves."""
    state.move_count = 0
    placing = state.hand[state.mover] > 0
    may_move = not placing or rules.place == Place.OR_MOVE
    if may_move and rules.capture:
        for index in range(state.on_board[state.mover]):
            list_captures(rules, state, state.roster[state.mover][index])
    if not must_capture(rules, state):
        if placing:
            list_placements(rules, state)
        if may_move:
            list_plain_moves(rules, state)
    if rules.off_limits[0] or rules.off_limits[1]:
        bind(state, Rule.OFF_LIMITS)
    if state.ply == 0 and rules.first_move[0]:
        keep_first_moves(rules, state)
    if state.ply == 1 and rules.reply == Reply.CAPTURE:
        keep_replies(rules, state)
    if state.offender_count:
        if rules.huff == Huff.COMPULSORY:
            state.move_count = 0
        list_huffs(state)


def must_capture(rules: PieceRules, state: State) -> bool:
    """With the captures listed: whether the mover is held to one of them."""
    if rules.must_capture == MustCapture.ALWAYS and state.move_count > 0:
        bind(state, Rule.MUST_CAPTURE)
        return True
    return False


def list_placements(rules: PieceRules, state: State) -> None:
    side, any_point = state.mover, rules.place != Place.MAKING_NO_LINE
    for point in range(rules.points):
        allowed = is_open(rules, state, side, point)
        if not any_point and would_make_line(rules, state, point):
            allowed = False
        offer(state, move_of(Kind.PLACE, point, point), allowed)


def is_open(rules: PieceRules, state: State, side: int, point: int) -> bool:
    """Whether a side may put a piece on a point."""
    return (state.cells[point] == EMPTY) & may_enter(rules, side, point)


def flies(rules: PieceRules, state: State) -> bool:
    """Whether the mover's pieces may go to any empty point."""
    pieces = state.on_board[state.mover] + state.hand[state.mover]
    return rules.move == Move.FLY or pieces <= rules.flying


def list_plain_moves(rules: PieceRules, state: State) -> None:
    side = state.mover
    if flies(rules, state):
        for index in range(state.on_board[side]):
            list_flights(rules, state, side, state.roster[side][index])
    else:
        for index in range(state.on_board[side]):
            list_steps(rules, state, state.roster[side][index])


def list_flights(rules: PieceRules, state: State, side: int, origin: int) -> None:
    for point in range(rules.points):
        offer(state, move_of(Kind.STEP, origin, point), is_open(rules, state, side, point))


def list_steps(rules: PieceRules, state: State, origin: int) -> None:
    """A step goes to a neighbouring empty point; a slide, as far as the line is clear."""
    reach = rules.reach[state.cells[origin]][origin]
    for index in range(reach.step_count):
        step = reach.steps[index]
        offer(state, step, state.cells[target_of(step)] == EMPTY)
    for index in range(reach.slide_count):
        point = reach.slides[index]
        while point != NOWHERE and is_open(rules, state, state.mover, point):
            offer(state, move_of(Kind.STEP, origin, point), True)
            point = rules.beyond[origin][point]


def list_captures(rules: PieceRules, state: State, origin: int) -> None:
    """A hop passes over an opposing piece to the empty point just behind it."""
    reach = rules.reach[state.cells[origin]][origin]
    opponent = 1 - state.mover
    for index in range(reach.hop_count):
        hop = reach.hops[index]
        over_opponent = belongs_to(state.cells[reach.hopped[index]], opponent)
        offer(state, hop, over_opponent & (state.cells[target_of(hop)] == EMPTY))
    for index in range(reach.leap_count):
        list_long_captures(rules, state, origin, reach.leaps[index])


def list_long_captures(rules: PieceRules, state: State, origin: int, point: int) -> None:
    """Follow a line from a king, and offer each empty point that lies behind a victim."""
    victims = 0
    while point != NOWHERE and not belongs_to(state.cells[point], state.mover):
        if state.cells[point] != EMPTY:
            victims += 1
            if victims > 1 and rules.king_capture != KingCapture.SWEEP:
                return
        elif victims > 0:
            offer(state, move_of(Kind.HOP, origin, point), may_enter(rules, state.mover, point))
            if rules.king_capture == KingCapture.LONG_LANDING_BEHIND:
                return
        point = rules.beyond[origin][point]


def keep_first_moves(rules: PieceRules, state: State) -> None:
    """Of the moves listed, keep those with which the game may open."""
    bind(state, Rule.FIRST_MOVE)
    listed = state.move_count
    state.move_count = 0
    for index in range(listed):
        move = state.moves[index]
        offer(state, move, may_open(rules, move))


def may_open(rules: PieceRules, move: int) -> bool:
    origin, target = rules.spot_of[origin_of(move)], rules.spot_of[target_of(move)]
    index = 0
    while rules.first_move[index]:
        if rules.first_move[index] == origin and rules.first_move[index + 1] == target:
            return True
        index += 2
    return False


def keep_replies(rules: PieceRules, state: State) -> None:
    """Keep the moves that capture the piece first moved, if there are any."""
    listed = state.move_count
    kept = 0
    for index in range(listed):
        move = state.moves[index]
        hopped = rules.toward[origin_of(move)][target_of(move)]
        if kind_of(move) == Kind.HOP and hopped == state.first_piece:
            state.moves[kept] = move
            kept += 1
    if kept > 0:
        bind(state, Rule.REPLY)
        state.move_count = kept
