import csv
import io
import random

import pytest
from distributed import LocalCluster
from samples import edit

import ludarchive
from ludarchive import run_study, simulate
from ludarchive.api.wrapper import unwrap
from ludarchive.study import matches
from ludarchive.study.keeping import read_kept
from ludarchive.study.measures import MEASURES
from ludarchive.study.run import kept_study
from ludarchive.study.statistics import beyond_noise, contrast, mean, share, student

QUICK = {"games": 300, "skill_games": 10, "skilled": "mcts:20"}


def rows(study):
    return {row["reading"]: row for row in study.as_json()["rows"]}


@pytest.fixture
def batches_played(monkeypatch):
    played, play = [], matches.play_batch
    monkeypatch.setattr(
        matches, "play_batch", lambda batch, crew: played.append(batch) or play(batch, crew)
    )
    return played


def test_intervals_match_the_textbook():
    assert (share(81, 263).low, share(81, 263).high) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert (share(0, 20).low, share(0, 20).high) == pytest.approx((0, 0.1611), abs=1e-4)
    assert [student(n) for n in (5, 10, 1000)] == pytest.approx([2.571, 2.228, 1.962], abs=3e-3)
    of_one_to_five = mean(15, 55, 5)
    assert (of_one_to_five.low, of_one_to_five.high) == pytest.approx((1.037, 4.963), abs=1e-3)


def test_noise_is_seldom_called_a_difference():
    dice = random.Random(1)

    def p_value():
        pair = (share(dice.getrandbits(400).bit_count(), 400) for _ in range(2))
        return contrast(*pair, is_share=True)[1]

    assert sum(any(beyond_noise([p_value() for _ in range(50)])) for _ in range(200)) <= 10
    assert beyond_noise([0.04, 0.001, 0.02]) == [True, True, True]
    assert beyond_noise([0.04, 0.001, 0.03]) == [False, True, False]


def test_a_study_measures_flags_and_ranks(archive):
    fettas = archive.game("fettas")
    study = run_study(fettas, **QUICK)
    found, tally = rows(study), simulate(fettas.reading(), 300)
    measures = found["source"]["measures"]
    assert measures["draws"]["value"] == pytest.approx(tally.draws / 300, abs=1e-6)
    assert measures["length"]["low"] < tally.mean_moves < measures["length"]["high"]
    assert "no-winner" in found["source,victory=nobody"]["flags"]
    assert found["source"]["unused"] == ["blocked"]
    assert "summary,moving=never" in found  # it does not apply in the first reading
    ranking = dict(study.ranking)
    assert ranking["ending"] > ranking["taken-from"] > 0 == ranking["blocked"]


def test_branching_and_coverage_in_games_whose_answer_is_known(archive):
    study = run_study(
        archive.game("fettas"), reading="ludii", vary=["blocked"], **QUICK, max_moves=3
    )
    row = rows(study)["ludii"]
    assert row["measures"]["branching"]["value"] == (24 + 23 + 22) / 3
    assert row["measures"]["coverage"]["value"] == 3 / 24
    assert "never-ends" in row["flags"] and row["measures"]["advantage"] is None


def test_all_combinations_and_a_seeded_sample(archive):
    felli = archive.game("felli")
    every = rows(run_study(felli, combinations=True, vary=["blocked", "victory", "stop"], **QUICK))
    ours = [row for name, row in every.items() if name.startswith("source")]
    assert len({row["rules"] for row in ours}) == 3 * (3 + 1)
    samples = [rows(run_study(felli, sample=4, seed=seed, **QUICK)) for seed in (1, 1, 2)]
    assert samples[0] == samples[1] and samples[0].keys() != samples[2].keys()
    assert sum(row["kind"] == "combination" for row in samples[0].values()) == 4


def test_exports_carry_what_is_needed_to_repeat_them(archive):
    felli = archive.game("felli")
    row = next(csv.DictReader(io.StringIO(run_study(felli, seed=3, **QUICK).as_csv())))
    assert (row["seed"], row["agents"], row["skilled"]) == ("3", "random,random", "mcts:20")
    assert row["rules"] == felli.reading().digest
    assert float(row["length_low"]) < float(row["length"]) < float(row["length_high"])


