"""Reading and citing, in the browser."""

import zipfile

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect
from samples import edit, load, page

AWKWARD = (
    "1989. Jeux 2*12*3 <maison> {{ x }} {% y %} </script><script>throw 1</script> &amp; [a](b)"
)
KINDS_OF_PAGE = [
    "index.html",
    "games.html",
    "records.html",
    "sources.html",
    "places.html",
    "leads.html",
    "downloads.html",
    "find.html#q=dame",
    "games/fetach.html#reading=source&moves=c2-c3,c4xc2",
    "games/andada.html",
    "games/hawalis.html",
    "drafts/dlp-evidence-700.html",
    "boards/fetach.html",
    "records/DLP.Evidence.772.html",
    "sources/pankhurst-1971-8cda39.html",
    "places/southern-morocco.html",
    "manual/vocabulary.html",
]


def test_evidence_is_shown_exactly_wherever_it_stands(archive, visit, tmp_path):
    load(
        archive,
        page({
            "Game": "<i>Odd</i>",
            "Rules": AWKWARD,
            "Content": f'"{AWKWARD}"',
            "Source": AWKWARD,
        }),
    )
    asked = "ask: How are the pieces set out?"
    edit(archive, "games/felli.yaml", asked, f"ask: '{AWKWARD}'").build(tmp_path / "site")
    shown = visit(tmp_path / "site/records/DLP.Evidence.9001.html")
    expect(shown.locator("blockquote")).to_have_text(f'"{AWKWARD}"')
    expect(shown.locator("#summary")).to_have_text(AWKWARD)
    expect(shown.locator(".citation").first).to_contain_text("<i>Odd</i>")
    shown = visit((tmp_path / "site/find.html").as_uri() + "#q=maison")
    expect(shown.locator("#results p")).to_contain_text(AWKWARD)
    shown = visit(tmp_path / "site/games/felli.html")
    expect(shown.locator(".status").first).to_have_text("South to move.")
    expect(shown.locator("#question-pieces h3")).to_contain_text(AWKWARD)


@pytest.mark.parametrize("name", ["andada", "felli", "fetach", "fettas"])
def test_marking_adds_and_drops_no_character(visit, site, founding, name):
    (record,) = founding.game(name).records
    shown = visit(site / f"games/{name}.html")
    parts = shown.locator("#text-pane > div .text").all_text_contents()
    assert " ".join(parts) == record.content
    assert shown.locator("#text-pane .summary").text_content() == record.rules


def test_a_zip_works_once_unpacked_and_under_a_sub_path(cli, launch, visit, tmp_path):
    cli("build", "--zip", "site.zip")
    with zipfile.ZipFile(tmp_path / "site.zip") as packed:
        packed.extractall(tmp_path / "my games" / "édition")
    server = launch("http.server", "--bind", "127.0.0.1", "{port}", cwd=tmp_path)
    for base in ((tmp_path / "my games" / "édition").as_uri(), f"{server}/my%20games/%C3%A9dition"):
        shown = visit(f"{base}/index.html")
        shown.get_by_role("link", name="Search and map").click()
        shown.get_by_role("searchbox").fill("quireq")
        shown.wait_for_url("**/find.html#q=quireq*")
        expect(shown.locator("#map .land")).to_be_visible()
        shown.get_by_role("link", name="Fetach").click()
        shown.get_by_role("link", name="and play it").click()
        expect(shown.locator(".status").first).to_have_text("South to move.")


def test_a_citation_is_copied(visit, site, founding):
    shown = visit(
        site / "records/DLP.Evidence.2284.html", permissions=["clipboard-read", "clipboard-write"]
    )
    for name, format in (("APA", "apa"), ("BibTeX", "bibtex")):
        shown.get_by_role("button", name=f"Copy {name}").click()
        expect(shown.get_by_role("button", name="Copied").last).to_be_visible()
        assert (
            shown.evaluate("navigator.clipboard.readText()") == founding.cite(2284, format).strip()
        )


@pytest.mark.parametrize("address", KINDS_OF_PAGE)
@pytest.mark.parametrize(("scheme", "width"), [("light", 1440), ("dark", 375)])
def test_axe_finds_no_serious_fault_and_nothing_overflows(
    visit, site, dlp_site, address, scheme, width
):
    is_long_list = "/" not in address and address.startswith(("records", "sources", "places"))
    shown = visit(
        f"{(site if is_long_list else dlp_site).as_uri()}/{address}", width, color_scheme=scheme
    )
    shown.wait_for_timeout(300)
    violations = (
        Axe()
        .run(shown, options={"preload": False, "resultTypes": ["violations"]})
        .response["violations"]
    )
    grave = [
        (v["id"], v["nodes"][0]["html"])
        for v in violations
        if v["impact"] in ("serious", "critical")
    ]
    assert grave == []
    assert shown.evaluate("document.documentElement.scrollWidth <= innerWidth")
