"""The moves that five records of the database work through, replayed."""

from rule_cases import rules_of, table_of

from ludarchive.play.position import set_up, start

BASE = table_of("sowing")["base"]
RELAY = {"relay": "occupied", "endless": "unfinished"}
LIFTING_NEXT = {**RELAY, "relay": "next-hole", "gap-capture": "beyond"}


def replay(position, move, names):
    """The hole in which each lap ends, and what is taken, under the record's names for the holes."""
    name = dict(zip(position.rules.board.sites, names, strict=True))
    events = position.play(move).last_move.events
    later = (*events[1:], ("end",))
    pairs = zip(events, later, strict=True)
    ends = [name[site] for (event, site, _), then in pairs if event == "drop" != then[0]]
    lifted = [name[site] for event, site, _ in events if event == "lift"]
    return lifted, ends, {name[site]: number for event, site, number in events if event == "take"}


def test_699_a_relay_takes_the_last_counter_and_those_opposite(kernel):
    changes = {**RELAY, "holes": 6, "counters": 4, "capture": "opposite-and-last"}
    rules = rules_of("sowing", BASE, changes | {"direction": "clockwise", "first-hole": 1})
    assert start(rules).legal_moves == ["F"]
    _, ends, taken = replay(start(rules), "F", "FEDCBALKJIHG")
    assert ends == list("EJCIC")
    assert taken.keys() == {"C", "J"}


def test_701_lifting_the_next_hole_takes_beyond_the_gap(kernel):
    rules = rules_of("sowing", BASE, {**LIFTING_NEXT, "holes": 5, "counters": 4})
    assert replay(start(rules), "E", "ABCDEFGHIJ") == (["E", "J"], ["I", "D"], {"F": 5})


def test_1187_two_heads_are_sown_into_and_never_from(kernel):
    heads = {"holes": 5, "counters": None, "start": "4 4 4 4 5", "barred-holes": 1}
    changes = {**LIFTING_NEXT, **heads, "direction": "either", "gap-chain": "alternate"}
    position = start(rules_of("sowing", BASE, changes))
    assert {move[0] for move in position.legal_moves} == set("ABCD")
    assert replay(position, "A-acw", range(1, 11)) == ([1, 6], [5, 10], {2: 5})


def test_1245_a_relay_opening_leaves_its_pattern(kernel):
    changes = {"holes": 12, "opening": "relay", "after-opening": "opponent", "first-hole": "1 2"}
    after = start(rules_of("sowing", BASE, changes)).play("K")
    from_k = after.cells[10:] + after.cells[:10]
    assert from_k == (1, 4, 1, *(3, 3, 0) * 7)


def test_1185_thirteen_counters_skip_the_hole_of_origin(kernel):
    """The record letters each row against the direction of play, so its C is our D."""
    rules = rules_of("sowing", BASE, {"holes": 6, "origin": "skipped"})
    _, ends, _ = replay(set_up(rules, "0 0 0 13 0 0", "1 1 1 1 1 1"), "D", "FEDCBAabcdef")
    assert ends == ["A"]
