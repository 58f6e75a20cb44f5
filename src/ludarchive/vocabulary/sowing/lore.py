"""What is always so in a sowing game, given its terms and what its clauses can do."""

from collections.abc import Iterator

from ...kernel.core.book import Act
from ...kernel.core.book import Moment as At
from ...kernel.core.state import Base, Count
from ...kernel.sowing.table import MAX_COUNT, Holder, HoleAct, HoleCheck, Manner, Pile, Step
from ..clauses.asking import BASE, NO, STEP, Gauge, Subject, among, between, in_range
from ..clauses.facts import (
    AFTERWARDS,
    CONTENT,
    SITE,
    SORT,
    Fact,
    Lore,
    Rule,
    Setting,
    at_most,
    count,
    in_hand,
    never,
    no_turns_yet,
    nothing_taken,
)

CARRYING = (HoleAct.CARRY, HoleAct.SEIZE)
DROPPING = (At.BEFORE_DROP, At.AFTER_DROP)
MOVING = (At.MOVE_BEGINS, *DROPPING, At.LAP_ENDS, At.MOVE_ENDS)
OCCUPIED = between(1)


def _facts(game: Setting) -> Iterator[Fact]:
    for facts in (_counters, _holes, _starting_hole, _laps, _moments):
        yield from facts(game)


def _counters(game: Setting) -> Iterator[Fact]:
    terms = game.terms
    total = terms.get("counters", 0) * len(game.board.sites) + sum(game.hands)
    total += sum(map(sum, terms.get("start", ())))
    cause = f"the game has only {total} counters"
    for which in (Count.TAKEN, Count.HAND, Count.ON_BOARD):
        yield from (at_most(which + side, total, cause) for side in range(2))
    yield at_most(Count.HANDFUL, total, cause)
    yield Fact(Subject(HoleCheck.IN_PLAY), between(0, total), cause)
    if total <= MAX_COUNT:
        yield Fact(CONTENT, between(0, total), cause)
    targets = {deed["target"] for deed in game.deeds(*CARRYING)}
    if not targets & {Pile.OWN_HAND, Pile.OPPONENT_HAND} and not game.deeds(HoleAct.SOW_TOGETHER):
        yield from in_hand(game.hands)
    if Pile.HANDFUL not in targets:
        moments = At.MOVE_BEGINS, At.LAP_ENDS, At.MOVE_ENDS
        yield at_most(Count.HANDFUL, 0, "no counter is lifted at this moment", moments)
    if not game.deeds(*CARRYING, at=(*MOVING, At.INSTEAD)):
        yield at_most(Count.CAPTURES, 0, "no move captures", (*MOVING, AFTERWARDS))
    early = [each for each in At if each != At.ROUND_ENDS]
    if not (terms.keys() & {"stores", "rounds"} or game.deeds(*CARRYING, at=early)):
        facts = nothing_taken("nothing is taken before play stops")
        yield from (fact._replace(at=(*early, AFTERWARDS)) for fact in facts)


def _holes(game: Setting) -> Iterator[Fact]:
    board, holders = game.board, {deed["amount"] for deed in game.deeds(HoleAct.HAND_OVER)}
    if Holder.OWNED_BY_SOUTH not in holders:
        yield Fact(SORT, ~(3 << Holder.OWNED_BY_SOUTH), "nothing makes a hole owned")
    if Holder.CLOSED not in holders and game.terms.get("rounds") != "close-holes":
        yield Fact(SORT, ~(3 << Holder.CLOSED), "nothing closes a hole")
    if not board.nobody:
        yield Fact(SORT, ~(3 << Holder.NOBODY), "every hole is somebody's")
    if not any(map(board.behind, board.sites)):
        for step in (Step.BEHIND, Step.IN_FRONT):
            yield Fact(Subject(STEP, step), NO, "no hole lies behind another of its side")
    if not holders & {Holder.SOUTH, Holder.NORTH} and "win" not in game.terms.get("rounds", ""):
        sides = [game.sites(board.sides[game.side ^ holder]) for holder in range(2)]
        yield Fact(SITE, sides[0], "a move begins on the player's side", place=Base.ORIGIN)
        for holder, side in enumerate(sides):
            cause = f"the {('player', 'opponent')[holder]}'s holes never change sides"
            yield Fact(SITE, side, cause, place=Base.LAST, given=(SORT, Base.LAST, 1 << holder))


