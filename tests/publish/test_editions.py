"""TEI, Word, the matrix and JSON-LD's remarks, each opened by a reader that is not ours."""

import csv
import io
import json
import re
import zipfile

import dendropy
import docx
import pytest
import rdflib
from apparatus import BOARDLESS, CUPS, TEN, TEXTS, with_witnesses
from lxml import etree
from made_up_games import BOARD, write_game
from pictures import attach
from samples import edit, write

import ludarchive
from ludarchive.api.wrapper import unwrap
from ludarchive.games.witnesses import anchors_in

NS = {"t": "http://www.tei-c.org/ns/1.0"}
WORD = {"w": "http://schemas.openxmlformats.org/wordprocessingml/2006/main"}
XML = "http://www.w3.org/XML/1998/namespace"
SCHEMA = rdflib.Namespace("https://schema.org/")
NOTES = """\
format: 1
record: Mine.1
notes:
  - {kind: translation, by: T. Ranslator, text: Zwei Reihen von sechs Bechern.}
  - {kind: comment, by: A. Tester, text: "<b>Cups</b> & \\x01 bowls"}
"""
FIGURED = CUPS.replace(
    "2: {quotation: two rows, summary: 2x6}",
    "2: {quotation: two rows, translation: Zwei Reihen, summary: 2x6, figure: board 10 20 30 40}\n"
    "    3: {conjectured: A third row may be hidden.}\n    note: The rows are drawn askew.",
)


@pytest.fixture
def cups(empty, cli):
    """One witness with a figure and notes, ten witnesses, and no board."""
    with_witnesses(empty)
    attach(cli, empty, "Mine.1")
    write(empty, "notes/Mine.1.yaml", NOTES)
    return with_witnesses(empty, cups=FIGURED, ten=TEN, unplayed=BOARDLESS)


@pytest.fixture
def exported(cli, tmp_path):
    def export(archive, format, *options):
        out = tmp_path / "out" / "file"
        cli("export", "--format", format, "--out", out, "--archive", archive.path, *options)
        return out.read_bytes()

    return export


def withhold(archive):
    return edit(archive, "records/Mine.1.yaml", "format: 1", "format: 1\nredistribute: false")


def sealed_copy(archive, cli, tmp_path):
    cli("share", "cups", "ten", "unplayed", "--sealed", "--out", "s.zip", "--archive", archive.path)
    copy = ludarchive.create_archive(tmp_path / "sealed", empty=True)
    cli("import", "s.zip", "--archive", copy.path)
    return copy


def found(tree, path):
    return tree.xpath(path, namespaces=NS)


def words_of(span):
    """The text between a span's two milestones."""
    start, stop = (span.get(end)[1:] for end in ("from", "to"))
    (holder,) = found(span, f"id('{start}')/ancestor::t:ab")
    pieces = [
        each if isinstance(each, str) else each.get(f"{{{XML}}}id")
        for each in found(holder, ".//text()|.//t:anchor")
    ]
    between = pieces[pieces.index(start) + 1 : pieces.index(stop)]
    return " ".join("".join(each for each in between if hasattr(each, "getparent")).split())


def test_every_kind_of_edition_is_valid_tei(shared, founding, cups, exported, cli, tmp_path):
    """In one test, since the schema takes seconds to compile."""
    documents = [exported(founding, "tei"), exported(cups, "tei")]
    documents.append(exported(cups, "tei", "--game", "unplayed"))
    documents.append(exported(sealed_copy(cups, cli, tmp_path), "tei"))
    documents.append(exported(withhold(cups), "tei"))
    documents.append(exported(ludarchive.create_archive(tmp_path / "bare", empty=True), "tei"))
    schema = etree.RelaxNG(file=str(shared / "schemas" / "tei_all.rng"))
    for tree in map(etree.fromstring, documents):
        schema.assertValid(tree)
        pointers = (each for value in found(tree, "//@*") for each in value.split())
        assert {each[1:] for each in pointers if each.startswith("#")} <= {
            *found(tree, "//@xml:id")
        }
    assert not schema.validate(etree.fromstring(documents[1].replace(b"listApp", b"listing")))


