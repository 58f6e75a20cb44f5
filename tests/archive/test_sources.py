"""Reading a reference: every field that its string gives, and none that it does not."""

import hashlib
import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from samples import edit, load, page, write

from ludarchive.api.wrapper import unwrap
from ludarchive.archive.sources import parse_source
from ludarchive.archive.text import composed
from ludarchive.importers.ledger import digest_of

ROLES = ("authors", "editors", "translators")


def fields(text):
    read = parse_source(text).model_dump(exclude_defaults=True, exclude={"id", "text"})
    return {
        key: "; ".join("/".join(name.values()) for name in value) if key in ROLES else value
        for key, value in read.items()
    }


@pytest.mark.parametrize(
    ("head", "expected"),
    [
        ("Roe, A.-B. and C. de Vos. 1990.", "Roe/A.-B.; de Vos/C."),
        ("Roe, A, B. Doe, and C.D. Poe. 1990.", "Roe/A; Doe/B.; Poe/C.D."),
        ("Roe, A. B., & de Vos, C. (1990).", "Roe/A. B.; de Vos/C."),
        ("Roe, John, and Jane van Dyke. 1990.", "Roe/John; van Dyke/Jane"),
        ("Roe AB, Doe C. 1990.", "Roe/AB; Doe/C"),
        ("Roe. A. 1990.", "Roe/A."),
        ("Roe, A. 1990", "Roe/A."),
        ("Roe, Th. y B. Doe. 1990:", "Roe/Th.; Doe/B."),
        ("Roe, Martin L., Jr. 1990.", "Roe/Martin L./Jr."),
        ("Example, Simone de. 1990.", "Example/Simone de"),
        ("Playford, Earl of and H. Roe. 1990.", "Playford/Earl of; Roe/H."),
        ("Board, A. 1990.", "Board/A."),
        ("Иванов, И. И. 1990.", "Иванов/И. И."),
        ("Li Wei. 1990.", "Li Wei"),
        ("Museum of Play, Bath. 1990.", "Museum of Play, Bath"),
        ("Victoria and Albert Museum. 1990.", "Victoria and Albert Museum"),
    ],
)
def test_names(head, expected):
    assert fields(f"{head} Games.") == {"authors": expected, "year": 1990, "title": "Games"}