def _starting_hole(game: Setting) -> Iterator[Fact]:
    moments, changing = (At.CONSIDERING, At.MOVE_BEGINS), (*CARRYING, HoleAct.HAND_OVER)
    for base in (Base.LAST, Base.ORIGIN):
        cause = "a move begins from an occupied hole of the player's"
        yield Fact(CONTENT, OCCUPIED, cause, moments, base, changing)
        yield Fact(SORT, 1 << Holder.SOUTH, cause, moments, base, changing)
    way = game.terms["direction"]
    turns = any(deed["target"] == Count.WAY for deed in game.deeds(Act.SET))
    if way.endswith("clockwise") and not (turns or game.deeds(HoleAct.REVERSE, HoleAct.CHOOSE_WAY)):
        moments_of_moves = (*MOVING, At.CONSIDERING, AFTERWARDS)
        ways = among([way == "clockwise"])
        yield Fact(count(Count.WAY), ways, f"all sowing is {way}", moments_of_moves)


def _laps(game: Setting) -> Iterator[Fact]:
    laps, emptying = count(Count.LAPS), (*CARRYING, HoleAct.TURN_TO)
    yield Fact(laps, between(1), "the present lap is counted", (*DROPPING, At.LAP_ENDS))
    yield at_most(Count.LAPS, 0, "no lap has begun yet", [At.MOVE_BEGINS])
    if not game.deeds(HoleAct.SOW_ON, at=[At.LAP_ENDS]):
        yield at_most(Count.LAPS, 1, "nothing sows on after a lap")
    cause = "the counter that has just been dropped lies there"
    yield Fact(CONTENT, OCCUPIED, cause, [At.AFTER_DROP], Base.LAST, emptying)
    undisturbed = not game.deeds(*CARRYING, at=(At.MOVE_BEGINS, *DROPPING))
    if undisturbed and not any(map(_may_sow_nothing, game.rules)):
        yield Fact(CONTENT, OCCUPIED, cause, [At.LAP_ENDS], Base.LAST, emptying)
    in_store = count(Count.IN_STORE), None, 1 << 1
    cause = "a lap that ends in the store has no last hole"
    yield Fact(Subject(BASE, Base.LAST), NO, cause, [At.LAP_ENDS], None, emptying, in_store)


def _may_sow_nothing(rule: Rule) -> bool:
    return any(
        len(rule.deeds) > 1
        or deed["amount"] != Manner.LIFTING
        or rule.passing(0, CONTENT, deed["place"]) & ~OCCUPIED
        for deed in rule.deeds
        if deed["operation"] == HoleAct.SOW_ON
    )


def _moments(game: Setting) -> Iterator[Fact]:
    yield Fact(count(Count.ROUND), between(1), "the first round is round 1")
    if "rounds" not in game.terms:
        yield at_most(Count.ROUND, 1, "the game has only one round")
        yield from no_turns_yet()
    if not game.deeds(HoleAct.CHOOSE_HOLE):
        yield never(At.CHOOSING, cause := "no clause lets a player choose a hole")
        yield Fact(Subject(BASE, Base.CHOSEN), NO, cause)
    meddles = any(rule.own and rule.moment == At.TURN_BEGINS for rule in game.rules)
    if (ending := game.terms["empty-row"]) != "passes" and not (meddles or game.deeds(Act.FORBID)):
        yield never(At.NO_MOVE, f"“empty-row: {ending}” has stopped play by then")


LORE = Lore(_facts, {HoleCheck.IN_PLAY: Gauge(in_range)})
