from ..study.matches import MAX_MOVES, Match, parse_agents, simulate
from . import options as o
from .output import print_json, print_table, progress_bar


def command(
    game: o.GameName,
    reading: o.ReadingName = None,
    answer: o.Answers = None,
    games: o.Games = 1000,
    seed: o.Seed = 0,
    agents: o.Agents = "random,random",
    max_moves: o.MaxMoves = MAX_MOVES,
    jobs: o.Jobs = None,
    as_json: o.AsJson = False,
    archive: o.ArchiveDir = None,
) -> None:
    """Have the computer play many games under one reading."""
    chosen = o.chosen_reading(archive, game, reading, answer)
    match = Match(parse_agents(agents), games, seed, max_moves)
    with progress_bar("Playing") as progress:
        tally = simulate(chosen.rules, match, jobs, progress)
    players = ",".join(map(str, match.agents))
    if as_json:
        print_json({
            **tally.as_json(),
            "seed": seed,
            "agents": players,
            "max_moves": max_moves,
            "rules": chosen.digest,
            "not_modelled": chosen.not_modelled,
        })
        return
    results = {
        "South wins (first player)": tally.first_wins,
        "North wins": tally.second_wins,
        "Draw": tally.draws,
        "Unfinished": tally.unfinished,
    }
    rows = [(result, f"{number:,}", f"{number / games:.1%}") for result, number in results.items()]
    print_table(
        ("Result", "Games", "Share"), rows, f"{chosen.game.name}, {chosen}: {players}, seed {seed}"
    )
    print(f"A game has {tally.mean_moves:.1f} moves on average.")
