"""The clauses that the terms of races stand for. At each moment they are tried in this order."""

from collections.abc import Iterator

from ...kernel.core.book import Moment as At
from ..family import Shorthand as Clause
from ..family import expands
from ..patches import Values
from .phrases import mask_of

Clauses = Iterator[Clause]
HITS = {"sends-back": "send back", "restarts": "restart", "captures": "take"}
BLOCK = "holds at least 2 opposing pieces"


def barring(term: str, *tests: str) -> Clause:
    return Clause(At.BARRING, tests, ["forbid it"], term)


@expands("first-throw doubles again-on", slots=4)
def further_throws(terms: Values) -> Clauses:
    double = "the throw is a double"
    if "first-throw" in terms:
        tests = [
            "the player is South",
            "the player has had 0 turns",
            "the throw is the first to count",
        ]
        effects = ["lose the throw", "throw again", "skip the other rules"]
        yield Clause(At.DICE_FALL, [*tests, double], effects, "first-throw")
    doubles = terms.get("doubles", "")
    if "twice" in doubles:
        yield Clause(At.DICE_FALL, [double], ["play the throw twice"], "doubles")
    if "again" in doubles:
        yield Clause(At.DICE_FALL, [double], ["throw again"], "doubles")
    if numbers := terms.get("again-on"):
        yield Clause(
            At.DICE_FALL,
            [f"the throw is among {mask_of(numbers)}", *[f"not {double}"] * ("again" in doubles)],
            ["throw again"],
            "again-on",
        )


@expands("enter-on enter-first", slots=2)
def entering(terms: Values) -> Clauses:
    entry = "the move is an entry"
    if numbers := terms.get("enter-on"):
        yield barring("enter-on", entry, f"not the move goes among {mask_of(numbers)}")
    match terms.get("enter-first"):
        case "always":
            yield barring("enter-first", "the player has at least 1 in hand", f"not {entry}")
        case "if-possible":
            yield Clause(At.CONSIDERING, [entry], ["require it"], "enter-first")


@expands("stacking safe on-safe", slots=3, on_board=True)
def crowding(terms: Values) -> Clauses:
    if stacking := terms.get("stacking"):
        unsafe = ["target is not in own-safe"] * (stacking == "where-safe")
        yield barring("stacking", "target holds at least 1 own pieces", *unsafe)
    if "safe" in terms:
        sharing = "on-safe" * (terms["on-safe"] == "shared")
        yield Clause(At.TAKING, ["victim is in opponent-safe"], ["spare it"], f"safe {sharing}")
        if not sharing:
            tests = "target is in opponent-safe", "target holds at least 1 opposing pieces"
            yield barring("safe on-safe", *tests)


@expands("blocks", slots=3)
def blocks(terms: Values) -> Clauses:
    if block := terms.get("blocks"):
        yield Clause(At.TAKING, [f"victim {BLOCK}"], ["spare it"], "blocks")
        if block != "shared":
            yield barring("blocks", f"target {BLOCK}")
        if block == "no-passing":
            yield barring("blocks", f"any of path {BLOCK}")


@expands("hit hit-by after-hit", slots=3)
def hits(terms: Values) -> Clauses:
    occupied = "target holds at least 1 opposing pieces"
    if terms.get("hit") == "barred":
        yield barring("hit", occupied)
    if not (verb := HITS.get(terms.get("hit", ""))):
        return
    if "passing" in terms["hit-by"]:
        yield Clause(At.LAP_ENDS, [], [f"{verb} path"], first_uses="hit hit-by")
    if "landing" in terms["hit-by"]:
        yield Clause(At.LAP_ENDS, [occupied], [f"{verb} target"], first_uses="hit hit-by")
    if reward := terms.get("after-hit"):
        effect = "throw again" if reward == "again" else "throw for each hit"
        yield Clause(At.LAP_ENDS, ["the move has hit at least 1"], [effect], "after-hit")


@expands("again-at", slots=1, on_board=True)
def rosettes(terms: Values) -> Clauses:
    if "again-at" in terms:
        yield Clause(At.LAP_ENDS, ["target is in own-again-at"], ["throw again"], "again-at")


@expands("home", slots=1, on_board=True)
def homecoming(terms: Values) -> Clauses:
    if "home" in terms:
        yield barring("home", "the move is an exit", "the player has not every piece in own-home")


@expands("finish goal", slots=2)
def leaving(terms: Values) -> Clauses:
    if terms["finish"] == "exact-or-rearmost":
        yield barring("finish", "the move is an overshoot", "the move is not from the rear")
    if (goal := terms["goal"]) in ("all-off", "first-off"):
        tests = ["the move is an exit", *["the player has 0 pieces"] * (goal == "all-off")]
        yield Clause(At.LAP_ENDS, tests, [f"the player wins by {goal}"], "goal")


EXPANSIONS = (further_throws, entering, crowding, blocks, hits, rosettes, homecoming, leaving)
