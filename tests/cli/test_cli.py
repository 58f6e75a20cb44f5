"""The commands, as others script against them."""

import errno
import json
import subprocess
import sys
from pathlib import Path

import pytest
from samples import edit, load, page


def test_the_default_archive_is_evidence_or_else_the_founding_one(cli, tmp_path):
    (tmp_path / "page.txt").write_text(page(), encoding="utf-8")
    assert len(cli("export", "--format", "jsonl").stdout.splitlines()) == 4
    assert "read-only" in cli("import", "page.txt", status=1).stderr
    cli("init", "evidence", "--empty")
    assert "1 record added" in cli("import", "page.txt").stdout
    assert json.loads(cli("export").stdout)["id"] == "DLP.Evidence.9001"
    assert "not an empty folder" in cli("init", "evidence", status=1).stderr


def test_check(cli, archive):
    edit(archive, "games/felli.yaml", "blocked: loses", "blocked: lose")
    problems = json.loads(cli("check", "--json", "--archive", archive.path, status=1).stdout)[
        "problems"
    ]
    assert [each["severity"] for each in problems] == ["error", "warning"]
    assert problems[0].keys() == {"severity", "code", "record", "file", "line", "message"}


def test_reconcile(cli):
    data = json.loads(cli("reconcile", "fetach", "--json").stdout)
    assert {each["id"]: each["verdict"] for each in data["questions"]}["victory"] == "conflict"
    assert data["unaccounted"] == [] and data["claims"][0]["holds"] is True
    text = cli("reconcile", "andada").stdout
    assert "“12, 15, 18, 21, or 24 board”" in text and "South  0  3  3  0  3  3" in text


def test_perft(cli):
    done = cli(
        "perft", "andada", "--reading", "ludii", "--answer", "holes=15", "--depth", 3, "--json"
    )
    assert json.loads(done.stdout) == {"counts": [15, 150, 1585]}


def test_simulate(cli):
    options = (
        "--games",
        20,
        "--seed",
        1,
        "--agents",
        "random,mcts:50",
        "--max-moves",
        300,
        "--jobs",
        2,
    )
    done = cli(
        "simulate",
        "fetach",
        "--reading",
        "summary",
        "--answer",
        "chains=optional",
        *options,
        "--json",
    )
    data = json.loads(done.stdout)
    assert (
        sum(data[key] for key in ("first_wins", "second_wins", "draws", "unfinished"))
        == data["games"]
        == 20
    )
    assert data["mean_moves"] > 10 and "“chain-promotion” comes into play" in done.stderr


def test_compare_and_study(cli):
    assert (
        "Only here may North play c1-c3 or c1-c4."
        in cli("compare", "fetach", "source", "summary").stdout
    )
    assert json.loads(
        cli("compare", "fetach", "backwards=never", "backwards=freely", "--json").stdout
    )["moves"] == ["c2-c3", "c4xc2", "c1xc3", "a3xc1"]
    assert "None of 10,400 games had a winner." in cli("study", "fettas").stdout
    assert cli("study", "felli", "--games", 40, "--skill-games", 2, "--csv").stdout.startswith(
        "reading,kind,rules,"
    )


def test_play(cli):
    text = cli("play", "fetach", stdin="a1-a2\nC2 c3\nc2c3\nwhy\nundo\nquit\n").stdout
    assert "“a1-a2” is not a legal move here" in text and "North plays c4xc2, and takes 1." in text
    assert "quotation: “Le deuxième joueur prend" in text and '--moves ""' in text
    assert (
        " wins: "
        in cli(
            "play", "felli", "--computer", "both", "--reading", "ludii-bgg", "--agent", "random"
        ).stdout
    )


