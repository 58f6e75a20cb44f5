import json

import pytest
import rispy
from pybtex.database import parse_string
from samples import SOURCE, edit, load, page, write

from ludarchive.api.wrapper import unwrap
from ludarchive.publish.citing.items import source_item
from ludarchive.publish.citing.styled import STYLES, entry_html, plain, render

URL = "https://example.org/a_b?c=1&d=%20#e"
ARTICLE = "Roe, A.-B. and C. de Vos. 1971. 'Why Play?' Ludica 14(3): 154-206."
CHAPTER = "Roe, A. 2007. 'Games.' In I. Ink (ed), A Book. London: Press, 9-12."


def cite_source(archive, text, format):
    load(archive, page({"Source": text}))
    return archive.cite(archive.record(9001).sources[0], format).strip()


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
        ("Ovid. A <Poem> & more", "apa", "Ovid. A <Poem> & more"),
    ],
)
def test_styles(empty, source, style, expected):
    assert cite_source(empty, source, style) == expected


@pytest.mark.parametrize("format", [*STYLES, "bibtex", "ris", "csl-json"])
def test_a_record_credits_the_dlp_and_names_edition_page_and_digest(founding, format):
    text = founding.cite(2284, format)
    for part in (
        "Digital Ludeme Project",
        "First edition",
        "Bouhajbane",
        "28, quoted in",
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


@pytest.mark.parametrize(
    ("content", "names_page"),
    [
        ('From Tester 1950: 12: "They play it all day."', True),
        ('"They play it all day." He goes on at length. Tester 1950: 12.', True),
        ('See Tester 1950: 12 for a drawing. A poet wrote: "They play it all day."', False),
    ],
)
def test_a_page_is_cited_only_where_the_record_ties_it_to_the_quotation(empty, content, names_page):
    load(empty, page({"Content": content}))
    assert ("p. 12, quoted in" in empty.cite(9001)) == names_page


def test_no_field_is_invented(empty):
    (item,) = json.loads(cite_source(empty, "Roe, A. 1732. A Journey.", "csl-json"))
    assert item == {"id": item["id"], "type": "document", "title": "Roe, A. 1732. A Journey."}
    assert not {"URL", "editor"} & json.loads(empty.cite(9001, "csl-json"))[0].keys()


def test_a_scholars_own_record_is_not_credited_to_the_dlp(empty):
    assert "Ludeme" not in write(empty, "records/A.1.yaml", "id: A.1\ngame: Mine").cite("A.1")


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


def test_rendering_by_shape_equals_rendering_each_source(dlp):
    items = [
        source_item(source) for source in unwrap(dlp).store.sources.whole().values() if source.type
    ]
    assert len(items) > 350
    # Run on the text itself, the processor eats dots that are part of it.
    for item in (each for each in items[::3] if ".." not in str(each)):
        for style in STYLES:
            assert plain(entry_html(item, style)) == plain(render(item, style))