def test_a_study_is_kept_and_never_shown_stale(archive, batches_played, tmp_path):
    (archive.path / "studies/felli.json").unlink()
    first = run_study(archive.game("felli"), **QUICK).as_json()
    batches_played.clear()
    assert run_study(archive.game("felli"), **QUICK).as_json() == first
    assert kept_study(unwrap(archive.game("felli"))).as_json() == first

    changed = edit(archive, "games/felli.yaml", "end: one-piece", "end: one-piece, quiet-limit: 9")
    assert kept_study(unwrap(changed.game("felli"))) is None
    changed.build(tmp_path / "site")
    assert "No study of these rules" in (tmp_path / "site/games/felli.html").read_text(
        encoding="utf-8"
    )
    assert not batches_played
    run_study(changed.game("felli"), **QUICK)
    assert len({batch.rules.digest for batch in batches_played}) == 1


def test_a_narrower_study_erases_nothing_until_a_fuller_one_covers_it(archive, batches_played):
    felli, folder = archive.game("felli"), archive.path / "studies"
    (folder / "felli.json").unlink()
    narrow = {**QUICK, "games": 400, "vary": ["victory"]}
    run_study(felli, **narrow)
    whole = run_study(felli, **QUICK).as_json()
    kept = (folder / "felli.json").read_bytes()
    for lesser in ({"vary": ["victory"]}, {"games": 10}, {"games": 2, "agents": "mcts:5,random"}):
        run_study(felli, **QUICK | lesser)
        assert (folder / "felli.json").read_bytes() == kept
        assert kept_study(unwrap(felli)).as_json() == whole
    batches_played.clear()
    run_study(felli, **narrow)
    assert not batches_played
    run_study(felli, **QUICK | {"games": 400})
    assert [each.settings.games for each in read_kept(unwrap(felli))] == [400, 2]
    assert len(list(folder.glob("felli*"))) == 2


def test_figures_have_the_decimals_that_keep_them_true():
    completion, _, _, length, *_ = MEASURES
    assert completion.show_interval(share(9999, 10_000)) == "99.99% (99.9–99.998)"
    assert completion.show_interval(share(10_000, 10_000)) == "100% (99.96–100)"
    assert completion.show_interval(share(1, 10_000)) == "0.01% (0.002–0.1)"
    assert completion.show_interval(share(81, 263)) == "30.8% (25.5–36.6)"
    assert length.show_change(13.012, 13.008) == "from 13.012 to 13.008"
    assert length.show_change(22.91, 1245.3) == "from 22.9 to 1,245.3"


def test_an_interrupted_study_resumes(archive, batches_played, tmp_path):
    whole = run_study(
        ludarchive.create_archive(tmp_path / "other").game("felli"), **QUICK
    ).as_json()
    needed = len(batches_played)

    def interrupt(done, total):
        if done > total / 2:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        run_study(archive.game("felli"), progress=interrupt, **QUICK)
    batches_played.clear()
    assert run_study(archive.game("felli"), **QUICK).as_json() == whole
    assert 0 < len(batches_played) < 0.6 * needed


def test_a_cluster_gives_the_same_figures(archive, tmp_path):
    local = run_study(ludarchive.create_archive(tmp_path / "other").game("felli"), **QUICK)
    with LocalCluster(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
    ) as cluster:
        remote = run_study(archive.game("felli"), scheduler=cluster.scheduler_address, **QUICK)
        assert cluster.scheduler.n_tasks >= len(local.as_json()["rows"])
    assert remote.as_json() == local.as_json()


@pytest.mark.parametrize("game", ["andada", "felli", "fetach", "fettas"])
def test_the_founding_studies_are_up_to_date(founding, game):
    assert kept_study(unwrap(founding.game(game))), f"Run: ludarchive study {game}"
