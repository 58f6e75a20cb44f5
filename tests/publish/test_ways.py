"""Each side of a disagreement is played in a way that shows it."""

import pytest
from samples import edit

from ludarchive.api.wrapper import unwrap
from ludarchive.publish.game_page import GamePage


def ways_of(archive, name):
    page = GamePage(unwrap(archive.game(name)))
    return {f.question.id: page.disagreement(f.question, each) for f, each in page.disagreements}


def answers_played(found):
    return [way.reading and way.reading.answers[found.question.id] for way in found.ways]


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("andada", {"holes": ["13", "12"], "victory": ["last", "first-out"]}),
        ("felli", {"king-lines": ["sides", "every"], "promotion": ["any-corner", "far-corners"]}),
        (
            "fetach",
            {
                "victory": ["most", "all"],
                "king-lines": ["diagonals", "every"],
                "opening": ["across", "upright"],
                "promotion": ["corners", "far-row"],
                "king-capture": ["sweep", "long"],
            },
        ),
        ("fettas", {"taken-from": ["hand", "board"], "ending": ["none-to-place", "none-left"]}),
    ],
)
def test_each_text_takes_an_answer_that_only_it_allows(founding, name, expected):
    both = {id: each for id, each in ways_of(founding, name).items() if all(answers_played(each))}
    assert {id: answers_played(each) for id, each in both.items()} == expected
    for id, each in both.items():
        reading, other = each.parting
        assert [reading.answers[id], other.id] == expected[id]


def test_a_silent_text_is_compared_as_its_reading_plays(founding):
    ways = ways_of(founding, "felli")
    assert answers_played(ways["chains"]) == ["compulsory", None]
    assert ways["chains"].parting[1].id == "single"
    assert ways["board"].parting is None


def test_what_only_one_text_allows_is_named_even_if_it_cannot_be_played(archive):
    changed = edit(
        archive, "games/fetach.yaml", "    sweep:\n", "    sweep:\n      unplayable: No.\n"
    )
    found = ways_of(changed, "fetach")["king-capture"]
    assert (found.ways[0].answer.id, answers_played(found), found.parting) == (
        "sweep",
        [None, "long"],
        None,
    )
