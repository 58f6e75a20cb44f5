"""A record's citation says where its quotation is from, and no more than the record does."""

import pytest
from samples import SOURCE, edit, load, page

SAYING = '"They play it all day long."'
POET = "Poeta. Carmina."
VERSION = "Roe, A. n.d. The King's Games. Translated by Ann Roe."
TESTER = "Tester, A. A Book of Trials. Leiden: Brill, 1950."


def cited(archive, content, source=SOURCE):
    load(archive, page({"Content": content, "Source": source}))
    return archive.cite(9001)


@pytest.mark.parametrize(
    ("content", "lead"),
    [
        (f"From Tester 1950: 12: {SAYING}", f"{TESTER} Passage at p. 12, quoted in"),
        (
            f"{SAYING} He goes on at length. Tester 1950: 12.",
            f"{TESTER} Passage at p. 12, quoted in",
        ),
        (f"{SAYING} tester 1950: 12-14.", f"{TESTER} Passage at pp. 12–14, quoted in"),
        (f"{SAYING} Tester 1950 (1968): 12.", f"{TESTER} Passage at p. 12, quoted in"),
        (f"{SAYING} Tester 1950: fols. 9r, 9v.", f"{TESTER} Passage at fols. 9r, 9v, quoted in"),
        (f"{SAYING} Tester 1950: Act 2 Scene 6.", f"{TESTER} Passage at Act 2 Scene 6, quoted in"),
        (SAYING, f"{TESTER} Quoted in"),
        (
            f"{SAYING} Tester 1950: 12. {SAYING} Other 1960: 3.",
            "Tester 1950: 12; Other 1960: 3, quoted in",
        ),
        (f"See Tester 1950: 12 for a drawing. A poet wrote: {SAYING}", ""),
        (f"{SAYING} Tester 1950: 12 takes this for a jest, and says why.", ""),
    ],
)
def test_a_page_is_cited_only_where_the_record_ties_it_to_the_quotation(empty, content, lead):
    assert cited(empty, content).startswith(f"{lead} Digital Ludeme Project.".lstrip())


@pytest.mark.parametrize(
    "comment", ["Tester 1950: 12 comments: he jests.", "Translation from Tester 1950: 12.", ""]
)
def test_an_old_work_is_not_credited_to_its_commentator_or_translator(empty, comment):
    text = cited(empty, f"Poeta Carmina II.3-4: {SAYING} {comment}", f"{POET} , {SOURCE}")
    assert text.startswith("Poeta Carmina II.3-4, in Poeta. Carmina, n.d. Quoted in")
    assert "Tester" not in text


def test_a_translated_work_keeps_its_author_and_folios(empty):
    text = cited(
        empty, f"Rex IV, Libro de Juegos fols. 9r, 9v.\n\nIn Roe's version.\n\n{SAYING}", VERSION
    )
    assert text.startswith(
        "Rex IV, Libro de Juegos fols. 9r, 9v, in Roe, Ann, trans. The King's Games"
    )


@pytest.mark.parametrize("named", ["Other 1950: 12", "Testr 1950: 12", "Tester 1951: 12"])
@pytest.mark.parametrize("format", ["chicago", "bibtex", "ris", "csl-json"])
def test_a_citation_that_does_not_match_the_source_is_said_not_to(empty, named, format):
    assert cited(empty, f"{SAYING} {named}.").startswith("Digital Ludeme Project.")
    text = empty.cite(9001, format)
    assert f"cites “{named}” for the passage, which does not match its source, Tester 1950." in text
    assert "quoted in" not in text


def test_an_editor_may_say_which_source_a_citation_means(empty):
    cited(empty, f"{SAYING} Testr 1950: 12.")
    meant = f"source: {empty.record(9001).sources[0]}\n  pages:"
    settled = edit(empty, "records/DLP.Evidence.9001.yaml", "pages:", meant)
    assert settled.cite(9001).startswith(f"{TESTER} Passage at p. 12, quoted in")


def test_the_databases_own_cases(dlp):
    assert dlp.cite(158).startswith("Isidore Origines 18:60-64, in") and "Schädler" not in dlp.cite(
        158
    )
    assert all(part in dlp.cite(749) for part in ("Alfonso X, Libro", "91r, 91v, 92r", "trans."))
    for id, source in ((1188, "Pankhurst 1971"), (701, "Marin 1931"), (1168, "Pankhurst 1971")):
        text = dlp.cite(id)
        assert (
            text.startswith("Digital Ludeme Project") and f"not match its source, {source}" in text
        )
