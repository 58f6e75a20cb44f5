"""Finding records by kind, source, place and period."""

import json

import pytest
from samples import write

from ludarchive.archive.outlines import Outline
from ludarchive.publish.geography import Geography
from ludarchive.publish.holdings import Place


def region(name, ring):
    return Place(name, name, Outline(name=name, polygons=((ring,),)))


@pytest.mark.parametrize(
    ("point", "countries"),
    [
        ((25.74, 32.60), ["Egypt"]),
        ((31.25, 29.85), ["Egypt"]),  # just off Alexandria
        ((-29.31, 27.48), ["Lesotho"]),
        ((-16.8, 179.3), ["Fiji"]),
        ((66.0, -173.0), ["Russia"]),
        ((30.0, -40.0), []),
        *(((latitude, -15.0), []) for latitude in (-16.5, -17.0, -29.3, 69.0, 71.2)),
    ],
)
def test_a_points_country(point, countries):
    assert Geography({"p": Place("p", "", point=point)}).countries["p"] == countries


def test_a_region_holds_the_points_and_regions_inside_it():
    places = [
        region("nile", "28,20 34,20 34,30 28,30"),
        region("oasis", "29,25 30,25 30,26 29,26"),
        region("half", "33,25 35,25 35,26 33,26"),
        region("seam", "178,-18 -178,-18 -178,-15 178,-15"),
        Place("well", "", point=(25.5, 29.5)),
        Place("reef", "", point=(-17, -179)),
        Place("far", "", point=(-17, 0)),
        Place("ghana", "Ghana"),
    ]
    geography = Geography({each.id: each for each in places})
    inside = {
        id: [each.id for each in around] for id, around in geography.regions.items() if around
    }
    assert inside == {"oasis": ["nile"], "well": ["nile", "oasis"], "reef": ["seam"]}
    countries = [geography.countries[id] for id in ("nile", "seam", "ghana")]
    assert countries == [["Egypt", "Sudan"], ["Fiji"], ["Ghana"]]


def test_the_terminal_filters_and_sorts(cli, archive):
    def listed(*arguments):
        done = cli(*arguments, "--json", "--archive", archive.path)
        return [each["id"].split(".")[-1] for each in json.loads(done.stdout)["records"]]

    record = "id: Mine.1\ngame: Old\ndate: 2550 BCE\nlocation: 15.2, 37.6\nrules: 4 × 11 board.\n"
    write(archive, "records/Mine.1.yaml", record)
    write(archive, "places/west.yaml", "name: West\npolygons: [['37,15 38,15 38,16 37,16']]\n")
    write(archive, "records/Mine.2.yaml", "id: Mine.2\nlocation: West\nrules: 4x11 board.\n")
    assert listed("list", "--region", "west", "--sort", "earliest") == ["1", "1177", "2"]
    assert listed("list", "--country", "eritrea", "--kind", "mancala") == ["1177"]
    assert listed("list", "--source", "Pankhurst 1971") == ["1177"]
    assert listed("list", "--since", "1970s", "--until", "1970s", "--game", "andada") == ["1177"]
    assert listed("list", "--until", "2,500 BCE") == ["1"]
    assert listed("search", "4×11") == listed("search", "4", "x", "11") == ["1", "2"]
    assert listed("search", "Eritrea", "--sort", "latest") == ["1177", "1", "2"]
    assert "reversed" in cli("list", "--since", "1980", "--until", "1970s", status=2).stderr


def test_a_place_is_named_by_its_country_and_lists_what_lies_inside_it(dlp_site):
    def read(page):
        return (dlp_site / page).read_text(encoding="utf-8")

    assert "Eritrea (today), 15.1075° N" in read("records/DLP.Evidence.1177.html")
    assert "<h3>Eritrea</h3>" in read("places.html")
    assert "records/DLP.Evidence.1415.html" in read("places/ancient-egypt.html")
