"""What a program written against a release can see of it, through the public API and commands alone.

Each folder `release-N` holds an archive and some rules, and what these functions gave for them
when run on that release's own code. The folders never change. To pin a new release, copy the
inputs into a new folder and run `python tests/compatibility/observing.py FOLDER`.
"""

import hashlib
import inspect
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import ludarchive

JSON_COMMANDS = [
    "check --json",
    "audit --all --json",
    "list --json",
    "list --games --json",
    "search seeds --json",
    "show Mine.1 --json",
    "draft --all --json",
    "reconcile practice --json",
    "compare practice summary origin=skipped --json",
    "simulate practice --games 20 --json",
    "study practice --games 200 --skill-games 20 --json",
    "perft practice --depth 2 --json",
    "cite Mine.1 --format csl-json",
    "export --format geojson",
    "export --format jsonld",
    "export --format jsonl",
]
CITED_PARTS = re.compile(r'id="((?:question|claim|reading)-[^"]+)"')


def read(folder, name):
    text = (folder / name).read_text(encoding="utf-8")
    return [json.loads(line) for line in text.splitlines()]


def copy_of_archive(release, scratch):
    return ludarchive.open_archive(shutil.copytree(release / "archive", scratch / "archive"))


def readings_of(written, scratch):
    """A reading for each set of rules, given as a game's file would give it."""
    archive = ludarchive.create_archive(scratch / "rules", empty=True)
    (archive.path / "games").mkdir(exist_ok=True)
    for index, each in enumerate(written):
        file = {"format": 1, "name": "G", "family": each["family"], "rules": each["rules"]}
        (archive.path / "games" / f"g{index}.yaml").write_text(json.dumps(file), encoding="utf-8")
    archive = ludarchive.open_archive(archive.path)
    return [archive.game(f"g{index}").reading() for index in range(len(written))]


def steps(reading, seed, limit):
    """A seeded random game. Its choices depend on the order in which the moves are listed."""
    position = reading.start()
    while not position.outcome() and len(position.moves) < limit:
        legal = position.legal_moves
        position = position.play(position.suggest("random", seed=seed))
        last, outcome = position.last_move, position.outcome()
        yield {
            "legal": " ".join(legal),
            "move": last.move,
            "did": [last.player, last.captured, last.laps, last.cycle, " ".join(last.rules)],
            "board": [*position.board.values(), *position.taken, *position.hand, position.round],
            "holes": position.holes,
            "outcome": outcome and [outcome.result, outcome.termination],
        }


def play(reading, games, max_moves=300):
    """Seeded results, and a digest of all that is seen in two whole games."""
    seen = json.dumps([list(steps(reading, seed, 60)) for seed in (1, 2)])
    thinking = {"agents": "mcts:40,alphabeta:40", "max_moves": 40}
    tallies = [
        ludarchive.simulate(reading, games, seed=7, max_moves=max_moves, jobs=1),
        ludarchive.simulate(reading, 2, seed=7, jobs=1, **thinking),
    ]
    return {
        "digest": reading.digest,
        "results": [
            [each.first_wins, each.second_wins, each.draws, each.mean_moves, each.endings]
            for each in tallies
        ],
        "seen": hashlib.sha256(seen.encode()).hexdigest()[:16],
    }


def moves_in_order(reading):
    """The legal moves of a game's first positions, in the order in which seeds first choose them."""
    position, listed = reading.start(), []
    while not position.outcome() and len(listed) < 8:
        chosen = [position.suggest("random", seed=seed) for seed in range(40)]
        listed.append(" ".join(dict.fromkeys([*chosen, *position.legal_moves])))
        position = position.play(chosen[0])
    return listed


def shipped(game, reading, answers):
    chosen = ludarchive.open_archive().game(game).reading(reading, **answers)
    return {"moves": moves_in_order(chosen), **play(chosen, 1000, 2500)}


def contents(archive):
    """All that an archive holds for its owner, with the digests that citations hold."""
    games = {name: archive.game(name) for name in archive.games}
    study = ludarchive.run_study(games["practice"], games=200, skill_games=20, progress=replayed)
    return {
        "errors": [each.message for each in archive.check() if each.severity == "error"],
        "records": {
            each.id: [each.digest, each.quotation, each.summary, list(each.date.years)]
            for each in archive.records
        },
        "decisions": {
            lead["id"]: lead["decision"]
            for lead in (each.as_json() for each in archive.audit(dismissed=True))
            if lead["decision"]
        },
        "games": {
            name: {
                "questions": game.questions,
                "digests": {each: game.reading(each).digest for each in game.readings},
                "verdicts": game.reconcile().verdicts,
                "claims": game.reconcile().claims,
            }
            for name, game in games.items()
        },
        "study": {
            row["rules"]: [row["measures"], row["unused"]] for row in study.as_json()["rows"]
        },
    }


