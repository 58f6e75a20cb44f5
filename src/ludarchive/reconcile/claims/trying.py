"""Trying a claim under each set of answers that it names."""

from dataclasses import replace

from ...errors import LudarchiveError
from ...games.claimfile import Claim
from ...games.following import has_defaults
from ...games.game import Game, Reading
from .examples import compared, mistyped, played, refused
from .gaps import Gaps
from .judging import judged
from .trials import Result, Trial, TriedClaim


def try_claim(game: Game, name: str, claim: Claim) -> TriedClaim:
    cases = _cases(game, claim)
    reading = game.reading(_reading_for(game, claim), **claim.answers)
    gaps = [Gaps(claim, each) for _, each, _ in cases]
    if claim.not_modelled:
        obstacle = f"It is not modelled. {claim.not_modelled}"
        return TriedClaim(name, claim, reading, obstacle=obstacle)
    trials = [_trial(claim, *case, each) for case, each in zip(cases, gaps, strict=True)]
    able = [trial for trial in trials if not trial.result.untried]
    if able and (slip := mistyped(claim, able)):
        return TriedClaim(name, claim, reading, tuple(able), slip, is_mistyped=True)
    trials = [_excused(trial, each.doubt) for trial, each in zip(trials, gaps, strict=True)]
    untried = [trial.result.found for trial in trials if trial.result.untried]
    if len(untried) == len(trials):
        return TriedClaim(name, claim, reading, obstacle=untried[0])
    if not untried and (slip := refused(claim, trials)):
        return TriedClaim(name, claim, reading, tuple(trials), slip, is_mistyped=True)
    return TriedClaim(name, claim, reading, tuple(trials))


def _reading_for(game: Game, claim: Claim) -> str:
    """Where witnesses choose the answers, a claim is tried under the rules of its own."""
    if claim.reading:
        return claim.reading
    witness = game.witnesses.of((*claim.stated, *claim.implied)[0])
    own = (
        name
        for name, entry in game.entries.items()
        if has_defaults(game.file, entry) and witness in game.follows(name)
    )
    return next(own, game.readings[0])


def _cases(game: Game, claim: Claim) -> list[tuple[str, Reading, bool]]:
    """Each answer to try, with its reading, and whether the claim should come true there."""
    name = _reading_for(game, claim)
    if not claim.each:
        return [("", game.reading(name, **claim.answers), True)]
    ((asked, answers),) = claim.each.items()
    question = game.question(asked)
    tried = question.among(answers)
    only = question.among(claim.only) if claim.only else tried
    if not tried or not set(only) <= set(tried):
        raise LudarchiveError("“each” must name some answers, and “only” must be among them.")
    return [
        (each, game.reading(name, **{**claim.answers, asked: each}), each in only)
        for each in dict.fromkeys(tried)
    ]


def _trial(claim: Claim, answer: str, reading: Reading, wanted: bool, gaps: Gaps) -> Trial:
    if gaps.obstacle:
        return Trial(answer, reading, wanted, Result(None, gaps.obstacle, untried=True))
    line, refusal = played(claim, reading)
    if refusal:
        result = Result(
            None if claim.is_at_large else False, refusal, lambda: line[-1], refused=True
        )
    else:
        result = compared(claim.expect, line) if claim.expect else judged(claim, reading, line[-1])
    return Trial(answer, reading, wanted, result)


def _excused(trial: Trial, doubt: str) -> Trial:
    if not (doubt and trial.goes_against):
        return trial
    why = f"{doubt} The rules that can be played do not bear it out, which is no fault of the text."
    return replace(trial, result=Result(None, why, untried=True))
