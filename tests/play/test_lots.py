"""A lot between rounds is a move of chance."""

from rule_cases import cases_of, play

from ludarchive.vocabulary.ruleset import Rules


def test_a_lot_falls_evenly_whoever_is_asked_and_captures_nothing():
    case = cases_of("sowing")["half a holeful each is drawn for"]
    position = play(Rules.parse("sowing", case["rules"]), case)
    assert position.throwing
    assert position.prompt.endswith("to draw lots.")
    for draw in (position.throw, lambda seed: position.suggest("alphabeta", seed=seed)):
        assert 70 < [draw(seed) for seed in range(200)].count("lot-south") < 130
    assert [position.play(lot).last_move.captured for lot in position.legal_moves] == [0, 0]
