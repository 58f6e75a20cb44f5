"""A game's claims, as `reconcile` prints them."""

from collections.abc import Iterable

from rich.text import Text

from ..reconcile.claims import TriedClaim
from .output import coloured, console


def print_claims(claims: Iterable[TriedClaim]) -> None:
    for claim in claims:
        surprise = " This is not what the editor expected." if claim.is_surprise else ""
        line = Text.assemble(coloured(claim.result), f"  {claim.entry.says}{surprise}")
        console().print(line, soft_wrap=True)
        if not claim.holds:
            for line_of_text in (claim.happened, *str(claim.telling.position).splitlines()):
                print(f"       {line_of_text}")
    print()
