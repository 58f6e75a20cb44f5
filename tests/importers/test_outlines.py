"""Regions from KML, and their shapes in GeoJSON."""

import json

import pytest
import shapely
from samples import load, messages, page, write

from ludarchive.api.wrapper import unwrap


def kml(*marks):
    ring = "<Polygon><outerBoundaryIs><coordinates>{}</coordinates></outerBoundaryIs></Polygon>"
    shapes = (f"<Placemark>{label}{ring.format(points)}</Placemark>" for label, points in marks)
    return f"<kml>{''.join(shapes)}</kml>"


def shapes(archive):
    return {
        each.name: shapely.MultiPolygon([(edge, holes) for edge, *holes in each.rings()])
        for each in unwrap(archive).store.places.whole().values()
    }


def test_a_file_of_many_regions_is_one_itself(empty, shared):
    empty.import_files(shared / "inputs" / "India.kml")
    found = shapes(empty)
    india = found.pop("India")
    assert len(found) == 16 and india.is_valid
    assert (india ^ shapely.union_all(list(found.values()))).area < india.area / 50


def test_a_regions_own_file_overrules_a_part_of_another(empty, tmp_path):
    (tmp_path / "A.kml").write_text(kml(("", "0,0 5,0 5,5")), encoding="utf-8")
    parts = kml(("<name>A</name>", "0,0 1,0 1,1"), ("<name>B</name>", "7,0 8,0 8,1"))
    (tmp_path / "Both.kml").write_text(parts, encoding="utf-8")
    empty.import_files(tmp_path / "A.kml", tmp_path / "Both.kml")
    assert {name: each.area for name, each in shapes(empty).items()} == {
        "A": 12.5,
        "B": 0.5,
        "Both": 1,
    }


def test_a_layers_shapes_are_named_by_their_data(empty, shared):
    assert not empty.import_files(shared / "inputs" / "layer.kml").warnings
    assert {name: each.bounds[0] for name, each in shapes(empty).items()} == {
        "Eastland": 0,
        "Westland": 20,
    }


def test_nameless_shapes_are_not_joined_in_silence(empty):
    update = load(empty, kml(("", "0,0 1,0 1,1"), ("", "7,0 8,0 8,1")), "Isles.kml")
    assert "no name, so it is only taken as part of “Isles”" in messages(update.warnings)


@pytest.mark.parametrize("stored_as_it_is", [False, True], ids=["imported", "stored"])
@pytest.mark.parametrize(
    ("ring", "parts"),
    [
        ("177,-19 -178,-19 -178,-16 177,-16", [(-180, -19, -178, -16), (177, -19, 180, -16)]),
        ("-187,50 -170,50 -170,55 -187,55", [(-180, 50, -170, 55), (173, 50, 180, 55)]),
        ("-180,-10 180,-10 180,10 -180,10", [(-180, -10, 180, 10)]),
        ("0,80 120,80 -120,80", [(-180, 80, 180, 90)]),
        ("0,0 2,2 2,0 0,2", [(0, 0, 1, 2), (1, 0, 2, 2)]),
    ],
    ids=["across 180°", "past 180°", "a belt", "round the pole", "crossing itself"],
)
def test_geojson_is_valid_and_cut_at_180_degrees(empty, ring, parts, stored_as_it_is):
    load(empty, page({"Location": "Seam"}))
    if stored_as_it_is:
        empty = write(empty, "places/seam.yaml", f"name: Seam\npolygons: {ring}\n")
    else:
        load(empty, kml(("", ring)), "Seam.kml")
    shape = shapely.geometry.shape(json.loads(empty.export("geojson"))["features"][0]["geometry"])
    assert shape.is_valid and sorted(each.bounds for each in shape.geoms) == parts


def test_every_outline_of_the_dlp_is_stored_valid(dlp):
    assert [name for name, each in shapes(dlp).items() if not each.is_valid] == []
