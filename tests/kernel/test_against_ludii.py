import json

import pytest
import yaml
from folders import DATA
from traces import games_in, replay

from ludarchive.api.wrapper import unwrap
from ludarchive.study.parting import reading_named

PERFT = yaml.safe_load((DATA / "perft.yaml").read_text(encoding="utf-8"))
TRACES = {
    "andada-12-ccw": "ludii",
    "andada-12-cw": "ludii,direction=clockwise",
    "andada-15-ccw": "ludii,holes=15",
    "felli-bouhajbane": "ludii",
    "felli-simplified": "ludii-simplified",
    "felli-bgg": "ludii-bgg",
    "fetach": "ludii",
    "fettas": "ludii",
}


@pytest.mark.parametrize("case", PERFT, ids=lambda case: f"{case['game']}-{case['reading']}")
def test_perft(founding, case):
    start = reading_named(unwrap(founding.game(case["game"])), case["reading"]).start()
    assert start.perft(len(case["counts"])) == case["counts"]


@pytest.mark.parametrize("trace", TRACES)
def test_every_recorded_game_replays(founding, shared, trace):
    start = reading_named(unwrap(founding.game(trace.split("-")[0])), TRACES[trace]).start()
    games = list(games_in(shared / "reference" / "traces" / f"{trace}.jsonl"))
    assert len(games) == 30
    for steps, ending in games:
        replay(start, steps, ending)


def test_moves_that_ludii_cannot_finish_are_found_endless(founding, shared):
    reading = founding.game("andada").reading("ludii")
    lines = (shared / "reference" / "endless-relays.jsonl").read_text(encoding="utf-8").splitlines()
    assert len(lines) == 3
    for case in map(json.loads, lines):
        south, north = (" ".join(map(str, row)) for row in (case["b"][:12], case["b"][:11:-1]))
        position = reading.set_up(south, north, mover=("first", "second")[case["p"] - 1])
        after = position.play("ABCDEFGHIJKLlkjihgfedcba"[case["m"][0]])
        assert (after.outcome().result, after.outcome().termination) == (
            "unfinished",
            "endless-move",
        )
        assert after.last_move.cycle > 0
