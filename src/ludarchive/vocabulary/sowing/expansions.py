"""The clauses that the terms of sowing stand for. At each moment they are tried in this order."""

from collections.abc import Iterator

from ...kernel.core.book import Moment as At
from ..family import Shorthand as Clause
from ..family import expands
from ..patches import Values
from .words import NUMBERS

Clauses = Iterator[Clause]
END = "end the move"
ROWS = {"own": "is the player's", "opponent": "is the opponent's", "either": "is in play"}


@expands("opening opening-ends after-opening rows holes counters board", slots=4)
def opening(terms: Values) -> Clauses:
    if "opening" not in terms:
        return
    on, uses = "the opening is on", "opening opening-ends after-opening"
    ends = {
        "relay": ["last holds 1"],
        "next-empty": ["next is empty"],
        "next-disturbed": ["next is empty", "next does not hold as many as at the start"],
    }.get(terms.get("opening-ends", "relay"))
    if not ends:
        holes = len(terms["board"].sites) if "board" in terms else terms["rows"] * terms["holes"]
        ends = [f"the opening has had at least {holes // (terms['counters'] + 1)} laps"]
    again = ["move again"] * (terms["after-opening"] == "opener")
    yield Clause(At.ROUND_BEGINS, ["the round is 1"], ["begin the opening"])
    for end in ends:
        yield Clause(At.LAP_ENDS, [on, end], ["finish the opening", *again, END], uses)
    hole = "last" if terms["opening"] == "relay" else "next"
    yield Clause(At.LAP_ENDS, [on], [f"sow on from {hole}"], uses)


@expands("first-hole barred-holes least-sown direction", slots=6, on_board=True)
def holes_to_sow(terms: Values) -> Clauses:
    forbid = ["forbid it"]
    if "barred-holes" in terms:
        yield Clause(At.BARRING, ["origin is in barred-holes"], forbid)
    if "least-sown" in terms:
        yield Clause(At.BARRING, [f"origin holds at most {terms['least-sown'] - 1}"], forbid)
    if binding := " ".join(terms.keys() & {"barred-holes", "least-sown"}):
        yield Clause(At.CONSIDERING, [], ["note it"], binds=binding)
    if terms["direction"] == "outwards":
        for half, way in (("left", "anticlockwise"), ("right", "clockwise")):
            yield Clause(
                At.CONSIDERING, [f"origin is in {half}-half", f"the sowing is {way}"], forbid
            )
    if "first-hole" in terms:
        tests = ["the game has had 0 moves", "origin is not in first-hole"]
        yield Clause(At.CONSIDERING, tests, forbid, binds="first-hole")


@expands("feed", slots=2)
def feeding(terms: Values) -> Clauses:
    starving, feeds = "the opponent cannot sow", "afterwards the opponent can sow"
    match terms.get("feed"):
        case "if-possible":
            yield Clause(At.CONSIDERING, [starving, feeds], ["require it"], "feed")
        case "never-starve":
            yield Clause(At.CONSIDERING, [feeds], ["require it"], "feed")
        case "or-stop":
            yield Clause(
                At.CONSIDERING, [starving, f"afterwards {starving}"], ["forbid it"], "feed"
            )
            tests = ["the game has had at least 1 moves", "the player can sow", starving]
            yield Clause(At.NO_MOVE, tests, ["stop play for cannot-feed"], "feed")


@expands("singles singles-phase singles-taken", slots=9)
def singles(terms: Values) -> Clauses:
    if "singles" not in terms:
        return
    on, only_singles, phase = (
        "the singles phase is on",
        "the board holds only singles",
        terms["singles-phase"],
    )
    yield Clause(At.ROUND_BEGINS, [on], ["finish the singles phase"])
    for moment in (At.TURN_BEGINS, At.LAP_ENDS)[: 1 + (phase == "each-lap")]:
        finish = [] if phase == "lasting" else ["finish the singles phase"]
        yield Clause(moment, [on, f"not {only_singles}"], finish, "singles-phase")
        yield Clause(moment, [on, only_singles], [], "singles")
        tests = ["the opening is not on", f"not {on}", only_singles]
        yield Clause(moment, tests, ["begin the singles phase"], "singles")
    for hole in {"leaving": ["here"], "reaching": ["here", "next"]}.get(terms["singles-taken"], []):
        bear_off = ["move all from the handful to own takings", "skip the other rules"]
        yield Clause(At.BEFORE_DROP, [on, f"{hole} is not the player's"], bear_off, "singles-taken")