def test_tei_keeps_each_text_and_each_span_finds_its_words(founding, exported):
    tree = etree.fromstring(exported(founding, "tei", "--game", "fetach"))
    game = unwrap(founding.game("fetach"))
    (record,) = game.records
    assert found(tree, "//t:div[@type='record']/@n") == [record.id]
    assert found(tree, "string(//t:ab[@type='content'])") == record.content
    assert found(tree, "string(//t:ab[@type='summary'])") == record.rules
    assert found(tree, "string(//t:ab/t:quote[@xml:lang='fr'])") == record.quotation
    anchors = [anchor for keys, anchor in anchors_in(game.file) if keys[0] != "context"]
    spans = found(tree, "//t:span[@type!='context' and @type!='translation']")
    assert {*map(words_of, spans)} == {each.phrase for each in anchors}
    translated = {*map(words_of, found(tree, "//t:span[@type='translation']"))}
    assert (
        translated >= {" ".join(a.translation.split()) for a in anchors if a.translation} != set()
    )


def test_the_apparatus_in_tei(cups, exported):
    tree = etree.fromstring(exported(cups, "tei", "--game", "cups"))
    (app,) = found(tree, "//t:app[@n='counters']")
    assert app.get("type") == "conflict"
    assert {each.get("n"): each.get("wit") for each in found(app, "t:rdg")} == {
        "4": "#wit.Mine.1.quotation",
        "3": "#wit.Mine.1.summary",
    }
    (guess,) = found(tree, "//t:app[@n='rows']/t:rdg[not(@wit)]/t:note")
    assert (guess.get("type"), guess.text) == ("conjecture", "A third row may be hidden.")
    (zone,) = found(tree, "//t:zone")
    assert [zone.get(each) for each in ("ulx", "uly", "lrx", "lry")] == ["10", "20", "40", "60"]
    assert found(tree, "string(//t:note[@type='comment']/t:ab)") == "<b>Cups</b> & \ufffd bowls"
    standings = found(tree, "//t:item[contains(@corresp, 'capture.opposite')]/t:note/@type")
    assert standings == ["attested", "borrowed"]


def paragraphs(data):
    document = docx.Document(io.BytesIO(data))
    return document, [each.text for each in document.paragraphs]


def footnotes(document):
    """The words of each, by its number."""
    part = document.part.part_related_by(docx.opc.constants.RELATIONSHIP_TYPE.FOOTNOTES)
    notes = etree.fromstring(part.blob).xpath("w:footnote[not(@w:type)]", namespaces=WORD)
    return {each.get(f"{{{WORD['w']}}}id"): "".join(each.itertext()) for each in notes}


def test_the_appendix(cups, exported):
    document, said = paragraphs(exported(cups, "docx", "--game", "cups"))
    headings = [each.text for each in document.paragraphs if each.style.name == "Heading 1"]
    assert headings == ["Texts", "Witnesses", "Rules", "Bibliography"]
    assert f'"{TEXTS[1][0]}" Abel 1891: 12.' in said
    rows = [[cell.text for cell in row.cells] for row in document.tables[0].rows]
    assert rows[0] == ["Question", "Abel 1891: 12", "Summary"]
    assert ["How many counters begin in each hole?", "4", "3"] in rows
    whole = "\n".join(said)
    assert "A player who counts them loses a turn. [attested by Abel 1891]" in whole
    assert "Not modelled: The board cannot see a player count." in str(footnotes(document))
    assert "[borrowed from Abel 1891" in whole and "[conjectured from silence]" in whole
    assert "Abel, A. Travels. Leiden: Brill, 1891." in said and "Baker" not in whole
    assert len(document.inline_shapes) == 3  # the figure, and the two readings' starts


def test_a_rule_leads_to_the_note_on_its_conjecture(founding, exported):
    document, said = paragraphs(exported(founding, "docx", "--game", "fetach"))
    notes, body = footnotes(document), document.element.body
    assert body.xpath("//w:footnoteReference/@w:id") == list(notes)
    first, again = body.xpath("w:p[w:r/w:t[starts-with(., 'A player who can capture')]]")[:2]
    assert first.text.endswith("[conjectured]")
    (number,) = first.xpath(".//w:footnoteReference/@w:id")
    (mark,) = first.xpath("w:bookmarkStart/@w:name")
    assert again.xpath("w:fldSimple/@w:instr") == [f"NOTEREF {mark} \\f \\h"]
    note = notes[number]
    assert "Must a player capture when they can?" in note and "Conjectured: " in note
    assert any(each.startswith("Ethnography. 1960–1982. Southern Morocco. As tr") for each in said)


