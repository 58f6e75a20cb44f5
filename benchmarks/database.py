"""How long the commands take on the DLP's whole database, and on ten times as many records.

python benchmarks/database.py DUMP REGIONS
"""

import os
import re
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from urllib.parse import urlparse
from urllib.request import url2pathname

from measuring import Usage, chromium, row, run, table

from ludarchive import Record
from ludarchive.audit import find_leads
from ludarchive.drafts import draft_of, drafts_of
from ludarchive.games.library import Library

TARGETS = {"import": 10, "check": 3, "show": 1, "cite": 1, "build": 20}  # seconds
RUNS = {"show": 5, "cite": 5}  # so short that one run is mostly noise; the median is taken
QUERIES = ["a", "the", "senet", "deroulement", '"two rows" ethiopia']
# Texts that are these pieces over and over would make a careless pattern backtrack.
ODD_FOR_THE_AUDIT = [
    *(".", "9", "- ", "a\u0301", "1, ", "1-40x1-40 ", "at least 1x1-40 "),
    *("two rows of ", "each hole ", "wins takes all "),
]
ODD_FOR_DRAFTS = ["2 or ", "a", "The player who ", "Play is clockwise " * 39 + "no. "]

# From the keystroke until the browser has drawn the results, the map and the timeline.
SEARCH = """async (query) => {
  const field = document.querySelector("[name=q]");
  const start = performance.now();
  field.value = query;
  field.dispatchEvent(new Event("input", { bubbles: true }));
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return performance.now() - start;
}"""


def tenfold(dump: str) -> str:
    """The dump with each record, and its links, repeated under ten ids. Games and sources are shared."""

    def repeat(statement: re.Match[str]) -> str:
        columns = re.findall(r"`(\w+)`", statement[0].split("\n")[0])[1:]
        place = columns.index("EvidenceId" if "EvidenceId" in columns else "Id")
        id = re.compile(rf"^(\((?:\d+, ){{{place}}})(\d+)", re.MULTILINE)
        return statement[0] + "".join(
            id.sub(rf"\g<1>{copy}0000\2", statement[0]) for copy in range(1, 10)
        )

    return re.sub(r"(?ms)^INSERT INTO `Evidence(?!Types)\w*`.*?\);\n", repeat, dump)


def commands(dump: Path, regions: Path, folder: Path) -> dict[str, Usage]:
    given: dict[str, list[object]] = {
        "import": [dump, regions],
        "check": [],
        "show": [772],
        "cite": [772],
    }
    given["build"] = ["--out", folder / "site"]
    run("init", folder / "archive")
    measured = {}
    for name, rest in given.items():
        runs = [run(name, *rest, "--archive", folder / "archive") for _ in range(RUNS.get(name, 1))]
        measured[name] = sorted(runs)[len(runs) // 2]
    return measured


def reading(archive: Path) -> None:
    def seconds(work: Callable[[], object]) -> float:
        start = time.process_time()
        work()
        return time.process_time() - start

    def repeated(piece: str, length: int) -> Record:
        text = piece * (length // len(piece))
        rules = f"2x6 board. Four counters in each hole. Sowing is clockwise. {text.capitalize()}"
        return Record(id="Odd.1", game="Odd", rules=rules, content=f"“Start {text} end”")

    store = Library(archive).store
    records = store.records.whole().values()
    audits = (partial(find_leads, [repeated(each, 30_000)]) for each in ODD_FOR_THE_AUDIT)
    drafts = (partial(draft_of, [repeated(each, 9500)], store) for each in ODD_FOR_DRAFTS)
    drafts_of(store)  # compiles the grammar
    table("Reading texts, once they are loaded", "Time", "Target")
    for name, taken, target in (
        ("The audit", seconds(lambda: find_leads(records)), 5),
        ("Every draft", seconds(lambda: [d.text for d in drafts_of(store) if d.playable]), 2),
        ("The audit of 30,000 odd characters, at worst", max(map(seconds, audits)), 5),
        ("A draft from 9,500 odd characters, at worst", max(map(seconds, drafts)), 2),
    ):
        row(name, f"{taken:.1f} s", f"{target} s")


def pages(site: Path) -> None:
    table("The site", "Measured", "Target")
    row("Size", f"{sum(path.stat().st_size for path in site.rglob('*.*')) / 1e6:.0f} MB", "60 MB")
    with chromium() as page:
        loaded: set[str] = set()
        page.on("request", lambda request: loaded.add(request.url))
        sizes = []
        for path in sorted((site / "records").iterdir(), key=lambda each: -each.stat().st_size)[
            :20
        ]:
            loaded.clear()
            page.goto(path.as_uri())
            page.evaluate("document.fonts.ready")
            sizes.append(
                sum(Path(url2pathname(urlparse(url).path)).stat().st_size for url in loaded)
            )
        row("Heaviest record page, with all that it loads", f"{max(sizes) / 1e3:.0f} KB", "100 KB")
        page.goto((site / "find.html").as_uri())
        page.wait_for_timeout(1000)
        times = sorted(page.evaluate(SEARCH, query) for query in QUERIES * 10)
        row("A search, at the median", f"{times[len(times) // 2]:.0f} ms", "100 ms")
        row(f"The slowest of {len(times)} searches", f"{times[-1]:.0f} ms", "100 ms")


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    dump, regions = (Path(each).resolve() for each in sys.argv[1:])
    os.environ["LUDARCHIVE_CORPUS"] = os.devnull  # which has a benchmark of its own
    with tempfile.TemporaryDirectory() as scratch:
        once, larger = Path(scratch, "once"), Path(scratch, "tenfold.sql")
        larger.write_text(tenfold(dump.read_text(encoding="utf-8")), encoding="utf-8")
        small, large = (
            commands(dump, regions, once),
            commands(larger, regions, Path(scratch, "tenfold")),
        )
        table("Command", "Time", "Target", "Peak memory", "With ten times the records")
        for name, (seconds, megabytes, _) in small.items():
            row(
                name,
                f"{seconds:.1f} s",
                f"{TARGETS[name]} s",
                f"{megabytes:.0f} MB",
                f"{large[name][0] / seconds:.1f}×",
            )
        reading(once / "archive")
        pages(once / "site")
