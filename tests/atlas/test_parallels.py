import pytest
from made_up_games import BOARD, matrix_in, write_game, write_two_schools

from ludarchive.atlas.likeness import Likeness
from ludarchive.atlas.parallels import Parallels, Trial


def parallels_in(root):
    return Parallels(Likeness(matrix_in(root)))


def scores(trial):
    return trial.hidden, trial.by_parallels, trial.by_commonest, trial.passed


def test_parallels_are_offered_only_where_they_beat_the_commonest_answer(empty):
    write_two_schools(empty.path)
    parallels = parallels_in(empty.path)
    assert scores(parallels.trial("victory")) == (12, 12, 6, True)
    assert scores(parallels.trial("direction")) == (12, 10, 10, False)
    games = parallels.likeness.matrix.games
    [offered] = parallels.of(games["mute"])
    assert (offered.question.id, list(offered.answers), offered.asked) == ("victory", ["last"], 5)
    assert parallels.of(games["game00"]) == []


def test_a_hidden_answer_does_not_choose_its_own_neighbours(empty):
    """Nothing but the answer itself tells these games apart, so the first five always vote."""
    for n in range(12):
        write_game(empty.path, f"Game{n:02}", f"{BOARD} victory={'last' if n < 6 else 'takings'}")
    assert scores(parallels_in(empty.path).trial("victory")) == (12, 6, 6, False)


def test_nor_does_a_question_that_follows_from_it(empty):
    for n in range(12):
        said = "anticlockwise" if n < 6 else "back-to-capture turning-holes=two-at-left"
        write_game(empty.path, f"Game{n:02}", f"{BOARD} direction={said}")
    assert scores(parallels_in(empty.path).trial("direction")) == (12, 6, 6, False)


@pytest.mark.parametrize(("copied", "right"), [(False, 2), (True, 0)])
def test_a_copy_cannot_vouch_for_its_original(empty, copied, right):
    copy = {"witness": "quotation Box.1", "of": "quotation Ash.1", "reason": "The same words."}
    write_game(empty.path, "Ash", f"{BOARD} victory=last")
    write_game(empty.path, "Box", f"{BOARD} victory=last", more={"repeats": [copy] * copied})
    assert parallels_in(empty.path).trial("victory").by_parallels == right


def test_a_lead_must_be_more_than_luck():
    assert Trial(None, 20, 15, 10, won=5).luck == 1 / 32
    assert Trial(None, 20, 13, 10, won=4).luck == 6 / 32
    assert [Trial(None, 20, 10 + n, 10, won=n).passed for n in (0, 4, 5)] == [False, False, True]
