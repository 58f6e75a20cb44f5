"""A game's claims, as `reconcile` prints them."""

from collections.abc import Iterable, Iterator

from rich.text import Text

from ..reconcile.claims import TriedClaim
from .output import coloured, console


def print_claims(claims: Iterable[TriedClaim]) -> None:
    for claim in claims:
        qualifier = claim.qualifier and f" {claim.qualifier}"
        surprise = " This is not what the editor expected." if claim.is_surprise else ""
        line = Text.assemble(coloured(claim.result), f"{qualifier}  {claim.entry.says}{surprise}")
        console().print(line, soft_wrap=True)
        for detail in filter(None, (*_details(claim), claim.omissions)):
            print(f"       {detail}")
    print()


def _details(claim: TriedClaim) -> Iterator[str]:
    if not (trial := claim.telling) or trial.result.untried:
        yield claim.found
    elif claim.entry.is_at_large:
        yield from (trial.result.asked, claim.found, *map(str, trial.result.methods))
        game = f" The game found: {' '.join(trial.moves)}" if trial.moves else ""
        yield f"The reading: {trial.reading}.{game}"
    elif not claim.holds:
        yield from (claim.happened, *str(trial.position).splitlines())
