"""Replays a game recorded from Ludii, whose steps are finer than our moves."""

import json


def games_in(path):
    """Each game of a trace file, as its steps and its ending."""
    for line in path.read_text(encoding="utf-8").splitlines():
        entry = json.loads(line)
        if "game" in entry:
            steps = []
        elif "end" in entry:
            yield steps, entry
        else:
            steps.append(entry)


def ludii_sites(position):
    """Our names of Ludii's sites. Ludii numbers both rows of holes from the left."""
    sites = position.rules.board.sites
    half = len(sites) // 2
    return sites[:half] + sites[: half - 1 : -1] if is_sowing(position) else sites


def is_sowing(position):
    return position.rules.family == "sowing"


def ludii_board(position):
    cells = dict(zip(position.rules.board.sites, position.cells, strict=True))
    ordered = [cells[site] for site in ludii_sites(position)]
    return ordered if is_sowing(position) else "".join(".xo  XO"[piece] for piece in ordered)


def ludii_step(position, move):
    sites = ludii_sites(position)
    if move == "pass":
        return (-1, -1)
    if move in sites:
        hand = len(sites) + (position.mover == "second")
        return (sites.index(move) if is_sowing(position) else hand, sites.index(move))
    points = [sites.index(point) for point in move.replace("x", " ").replace("-", " ").split()]
    return (points[0], points[-1])


def assert_same_position(position, step):
    assert ludii_board(position) == step["b"]
    if step.get("h"):
        assert list(position.taken if is_sowing(position) else position.hand) == step["h"]


def replay(position, steps, ending):
    index = 0
    while index < len(steps):
        step = steps[index]
        assert_same_position(position, step)
        assert position.mover == ("first", "second")[step["p"] - 1]
        legal = {ludii_step(position, move): move for move in position.legal_moves}
        assert len(legal) == len(position.legal_moves)
        assert set(legal) == set(map(tuple, step["l"])), f"\n{position}"
        position = position.play(legal[tuple(step["m"])])
        if not is_sowing(position):
            index += 1
            continue
        lifted = [site for event, site, _ in position.last_move.events if event == "lift"]
        laps = [ludii_sites(position)[each["m"][0]] for each in steps[index : index + len(lifted)]]
        assert lifted[: len(laps)] == laps
        index += len(lifted) + (len(position.moves) == 1)  # Ludii ends the gambit with a pass
    if index == len(steps):
        assert_same_position(position, ending)
    if ending["end"] == "rule":
        assert index == len(steps)
        assert position.outcome().winner == {1: "first", 2: "second", None: None}[ending["winner"]]
    else:
        assert position.outcome() is None