def test_finding(cli, dlp):
    def listed(*options):
        done = cli("list", *options, "--json", "--archive", dlp.path)
        return {each["id"].split(".")[-1]: each for each in json.loads(done.stdout)["records"]}

    assert listed("--playable", "--language", "french", "--game", "quireq").keys() == {"2284"}
    assert {"2", "871"} == listed("--since", "2600 BCE", "--until", "-2590").keys() & {
        "2",
        "3",
        "871",
        "1177",
    }
    found = json.loads(cli("search", "deroulement", "dame", "--json").stdout)["records"]
    assert [each["game"] for each in found] == ["Felli"] and "déroulement" in found[0]["snippet"]
    assert "Translation (Model-written)" in cli("show", 2284).stdout


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        ("show", 2, "Missing argument"),
        ("perft fetch", 1, "Did you mean “fetach”?"),
        ("perft fetach --reading ludi", 1, "Did you mean “ludii”?"),
        ("perft fetach --depth 99", 1, "depth must be from 1 to 64"),
        ("perft fetach --answer victory", 2, "QUESTION=ANSWER"),
        ("simulate fetach --games 0", 2, "--games"),
        ("compare fetach source source,all", 1, "is no reading"),
        ("cite 99999", 1, "There is no record"),
        ("cite 2284 --format harvard", 2, "harvard"),
        ("list --type etnography", 1, "Did you mean “Ethnography”?"),
        ("check --archive nowhere", 1, "holds no archive.yaml"),
        ("import missing.txt --dry-run", 1, "missing.txt: Cannot read it"),
    ],
)
def test_faults_and_wrong_usage(cli, arguments, status, message):
    done = cli(*arguments.split(), status=status)
    assert message in done.stderr and not done.stdout


@pytest.mark.parametrize(
    ("arguments", "status", "stdin"),
    [
        ("show 2284", 0, ""),
        ("play fetach --computer none", 0, "c2-c3\nquit\n"),
        ("perft fetch", 1, ""),
        ("simulate fetach --games 0", 2, ""),
    ],
)
def test_a_process_of_its_own_prints_the_same(cli, cli_process, arguments, status, stdin):
    here, apart = (
        run(*arguments.split(), status=status, stdin=stdin) for run in (cli, cli_process)
    )
    assert (here.stdout, here.stderr) == (apart.stdout, apart.stderr)
    assert apart.stdout or apart.stderr


@pytest.mark.parametrize(
    "arguments",
    ["show 9001", "show 9001 --json", "list", "search board", "check", "export", "import new.txt"],
)
def test_control_codes_never_reach_the_terminal(cli, empty, tmp_path, arguments):
    codes = "\x1b[2J\x9b1m\x07"
    load(empty, page(dict.fromkeys(("Game", "Rules", "Date"), f"board{codes}")))
    (tmp_path / "new.txt").write_text(page({"Date": codes}), encoding="utf-8")
    done = cli(*arguments.split(), "--archive", empty.path)
    assert "\\u001b[2J\\u009b1m" in done.stdout
    assert not set("\x1b\x9b\x07") & set(done.stdout + done.stderr)
    if "json" in arguments:
        assert json.loads(done.stdout)["game"] == f"board{codes}"


def test_our_own_colours_do(cli, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.delenv("NO_COLOR", raising=False)
    assert "\x1b[1mId" in cli("show", 2284).stdout
    assert "\x1b" not in cli("show", "\x1b[2J", status=1).stderr


def test_a_full_disk_is_named(cli, empty, tmp_path, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    (tmp_path / "page.txt").write_text(page(), encoding="utf-8")
    monkeypatch.setattr(Path, "write_bytes", full)
    assert "The disk is full" in cli("import", "page.txt", "--archive", empty.path, status=1).stderr


def test_a_user_with_no_folder_for_caches_can_play(cli_process, tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    for name in ("HOME", "XDG_CACHE_HOME"):
        monkeypatch.setenv(name, str(tmp_path / "file"))
    assert "Moves: c2-c3" in cli_process("play", "fetach").stdout


def test_ctrl_c_while_a_command_is_imported_ends_it_quietly():
    script = (
        "import signal, ludarchive.cli as cli\n"
        "cli.import_module = lambda _: signal.default_int_handler(signal.SIGINT, None)\n"
        "cli.main()"
    )
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, check=False)
    assert (done.returncode, done.stderr) == (130, b"")
