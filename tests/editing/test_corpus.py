"""The games that ship sealed, without the DLP's records and with them. No other test sees them."""

import csv
import json
import re
import subprocess
import sys
from itertools import product

import pytest
from folders import ROOT
from links import assert_no_broken_link
from samples import edit, errors, messages

import ludarchive
from ludarchive.archive import documents
from ludarchive.editing.sealing import opened, phrases_sealed, sealed
from ludarchive.games.game import Game
from ludarchive.games.gamefile import GameFile
from ludarchive.games.library import Library
from ludarchive.kernel.core.state import Count
from ludarchive.publish.corrigenda import corrigenda_of
from ludarchive.reconcile.checks import check_game
from ludarchive.reconcile.verdicts import comparisons
from ludarchive.study import oddities

NAMES = sorted(path.stem for path in (ROOT / "corpus").glob("*.yaml"))


@pytest.fixture(scope="module", autouse=True)
def whole_corpus():
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv("LUDARCHIVE_CORPUS")
        yield


@pytest.fixture(scope="module")
def library(dlp):
    return Library(dlp.path)


@pytest.fixture(scope="module")
def clone():
    return Library(ROOT / "evidence")


def read(path):
    return path.read_text(encoding="utf-8")


def test_a_new_archive_includes_them(tmp_path):
    archive = ludarchive.create_archive(tmp_path / "new")
    assert NAMES and set(NAMES) <= set(archive.games)
    assert not set(NAMES) & {path.stem for path in (archive.path / "games").iterdir()}
    mistyped = edit(archive, "archive.yaml", "include: corpus", "include: corpse")
    assert "“include” should be 'corpus'" in messages(errors(mistyped))


def test_the_head_of_each_is_read_alone_as_it_is_with_the_rest(library):
    heads = Library(library.path).heads()
    for name, field in product(NAMES, ("name", "aliases", "records", "family")):
        assert getattr(heads[name], field) == getattr(library.game_files[name], field), name


def test_a_fresh_clone_builds_them_all_with_no_error(tmp_path):
    command = [sys.executable, "-m", "mkdocs", "build", "--strict", "--site-dir", tmp_path]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8", check=False)
    assert done.returncode == 0, done.stderr
    assert_no_broken_link(tmp_path)
    assert (tmp_path / "index.html").stat().st_size < 200_000
    listed = read(tmp_path / "games.html")
    assert [name for name in NAMES if f'href="games/{name}.html"' not in listed] == []
    for page in (ROOT / "site/manual").glob("*.md"):
        for link in re.findall(r"\]\((\.\./[^)]+)\)", read(page)):
            assert f'href="{link}"' in read(tmp_path / "manual" / f"{page.stem}.html")


@pytest.mark.parametrize("name", NAMES)
def test_each_opens_whole_and_seals_to_the_same_bytes(name, library):
    shipped = library.game(name)
    document = documents.parse(opened(shipped), shipped.document.path)
    spelt = Game(name, document.validate(GameFile), document, library.store)
    assert phrases_sealed(shipped.file)[1] == phrases_sealed(spelt.file)[0] == 0
    assert sealed(spelt) == read(shipped.document.path)
    assert messages(check_game(shipped)) == ""


def material(rules, state):
    """The least and the most counters or pieces that a position can account for."""
    counts, sites = state.counts, len(rules.board.sites)
    cells, taken = state.cells[:sites], sum(counts[Count.TAKEN : Count.TAKEN + 2])
    hand = sum(counts[Count.HAND : Count.HAND + 2])
    assert min(*cells, *counts[Count.TAKEN : Count.HAND + 2]) >= 0
    if rules.family == "sowing":
        left = sum(cells) + counts[Count.HANDFUL] + hand
    elif rules.family == "race":
        squares = len(rules.board.squares.places)
        stacks = *cells[:squares], *state.race.standing[squares:sites]
        left = sum(each % 256 + each // 256 for each in stacks)
    else:
        standing = zip(cells, state.pieces.under[:sites], strict=True)
        left = sum(1 + under for cell, under in standing if cell & 3 in (1, 2)) + hand
    # A piece that changes sides counts as taken, and yet stays on the board.
    effects = (part for clause in rules.clauses.values() for part in clause.effects)
    converts = any("convert" in part.phrase.tokens for part in effects)
    return left + taken * (not converts), left + taken


@pytest.mark.parametrize("name", NAMES)
def test_random_play_loses_nothing_and_shows_nothing_unexplained(name, clone, monkeypatch):
    game, run_batch, stocks = clone.game(name), oddities.run_batch, {}
    for reading in map(game.reading, game.playable):
        stocks[reading.digest] = material(reading.rules, reading.start().state)[0]

    def counting(machine, batch, adding):
        run_batch(machine, batch, adding)
        least, most = material(batch.rules, machine.memory.state)
        balanced.append(least <= stocks[batch.rules.digest] <= most)
        if len(balanced) % oddities.GAMES == 0:
            uses = oddities.tally_of(machine.memory.totals, batch.rules).counts
            assert not any(uses[f"used clause:{each}"] for each in batch.rules.idle_clauses())

    balanced = []
    monkeypatch.setattr(oddities, "run_batch", counting)
    problems = list(oddities.check_play(game))
    assert balanced == [True] * oddities.GAMES * len(stocks)
    assert messages(problems) == ""


def test_every_record_that_was_chosen_is_interpreted(library, shared):
    with (shared / "corpus/records.csv").open(encoding="utf-8") as file:
        chosen = {row["record"]: row["game"] for row in csv.DictReader(file)}
    interpreted = {record for head in library.heads().values() for record in head.records}
    missing = [f"{record} ({game})" for record, game in chosen.items() if record not in interpreted]
    assert chosen and not missing, ", ".join(missing)


def test_the_labelled_differences_come_out_as_verdicts(library, shared):
    wanted = {
        "contradiction": {"conflict"},
        "omission": {"omitted"},
        "addition": {"added", "widened"},
    }
    games = {record: name for name, head in library.heads().items() for record in head.records}
    for label in map(json.loads, read(shared / "dlp/labels.jsonl").splitlines()):
        game = library.game(games[label["record"]])
        within = (each for q in game.questions.values() for each in comparisons(q, game)[0])
        verdicts = {each.verdict for each in within if each.one.record == label["record"]}
        assert (
            verdicts & wanted[label["label"]] if "aspect" in label else "conflict" not in verdicts
        )


def test_the_manual_gives_the_counts_as_they_are(clone):
    games = [clone.game(name) for name in (*NAMES, "andada")]
    playable = [game for game in games if game.playable]
    answers = {g: [a for q in g.questions.values() for a in q.answers.values()] for g in playable}
    departures = [each.comparison for each in corrigenda_of(clone, (*NAMES, "andada")).departures]
    conflicts = [each.one.record for each in departures if each.verdict == "conflict"]
    counts = {
        "Conflicts between a summary and its quotation": (
            f"{len(conflicts)}, in {len(set(conflicts))} records"
        ),
        "Other departures of a summary": f"{len(departures) - len(conflicts):,}",
        "Games": len(games),
        "Readings": sum(len(game.readings) for game in games),
        "Games that can be played": len(playable),
        "Of those, with every answer modelled": sum(
            not any(each.not_modelled for each in answers[game]) for game in playable
        ),
    }
    page = read(ROOT / "site/manual/corpus.md")
    assert {name: n for name, n in counts.items() if f"| {name} | {n} |" not in page} == {}
