"""A game is never lost, and the page never lies about it: in Chromium and in Firefox."""

TAB = "[name=reading]:checked"
DIGEST = "rules=[0-9a-f]{12}"


def test_rules_moves_and_the_computer_outlast_links_reloading_and_back(read_game):
    reader = read_game("fetach")
    reader.click(".dispute a[href*=summary]")
    reader.play("c2-c3")
    reader.has_played(2)
    reader.back()
    reader.is_at("")
    reader.has_played(0)
    reader.finds(TAB, "source")
    reader.finds("[name=victory]", "most")

    reader.choose("[name=victory]", "all")
    reader.choose("#level", "random:0")
    reader.play("c2-c3")
    reader.has_played(2)
    reader.click(".contents a", "Disagreements")
    reader.is_at(f"#reading=source&victory=all&moves=c2-c3,c4xc2&{DIGEST}&disagreements")
    reader.reload()
    reader.has_played(2)
    reader.has_in_sight("#disagreements")
    reader.finds("[name=victory]", "all")

    reader.click("#text-pane a", "DLP.Evidence")
    reader.sees("#content")
    reader.back()
    reader.finds("#level", "random:0")
    reader.finds("#players", "1")
    reader.finds("[name=victory]", "all")
    reader.play("c1xc3")
    reader.has_played(4)


def test_a_readings_tab_keeps_the_players_choices_and_the_moves(read_game):
    reader = read_game("andada", "#reading=source&holes=24&direction=clockwise&moves=X")
    for reading in ("source", "summary", "ludii"):
        reader.click(f"[name=reading][value={reading}]")
        reader.is_at(f"#reading={reading}&holes=24&direction=clockwise&moves=X&{DIGEST}")
        reader.has_played(1)
    reader.choose("#board-pane [name=holes]", "12")
    reader.sees("#board-notice", "Move 1, X, cannot be played")
    reader.back()
    reader.finds("#board-pane [name=holes]", "24")
    reader.has_played(1)
    reader.back()
    reader.finds(TAB, "summary")


def test_moves_that_other_rules_refuse_are_kept_until_play_goes_on(read_game):
    moves = "c2-c3,c4xc2,c1xc3,a3xc1,c3xa3,c1-c4,d2-c2"
    reader = read_game("fetach", f"#reading=summary&moves={moves}")
    reader.click("[name=reading][value=ludii]")
    reader.has_played(5)
    reader.choose("#players", "1")
    reader.reload()
    reader.sees("#board-notice", "Move 6, c1-c4, cannot be played")
    reader.sees("#board-notice", "The computer waits")
    reader.is_at(f"#reading=ludii&moves={moves}&{DIGEST}")
    reader.click("#play-on button")
    reader.has_played(6)
    reader.sees_no("#board-notice")
    reader.back()
    reader.has_played(5)
    reader.choose("#players", "")
    reader.click("[name=reading][value=summary]")
    reader.has_played(7)


def test_a_set_up_says_so_and_start_again_leaves_it(read_game):
    reader = read_game("fetach")
    reader.click("#claim-most-wins a.action")
    reader.sees("[data-setup]", "set up for the claim")
    reader.sees(".status", "South wins, having taken more pieces, 11 to 9. The game ends because")
    reader.click("[data-setup] button")
    reader.is_at(f"#reading=source&stop=last-piece&start-from=most-wins&{DIGEST}")
    reader.click("#board-pane [data-do=restart]")
    reader.is_at(f"#reading=source&stop=last-piece&{DIGEST}")
    reader.sees("#board-pane .tally", "South: 0 taken")
    reader.sees_no("[data-setup]")
    reader.back()
    reader.sees("#board-pane .tally", "South: 10 taken")
