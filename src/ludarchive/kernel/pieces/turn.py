"""A turn in a game of pieces: making the move, and whatever it leads to."""

from ..core.log import Event, Log, report
from ..core.state import (
    NOWHERE,
    Kind,
    State,
    Termination,
    bind,
    kind_of,
    offer_pass,
    origin_of,
    target_of,
    use,
)
from .board import call_roll, is_king, man_of, put, remove, shift
from .ending import review_end, review_wins, rule_on_blocked, win
from .huffs import note_offenders
from .hunts import is_hunter
from .lines import list_removals, reward_lines
from .moves import flies, list_captures, list_moves
from .reach import on_king_line
from .table import EMPTY, KING, ChainPromotion, Chains, Line, PieceRules, Rule
from .winning_lines import wins_by_line


def play_pieces(rules: PieceRules, state: State, log: Log, move: int) -> None:
    kind, origin, target = kind_of(move), origin_of(move), target_of(move)
    state.quiet += 1
    state.passed = kind == Kind.PASS and state.chain == NOWHERE
    if state.ply == 1:
        state.first_piece = target
    if rules.huff and kind != Kind.REMOVE:
        state.offender_count = 0
        if kind in (Kind.STEP, Kind.PLACE):
            note_offenders(state, move)
    if kind == Kind.STEP:
        step(rules, state, log, origin, target)
    elif kind == Kind.PLACE:
        place(state, log, target)
    elif kind == Kind.HOP:
        hop(rules, state, log, origin, target)
        if chain_goes_on(rules, state, log, target):
            return
    elif kind == Kind.REMOVE:
        take(state, log, target)
        state.owed -= 1
    elif kind == Kind.HUFF:
        take(state, log, target)
    else:
        target = state.chain  # a pass may break off a chain, and its piece then comes to rest
    state.chain = NOWHERE
    if kind not in (Kind.REMOVE, Kind.HUFF) and target != NOWHERE:
        come_to_rest(rules, state, log, target)
    if state.result or removal_is_due(rules, state):
        return
    if kind != Kind.HUFF:  # whoever huffs then moves as usual
        state.mover = 1 - state.mover
        state.turns += rules.turn_limit > 0
    begin_turn(rules, state, log)


def come_to_rest(rules: PieceRules, state: State, log: Log, point: int) -> None:
    promote(rules, state, log, point)
    if rules.line == Line.THREE_TAKES:
        reward_lines(rules, state, log, point)
    elif rules.line and wins_by_line(rules, state, log, point):
        win(state, state.mover, Rule.LINE, Termination.LINE)


def place(state: State, log: Log, point: int) -> None:
    use(state, Rule.PLACE)
    state.hand[state.mover] -= 1
    put(state, point, man_of(state.mover))
    report(log, Event.ARRIVE, point, state.cells[point])


def step(rules: PieceRules, state: State, log: Log, origin: int, target: int) -> None:
    if rules.flying and flies(rules, state):
        use(state, Rule.FLYING)
    elif is_king(state.cells[origin]):
        use_king(rules, state, Rule.KING_MOVE, origin, target)
    else:
        use(state, Rule.MOVE)
        free = rules.hunter_directions and is_hunter(rules, state.mover)
        use(state, Rule.HUNTER_DIRECTIONS if free else Rule.DIRECTIONS)
    carry(state, log, origin, target)


def hop(rules: PieceRules, state: State, log: Log, origin: int, target: int) -> None:
    """Carry a piece along a line, and take whatever it passes over."""
    use(state, Rule.CAPTURE)
    if rules.hunter:
        use(state, Rule.HUNTER)
    if is_king(state.cells[origin]):
        use_king(rules, state, Rule.KING_CAPTURE, origin, target)
    else:
        use(state, Rule.CAPTURE_DIRECTIONS)
    carry(state, log, origin, target)
    point = rules.toward[origin][target]
    while point != target:
        if state.cells[point] != EMPTY:
            take(state, log, point)
        point = rules.toward[point][target]


def use_king(rules: PieceRules, state: State, power: int, origin: int, target: int) -> None:
    if on_king_line(rules, origin, target):
        use(state, power)
        use(state, Rule.KING_LINES)
    else:
        use(state, Rule.KING_ELSEWHERE)


def carry(state: State, log: Log, origin: int, target: int) -> None:
    shift(state, origin, target)
    report(log, Event.LEAVE, origin, state.cells[target])
    report(log, Event.ARRIVE, target, state.cells[target])


def take(state: State, log: Log, point: int) -> None:
    remove(state, point)
    state.taken[state.mover] += 1
    state.quiet = 0
    report(log, Event.TAKE, point, 1)


def promote(rules: PieceRules, state: State, log: Log, point: int) -> bool:
    """Make a king of a man that has arrived on a point of promotion."""
    if not rules.reach[state.cells[point]][point].promotes:
        return False
    use(state, Rule.PROMOTION)
    state.cells[point] |= KING
    report(log, Event.PROMOTE, point, state.cells[point])
    return True


def chain_goes_on(rules: PieceRules, state: State, log: Log, point: int) -> bool:
    """After a capture: whether the same piece can capture again. If so, list how."""
    if rules.chains == Chains.NONE:
        return False
    if rules.reach[state.cells[point]][point].promotes:
        use(state, Rule.CHAIN_PROMOTION)
        if rules.chain_promotion == ChainPromotion.ENDS_CHAIN:
            return False
        if rules.chain_promotion == ChainPromotion.GOES_ON:
            promote(rules, state, log, point)
    state.move_count = 0
    list_captures(rules, state, point)
    if state.move_count == 0:
        return False
    bind(state, Rule.CHAINS)
    state.chain = point
    if rules.chains == Chains.OPTIONAL:
        offer_pass(state)
    return True


def removal_is_due(rules: PieceRules, state: State) -> bool:
    """Whether the mover now removes a piece. A removal that cannot be made is lost."""
    if state.owed == 0:
        return False
    state.move_count = 0
    list_removals(rules, state)
    if state.move_count == 0:
        state.used |= state.binding
        state.owed = state.binding = 0
    return state.owed > 0


def begin_turn(rules: PieceRules, state: State, log: Log) -> None:
    if rules.capture_goal or rules.reduced_to or rules.pen[0]:
        review_wins(rules, state, log)
    if not state.result:
        review_end(rules, state)
    if not state.result:
        list_moves(rules, state)
        if state.move_count == 0:
            rule_on_blocked(rules, state)


def resume_pieces(rules: PieceRules, state: State, log: Log) -> None:
    """Make ready to play on from whatever stands on the board."""
    call_roll(rules, state)
    begin_turn(rules, state, log)
