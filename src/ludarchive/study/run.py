"""Running a study, or finding one that is kept and still true."""

import contextlib
from collections import defaultdict
from collections.abc import Iterator

from ..errors import LudarchiveError
from ..games.game import Game
from . import keeping
from .matches import Batch, Match, Progress, play_batches
from .measures import Tallies
from .plan import Settings, plan
from .results import Study
from .tally import Tally


def run_study(
    game: Game,
    settings: Settings,
    jobs: int | None = None,
    scheduler: str | None = None,
    progress: Progress | None = None,
) -> Study:
    """Play each reading and each change of one answer, and keep the results in the archive.

    Nothing that is already kept is played again, nor what an interrupted study had finished.
    """
    matches, variants = settings.matches(), plan(game, settings)
    wanted = {variant.reading.digest: variant.reading.rules for variant in variants}
    known = {
        d: t for kept in keeping.read_kept(game) for d, t in kept.usable(game, settings).items()
    }
    missing = [rules for digest, rules in wanted.items() if digest not in known]
    distinct = list(dict.fromkeys(matches))
    sums: dict[tuple[str, Match], Tally] = defaultdict(Tally)
    played, total = 0, len(missing) * sum(match.games for match in distinct)

    def add(batch: Batch, tally: Tally) -> None:
        nonlocal played
        sums[batch.rules.digest, batch.match] += tally
        played += batch.games
        watch(0)

    def watch(under_way: int) -> None:
        if progress:
            progress(played + under_way, total)

    with keeping.journal(game) as (finished, note):

        def unplayed() -> Iterator[Batch]:
            for batch in (
                b for rules in missing for match in distinct for b in match.batches(rules)
            ):
                if earlier := finished.get(keeping.batch_key(batch)):
                    add(batch, earlier)
                else:
                    yield batch

        with contextlib.closing(play_batches(unplayed(), jobs, scheduler, watch)) as results:
            for batch, tally in results:
                note(batch, tally)
                add(batch, tally)
        tallies = {
            d: known.get(d) or Tallies(*(sums[d, match] for match in matches)) for d in wanted
        }
        keeping.keep(game, settings, tallies)
    return Study(game, settings, variants, tallies)


def kept_study(game: Game) -> Study | None:
    """A game's fullest kept study whose rules, and their version of play, have not changed."""
    for kept in keeping.read_kept(game):
        with contextlib.suppress(LudarchiveError):  # it names a reading that has gone
            variants, tallies = plan(game, kept.settings), kept.usable(game, kept.settings)
            if all(variant.reading.digest in tallies for variant in variants):
                return Study(game, kept.settings, variants, tallies)
    return None
