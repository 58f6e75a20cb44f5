"""The clauses that the terms of pieces stand for. At each moment they are tried in this order."""

from collections.abc import Iterator

from ...kernel.core.book import Moment as At
from ...wording import SEATS
from ..family import Shorthand as Clause
from ..family import expands
from ..patches import Values

Clauses = Iterator[Clause]
HUNTERS = {"first": "South", "second": "North"}
WINNING_LENGTHS = {"three-wins": 3, "four-wins": 4, "five-wins": 5}


@expands("place", slots=1)
def placing(terms: Values) -> Clauses:
    if terms.get("place") == "making-no-line":
        yield Clause(
            At.BARRING, ["the move is a placing", "target is in 1 lines of three"], ["forbid it"]
        )


@expands("first-move reply", slots=2)
def first_moves(terms: Values) -> Clauses:
    if "first-move" in terms:
        tests = ["the game has had 0 moves", "the move is not a listed opening"]
        yield Clause(At.CONSIDERING, tests, ["forbid it"], binds="first-move")
    if "reply" in terms:
        tests = ["the game has had 1 moves", "the move is not in a chain", "the move is a hop"]
        yield Clause(
            At.CONSIDERING,
            [*tests, "the move hops the piece last moved"],
            ["require it"],
            first_uses="reply",
        )


@expands("promotion chain-promotion chains", slots=3, on_board=True)
def chains_and_promotion(terms: Values) -> Clauses:
    hop, promotes = (
        "the move is a hop",
        ["target holds the player's man", "target is in own-promotion"],
    )
    match terms.get("chain-promotion"):
        case "ends-chain":
            yield Clause(At.LAP_ENDS, [hop, *promotes], ["skip the other rules"], "chain-promotion")
        case "goes-on":
            yield Clause(
                At.LAP_ENDS, [hop, *promotes], ["promote target"], "chain-promotion promotion"
            )
        case "only-at-rest":
            yield Clause(At.LAP_ENDS, [hop, *promotes], [], "chain-promotion")
    if chains := terms.get("chains"):
        yield Clause(
            At.LAP_ENDS,
            [hop],
            [f"{'may' if chains == 'optional' else 'must'} hop on"],
            binds="chains",
        )
    if "promotion" in terms:
        yield Clause(At.MOVE_ENDS, promotes, ["promote target"], "promotion")


@expands("line takes-from line-takes double-line", slots=4)
def lines_that_take(terms: Values) -> Clauses:
    if terms.get("line") != "three-takes":
        return
    binds, owed = "line takes-from line-takes", "a removal is owed"
    yield Clause(
        At.MOVE_ENDS,
        ["the piece makes at least 1 lines"],
        ["remove 1", "show lines of 3"],
        "line",
        binds,
    )
    second = ["remove 1"] * (terms["double-line"] == "takes-two")
    yield Clause(At.MOVE_ENDS, ["the piece makes at least 2 lines"], second, "double-line", binds)
    if terms["takes-from"] == "hand-first":
        yield Clause(
            At.MOVE_ENDS,
            [owed, "the opponent has at least 1 in hand"],
            ["pay from the hand"],
            "takes-from",
        )
    if terms["line-takes"] != "any":
        effect = (
            "forbid it" if terms["line-takes"] == "loose-only" else "allow it only as a last resort"
        )
        yield Clause(At.CHOOSING, [owed, "chosen is in 1 lines of three"], [effect])


@expands("line winning-lines line-through", slots=1, on_board=True)
def lines_that_win(terms: Values) -> Clauses:
    if length := WINNING_LENGTHS.get(terms.get("line", "")):
        region = "line-through" if "line-through" in terms else "the board"
        tests = [
            "the piece makes at least 1 lines",
            f"a line of {length} lies {terms.get('winning-lines', 'any')} through {region}",
        ]
        effects = [f"show lines of {length}", "the player wins by line"]
        yield Clause(At.MOVE_ENDS, tests, effects, "line winning-lines line-through")


@expands("capture-goal reduced-to hunter pen", slots=4, on_board=True)
def outright_wins(terms: Values) -> Clauses:
    for seat, other in (SEATS, SEATS[::-1]):
        if goal := terms.get("capture-goal"):
            tests = [f"{seat} has taken at least {goal}"]
            yield Clause(At.TURN_BEGINS, tests, [f"{seat} wins by enough-captures"], "capture-goal")
        if HUNTERS.get(terms.get("hunter", "")) != other:
            if few := terms.get("reduced-to"):
                tests = [f"{other} has at most {few} pieces"]
                yield Clause(At.TURN_BEGINS, tests, [f"{seat} wins by few-pieces"], "reduced-to")
        elif "pen" in terms:
            yield Clause(
                At.TURN_BEGINS, [f"{other} is shut in the pen"], [f"{seat} wins by confined"], "pen"
            )


@expands("end quiet-limit turn-limit", slots=6)
def endings(terms: Values) -> Clauses:
    def stop(why: str, term: str, *tests: str) -> Clause:
        return Clause(At.TURN_BEGINS, tests, [f"stop play for {why}"], term)

    yield from (stop("no-pieces", "end", f"{seat} has 0 pieces") for seat in SEATS)
    match terms["end"]:
        case "one-piece":
            yield from (stop("one-piece", "end", f"{seat} has 1 pieces") for seat in SEATS)
        case "one-hand-empty":
            yield from (stop("hand-empty", "end", f"{seat} has 0 in hand") for seat in SEATS)
        case "both-hands-empty":
            yield stop("hand-empty", "end", *(f"{seat} has 0 in hand" for seat in SEATS))
    if limit := terms.get("quiet-limit"):
        yield stop("no-captures", "quiet-limit", f"the game has had at least {limit} quiet moves")
    if limit := terms.get("turn-limit"):
        yield stop("turn-limit", "turn-limit", f"the game has had at least {limit} turns")


@expands("blocked hunter", slots=3)
def blocked(terms: Values) -> Clauses:
    loses, stop = ["the opponent wins by blocked"], ["stop play for blocked"]
    if terms["blocked"] in ("loses", "ends"):
        yield Clause(At.NO_MOVE, [], loses if terms["blocked"] == "loses" else stop, "blocked")
        return
    if terms["blocked"] == "hunter-loses":
        yield Clause(At.NO_MOVE, [f"the player is {HUNTERS[terms['hunter']]}"], loses, "blocked")
    yield Clause(At.NO_MOVE, ["the game has had at least 1 passes"], stop, "blocked")
    yield Clause(At.NO_MOVE, [], ["note it"], binds="blocked")


EXPANSIONS = (
    placing,
    first_moves,
    chains_and_promotion,
    lines_that_take,
    lines_that_win,
    outright_wins,
    endings,
    blocked,
)
