"""Points and regions as people and programs write them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ludarchive.archive.places import Location


@pytest.mark.parametrize(
    ("text", "point"),
    [
        *((f"{dash}9.03, 38.74", (-9.03, 38.74)) for dash in ("-", "−", "–", "—", "‐", "– ")),
        ("9.03, –38.74", (9.03, -38.74)),
        ("9.03 -38.74", (9.03, -38.74)),
        ("9.03,38.74", (9.03, 38.74)),
        ("(9.03, 38.74)", (9.03, 38.74)),
        ("9.03, 38.74 W", (9.03, -38.74)),
        ("9.03 S, 38.74", (-9.03, 38.74)),
        ("9.03° south, 38.74° west", (-9.03, -38.74)),
        ("38.74 W, 9.03 N", (9.03, -38.74)),
        ("S 9.03, W 38.74", (-9.03, -38.74)),
        ("S9.03 E38.74", (-9.03, 38.74)),
        ("N 9° 30.6' W 38° 45'", (9.51, -38.75)),
        ("9 30 36 S 38 45 0 E", (-9.51, 38.75)),
        ("9:30:36S, 38:45:00E", (-9.51, 38.75)),
        ("9°30'36''N 38°45'W", (9.51, -38.75)),
        ("-9°30', 38°45'", (-9.5, 38.75)),
        ("-9.03 S, 38.74 E", (-9.03, 38.74)),
        ("9,03 N, 38,74 E", (9.03, 38.74)),
        ("-9,03 38,74", (-9.03, 38.74)),
        ("9, 38.5", (9, 38.5)),
        ("1e-06, 38.5", (0.000001, 38.5)),
        ("lon: 38.74, lat: -9.03", (-9.03, 38.74)),
        ("9°N, 38°E (approx.)", (9, 38)),
        ("geo:9.03,38.74", (9.03, 38.74)),
        ("POINT(38.74 9.03)", (9.03, 38.74)),
        ("SRID=4326;Point Z (-38.74 9.03 2400)", (9.03, -38.74)),
    ],
)
def test_a_point(text, point):
    location = Location.read(text)
    assert (location.points, location.regions, location.flaws()) == ((point,), (), [])


@pytest.mark.parametrize(
    ("text", "points", "regions"),
    [
        ("Addis Ababa (9.03, 38.74)", [(9.03, 38.74)], ["Addis Ababa"]),
        ("9.03, 38.74 (Addis Ababa)", [(9.03, 38.74)], ["Addis Ababa"]),
        ("9.03, 38.74 West Africa", [(9.03, 38.74)], ["West Africa"]),
        ("MULTIPOINT((1 2), (3 4))", [(2, 1), (4, 3)], []),
        ("Guinea–Bissau; 18 c France; Côte d’Ivoire", [], None),
    ],
)
def test_points_and_regions(text, points, regions):
    location = Location.read(text)
    assert list(location.points) == points and not location.flaws()
    assert list(location.regions) == (text.split("; ") if regions is None else regions)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("-9.03 N, 38.74 E", "both “-” and “N”"),
        ("9.03 N, 38.74 S", "two latitudes"),
        ("[38.74, 9.03]", "which number is the latitude"),
        ("Shoa – 9.03, 38.74", "may be a minus"),
        ("POINT(9.03 138.74)", "not a place on the globe"),
        ("9°75'N, 38°E", "not a place on the globe"),
        *(
            (text, "could not be read")
            for text in (
                "38.74,9.03,0",
                "9.03 - 38.74",
                "9.03, 38.74 O",
                "9.03, 38.74-",
                "9.03, 38.74 Ouest",
                "38.74, 9.03 (lon, lat)",
                "9d 1m N 38d 44m E",
                "1009.03, 38.74",
                "9,03",
                "9,03 N",
                "POLYGON((1.5 2.5, 3.5 4.5, 5.5 1.5))",
            )
        ),
    ],
)
def test_what_is_not_plain_gives_no_point_and_no_region(text, cause):
    location = Location.read(text)
    assert (location.text, location.points, location.regions) == (text, (), ())
    assert cause in location.flaws()[0]


def test_zero_and_zero_is_doubted():
    assert "If the place is unknown" in Location.read("0.0, 0.0").flaws()[0]


PIECES = "9 38.74 . , ; - – ° ' \" N W e lat POINT( ) Shoa".split()


@given(st.lists(st.sampled_from([*PIECES, " ", ", "]), max_size=10).map("".join))
def test_no_region_is_made_of_marks_and_numbers(text):
    assert all(any(map(str.isalpha, region)) for region in Location.read(text).regions)