@expands("last-in-store", slots=1)
def last_in_store(terms: Values) -> Clauses:
    if "last-in-store" in terms:
        again = ["move again"] * (terms["last-in-store"] == "moves-again")
        yield Clause(
            At.LAP_ENDS, ["the lap has ended in the store"], [*again, END], "last-in-store"
        )


@expands("owning owning-count owning-row", slots=2)
def owning(terms: Values) -> Clauses:
    yield Clause(At.LAP_ENDS, ["last is not in play"], [END])
    if "owning" not in terms:
        return
    holds, uses = f"holds {NUMBERS.write(terms['owning-count'])}", "owning owning-count owning-row"
    if terms["owning"] == "last-hole":
        yield Clause(
            At.LAP_ENDS,
            [f"last {ROWS[terms['owning-row']]}", f"last {holds}"],
            ["own last", END],
            uses,
        )
    else:
        pair = ["move 1 from opposite to last", "own last"] * (terms["owning"] == "facing-pair")
        tests = ["last holds 1", "last is the player's", "opposite is in play", f"opposite {holds}"]
        yield Clause(At.LAP_ENDS, tests, [*pair, "own opposite", END], uses)


@expands(
    "capture-count count-hole count-row count-chain count-also after-count grand-slam", slots=4
)
def capture_by_count(terms: Values) -> Clauses:
    if "capture-count" not in terms:
        return

    def counts(hole: str) -> list[str]:
        return [
            f"{hole} {ROWS[terms['count-row']]}",
            f"{hole} holds {NUMBERS.write(terms['capture-count'])}",
        ]

    hole = taken = terms["count-hole"]
    backwards = (terms.get("count-chain") == "backwards") != (
        hole == "opposite"
    )  # rows run opposite ways
    if "count-chain" in terms:
        taken = f"{'run-behind' if backwards else 'run-ahead'} of {hole}"
    if "grand-slam" in terms:
        yield Clause(
            At.LAP_ENDS,
            [*counts(hole), f"{taken} holds all that the opponent has"],
            [END],
            "grand-slam",
        )
    if "count-chain" in terms:
        second = f"{'previous' if backwards else 'next'} of {hole}"
        yield Clause(At.LAP_ENDS, [*counts(hole), *counts(second)], [], "count-chain")
    also = "count-also" * ("count-also" in terms)
    takes = [*[f"take opposite of {taken}"] * bool(also), f"take {taken}"]
    uses = "capture-count count-hole count-row"
    if "after-count" in terms:
        tests, effects = [*counts(hole), "next is occupied"], [*takes, "sow on from next"]
        yield Clause(At.LAP_ENDS, tests, effects, f"{uses} after-count", first_uses=also)
    yield Clause(At.LAP_ENDS, counts(hole), [*takes, END], uses, first_uses=also)


@expands("capture-count while-sowing", slots=1)
def capture_while_sowing(terms: Values) -> Clauses:
    if taker := terms.get("while-sowing"):
        row = ROWS.get(taker.removesuffix("-row"), ROWS["either"])
        number = NUMBERS.write(terms["capture-count"])
        tests = [
            "the opening is not on",
            "the handful holds at least 1",
            f"here {row}",
            f"here holds {number}",
        ]
        effect = "give here to its holder" if taker == "row-owner" else "take here"
        yield Clause(At.AFTER_DROP, tests, [effect], "while-sowing")


@expands("relay empty-row", slots=3)
def relay(terms: Values) -> Clauses:
    if "relay" not in terms:
        return
    hole = "last" if terms["relay"] == "occupied" else "next"
    tests = ["last holds at least 2"] * (terms["relay"] != "next-hole")
    tests += ["next is in play", "next is occupied"] * (hole == "next")
    for seat in ("South", "North") if terms["empty-row"] == "ends-at-once" else ():
        yield Clause(At.LAP_ENDS, [*tests, f"{seat} has 0 on the board"], [END])
    yield Clause(At.LAP_ENDS, tests, [f"sow on from {hole}"], "relay")


