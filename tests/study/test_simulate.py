import pytest

from ludarchive import LudarchiveError, simulate

FOUNDING = ("andada", "felli", "fetach", "fettas")


@pytest.mark.parametrize("agent", ["alphabeta", "mcts"])
@pytest.mark.parametrize("game", FOUNDING)
def test_a_searching_agent_beats_random_play(founding, game, agent):
    reading = founding.game(game).reading("ludii")
    first, second = (
        simulate(reading, 25, agents=each, jobs=1)
        for each in (f"{agent},random", f"random,{agent}")
    )
    wins, losses = first.first_wins + second.second_wins, first.second_wins + second.first_wins
    assert wins + losses >= 45 and wins >= 0.9 * (wins + losses)


@pytest.mark.parametrize("agent", ["alphabeta", "mcts"])
def test_an_agent_takes_a_win_that_needs_a_chain(founding, kernel, agent):
    position = (
        founding.game("fetach").reading("summary", chains="optional").set_up("a1 e1", "b2 c4")
    )
    assert position.suggest(f"{agent}:1500") == "a1xc3"


def test_the_same_seed_gives_the_same_games_whatever_the_jobs(founding):
    reading = founding.game("felli").reading("ludii")
    tallies = [simulate(reading, 5000, seed=7, jobs=jobs) for jobs in (1, 2, 5)]
    assert tallies[0] == tallies[1] == tallies[2] != simulate(reading, 5000, seed=8)
    assert tallies[0].games == 5000


def test_a_game_at_the_move_limit_is_unfinished_and_no_draw(founding):
    tally = simulate(founding.game("fettas").reading("ludii"), 50, max_moves=10)
    assert (tally.unfinished, tally.draws, tally.mean_moves, tally.endings) == (
        50,
        0,
        10,
        {"move-limit": 50},
    )


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"agents": "mtcs"}, "Did you mean “mcts”"),
        ({"agents": "mcts:0"}, "budget"),
        ({"seed": 2**40}, "seed must be"),
    ],
)
def test_bad_settings(founding, given, message):
    with pytest.raises(LudarchiveError, match=message):
        simulate(founding.game("felli").reading(), 1, **given)
