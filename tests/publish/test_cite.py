import json

import pytest
import rispy
from pybtex.database import parse_string
from samples import SOURCE, edit, load, page, write

from ludarchive import LudarchiveError
from ludarchive.api.wrapper import unwrap
from ludarchive.archive.sources import parse_source
from ludarchive.publish.citing.formats import FORMATS, citation
from ludarchive.publish.citing.items import Citables
from ludarchive.publish.citing.styled import STYLES

URL = "https://example.org/a_b?c=1&d=%20#e"
ARTICLE = "Roe, A.-B. and C. de Vos. 1971. 'Why Play?' Ludica 14(3): 154-206."
CHAPTER = "Roe, A. 2007. 'Games.' In I. Ink (ed), A Book. London: Press, 9-12."


THREE = (
    "Roe, A. 2007. 'Games.' In I. Ink, P. Pen and Q. Quill (eds), A Book. London: Press, 250-253."
)
SET = "Roe, A. 1950. Games. Volume 2. Leiden: Brill."


@pytest.fixture
def citable(founding):
    return lambda text: Citables(unwrap(founding).store).source(parse_source(text))


@pytest.mark.parametrize(
    ("source", "style", "expected"),
    [
        (
            ARTICLE,
            "chicago",
            "Roe, A.-B., and C. de Vos. “Why Play?” Ludica 14, no. 3 (1971): 154–206.",
        ),
        (ARTICLE, "apa", "Roe, A.-B., & de Vos, C. (1971). Why Play? Ludica, 14(3), 154–206."),
        (
            ARTICLE,
            "mla",
            "Roe, A.-B., and C. de Vos. “Why Play?” Ludica, vol. 14, no. 3, 1971, pp. 154–206.",
        ),
        (SOURCE, "chicago", "Tester, A. A Book of Trials. Leiden: Brill, 1950."),
        (SOURCE, "apa", "Tester, A. (1950). A Book of Trials. Brill."),
        (SOURCE, "mla", "Tester, A. A Book of Trials. Brill, 1950."),
        (
            CHAPTER,
            "chicago",
            "Roe, A. “Games.” In A Book, edited by I. Ink, 9–12. London: Press, 2007.",
        ),
        (CHAPTER, "apa", "Roe, A. (2007). Games. In I. Ink (Ed.), A Book (pp. 9–12). Press."),
        (CHAPTER, "mla", "Roe, A. “Games.” A Book, edited by I. Ink, Press, 2007, pp. 9–12."),
        (
            THREE,
            "mla",
            "Roe, A. “Games.” A Book, edited by I. Ink et al., Press, 2007, pp. 250–53.",
        ),
        (
            "Roe, A. 1950. 'A \"Game\".' Ludica 1: 250-253.",
            "chicago",
            "Roe, A. “A ‘Game’.” Ludica 1 (1950): 250–53.",
        ),
        (
            "Roe, A. 1950. 'Games.' Ludica 1: 123-73.",
            "apa",
            "Roe, A. (1950). Games. Ludica, 1, 123–173.",
        ),
        (
            "Roe, A. 1950. 'Games.' Ludica 1: 1-190.",
            "mla",
            "Roe, A. “Games.” Ludica, vol. 1, 1950, pp. 1–190.",
        ),
        (SET, "mla", "Roe, A. Games. Vol. 2, Brill, 1950."),
        (
            "Roe, A. 1950. Games. MA Thesis, Leiden University.",
            "mla",
            "Roe, A. Games. Leiden University, 1950. MA Thesis.",
        ),
        (
            "Playford, Earl of and H. Roe. 1912. Games.",
            "apa",
            "Playford, Earl of, & Roe, H. (1912). Games.",
        ),
        ("Example, Simone de. 1949. Le jeu.", "apa", "Example, S. de. (1949). Le jeu."),
        ("Example, Simone de. 1949. Le jeu.", "chicago", "Example, Simone de. Le jeu, 1949."),
        ("Sample, John et al. 1990. Games.", "apa", "Sample, J., et al. (1990). Games."),
        ("Sample, John et al. 1990. Games.", "chicago", "Sample, John, et al. Games, 1990."),
        ("Sample, John et al. 1990. Games.", "mla", "Sample, John, et al. Games. 1990."),
        ("ben Roe, A. 1990. Games.", "chicago", "ben Roe, A. Games, 1990."),
        ("Museum of Play, Bath. 1990. A Guide.", "apa", "Museum of Play, Bath. (1990). A Guide."),
        (
            "Roe, A. 1545-1590. Games. Private codex.",
            "apa",
            "Roe, A. (1545–1590). Games. Private codex.",
        ),
        ("Ovid. A <Poem> & more", "apa", "Ovid. (n.d.). A <Poem> & more."),
        ("Codex <Ludens> & more", "apa", "Codex <Ludens> & more"),
        ("Tester, A. 1950.", "mla", "Tester, A. 1950."),
    ],
)
def test_styles(citable, source, style, expected):
    assert citation(citable(source), style) == f"{expected}\n"


