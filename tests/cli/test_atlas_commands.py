import json

import pytest
from made_up_games import BOARD, write_game, write_two_schools


@pytest.fixture
def ask(empty, cli):
    write_two_schools(empty.path)
    guess = {"questions": {"victory": {"last": {"conjectured": "A guess."}}}}
    write_game(empty.path, "Twice", f"{BOARD} direction=clockwise", BOARD, more=guess)
    return lambda *arguments, **options: cli(*arguments, "--archive", empty.path, **options)


def test_the_atlas_has_conjectures_only_if_asked(ask):
    questions = json.loads(ask("atlas", "--json").stdout)["questions"]
    assert [each["id"] for each in questions] == [
        "rows",
        "holes",
        "counters",
        "direction",
        "victory",
    ]
    assert {each["family"] for each in questions} == {"sowing"} and "twice" not in str(
        questions[-1]
    )
    clockwise = questions[3]["answers"][1]
    assert (clockwise["id"], clockwise["games"]) == ("clockwise", ["game04", "game09", "twice"])
    assert "(conjectured)\n               twice" in ask("atlas", "victory", "--conjectures").stdout
    [trial] = json.loads(ask("atlas", "sowing/victory", "--trial", "--json").stdout)["trials"]
    assert (trial["parallels"], trial["commonest"], trial["offered"]) == (12, 6, True)


def test_similar_games_come_nearest_first(ask):
    found = json.loads(ask("similar", "Twice", "--json").stdout)
    first, distances = found["similar"][0], [each["distance"] for each in found["similar"]]
    assert (first["game"], first["compared"]) == ("game09", 4)
    assert len(distances) == 13 and distances == sorted(distances)
    assert "takings: game09 (Game09.1)" in ask("similar", "twice").stdout
    assert "4 questions compared" in ask("similar", "twice", "game00").stderr


def test_list_keeps_the_records_that_attest_every_answer(ask):
    wanted = "--answer", "direction=clockwise", "--answer", "sowing/holes=6", "--json"
    records = json.loads(ask("list", *wanted).stdout)["records"]
    assert [each["id"] for each in records] == ["Game09.1", "Twice.1"]
    games = json.loads(ask("list", "--games", *wanted).stdout)["games"]
    assert [each["id"] for each in games] == ["game09", "twice"]


def test_mistakes_are_named(ask):
    assert "direction" in ask("atlas", "direktion", status=1).stderr
    assert "“clockwise”" in ask("list", "--answer", "direction=clockwize", status=1).stderr
    assert "QUESTION=ANSWER" in ask("list", "--answer", "clockwise", status=2).stderr


def test_games_that_cannot_be_compared(cli, empty):
    assert "not of one family" in cli("similar", "fetach", "andada", status=1).stderr
    assert json.loads(cli("similar", "kalah", "--json").stdout)["similar"] == []
    assert json.loads(cli("atlas", "--json", "--archive", empty.path).stdout) == {"questions": []}
    cli("atlas", "--trial", "--archive", empty.path)


def test_a_map_is_cited_by_any_of_its_names(ask):
    assert "`ludarchive cite atlas/sowing/direction`" in ask("atlas", "direction").stderr
    names = "atlas/direction", "sowing/direction", "atlas/sowing/direction.html"
    (cited,) = {ask("cite", each).stdout for each in names}
    assert "Sowing games, ‘Which way are counters sown?’" in cited and "in 13 games" in cited
    assert "it has no map" in ask("cite", "atlas/relay", status=1).stderr
    assert "“direction”" in ask("cite", "atlas/direktion", status=1).stderr


def test_a_map_that_two_families_have_must_be_named_in_full(cli):
    refusal = cli("cite", "atlas/capture", status=1).stderr
    assert "atlas/sowing/capture or atlas/pieces/capture" in refusal