@pytest.mark.parametrize(
    ("rest", "expected"),
    [
        ("Games. Volume II: Africa.", "title=Games. Volume II: Africa"),
        ("Games. Board Games: Africa.", "title=Games|note=Board Games: Africa"),
        (
            "Games. Part 2: Asia. Bath: Spa.",
            "type=book|title=Games. Part 2: Asia|place=Bath|publisher=Spa",
        ),
        (
            "Why? A Study.St. Louis: Roe & Co.",
            "type=book|title=Why? A Study|place=St. Louis|publisher=Roe & Co.",
        ),
        ("Games. Tome II. Paris.", "type=book|title=Games|volume=II|place=Paris"),
        (
            "Games. Papers on Play 7. Turin.",
            "type=book|title=Games|series=Papers on Play|series_number=7|place=Turin",
        ),
        (
            "Games. Trans. A. B. Ink. 2nd edition. Yale Press.",
            "type=book|translators=Ink/A. B.|title=Games|edition=2|publisher=Yale Press",
        ),
        ("Digs 1902-1905.", "title=Digs 1902-1905"),
        (
            "'Games.' Ludica: 12–19.",
            "type=article-journal|title=Games|container=Ludica|pages=12–19",
        ),
        (
            '"Games. Ludica 3(1): 7-19.',
            "type=article-journal|title=Games|container=Ludica|volume=3|issue=1|pages=7-19",
        ),
        (
            "A Game. Play: A Journal. 11: 8-20.",
            "type=article-journal|title=A Game|container=Play: A Journal|volume=11|pages=8-20",
        ),
        (
            "Games. In Ink, I. ed. Play. Bath: Spa. pp. 9-12.",
            "type=chapter|editors=Ink/I.|title=Games|container=Play|pages=9-12|place=Bath|publisher=Spa",
        ),
        (
            "Games. In I. Ink (Ed.), Play (pp. 9-12). Yale Press.",
            "type=chapter|editors=Ink/I.|title=Games|container=Play|pages=9-12|publisher=Yale Press",
        ),
        (
            "Games. Unpublished Ph.D. Thesis. Yale.",
            "type=thesis|title=Games|genre=Unpublished Ph.D. Thesis|publisher=Yale",
        ),
        (
            "'Games.' A Blog. https://x.org/a. Accessed 3 May 2020.",
            "url=https://x.org/a|type=webpage|title=Games|container=A Blog|note=Accessed 3 May 2020",
        ),
    ],
)
def test_publications(rest, expected):
    wanted = dict(each.split("=") for each in expected.split("|"))
    assert fields(f"Roe, A. 1990. {rest}") == {"authors": "Roe/A.", "year": 1990, **wanted}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Roe, John et al. 1990. Games.", {"authors": "Roe/John", "et_al": True, "year": 1990}),
        ("Roe, A. ed. 1990-92. Games.", {"editors": "Roe/A.", "year": 1990, "end_year": 1992}),
        ("Roe, A. c. 1990. Games.", {"authors": "Roe/A.", "year": 1990, "note": "c. 1990"}),
        ("Roe, A. n.d. Games. Translated by Ann Roe.", {"translators": "Roe/Ann"}),
        ("Roe, A. Games.", {"authors": "Roe/A."}),
        ("Ovid. Games.", {"authors": "Ovid"}),
    ],
)
def test_heads(text, expected):
    assert fields(text) == {"title": "Games", **expected}


@pytest.mark.parametrize(
    "text",
    [
        "Roe, A. Games. Bath: Spa, 1990.",
        "A. Roe, Games (Bath: Spa, 1990).",
        "Roe, A. (1990). Games. Bath: Spa.",
    ],
)
def test_other_styles_give_the_same_fields(text):
    assert fields(text) == fields("Roe, A. 1990. Games. Bath: Spa.")


@pytest.mark.parametrize(
    "text",
    [
        "Codex Ludens.",
        "Parish Register. Volume 2.",
        "Interview with A. Roe, 3 March 1990.",
        "Summer 1990. Notes.",
    ],
)
def test_what_names_no_author_is_given_none(text):
    assert fields(text) == {}


def test_a_number_in_a_title_is_no_year():
    assert fields("Roe, A. The War of 1812. Bath: Spa.").keys().isdisjoint({"year"})


PIECES = [
    *"Roe|A.|de|and|et al.|1990|n.d.|In|(ed.)|Games|Bath|Vol.|3(1)|9-12|Museum|trans.".split("|"),
    *".,:'\"()? ",
]


@given(st.lists(st.sampled_from(PIECES), max_size=14), st.sampled_from(["", "Roe, A. 1990. "]))
def test_any_string_is_read_without_a_fault(pieces, head):
    text = head + " ".join(pieces).replace(" .", ".").replace(" ,", ",")
    source = parse_source(text)
    assert source.title in source.text


@pytest.fixture(scope="module")
def sources(dlp):
    return list(unwrap(dlp).store.sources.whole().values())


def test_the_databases_sources_keep_the_ids_of_the_first_release(sources):
    ids = " ".join(sorted(each.id for each in sources))
    assert hashlib.sha256(ids.encode()).hexdigest()[:12] == "bf0d5c4b2be3"


def test_nearly_every_dated_source_of_the_database_has_author_year_and_title(sources):
    """The denominator is counted without the parser: any year that is no part of a date of access."""
    dated = [each for each in sources if re.search(r"(?<![\d/])(1[4-9]|20)\d\d", each.text)]
    whole = [each for each in dated if each.creators and each.year and each.title]
    assert len(dated) > 470 and len(whole) / len(dated) >= 0.9