@pytest.mark.parametrize(
    ("names", "in_bibtex", "in_ris", "for_zotero"),
    [
        ("Roe, É.", r"Roe, {\'E}.", ["Roe, É."], ["Roe, É."]),
        (
            "Example, Simone de",
            "de Example, Simone",
            ["Example, Simone de"],
            ["Example, Simone de"],
        ),
        ("de Vos, A. B.", "de Vos, A. B.", ["de Vos, A. B."], ["de Vos, A. B.;"]),
        (
            "Sample, John et al.",
            "Sample, John and others",
            ["Sample, John", "et al."],
            ["Sample, John"],
        ),
        ("Roe, John, Jr.", "Roe, Jr., John", ["Roe, John, Jr."], ["Roe, John, Jr."]),
        (
            "Toy and Game Museum, Bath.",
            "{Toy and Game Museum, Bath}",
            ["Toy and Game Museum Bath"],
            ["Toy and Game Museum Bath,"],
        ),
    ],
)
def test_names_for_reference_managers(citable, names, in_bibtex, in_ris, for_zotero):
    source = citable(f"{names} 1990. Games.")
    assert f"author = {{{in_bibtex}}}," in citation(source, "bibtex")
    assert rispy.loads(citation(source, "ris"))[0]["authors"] == in_ris
    assert [value for name, value in source.tags if name == "citation_author"] == for_zotero


@pytest.mark.parametrize(
    ("source", "tag"), [("Ink, I. (ed.) 1990. Games. Bath: Press.", "A3"), (CHAPTER, "A2")]
)
def test_zotero_is_given_the_editors(citable, source, tag):
    assert f"\n{tag}  - Ink, I.\n" in citation(citable(source), "ris")
    assert ("citation_editor", "Ink, I.") in citable(source).tags


def test_a_records_page_gives_zotero_the_project_whole_and_links_the_original(site):
    text = (site / "records/DLP.Evidence.2284.html").read_text(encoding="utf-8")
    assert '<meta name="citation_author" content="Digital Ludeme Project,">' in text
    assert '<meta name="citation_editor" content="ludarchive">' in text
    assert 'href="https://ludii.games/identifier?Id=DLP.Evidence.2284"' in text


@pytest.mark.parametrize("format", [*STYLES, "bibtex", "ris", "csl-json"])
def test_a_record_credits_the_dlp_and_names_edition_page_and_digest(founding, format):
    text = founding.cite(2284, format)
    for part in (
        "Digital Ludeme Project",
        "First edition",
        "Bouhajbane",
        "28, quoted in",
        "https://ludii.games/identifier?Id=DLP.Evidence.2284",
        founding.record(2284).digest,
    ):
        assert part in text


def test_questions_and_readings_have_lasting_addresses(archive):
    published = edit(
        archive, "archive.yaml", "format: 1", "format: 1\naddress: https://example.org/games/"
    )
    (question,) = json.loads(published.cite("fetach/victory", "csl-json"))
    assert question["URL"] == "https://example.org/games/games/fetach.html#question-victory"
    assert "Digital Ludeme Project" in question["note"] and "Model-written" in question["note"]
    digest = published.game("fetach").reading("ludii").digest
    assert f"fetach.html#reading=ludii&rules={digest}" in published.cite("fetach/ludii")