def replayed(*_):
    raise AssertionError("The kept study was played again.")


def run(*arguments):
    command = [sys.executable, "-m", "ludarchive", *map(str, arguments)]
    settings = {**os.environ, "COLUMNS": "200", "NO_COLOR": "1"}
    return subprocess.check_output(command, env=settings, encoding="utf-8")


def options(run=run):
    """Each command, and each of its options, as the help gives them."""
    for command in re.findall(r"^│ ([a-z]+)  ", run("--help"), re.MULTILINE):
        yield command
        for option in re.findall(r"^│ +(--[a-z-]+)", run(command, "--help"), re.MULTILINE):
            yield f"{command} {option}"


def json_keys(archive, run=run):
    for command in JSON_COMMANDS:
        printed = run(*command.split(), "--archive", archive.path)
        data, _ = json.JSONDecoder().raw_decode(printed)
        yield from (f"{command}: {path}" for path in key_paths(data))
    yield from (f"export csv: {each}" for each in archive.export("csv").splitlines()[0].split(","))


def key_paths(data, path=""):
    if isinstance(data, dict):
        for key, value in data.items():
            yield f"{path}.{key}"
            yield from key_paths(value, f"{path}.{key}")
    elif isinstance(data, list):
        for each in data:
            yield from key_paths(each, path)


def python_names(archive):
    """The public functions, and the members of all that they give, each with its arguments."""
    game = archive.game("practice")
    reading = game.reading()
    position = reading.start().play("A")
    given = {
        "ludarchive": ludarchive,
        "archive": archive,
        "game": game,
        "reconciliation": game.reconcile(),
        "reading": reading,
        "position": position,
        "last_move": position.last_move,
        "outcome": reading.set_up("0 0 0 0 0 0", "1 0 0 0 0 0").outcome(),
        "tally": ludarchive.simulate(reading, 1),
        "parting": ludarchive.compare(reading, reading),
        "study": ludarchive.run_study(game, games=200, skill_games=20),
        "problem": archive.check()[0],
    }
    for label, thing in given.items():
        for name in getattr(thing, "__all__", dir(thing)):
            if not name.startswith("_"):
                yield f"{label}.{name}"
                yield from arguments_of(f"{label}.{name}", getattr(thing, name))
    record = archive.record("Mine.1")
    computed = ("summary", "quotation", "language", "digest")
    names = (*type(record).model_fields, *computed)
    yield from (f"record.{name}" for name in names if hasattr(record, name))


def arguments_of(label, member):
    if inspect.isroutine(member):
        for place, each in enumerate(inspect.signature(member).parameters.values()):
            where = "keyword" if each.kind in (each.KEYWORD_ONLY, each.VAR_KEYWORD) else place
            yield f"{label}({where}: {each.replace(annotation=each.empty)})"


def addresses(site, label):
    """The pages and downloads of a site, and the parts of its pages that citations name."""
    for file in site.rglob("*.*"):
        address = file.relative_to(site).as_posix()
        if file.suffix == ".html" or address.startswith(("downloads/", "studies/", "schemas/")):
            yield f"{label}: {address}"
        if address.startswith("games/"):
            for part in CITED_PARTS.findall(file.read_text(encoding="utf-8")):
                yield f"{label}: {address}#{part}"


def site_addresses(archive, scratch):
    for label, each in (("founding", ludarchive.open_archive()), ("own", archive)):
        each.build(scratch / label, drafts=True)
        yield from addresses(scratch / label, label)


def pin(release, scratch):
    def write(name, rows):
        lines = (json.dumps(row, ensure_ascii=False, separators=(",", ":")) for row in rows)
        (release / name).write_text("\n".join(lines) + "\n", encoding="utf-8")

    values, sets = read(release, "values.jsonl"), read(release, "rules.jsonl")
    readings = readings_of(values, scratch / "values")
    write("values.jsonl", [v | {"digest": r.digest} for v, r in zip(values, readings, strict=True)])
    readings = readings_of(sets, scratch)
    write(
        "rules.jsonl",
        [s | {"play": play(r, s["games"])} for s, r in zip(sets, readings, strict=True)],
    )
    founding = ludarchive.open_archive()
    named = [
        (name, each, founding.game(name).reading(each).answers)
        for name in founding.games
        for each in founding.game(name).readings
    ]
    write("games.jsonl", [{"reading": each, "play": shipped(*each)} for each in named])
    archive = copy_of_archive(release, scratch)
    write("contents.jsonl", [contents(archive)])
    for name, offered in {
        "options": options(),
        "json-keys": json_keys(archive),
        "python-names": python_names(archive),
        "addresses": site_addresses(archive, scratch),
    }.items():
        write(f"{name}.jsonl", sorted(set(offered)))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        pin(Path(sys.argv[1]), Path(folder))
