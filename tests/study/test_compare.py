import pytest

from ludarchive import Reading, compare
from ludarchive.api.wrapper import unwrap
from ludarchive.study.parting import reading_named


def differ(one, other):
    results = [position.outcome() and position.outcome().result for position in (one, other)]
    return results[0] != results[1] or one.legal_moves != other.legal_moves


def shortest_by_brute_force(one, other):
    level = [(one.start(), other.start())]
    length = 0
    while not any(differ(*pair) for pair in level):
        level = [(a.play(move), b.play(move)) for a, b in level for move in a.legal_moves]
        length += 1
    return length


@pytest.mark.parametrize(
    ("game", "one", "other"),
    [
        ("felli", "source", "summary"),
        ("felli", "ludii", "ludii-simplified"),
        ("fetach", "source", "summary"),
        ("fetach", "backwards=never", "backwards=freely"),
        ("fettas", "source", "ludii"),
        ("andada", "direction=clockwise", "direction=anticlockwise"),
    ],
)
def test_a_proved_parting_is_the_shortest(founding, game, one, other):
    readings = [Reading(reading_named(unwrap(founding.game(game)), text)) for text in (one, other)]
    parting = compare(*readings)
    assert parting.proved and differ(*parting.positions)
    assert len(parting.moves) == shortest_by_brute_force(*readings)


def test_a_deep_parting_is_found_but_not_called_shortest(founding):
    fetach = founding.game("fetach")
    parting = compare(fetach.reading(), fetach.reading(victory="all"))
    assert not parting.proved and "not proved shortest" in str(parting)
    assert len(parting.moves) == 32  # the forced capture, and then thirty moves with none
    assert parting.differences[0].endswith("too long with no capture.")
    assert parting.differences[1] == "Play goes on."


def test_where_none_turns_up_it_says_how_far_it_went(founding):
    andada = founding.game("andada")
    parting = compare(andada.reading(), andada.reading(origin="skipped"), budget=20_000)
    assert (parting.moves, parting.proved, parting.searched) == (None, False, 5)
    assert str(parting).startswith("No parting was found. Every game of up to 4 moves was tried")


def test_equal_rules_never_part_and_unequal_boards_part_at_once(founding):
    fettas, andada = founding.game("fettas"), founding.game("andada")
    assert "never part" in str(compare(fettas.reading("summary"), fettas.reading("ludii")))
    assert compare(andada.reading(), andada.reading(holes=13)).moves == ()


def test_a_bare_answer_finds_a_reading_in_which_it_applies(founding):
    reading = reading_named(unwrap(founding.game("fetach")), "chain-promotion=passes")
    assert str(reading) == "source,chains=optional,chain-promotion=passes"