@expands("capture singles singles-capture singles-taken", slots=4)
def capture_from_an_empty_hole(terms: Values) -> Clauses:
    on, rests = "the singles phase is on", terms.get("singles-taken") == "resting"
    resting = [on, "last holds 1", "next is not the player's"]
    if capture := terms.get("capture"):
        victim = "next" if capture == "next-hole" else "opposite"
        tests = ["last holds 1", f"{victim} is occupied", f"{victim} is in play"]
        tests += ["last is the player's"] * (capture in ("opposite", "opposite-and-last"))
        takes = [f"take {victim}", *["take last"] * (capture == "opposite-and-last")]
        if "singles" in terms:
            yield Clause(At.LAP_ENDS, [on, *tests], [], "singles-capture")
        if terms.get("singles-capture") == "stops":
            tests.append(f"not {on}")
        elif rests and capture != "opposite-and-last":
            yield Clause(
                At.LAP_ENDS, [*tests, *resting], [*takes, "take last", END], "capture singles-taken"
            )
        yield Clause(At.LAP_ENDS, tests, [*takes, END], "capture")
    if rests:
        yield Clause(At.LAP_ENDS, resting, ["take last", END], "singles-taken")


@expands("gap-capture gap-chain", slots=2)
def capture_at_a_gap(terms: Values) -> Clauses:
    if not (capture := terms.get("gap-capture")):
        return
    victim = {"opposite-gap": "opposite of next", "opposite-last": "opposite"}.get(
        capture, "next of next"
    )
    tests = ["next is empty", f"{victim} is in play", f"{victim} is occupied"]
    tests += ["last is the player's"] * (capture == "opposite-last")
    takes = [f"take {victim}", *[f"take opposite of {victim}"] * (capture == "beyond-and-opposite")]
    onward = [f"go on to {victim}"] * ("gap-chain" in terms)
    yield Clause(At.LAP_ENDS, tests, [*takes, *onward], "gap-capture")
    if onward:
        yield Clause(At.LAP_ENDS, tests, [*takes, *onward, "repeat"], "gap-chain")


@expands("majority last-counters", slots=2, on_board=True)
def early_endings(terms: Values) -> Clauses:
    if "majority" in terms:
        yield Clause(
            At.TURN_BEGINS, ["either player has a majority"], ["stop play for majority"], "majority"
        )
    if few := terms.get("last-counters"):
        effects = ["give the board to the last to capture", "stop play for few-counters"]
        yield Clause(
            At.TURN_BEGINS, [f"the board has 1 to {few} in play"], effects, "last-counters"
        )


@expands("empty-row", slots=4)
def empty_row(terms: Values) -> Clauses:
    stop, mover, other = (
        ["stop play for empty-row"],
        "the player cannot sow",
        "the opponent cannot sow",
    )
    cases = {"ends-on-turn": [[mover]], "passes": [[mover, other]]}
    for tests in cases.get(terms["empty-row"], [[mover], [other]]):
        yield Clause(At.TURN_BEGINS, tests, stop, "empty-row")
    stuck = "at least 2 passes" if terms["empty-row"] == "passes" else "at least 1 moves"
    yield Clause(At.NO_MOVE, [f"the game has had {stuck}"], ["stop play for blocked"], "empty-row")
    yield Clause(At.NO_MOVE, [], ["note it"], binds="empty-row")


@expands("quiet-limit repetition", slots=2)
def limits(terms: Values) -> Clauses:
    if limit := terms.get("quiet-limit"):
        tests = [f"the game has had at least {limit} quiet moves"]
        yield Clause(At.TURN_BEGINS, tests, ["stop play for no-captures"], "quiet-limit")
    if "repetition" in terms:
        tests = ["the position has stood at least 1 times before"]
        yield Clause(At.TURN_BEGINS, tests, ["stop play for repetition"], "repetition")


@expands("leftovers", slots=1, on_board=True)
def leftovers(terms: Values) -> Clauses:
    takers = {
        "owner": "its holder",
        "last-mover": "the last to sow",
        "last-capturer": "the last to capture",
    }
    if "leftovers" in terms:
        effects = [
            f"give the board to {taker}" for taker in filter(None, [takers.get(terms["leftovers"])])
        ]
        yield Clause(At.ROUND_ENDS, ["the board has at least 1 in play"], effects, "leftovers")


EXPANSIONS = (
    opening,
    holes_to_sow,
    feeding,
    singles,
    last_in_store,
    owning,
    capture_by_count,
    capture_while_sowing,
    relay,
    capture_from_an_empty_hole,
    capture_at_a_gap,
    early_endings,
    empty_row,
    limits,
    leftovers,
)
