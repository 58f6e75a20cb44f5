"""The two promises: what a release offered still works, and what it stored still opens."""

import json
from pathlib import Path

import commands
import observing
import pytest
from observing import copy_of_archive, read, readings_of

RELEASES = sorted(Path(__file__).parent.glob("release-*"))
SHARES = 8


@pytest.fixture(params=RELEASES, ids=lambda each: each.name)
def release(request):
    return request.param


@pytest.fixture
def run(tmp_path):
    """Commands run within this process, which saves a second on each."""
    settings = {"COLUMNS": "200", "NO_COLOR": "1", "XDG_CACHE_HOME": str(tmp_path / "cache")}

    def printed(*arguments):
        done = commands.in_this_process([*map(str, arguments)], tmp_path, settings, "")
        assert done.returncode == 0, done.stderr
        return done.stdout

    return printed


def as_stored(data):
    return json.loads(json.dumps(data))


def lost(release, name, offered):
    return set(read(release, f"{name}.jsonl")) - set(offered)


def test_a_stored_archive_opens_whole_and_unchanged(release, tmp_path):
    archive = copy_of_archive(release, tmp_path)
    assert [as_stored(observing.contents(archive))] == read(release, "contents.jsonl")


def test_every_value_of_every_term_keeps_its_digest(release, tmp_path):
    values = read(release, "values.jsonl")
    digests = [each.digest for each in readings_of(values, tmp_path)]
    assert digests == [each["digest"] for each in values]


@pytest.mark.parametrize("share", range(SHARES))
def test_any_released_rules_play_the_same_games(release, share, tmp_path):
    """If this fails, the kernel is wrong, or the family's version of play must rise."""
    sets = read(release, "rules.jsonl")[share::SHARES]
    for each, reading in zip(sets, readings_of(sets, tmp_path), strict=True):
        assert as_stored(observing.play(reading, each["games"])) == each["play"], each["rules"]


def test_the_shipped_games_play_the_same_games(release):
    for each in read(release, "games.jsonl"):
        assert as_stored(observing.shipped(*each["reading"])) == each["play"], each["reading"]


def test_commands_and_options_stay(release, run):
    assert lost(release, "options", observing.options(run)) == set()


def test_json_keys_stay(release, tmp_path, run):
    archive = copy_of_archive(release, tmp_path)
    assert lost(release, "json-keys", observing.json_keys(archive, run)) == set()


def test_python_names_and_arguments_stay(release, tmp_path):
    archive = copy_of_archive(release, tmp_path)
    assert lost(release, "python-names", observing.python_names(archive)) == set()


def test_addresses_stay(release, tmp_path):
    archive = copy_of_archive(release, tmp_path)
    assert lost(release, "addresses", observing.site_addresses(archive, tmp_path)) == set()