def test_no_word_of_the_databases_sources_is_invented_or_lost(sources):
    connecting = set(
        "a b and anmd in ed eds trans translated by et al n d p pp vol volume tome".split()
    )
    connecting |= {"inr", "nd", "second", "edition"}

    def words(text):
        return set(re.findall(r"[^\W\d]+|\d+", composed(text).lower()))

    for source in sources:
        read = source.model_dump(
            exclude_defaults=True, exclude={"id", "text", "type", "et_al", "url"}
        )
        names = [part for role in ROLES for name in read.pop(role, ()) for part in name.values()]
        read.pop("edition", None)
        values = [*names, *map(str, read.values())]
        assert all(each in composed(source.text) for each in values), source.id
        if values:
            lost = words(re.sub(r"https?://\S+", "", source.text)) - words(" ".join(values))
            assert {each for each in lost if len(each) > 1} <= connecting, source.id


MISREAD = "Roe, A. 1950. Games. Volume II: Africa."
OLD = parse_source(MISREAD).id


@pytest.fixture
def stored_by_the_release(empty):
    """As its import left the file and the ledger."""
    file = {
        "id": OLD,
        "text": MISREAD,
        "type": "book",
        "authors": [{"family": "Roe", "given": "A."}],
    }
    file |= {"year": 1950, "title": "Games", "place": "Volume II", "publisher": "Africa"}
    digests = " ".join(f"{key}:{digest_of(value)}" for key, value in file.items())
    write(empty, "imported.json", json.dumps({"format": 1, "files": {f"sources/{OLD}": digests}}))
    return write(empty, f"sources/{OLD}.yaml", json.dumps(file))


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("", "", "Roe, A. Games. Volume II: Africa, 1950."),
        ('"year": 1950', '"year": 1951', "Roe, A. Games. Volume II: Africa, 1951."),
        ('"year": 1950, ', "", "Roe, A. Games. Volume II: Africa, n.d."),
        ('"given": "A."', '"given": "Ann"', "Roe, Ann. Games. Volume II: Africa, 1950."),
        ('"authors"', '"editors"', "Roe, A., ed. Games. Volume II: Africa, 1950."),
        ('"Volume II"', '"Bath"', "Roe, A. Games. Volume II: Africa. Bath, 1950."),
    ],
)
def test_a_stored_source_is_read_afresh_and_loses_no_correction(
    stored_by_the_release, old, new, expected
):
    archive = edit(stored_by_the_release, f"sources/{OLD}.yaml", old, new)
    before = (archive.path / f"sources/{OLD}.yaml").read_bytes()
    assert archive.cite(OLD).strip() == expected
    assert (archive.path / f"sources/{OLD}.yaml").read_bytes() == before

    assert "edited" not in [each.code for each in load(archive, page({"Source": MISREAD})).warnings]
    assert archive.cite(OLD).strip() == expected
    assert unwrap(archive).store.sources[OLD].title == "Games. Volume II: Africa"
    assert not unwrap(archive).store.sources[OLD].publisher


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("", "Roe, A. Games. Vol. 2. Bath: Spa, 1950."),
        ("title: Games, Volume 2", "Roe, A. Games, Volume 2. Bath: Spa, 1950."),
        ("place: ''", "Roe, A. Games. Vol. 2. Spa, 1950."),
        ("editors: {family: Roe, given: Ann}", "Roe, Ann, ed. Games. Vol. 2. Bath: Spa, 1950."),
    ],
)
def test_a_source_typed_by_hand_is_filled_in_from_its_string(empty, typed, expected):
    text = f"id: mine\ntext: 'Roe, A. 1950. Games. Volume 2. Bath: Spa.'\n{typed}"
    assert write(empty, "sources/mine.yaml", text).cite("mine").strip() == expected
