"""Moves as they are written: `C` sows, `c3` places, `c2-c3` moves, `c4xc2` captures, `xc3` removes.

Where the direction varies, `C-acw` sows anticlockwise and `C-cw` clockwise. `huff-c3` huffs. A choice
is a site, a number, `acw` or `cw`. `do-NAME` takes what a clause offers instead of a move.
`lot-south` is a lot that falls to South.
"""

from collections import Counter
from collections.abc import Iterable, Sequence

from ..kernel.core.moves import Kind, detail_of, kind_of, origin_of, target_of
from ..vocabulary.family import CLAUSE
from ..vocabulary.ruleset import Rules

FORMS = {
    Kind.PASS: "pass",
    Kind.SOW: "{target}",
    Kind.PLACE: "{target}",
    Kind.STEP: "{origin}-{target}",
    Kind.HOP: "{origin}x{target}",
    Kind.REMOVE: "x{target}",
    Kind.SOW_ANTICLOCKWISE: "{target}-acw",
    Kind.SOW_CLOCKWISE: "{target}-cw",
    Kind.HUFF: "huff-{target}",
    Kind.CHOOSE: "{target}",
    Kind.NUMBER: "{number}",
    Kind.ANTICLOCKWISE: "acw",
    Kind.CLOCKWISE: "cw",
    Kind.INSTEAD: "do-{clause}",
}
LOTS = "lot-south", "lot-north"
ROUND_A_RING = "{origin}x{via}x{target}"  # where two hops join the same points


def named(moves: Sequence[int], rules: Rules) -> dict[str, int]:
    names = [_filled(FORMS[Kind(kind_of(move))], move, rules) for move in moves]
    times = Counter(names)
    return {
        name if times[name] == 1 else _filled(ROUND_A_RING, move, rules): move
        for name, move in zip(names, moves, strict=True)
    }


def _filled(form: str, move: int, rules: Rules) -> str:
    sites, detail = rules.board.sites, detail_of(move)
    if kind_of(move) == Kind.INSTEAD:
        return form.format(clause=rules.slots.names["clause"][detail].removeprefix(CLAUSE))
    via = sites[detail] if kind_of(move) == Kind.HOP else ""
    return form.format(
        origin=sites[origin_of(move)], target=sites[target_of(move)], via=via, number=detail
    )


def conceivable(typed: str, rules: Rules) -> Iterable[str]:
    sites = [site for site in rules.board.sites if site.lower() in typed.lower()] or [""]
    others = {"number": typed if typed.isdecimal() else 1, "clause": typed.removeprefix("do-")}
    forms = [
        form
        for kind, form in FORMS.items()
        if kind != Kind.INSTEAD or others["clause"] in rules.clauses
    ]
    return (
        form.format(origin=origin, via=via, target=target, **others)
        for form in (*forms, ROUND_A_RING)
        for origin in sites
        for via in sites
        for target in sites
    )
