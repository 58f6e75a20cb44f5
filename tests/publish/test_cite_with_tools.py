"""Every source of the database, held against BibTeX, and against the official styles as pandoc runs them."""

import html
import json
import os
import re
import subprocess

import citation_tools
import pytest

from ludarchive.api.wrapper import unwrap
from ludarchive.archive.sources import parse_source
from ludarchive.publish.citing.bibtex import bibtex
from ludarchive.publish.citing.fields import OTHERS, source_item
from ludarchive.publish.citing.items import Citables
from ludarchive.publish.citing.preparing import as_styled
from ludarchive.publish.citing.styled import entry_html

OFFICIAL = {
    "chicago": "chicago-note-bibliography",
    "apa": "apa",
    "mla": "modern-language-association",
}
AWKWARD = [
    "Roe, É. 1950. Trials & Errors: 100% of #1_{x. Leiden: Brill.",
    "Krüger, Ø.-Å., Ž. Černý and Þ. Ægisson. 1951. Trials. Leiden: Brill.",
    "Иванов, Иван. 1975. Игры. Москва: Наука.",
    "Example, Simone de and Jean-Pierre Roe. 1949. Le jeu. Paris: Presse.",
    "King, Martin L., Jr. 1963. 'Why?' Ludica 1: 100-104.",
    "Victoria and Albert Museum. 1990. 'A Guide.' Ludica 2(1): 101-108.",
    "Roe, A. 1952. 'Long.' Ludica 3: 1496-1504.",
    "Roe, A. 1953. 'Longer.' Ludica 3: 1087-1089.",
    "Roe, A. 1954. 'Short.' Ludica 3: 99-101.",
    "Roe, A. 1955. A Book. Edited by I. Ink. Leiden: Brill.",
]


@pytest.fixture(scope="module", autouse=True)
def tools():
    if not citation_tools.are_available():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(citation_tools.ADVICE)


@pytest.fixture(scope="module")
def items(dlp):
    sources = [*unwrap(dlp).store.sources.whole().values(), *map(parse_source, AWKWARD)]
    return [source_item(each) for each in sources]


def compiled(entries, style, folder):
    (folder / "all.bib").write_text("\n".join(entries), encoding="utf-8")
    (folder / "all.aux").write_text(
        f"\\citation{{*}}\n\\bibdata{{all}}\n\\bibstyle{{{style}}}\n", "utf-8"
    )
    done = subprocess.run(["bibtex", "all"], cwd=folder, capture_output=True, check=False)
    assert done.returncode == 0, done.stdout.decode(errors="replace")
    # A warning may only be of what the reference itself does not give.
    warnings = re.findall(r"Warning--(.*) in \S+", done.stdout.decode())
    assert [each for each in warnings if not re.fullmatch(r"empty \w+( and editor)?", each)] == []
    return " ".join(
        (folder / "all.bbl").read_text(encoding="utf-8").split()
    )  # a cut letter is no UTF-8


@pytest.mark.parametrize("style", ["abbrv", "alpha", "plain"])
def test_the_whole_bibliography_compiles(dlp, items, style, tmp_path):
    library = unwrap(dlp)
    citables, game = Citables(library.store), library.game("fetach")
    parts = [
        citables.game(game),
        citables.question(game, "victory"),
        citables.reading(game.reading()),
    ]
    parts += [
        citables.record(record) for record in dlp.records[::100]
    ]  # alpha has 26 letters for one author and year
    everything = [*items, *(each.csl_json for each in parts)]
    printed = compiled(map(bibtex, everything), style, tmp_path)
    assert printed.count(r"\bibitem") == len(everything)
    if style == "abbrv":
        for name in (
            r"{\'E}.~Roe",
            "S.~de~Example",
            "W.~M.~F. Petrie et~al.",
            "{Victoria and Albert Museum}",
        ):
            assert name in printed


def comparable(markup):
    """Pandoc curls quotation marks, and turns inner ones over."""
    text = re.sub(r"</?(?:a|div|span|p)\b[^>]*>", "", markup).replace("em>", "i>")
    return " ".join(re.sub('[“”‘’"]', "'", html.unescape(text)).split())


def official(items, style, folder):
    """Titles keep their capitals, as they do in ours, since they are not said to be English."""
    given = [{**item, "language": "und"} for item in items]
    text = (citation_tools.STYLES / f"{OFFICIAL[style]}.csl").read_text(encoding="utf-8")
    # Each entry is to stand alone: no dash for a repeated author, and no letter after a year.
    alone = re.sub(r'(subsequent-author-substitute|disambiguate-[a-z-]+)="[^"]*"', "", text)
    (folder / "style.csl").write_text(re.sub(r"(?s)<sort>.*?</sort>", "", alone), encoding="utf-8")
    command = ["pandoc", "--from=csljson", "--citeproc", "--csl=style.csl", "--wrap=none"]
    page = subprocess.check_output(command, cwd=folder, input=json.dumps(given), encoding="utf-8")
    return dict(re.findall(r'(?s)<div id="ref-([^"]+)"[^>]*>(.*?)</div>', page))


def without_departures(item, style):
    """Where we part from the official style or from pandoc on purpose. `test_styles` pins each."""
    item = {**item, "type": as_styled(item)}
    if style == "mla" and item["type"] in ("book", "thesis"):  # it omits their volume and kind
        item = {key: value for key, value in item.items() if key not in ("volume", "genre")}
    if style == "mla" and item.get("page") == "1-190":  # pandoc drops the hundred
        item["page"] = "1-19"
    if "author" in item:  # pandoc misprints “others”, and files “ben Abed” under A
        names = json.dumps([each for each in item["author"] if each != OTHERS])
        item["author"] = json.loads(names.replace('"ben ', '"Ben '))
    return item


@pytest.mark.parametrize("style", OFFICIAL)
def test_every_source_is_set_as_the_official_style_sets_it(items, style, tmp_path):
    compared = [without_departures(item, style) for item in items]
    theirs = official(compared, style, tmp_path)
    ours = {item["id"]: comparable(entry_html(item, style)) for item in compared}
    assert len(ours) > 500 and ours == {id: comparable(entry) for id, entry in theirs.items()}