def test_no_note_is_lost_and_a_figure_is_named_as_evidence(cups, exported):
    figured = FIGURED.replace("  capture:", "  feed: {note: Nobody asked.}\n  capture:")
    figured = re.sub(r"4: \{quotation: [^}]*", "4: {figure: board 1 2 3 4", figured)
    document, said = paragraphs(
        exported(with_witnesses(cups, cups=figured), "docx", "--game", "cups")
    )
    assert any("Abel 1891: a part of the figure ‘The board’, read as: 4." in each for each in said)
    assert "Nobody asked." in str(said) + str(footnotes(document))


def test_a_rule_made_of_clauses_is_told_once_and_not_as_a_quotation(empty, exported):
    write_game(empty.path, "Shared", f"{BOARD} sides=shared")
    _, said = paragraphs(exported(empty, "docx"))
    (rule,) = (each for each in said if "either player may sow" in each)
    assert rule.endswith("any hole. [attested by the source in Shared.1]")
    assert not any("annex" in each or "rank" in each for each in said)


def test_words_that_a_witness_refers_to_keep_their_own_speaker(empty, exported):
    two = TEN.replace("[Mine.1, Mine.2,", "[Mine.1, Mine.3, Mine.2,").replace(
        "Mine.3, Mine.4", "Mine.4"
    )
    _, said = paragraphs(exported(with_witnesses(empty, ten=two), "docx"))
    told = "Cole 1893: “played like the last”, referring to Baker 1892: “seven cups”."
    assert any(each.endswith(told) for each in said)


def test_an_appendix_of_ten_witnesses_and_of_no_board(cups, exported):
    document, said = paragraphs(exported(cups, "docx", "--game", "ten", "--game", "unplayed"))
    rows = [[cell.text for cell in row.cells] for row in document.tables[0].rows]
    assert ["", "7", "Q2 Q3* Q5 Q7 Q9"] in rows
    assert any("Q2, Baker 1892: 12; Q3, Cole 1893: 12;" in each for each in said)
    assert any("Dunn 1894: 12 repeats Abel 1891: 12." in each for each in said)
    assert any("so it has no board" in each for each in said[said.index("Cups unplayed") :])


def all_of(data):
    """With every part of a Word file unpacked."""
    if not data.startswith(b"PK"):
        return data
    with zipfile.ZipFile(io.BytesIO(data)) as packed:
        return b"".join(map(packed.read, packed.namelist()))


@pytest.mark.parametrize("format", ["tei", "docx"])
def test_what_is_not_for_redistribution_stays_out(cups, exported, format):
    image = next(cups.path.glob("figures/*/*.png")).read_bytes()
    secrets = [b"four seeds in each", b"in the shade", b"Zwei Reihen"]
    secrets.append(image if format == "docx" else b"board.png")
    before = all_of(exported(cups, format, "--game", "cups"))
    after = all_of(exported(withhold(cups), format, "--game", "cups"))
    assert all(each in before and each not in after for each in secrets)
    assert all(each in after for each in (b"Three counters in each hole", b"Two halves", b"bowls"))


def test_a_sealed_game_without_its_records(cups, exported, cli, tmp_path):
    copy = sealed_copy(cups, cli, tmp_path)
    done = cli("export", "--format", "tei", "--game", "cups", "--archive", copy.path)
    assert "The archive lacks Mine.1" in done.stderr
    tree = etree.fromstring(done.stdout.encode())
    assert found(tree, "//t:app[@n='counters']/@type") == ["conflict"]
    assert {*found(tree, "//t:span/@subtype")} == {"sealed"}
    document, said = paragraphs(exported(copy, "docx", "--game", "cups"))
    assert len(document.inline_shapes) == 2 and not re.search(r"sealed \d", "\n".join(said))
    assert any("does not hold this record" in each for each in said)


