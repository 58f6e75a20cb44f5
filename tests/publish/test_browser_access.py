"""A game's page by keyboard and on a phone: in Chromium and in Firefox."""

STOP = "['mark', '.board', '*'].find((kind) => document.activeElement.closest(kind))"


def test_tab_leads_from_the_top_of_the_page_through_the_phrases_to_the_board(read_game):
    reader, stops = read_game("fettas"), []
    while ".board" not in stops:
        assert len(stops) < 150
        reader.press("Tab")
        stops.append(reader.tab.evaluate(STOP))
    assert stops.count("mark") == reader.tab.evaluate("document.querySelectorAll('mark').length")
    reader.press("Enter")
    reader.has_played(2)

    reader.tab.evaluate(f"{reader.first('mark', 'Eleven pieces')}.focus()")
    reader.press("Enter")
    reader.until("document.activeElement.id", "rule-pieces".__eq__)
    reader.press("Escape")
    reader.until("document.activeElement.textContent", "Eleven pieces per player".__eq__)


def test_on_a_phone_text_rules_and_board_are_one_tap_apart(read_game):
    reader = read_game("andada", width=375, height=667)
    reader.click(".pane-bar a", "Board")
    for part in (".status", ".board", ".tally", "[data-do=undo]"):
        reader.has_in_sight(f"#board-pane {part}")
    reader.click(".pane-bar a", "Text")
    reader.click("mark", "with two balls per hole")
    reader.has_in_sight("#rule-counters .sentence")
    reader.has_in_sight("#rule-counters .words", "with two balls per hole")
    reader.sees(".pane-bar [aria-current=true]", "Rules")

    reader.choose("#rules-pane [name=holes]", "24")
    reader.click(".pane-bar a", "Board")
    reader.play("M")
    reader.has_played(2)
    reader.reload()
    for part in (".status", "[data-do=undo]"):
        reader.has_in_sight(f"#board-pane {part}")
    reader.click(".pane-bar a", "Findings")
    reader.has_in_sight("#disagreements")
    reader.sees(".pane-bar [aria-current=true]", "Findings")
    reader.back()
    reader.has_in_sight("#board-pane .status")
    assert reader.tab.evaluate("document.documentElement.scrollWidth <= innerWidth")
