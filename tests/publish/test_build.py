"""The files of the site."""

import html
import re
import subprocess
import sys
import zipfile

import pytest
from folders import ROOT
from links import assert_no_broken_link
from samples import edit, snapshot

from ludarchive import LudarchiveError


def read(path):
    return path.read_text(encoding="utf-8")


def test_plain_mkdocs_builds_the_same_site_strictly(site, tmp_path):
    command = [sys.executable, "-m", "mkdocs", "build", "--strict", "--site-dir", tmp_path]
    subprocess.run(command, cwd=ROOT, check=True, capture_output=True)
    assert snapshot(tmp_path) == snapshot(site)


def test_the_full_site_has_no_broken_link(dlp_site):
    assert len(list(dlp_site.rglob("*.html"))) > 2500
    assert_no_broken_link(dlp_site)


def test_the_manual_links_to_no_game_that_is_absent(empty, tmp_path):
    empty.build(tmp_path / "site")
    assert_no_broken_link(tmp_path / "site")


def test_pages_are_linked_both_ways(dlp_site, dlp):
    record = read(dlp_site / "records/DLP.Evidence.760.html")
    targets = set(re.findall(r'href="\.\./((?:games|sources|places)/[^"#]+)"', record))
    assert {target.split("/")[0] for target in targets} == {"games", "sources", "places"}
    for target in targets:
        assert "records/DLP.Evidence.760.html" in read(dlp_site / target)


def test_two_works_of_one_author_and_year_are_told_apart(dlp_site):
    page = read(dlp_site / "games" / "shuanglu.html")
    assert "Culin 1895, <cite>Korean Games" in page
    assert "Culin 1895, <cite>Chinese Games" in page
    assert "Bouhajbane 1989</a>" in read(dlp_site / "games" / "fetach.html")


def test_zoteros_tags(site):
    record = read(site / "records/DLP.Evidence.2284.html")
    tags = dict(re.findall(r'<meta name="([^"]+)" content="([^"]*)"', record))
    assert (tags["DC.type"], tags["citation_author"]) == ("Dataset", "Digital Ludeme Project,")
    assert (
        tags["citation_publication_date"] == "2026"
        and tags["citation_title"]
        and tags["citation_public_url"]
    )
    assert "citation_journal_title" not in tags and "Z3988" not in record
    assert "Ethiopia Observer" in re.findall(
        r'citation_journal_title" content="([^"]*)', read(next(site.glob("sources/pank*")))
    )


def test_a_build_never_empties_a_folder_that_it_did_not_make(archive, tmp_path):
    (tmp_path / "thesis").mkdir()
    (tmp_path / "thesis/chapter.txt").write_text("Years of work.", encoding="utf-8")
    before = snapshot(tmp_path)
    for folder in (
        "thesis",
        "thesis/chapter.txt",
        "archive",
        ".",
        ROOT / "site",
        ROOT / "site/new",
    ):
        with pytest.raises(LudarchiveError, match="folder"):
            archive.build(tmp_path / folder)
    assert snapshot(tmp_path) == before


def test_a_rebuild_drops_old_pages_and_a_failed_one_spoils_nothing(empty, archive, tmp_path):
    archive.build(tmp_path / "site")
    before = snapshot(tmp_path / "site")
    with pytest.raises(LudarchiveError, match=r"fetach.yaml:\d+: “No such words” does not occur"):
        edit(archive, "games/fetach.yaml", "Pieces cannot move backwards", "No such words").build(
            tmp_path / "site"
        )
    assert snapshot(tmp_path / "site") == before
    empty.build(tmp_path / "site")
    assert (tmp_path / "site/index.html").exists() and not (tmp_path / "site/records").exists()


def test_a_zip_holds_the_site_and_replaces_only_its_own_kind(cli, site, tmp_path):
    for name in ("class", "class.zip"):
        assert "Built class.zip." in cli("build", "--zip", name).stdout
    with zipfile.ZipFile(tmp_path / "class.zip") as packed:
        assert packed.read("games/fetach.html") == (site / "games/fetach.html").read_bytes()
    (tmp_path / "notes.zip").write_bytes(b"mine")
    assert "no build made it" in cli("build", "--zip", "notes.zip", status=1).stderr


def test_errors_that_leave_pages_to_show_give_a_notice_and_stop_a_strict_build(
    cli, archive, tmp_path
):
    edit(archive, "games/fetach.yaml", "    holds: false\n", "")
    edit(archive, "games/andada.yaml", "moves: A\n", "moves: Z\n")
    command = "build", "--archive", archive.path, "--out", "site"
    assert "should hold" in cli(*command, "--strict", status=1).stderr
    assert not (tmp_path / "site").exists()
    notice = cli(*command).stderr
    assert "in spite of 2 errors" in notice and re.search(r"fetach.yaml:\d+: .*should hold", notice)
    assert ">cannot be tried</span>" in read(tmp_path / "site/games/andada.html")
    assert "cannot happen" not in read(tmp_path / "site/index.html")


def test_a_leads_phrases_are_marked_in_its_record(site, founding):
    (lead,) = (each for each in founding.audit() if each.kind == "conflict")
    page = read(site / f"records/{lead.record}.html")
    marked = re.findall(rf'<mark[^>]*><a href="[^"]*#lead-{lead.id}"[^>]*>(.*?)</a>', page, re.S)
    assert sorted(map(html.unescape, marked)) == sorted(each.text for each in lead.phrases)


@pytest.mark.parametrize("game", ["andada", "felli", "fetach", "fettas"])
def test_only_a_texts_own_words_are_quoted_and_no_sentences_run_together(site, founding, game):
    page = read(site / f"games/{game}.html")
    (record,) = re.findall(r'<p class="aside"><a href="\.\./records/([^"]+)\.html"', page)
    held = founding.record(record)
    texts = " ".join(f"{held.content} {held.rules}".split())
    quoted = [html.unescape(each) for each in re.findall(r"<q[^>]*>(.*?)</q>", page, re.S)]
    assert quoted and [each for each in quoted if each not in texts] == []
    for rival in re.findall(r'<p class="rival".*?</p>', page, re.S):
        assert not re.search(r"[.?”][A-Z]", re.sub("<[^>]*>", "", rival))


def test_a_source_is_not_credited_with_a_readings_conjectures_or_an_excerpts_silence(site):
    page = read(site / "games/fettas.html")
    assert "In every reading." in page and "In the reading “" in page
    silent = re.findall(r'"eyebrow">(\w+)[^<]*</p>\s*<p class="gloss">([^<]*)', page)
    assert dict(silent)["Bouhajbane"] == "The record quotes nothing on this."
