"""Trying a claim under each set of answers that it names."""

from ...errors import LudarchiveError
from ...games.claimfile import Claim
from ...games.game import Game, Reading
from .examples import compared, played, slip_in
from .judging import judged
from .trials import Result, Trial, TriedClaim


def try_claim(game: Game, name: str, claim: Claim) -> TriedClaim:
    cases = _cases(game, claim)
    if claim.not_modelled:
        return TriedClaim(name, claim, obstacle=f"It is not modelled. {claim.not_modelled}")
    trials = tuple(Trial(*case, _result(claim, case[1])) for case in cases)
    slip = slip_in(claim, trials)
    return TriedClaim(name, claim, trials, slip, bool(slip))


def _cases(game: Game, claim: Claim) -> list[tuple[str, Reading, bool]]:
    """Each answer to try, with its reading, and whether the claim should come true there."""
    if not claim.each:
        return [("", game.reading(claim.reading, **claim.answers), True)]
    ((asked, answers),) = claim.each.items()
    question = game.question(asked)
    tried = question.among(answers)
    only = question.among(claim.only) if claim.only else tried
    if not tried or not set(only) <= set(tried):
        raise LudarchiveError("“each” must name some answers, and “only” must be among them.")
    return [
        (each, game.reading(claim.reading, **{**claim.answers, asked: each}), each in only)
        for each in dict.fromkeys(tried)
    ]


def _result(claim: Claim, reading: Reading) -> Result:
    line, refusal = played(claim, reading)
    if refusal:
        return Result(None if claim.is_at_large else False, refusal, lambda: line[-1], refused=True)
    return compared(claim.expect, line) if claim.expect else judged(claim, reading, line[-1])
