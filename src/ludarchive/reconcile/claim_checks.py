"""A game's claims, tried, and what `check` says of them."""

from collections.abc import Iterator

from ..archive.documents import Key
from ..archive.problems import Problem
from ..errors import LudarchiveError
from ..games.game import Game
from .claims import UNDECIDED, TriedClaim, try_claim


def check_claims(game: Game) -> list[Problem]:
    claims, problems = try_claims(game)
    return problems + [problem for claim in claims for problem in _check_claim(game, claim)]


def try_claims(game: Game) -> tuple[list[TriedClaim], list[Problem]]:
    claims, problems = [], []
    for name, claim in game.file.claims.items():
        try:
            claims.append(try_claim(game, name, claim))
        except LudarchiveError as error:
            problems.append(game.document.problem(["claims", name], "bad-claim", str(error)))
    return claims, problems


def _check_claim(game: Game, claim: TriedClaim) -> Iterator[Problem]:
    keys: list[Key] = ["claims", claim.id]
    if claim.is_mistyped:
        message = f"The claim “{claim.id}” cannot be tried. {claim.obstacle}"
        yield game.document.problem(keys, "untried-claim", message)
    elif claim.result == UNDECIDED and "holds" in claim.entry.model_fields_set:
        message = f"The claim “{claim.id}” is undecided, though “holds” is given. {claim.happened}"
        yield game.document.problem(keys, "undecided-claim", message, "warning")
    elif claim.is_surprise:
        should = "hold" if claim.expected else "fail"
        message = f"The claim “{claim.id}” {claim.result}, and should {should}. {claim.happened}"
        yield game.document.problem(keys, "surprising-claim", message.strip())