@pytest.fixture
def compared(empty):
    write_game(empty.path, "Plain", f"{BOARD} direction=clockwise")
    write_game(empty.path, "Mis-summed", f"{BOARD} direction=anticlockwise | direction=clockwise")
    write_game(
        empty.path, "Divided", f"{BOARD} direction=clockwise", "holes=7 | direction=anticlockwise"
    )
    write_game(empty.path, "Odd", f"{BOARD} direction=own-way")
    guess = {"questions": {"direction": {"clockwise": {"conjectured": "Why not?"}}}}
    write_game(empty.path, "Guessed", BOARD, more=guess)
    return edit(empty, "archive.yaml", "title: ", "title: It's ]; END; [ ")


def test_an_independent_reader_opens_the_nexus(compared, exported):
    text = exported(compared, "nexus").decode()
    matrix = dendropy.StandardCharacterMatrix.get(data=text, schema="nexus")
    labels = re.findall(r"^ +\d+ (\S+) / (.*?),?$", text, re.M)
    assert [name for name, _ in labels] == [
        f"sowing.{q}" for q in ("rows", "holes", "counters", "direction")
    ]

    def states(game, column):
        cell, names = matrix[game][column], labels[column][1].replace("'", "").split()
        return (
            None if cell.symbol == "?" else {names[int(s.symbol)] for s in cell.fundamental_states}
        )

    assert {each.label: states(each.label, 3) for each in matrix.taxon_namespace} == {
        "plain": {"clockwise"},
        "mis-summed": {"anticlockwise"},
        "divided": {"clockwise", "anticlockwise"},
        "odd": None,
        "guessed": None,
    }
    assert (states("divided", 1), states("odd", 1)) == ({"6", "7"}, {"6"})


def test_the_matrix_as_a_table(compared, exported):
    rows = csv.DictReader(io.StringIO(exported(compared, "matrix").decode("utf-8-sig")))
    assert {row["game"]: (row["sowing.holes"], row["sowing.direction"]) for row in rows} == {
        "plain": ("6", "clockwise"),
        "mis-summed": ("6", "anticlockwise"),
        "divided": ("6; 7", "anticlockwise; clockwise"),
        "odd": ("6", "other"),
        "guessed": ("6", ""),
    }


def test_nexus_says_what_it_leaves_out(empty, cli):
    write_game(empty.path, "Wide", "rows=2 holes=2-40 counters=4")
    done = cli("export", "--format", "nexus", "--archive", empty.path)
    assert "over 36 states: sowing.holes" in done.stderr and "NCHAR=2" in done.stdout
    assert "Families share no character" in cli("export", "--format", "nexus").stderr
    assert "sowing." not in cli("export", "--format", "nexus", "--family", "pieces").stdout
    assert "no matrix" in cli("export", "--format", "nexus", "--game", "oware", status=1).stderr


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
def test_linked_data_has_notes_and_conjectures(cups, exported):
    def remarks(*options):
        data = exported(cups, "jsonld", "--game", "cups", *options)
        graph = rdflib.Graph().parse(data=data, format="json-ld")
        kinds = (
            each
            for kind in (SCHEMA.Comment, SCHEMA.Claim)
            for each in graph.subjects(rdflib.RDF.type, kind)
        )
        return {
            str(graph.value(each, SCHEMA.text)): str(graph.value(each, SCHEMA.genre))
            for each in kinds
        }

    public = {
        "<b>Cups</b> & \x01 bowls": "comment",
        "The rows are drawn askew.": "comment",
        "How many rows has the board? 3": "conjecture",
    }
    withhold(cups)
    assert remarks() == public | {"Zwei Reihen von sechs Bechern.": "translation"}
    assert remarks("--public") == public


def test_the_options_of_export(cups, cli, tmp_path):
    def export(*options, status=0):
        return cli("export", *options, "--archive", cups.path, status=status)

    assert json.loads(export("--game", "Cups").stdout)["id"] == "Mine.1"
    assert export("--game", "cups", "--out", "a.DOCX").stdout == "Wrote a.DOCX.\n"
    assert zipfile.is_zipfile(tmp_path / "a.DOCX")
    assert "needs a name" in export("--format", "docx", status=2).stderr
    assert "cups" in export("--game", "cupz", status=1).stderr
    assert "no game of the family" in export("--family", "race", status=1).stderr
    own = cups.path / "games" / "cups.yaml"
    assert "archive's own files" in export("--out", own, status=1).stderr
    assert own.read_text(encoding="utf-8") == FIGURED
