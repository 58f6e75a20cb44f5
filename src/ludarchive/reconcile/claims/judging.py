"""The logic of claims about play at large.

One game proves that something can happen. Only a search of every line proves that it cannot.
A share is decided when its interval lies to one side of a half, and then for its players alone.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from ...errors import LudarchiveError
from ...games.atlarge import Event
from ...games.claimfile import Claim
from ...games.game import Reading
from ...play.outcome import SIDES
from ...play.position import Position
from ...study.statistics import FEWEST
from ...wording import count
from .events import Fate, Watch, seat
from .search import Node, Search, is_met
from .simulation import Simulation
from .trials import Result

GLIMPSE = 100  # moves that a search tries, where games are simulated to their end as well
POSITIONS = 500  # and where the search is the chief means
THESE_PLAYERS = "This speaks of these players only, and people may play otherwise."


def judged(claim: Claim, reading: Reading, start: Position) -> Result:
    if claim.right_play or claim.favours:
        watch = Watch(Event(result=SIDES), reading)
    else:
        watch = Watch(getattr(claim, claim.kind), reading, claim.within)
        if watch.event.uses and not watch.terms and not claim.each:
            raise LudarchiveError(
                f"Under these rules “{watch.event.uses}” gives nothing that a move can be seen to use."
            )
    result = JUDGES[claim.kind](claim, watch, start)
    whence = ["from a position set up"] * bool(claim.start)
    whence += [f"after {' '.join(start.moves)}"] * bool(start.moves)
    begun = f"Play begins {', '.join(whence)}. " if whence else ""
    return replace(result, asked=begun + result.asked)


def _search(claim: Claim, watch: Watch, start: Position) -> Search:
    chief = claim.within or claim.can_force or claim.right_play
    return Search(watch, start, claim.positions or (POSITIONS if chief else GLIMPSE))


def _sought(claim: Claim, watch: Watch, start: Position, fate: Fate) -> Result:
    """Whether there is a game in which the event is met, or one in which it is missed."""
    search, games = _search(claim, watch, start), Simulation(claim, watch, start)

    def settle() -> bool | None:
        if fate == Fate.MET:
            return search.can_force("both", is_met)
        sure = search.can_force("neither", is_met)
        return None if sure is None else not sure

    done: list[Search | Simulation] = []
    for method in (search, games) if claim.within else (games, search):
        done.append(method)
        if method is games and (witness := games.play(until=fate)):
            return Result(True, "", witness, methods=tuple(done))
        if method is search and (found := search.run(settle)) is not None:
            lines = {
                Fate.MET: partial(search.line_to, "both", is_met),
                Fate.MISSED: partial(search.line_avoiding, is_met),
            }
            return Result(found, "", lines[fate] if found else None, methods=tuple(done))
    return Result(None, "", methods=tuple(done))


def _can(claim: Claim, watch: Watch, start: Position) -> Result:
    result = _sought(claim, watch, start, Fate.MET)
    found = {
        True: "Yes. One game proves it, and one was found.",
        False: "No. It happens in no line of play.",
        None: "No such game was found. That proves nothing, since not every line was searched.",
    }
    return replace(result, asked=f"Can it happen that {watch}?", found=found[result.came_true])


def _never(claim: Claim, watch: Watch, start: Position) -> Result:
    return _denied(_can(claim, watch, start))


def _always(claim: Claim, watch: Watch, start: Position) -> Result:
    result = _denied(_sought(claim, watch, start, Fate.MISSED))
    found = {
        True: "Yes. It happens in every line of play.",
        False: "No. A game was found that stops without it, or goes round for ever.",
        None: "No game without it was found. That proves nothing, since not every line was searched.",
    }
    asked = f"Does it happen in every game that {watch}?"
    return replace(result, asked=asked, found=found[result.came_true])


def _denied(result: Result) -> Result:
    return result if result.came_true is None else replace(result, came_true=not result.came_true)


def _can_force(claim: Claim, watch: Watch, start: Position) -> Result:
    search, side = _search(claim, watch, start), str(watch.event.by)
    forced = search.run(lambda: search.can_force(side, is_met))
    luck = start.family.luck
    found = {
        True: f"Yes, whatever the other player does{luck and f' and however the {luck} fall'}. "
        "The game shown is one such line.",
        False: f"No. The other player{luck and f' or the {luck}'} can prevent it.",
        None: "The search could not tell.",
    }
    witness = partial(search.line_to, side, is_met) if forced else None
    asked = f"Can {seat(side)} make sure that {watch}?"
    return Result(forced, found[forced], witness, asked, (search,))


def _right_play(claim: Claim, watch: Watch, start: Position) -> Result:
    if claim.right_play == "draw" and start.family.luck:
        raise LudarchiveError(
            f"With {start.family.luck}, that neither player can force a win is no draw."
        )
    search = _search(claim, watch, start)

    def is_won(side: str, node: Node) -> bool:
        return node.result == side

    def wins() -> dict[str, bool | None]:
        return {side: search.can_force(side, partial(is_won, side)) for side in SIDES}

    def settle() -> bool | None:
        forced = wins()
        if any(forced.values()):
            return bool(forced.get(str(claim.right_play)))
        if claim.right_play == "draw":
            return None if None in forced.values() else True
        return forced[str(claim.right_play)]

    came_true, forced = search.run(settle), wins()
    witness, found = None, "The search could not tell."
    if winner := next((side for side in SIDES if forced[side]), None):
        witness = partial(search.line_to, winner, partial(is_won, winner))
        found = f"{seat(winner)} can force a win. The game shown is one such line."
    elif None not in forced.values():
        found = "Neither player can force a win."
    elif came_true is False:
        found = f"{seat(str(claim.right_play))} cannot force a win."
    return Result(came_true, found, witness, "Who wins if neither makes a mistake?", (search,))


def _usually(claim: Claim, watch: Watch, start: Position) -> Result:
    games = Simulation(claim, watch, start)
    games.play()
    met = games.fates[Fate.MET]
    came_true = games.majority(met, games.fates[Fate.MISSED])
    found = f"It happened in {met:,} of {count(games.games, 'game')}: {_share(games, came_true)}"
    return Result(came_true, found, None, f"Does it happen in most games that {watch}?", (games,))


def _favours(claim: Claim, watch: Watch, start: Position) -> Result:
    games, side = Simulation(claim, watch, start), str(claim.favours)
    games.play()
    wins = games.results
    came_true = games.majority(wins[side], games.fates[Fate.MET] - wins[side])
    found = (
        f"South won {wins['first']:,} and North {wins['second']:,}, with {wins['draw']:,} drawn "
    )
    found += f"and {wins['unfinished']:,} unfinished. "
    if games.estimate:
        found += f"Of the {games.estimate.games:,} that count, {seat(side)} won {_share(games, came_true)}"
    asked = f"Does {seat(side)} win more games than the other player?"
    return Result(came_true, found.strip(), None, asked, (games,))


def _share(games: Simulation, came_true: bool | None) -> str:
    estimate = games.estimate
    assert estimate
    interval = f"95% interval {estimate.low:.1%} to {estimate.high:.1%}"
    if games.fates[Fate.UNKNOWN]:
        interval += ", allowing that each game left open might have gone either way"
    said = [f"{estimate.value:.1%} ({interval})."]
    if came_true is None:
        why = "So few games" if estimate.games < FEWEST else "An interval that includes a half"
        said.append(f"{why} can decide nothing.")
    return " ".join([*said, THESE_PLAYERS])


JUDGES: dict[str, Callable[[Claim, Watch, Position], Result]] = {
    "can": _can,
    "never": _never,
    "always": _always,
    "can_force": _can_force,
    "right_play": _right_play,
    "usually": _usually,
    "favours": _favours,
}