def test_a_reading_is_cited_by_its_title(founding):
    assert "the reading ‘Bouhajbane’" in founding.cite("fetach/source")
    assert founding.cite("Fetach/Bouhajbane") == founding.cite("fetach/source")


def test_a_games_edition_is_cited_as_a_whole(founding, site):
    (item,) = json.loads(founding.cite("Quireq", "csl-json"))
    assert item["title"] == "Fetach: evidence, rules and readings"
    assert item["edition"] == "First edition" and "DLP.Evidence.2284" in item["note"]
    assert "@misc{fetach-edition," in (site / "games/fetach.html").read_text(encoding="utf-8")
    with pytest.raises(LudarchiveError, match=r"no record, source or game “fetch”.*fetach"):
        founding.cite("fetch")


def test_no_field_is_invented(empty):
    load(empty, page({"Source": "Roe, A. 1732. A Journey."}))
    (item,) = json.loads(empty.cite(empty.record(9001).sources[0], "csl-json"))
    assert item == {
        "id": item["id"],
        "type": "document",
        "title": "A Journey",
        "author": [{"family": "Roe", "given": "A."}],
        "issued": {"date-parts": [[1732]]},
    }
    assert not {"URL", "editor"} & json.loads(empty.cite(9001, "csl-json"))[0].keys()


def test_a_scholars_own_record_is_not_credited_to_the_dlp(empty):
    cited = write(empty, "records/A.1.yaml", "id: A.1\ngame: Mine").cite("A.1")
    assert "Ludeme" not in cited and "ludii" not in cited


@pytest.mark.parametrize("format", [*STYLES, *FORMATS])
def test_escape_codes_reach_no_citation(empty, format):
    def coded(word):
        return f"\x1b[31m{word}\x1b]0;title\x07\x9b0m\x08\u202e"

    texts = {key: coded(key) for key in ("text", "title", "publisher", "note", "pages")}
    name = {"family": coded("Roe"), "given": coded("Ann")}
    source = texts | {"id": "odd", "type": "book", "authors": name, "url": coded("http://x.org")}
    write(empty, "sources/odd.yaml", json.dumps(source))
    record = {
        "id": "A.1",
        "game": coded("Mine"),
        "sources": "odd",
        "content": '"They play it all day."',
    }
    archive = write(empty, "records/A.1.yaml", json.dumps(record))
    for name, word in (("odd", "Roe"), ("A.1", "Mine")):
        text = archive.cite(name, format)
        assert word in text and text.replace("\n", "").isprintable()
        assert not any(rest in text for rest in ("31m", "0;title", "\\u00", "0m"))


def test_awkward_characters_survive_independent_readers(empty):
    fields = {"id": "odd", "text": "x", "type": "book", "title": "A & B % #1_{x\nnext", "url": URL}
    archive = write(
        empty,
        "sources/odd.yaml",
        json.dumps(fields | {"authors": [{"family": "Roe", "given": "A."}]}),
    )
    entry = parse_string(archive.cite("odd", "bibtex"), "bibtex").entries["odd"]
    assert entry.fields["title"] == r"{A \& B \% \#1\_\textbraceleft{}x next}"
    assert (entry.fields["url"], str(entry.persons["author"][0])) == (URL, "Roe, A.")
    (entry,) = rispy.loads(archive.cite("odd", "ris"))
    assert (entry["title"], entry["urls"], entry["authors"]) == (
        "A & B % #1_{x next",
        [URL],
        ["Roe, A."],
    )


def test_the_digest_follows_the_words_and_not_the_layout(archive):
    digest, file = archive.record(2284).digest, "records/DLP.Evidence.2284.yaml"
    assert (
        edit(archive, file, "Twelve pieces", "Twelve\n\n  pieces").record(2284).digest
        == digest
        == "570a456ac8"
    )
    assert edit(archive, file, "5x5", "5x6").record(2284).digest != digest
