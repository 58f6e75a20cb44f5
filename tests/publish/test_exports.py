"""Each export, as a reader that is not ours sees it."""

import csv
import io
import json

import geojson
import jsonschema
import pytest
import rdflib
import shapely
import yaml
from pictures import attach
from samples import DUMP, KML, load, page

from ludarchive.api.wrapper import unwrap
from ludarchive.games.witnesses import anchors_in
from ludarchive.publish.schemas import MODELS, schema_files, schema_of

OA, SCHEMA = rdflib.Namespace("http://www.w3.org/ns/oa#"), rdflib.Namespace("https://schema.org/")


def table(archive):
    return list(
        csv.DictReader(io.StringIO(archive.export("csv").removeprefix("\ufeff"), newline=""))
    )


def test_csv_holds_what_json_lines_does(dlp):
    rows = [json.loads(line) for line in dlp.export().rstrip("\n").split("\n")]
    for row, cells in zip(rows, table(dlp), strict=True):
        assert (cells["id"], cells["year_start"]) == (row["id"], str(row["year_start"] or ""))
        assert cells["content"] in (row["content"] or "", f"'{row['content']}")


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1 piece", "@SUM(A1)"])
def test_a_text_stays_text_in_a_spreadsheet(empty, text):
    load(empty, page({"Rules": text, "Ages": text, "Date": "116 BCE"}))
    (row,) = table(empty)
    assert (row["rules"], row["ages"], row["year_start"]) == (f"'{text}", f"'{text}", "-116")


def test_geojson(dlp):
    collection = geojson.loads(dlp.export("geojson"))
    assert collection.is_valid and len(collection.features) == 1269
    shapes = {feature.id: feature.geometry for feature in collection.features}
    for shape in map(shapely.geometry.shape, filter(None, shapes.values())):
        assert shape.is_valid and shapely.box(-180, -90, 180, 90).covers(shape)
    assert shapes["DLP.Evidence.1177"].coordinates == [37.590744, 15.10745]
    assert (shapes["DLP.Evidence.2284"].type, len(shapes["DLP.Evidence.1207"].coordinates)) == (
        "MultiPolygon",
        10,
    )


def test_geojson_winds_anticlockwise_and_invents_no_point(empty):
    load(empty, page({"Location": "The Coast"}, {"Id": "DLP.Evidence.9002", "Location": ""}))
    load(empty, KML, "The Coast.kml")
    region, nowhere = (
        feature["geometry"] for feature in json.loads(empty.export("geojson"))["features"]
    )
    assert (
        region["coordinates"] == [[[[0, 0], [10, 0], [10, 10], [0, 10], [0, 0]]]]
        and nowhere is None
    )


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
def test_every_anchor_is_a_web_annotation_that_finds_its_words(founding):
    graph = rdflib.Graph().parse(data=founding.export("jsonld"), format="json-ld")
    annotations = list(graph.subjects(rdflib.RDF.type, OA.Annotation))
    anchors = [a for g in founding.games for _, a in anchors_in(unwrap(founding.game(g)).file)]
    assert len(annotations) == sum(not anchor.is_sealed for anchor in anchors) > 100
    for annotation in annotations:
        target = graph.value(annotation, OA.hasTarget)
        selector = graph.value(target, OA.hasSelector)
        assert graph.value(selector, rdflib.RDF.type) == OA.TextQuoteSelector
        words = "".join(graph.value(selector, part) for part in (OA.prefix, OA.exact, OA["suffix"]))
        assert graph.value(graph.value(target, OA.hasSource), SCHEMA.text).count(words) == 1


@pytest.mark.parametrize("name", MODELS)
def test_the_schemas_accept_real_files(archive, name, cli):
    attach(cli, archive, 2284)
    load(archive, DUMP)
    load(archive, KML)
    files = list(archive.path.glob(MODELS[name][1]))
    assert files
    for file in files:
        as_json = json.loads(json.dumps(yaml.safe_load(file.read_text(encoding="utf-8"))))
        jsonschema.validate(as_json, schema_of(name))


@pytest.mark.parametrize(
    ("old", "new"),
    [("one-piece", "one-peice"), ("stated:", "statd:"), ("{end", "{ned")],
)
def test_the_schemas_catch_a_typing_error(founding, old, new):
    text = (founding.path / "games/fetach.yaml").read_text(encoding="utf-8")
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(yaml.safe_load(text.replace(old, new, 1)), schema_of("game"))


def test_the_schema_suggests_the_standard_questions_of_a_files_family():
    offered = {
        each["if"]["properties"]["questionnaire"]["const"]: each["then"]["properties"]["questions"]
        for each in schema_of("game")["allOf"]
    }
    direction = offered["sowing"]["properties"]["direction"]
    assert direction["description"].startswith("Which way are counters sown?")
    assert direction["properties"]["clockwise"] == {"description": "Clockwise"}
    assert "direction" not in offered["pieces"]["properties"]


def test_a_new_archive_points_an_editor_at_its_schemas(empty):
    settings = json.loads((empty.path / ".vscode/settings.json").read_text(encoding="utf-8"))
    assert {name.removeprefix("./") for name in settings["yaml.schemas"]} == set(schema_files())
    assert all((empty.path / name).is_file() for name in schema_files())
