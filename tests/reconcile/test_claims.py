"""Claims of a whole turn and of play at large, on games whose truth is known otherwise."""

import functools
import json

import jsonschema
import pytest
import yaml
from samples import errors, load, page, write

import ludarchive
from ludarchive.api.wrapper import unwrap
from ludarchive.publish.schemas import schema_of
from ludarchive.reconcile.claims.events import Fate
from ludarchive.reconcile.claims.simulation import Simulation

ALQUERQUE = """
family: pieces
rules:
  board: alquerque
  start: {first: a1 b1 c1 d1 e1 a2 b2 c2 d2 e2 d3 e3, second: a3 b3 a4 b4 c4 d4 e4 a5 b5 c5 d5 e5}
  move: step
  directions: any
  capture: hop
  capture-directions: any
  chains: optional
  blocked: loses
  end: no-pieces
  winner: captures-all
questions:
  duty:
    ask: Must one capture?
    answers:
      free: {rules: {must-capture: never}, conjectured: For the test.}
      bound: {rules: {must-capture: always}, conjectured: For the test.}
readings: {plain: {duty: free}}
"""
# Pong hau k'i, on five points, which is a draw. Whoever is blocked loses.
HORSESHOE = """
family: pieces
rules:
  board: [a1 b2 c3, c1 b2 a3, a1 a3, c1 c3, a1 c1]
  start: {first: a1 c1, second: a3 c3}
  move: step
  directions: any
  blocked: loses
  end: no-pieces
  winner: nobody
"""
CHAIN = "start: {first: a1, second: b1 d1 e2 a5}, moves: a1xc1 c1xe1 e1xe3"


@pytest.fixture(scope="module")
def kalah(founding):
    text = (founding.path / "games/kalah.yaml").read_text(encoding="utf-8")
    return "family: sowing\n" + text[text.index("rules:\n") :]


@pytest.fixture(scope="module")
def claiming(tmp_path_factory):
    """Gives an archive whose one game has these rules and this claim."""
    archive = ludarchive.create_archive(tmp_path_factory.mktemp("claims") / "archive", empty=True)
    load(archive, page())

    def make(rules, written):
        claim = f"claims:\n  mine: {{says: So., stated: {{quotation: the winner}}, {written}}}\n"
        head = "name: Trial\nrecords: [DLP.Evidence.9001]\n"
        return write(archive, "games/trial.yaml", head + rules + claim)

    return make


@pytest.fixture
def tried(claiming):
    return lambda rules, written: unwrap(claiming(rules, written).game("trial").reconcile()).claims[
        0
    ]


def small(kalah, holes, counters):
    return kalah.replace("holes: 6", f"holes: {holes}").replace("ters: 4", f"ters: {counters}")


@pytest.mark.parametrize(
    ("expected", "happened"),
    [
        ("turn-captures: 3, captures: 1, taken: [3, 0], mover: second", ""),
        ("turn-captures: 1", "The turn takes 3."),
        ("taken: [0, 3]", "South has taken 3, and North 0."),
        ("mover: first", "North to move."),
        ("ending: no-pieces", "Play goes on."),
    ],
)
def test_a_chain_of_three_hops_takes_three(tried, expected, happened):
    claim = tried(ALQUERQUE, f"{CHAIN}, expect: {{{expected}}}")
    assert (claim.holds, claim.happened) == (not happened, happened)


def test_a_turn_does_not_reach_back_into_the_last(tried):
    assert tried(ALQUERQUE, f"{CHAIN} a5-a4 e3-e4, expect: {{turn-captures: 0}}").holds


@pytest.mark.parametrize(
    ("written", "result"),
    [
        ("never: {captures: 1 or more}, within: 1", "holds"),
        ("never: {captures: 1 or more}, within: 2", "fails"),
        ("never: {captures: 1 or more, by: first}, within: 2", "holds"),
        ("can: {uses: capture}, within: 1", "fails"),
        ("can: {uses: capture}", "holds"),
        ("can: {captures: 2 or more}", "holds"),
        ("can: {captures: 13}", "undecided"),  # there are twelve, but nothing has shown it
        ("never: {captures: 13}", "undecided"),
        ("always: {uses: capture}", "fails"),  # one can be blocked first
        ("always: {uses: capture}, answers: {duty: bound}", "holds"),
        ("always: ends, answers: {duty: bound}, games: 5, positions: 20", "undecided"),
        ("always: {uses: capture}, within: 2", "fails"),
        ("always: {uses: capture}, within: 2, answers: {duty: bound}", "holds"),
        ("always: {uses: capture}, within: 2, each: {duty: '*'}, only: bound", "holds"),
        ("can-force: {by: second, captures: 1 or more}, within: 2", "holds"),
        ("can-force: {by: second, captures: 3}, within: 2", "fails"),
        ("right-play: draw, positions: 50", "undecided"),
        ("start: {first: a1, second: b1 d1 e2 a5}, can: {captures: 3}, within: 1", "holds"),
        ("start: {first: a1, second: b1 d1 e2 a5}, can: {captures: 4}, within: 1", "fails"),
        ("moves: c2-c3, can: {captures: 1, by: second}, within: 1", "holds"),
    ],
)
def test_one_game_proves_can_and_only_a_whole_search_disproves_it(tried, written, result):
    assert tried(ALQUERQUE, written).result == result


@pytest.mark.parametrize(
    ("written", "holds"),
    [
        ("right-play: draw", True),
        ("right-play: first", False),
        ("can: second", True),
        ("can: draw, games: 5, positions: 500", False),
        (
            "always: ends, games: 5, positions: 500",
            False,
        ),  # every random game ends, but one need not
        ("can-force: {by: first, result: first}", False),
    ],
)
def test_a_small_game_that_may_go_round_for_ever(tried, written, holds):
    claim = tried(HORSESHOE, written)
    assert claim.holds is holds
    if written.startswith("always"):
        end, moves = claim.telling.position, claim.telling.moves
        start = claim.telling.reading.start()
        assert end in [start.play(*moves[:length]) for length in range(len(moves))]


@pytest.mark.parametrize(("holes", "counters"), [(2, 1), (2, 2), (2, 3), (3, 1)])
def test_right_play_agrees_with_plain_minimax(tried, kalah, holes, counters):
    @functools.cache
    def value(position):
        if outcome := position.outcome():
            return ["second", "draw", "first"].index(outcome.result)
        best = max if position.mover == "first" else min
        return best(value(position.play(move)) for move in position.legal_moves)

    rules = small(kalah, holes, counters)
    claims = {each: tried(rules, f"right-play: {each}") for each in ("second", "draw", "first")}
    truth = list(claims)[value(claims["draw"].telling.reading.start())]
    assert {name: each.holds for name, each in claims.items()} == {n: n == truth for n in claims}
    witness = claims[truth].telling.position
    assert witness is None if truth == "draw" else witness.outcome().result == truth


def test_what_is_swept_up_at_the_end_is_never_taken_for_a_capture(tried, kalah):
    rules = kalah.replace("leftovers: owner", "leftovers: last-mover")
    start = "start: {first: 0 0 0 0 0 1, second: 5 0 0 0 0 0}"
    assert tried(rules, f"{start}, moves: F, expect: {{captures: 6}}").holds
    assert tried(rules, f"{start}, never: {{captures: 2 or more}}").result == "undecided"
    assert tried(rules, f"{start}, never: {{captures: 7 or more}}").holds


def test_a_claim_says_where_its_play_begins(tried):
    asked = tried(ALQUERQUE, f"{CHAIN}, can: first").telling.result.asked
    assert asked.startswith("Play begins from a position set up, after a1xc1 c1xe1 e1xe3. Can it")


def test_a_witness_is_a_real_game_with_the_event(tried, kalah):
    claim = tried(kalah, "can: draw")
    (trial,) = claim.as_json()["trials"]
    assert claim.telling.reading.start().play(*trial["moves"]).outcome().result == "draw"
    assert trial["methods"][0]["results"]["draw"] == 1


@pytest.mark.parametrize("game", ["kalah", "alquerque"])
def test_a_game_is_the_same_in_the_kernel_and_when_followed(tried, kalah, game):
    claim = tried({"kalah": kalah, "alquerque": ALQUERQUE}[game], "usually: first, games: 6")
    (quick,) = claim.telling.result.methods
    slow = Simulation(claim.entry.model_copy(update={"moves": " "}), quick.watch, quick.start)
    slow.play()
    assert slow.results == quick.results and quick.fates[Fate.MET] == quick.results["first"]


def test_the_counts_are_those_of_simulate(claiming, kalah, cli):
    archive = claiming(kalah, "favours: first, games: 300, seed: 7")
    where = ("trial", "--json", "--archive", archive.path)
    (claim,) = json.loads(cli("reconcile", *where).stdout)["claims"]
    games = json.loads(cli("simulate", *where, "--games", 300, "--seed", 7).stdout)
    (method,) = claim["trials"][0]["methods"]
    first, second = games["first_wins"], games["second_wins"]
    assert method["results"] == {"first": first, "second": second, "draw": games["draws"]}
    low, high = method["interval"]
    assert low < 0.5 < high and method["share"] == round(first / (first + second), 4)
    assert (claim["holds"], claim["result"]) == (None, "undecided") and not errors(archive)


@pytest.mark.parametrize(
    ("written", "result", "said"),
    [
        ("favours: first, players: alphabeta:100 random, games: 40", "holds", "these players only"),
        (
            "favours: second, players: alphabeta:100 random, games: 40",
            "fails",
            "these players only",
        ),
        ("favours: first, players: alphabeta:100 random, games: 10", "undecided", "So few games"),
        ("usually: draw", "fails", "of 200 games"),
        ("usually: ends, max-moves: 5", "undecided", "might have gone either way"),
        ("usually: unfinished, max-moves: 5", "holds", "200 of 200"),
        ("can: unfinished, max-moves: 5", "undecided", "proves nothing"),
        ("never: ends, max-moves: 5", "undecided", "proves nothing"),
        ("can: second, players: random mcts:50", "holds", "one was found"),
    ],
)
def test_a_simulation_speaks_of_its_players_and_its_limits(tried, kalah, written, result, said):
    claim = tried(kalah, written)
    assert claim.result == result and said in claim.found


def test_the_terminal_and_the_page_show_the_method_and_the_game(claiming, kalah, cli, tmp_path):
    archive = claiming(kalah, "can: draw, seed: 3")
    moves = unwrap(archive.game("trial").reconcile()).claims[0].telling.moves
    printed = cli("reconcile", "trial", "--archive", archive.path).stdout
    archive.build(tmp_path / "site")
    html = (tmp_path / "site/games/trial.html").read_text(encoding="utf-8")
    for text in (printed, html):
        assert "from seed 3. Each side chose each move at random." in text
    assert " ".join(moves) in printed and f'moves={",".join(moves)}"' in html


@pytest.mark.parametrize(
    ("written", "message"),
    [
        ("moves: c2-c3", "A claim needs one of: “expect”, “can”"),
        ("can: draw, never: draw", "only one of “can” and “never”"),
        ("can: tie", "There is no event “tie”"),
        ("can: {by: first}", "Give at least one of"),
        ("can: {by: first, result: draw}", "“by” goes with"),
        ("can-force: draw", "Say who can force it"),
        ("can: {captures: several}", "“several” is no amount"),
        ("can: {captures: 4-2}", "“4-2” is no amount"),
        ("can: {ending: blockd}", "Did you mean “blocked”?"),
        ("can: {uses: captur}", "Did you mean “capture”?"),
        ("never: {uses: duty}", "nothing that a move can be seen to use"),
        ("right-play: first, games: 9", "has no use for “games”"),
        ("favours: first, games: 10001", "10000"),
        ("can: draw, positions: 100001", "100000"),
        ("favours: first, players: mcts:5001", "at most 5,000"),
        ("favours: first, players: wise", "There is no agent “wise”"),
        ("moves: a1-e5, can: draw", "“a1-e5” is not a legal move"),
        ("never: first", "fails, and should hold"),
    ],
)
def test_a_faulty_claim_is_reported_at_its_line(claiming, written, message):
    (problem,) = errors(claiming(ALQUERQUE, written))
    assert message in problem.message and problem.line == ALQUERQUE.count("\n") + 4


def test_an_undecided_claim_is_a_warning_only_if_a_result_was_expected(claiming):
    for extra, warned in (("", False), (", holds: true", True)):
        problems = claiming(ALQUERQUE, f"right-play: draw, positions: 9{extra}").check()
        assert ("undecided-claim" in [each.code for each in problems]) is warned
        assert all(each.severity == "warning" for each in problems)


GAPPED = ALQUERQUE.replace(
    "readings: {plain: {duty: free}}",
    """\
      sworn: {says: Only on oath, not-modelled: No oaths., rules: {must-capture: never}, conjectured: So.}
      vital: {says: By lot, not-modelled: No lots., essential: true, conjectured: So.}
readings: {sworn: {duty: sworn}, plain: {duty: free}, vital: {duty: vital}}""",
)
RIGHT, WRONG = (f"moves: c2-c3, expect: {{captures: {number}}}" for number in (0, 1))


@pytest.mark.parametrize(
    ("written", "holds", "said"),
    [
        (RIGHT, True, "left out of play: “Only on oath”."),
        (WRONG, None, "may depend on what is not modelled: “Only on oath”."),
        ("moves: c2-c3 a1-e5, expect: {captures: 0}", None, "no fault of the text"),
        (f"{WRONG}, independent-of: duty, holds: false", False, "does not depend on it"),
        (f"{WRONG}, reading: plain, holds: false", False, "The move takes nothing."),
        (f"{RIGHT}, needs: duty", None, "It needs what is not modelled: “Only on oath”."),
        (f"{RIGHT}, needs: duty, reading: plain", True, "holds"),
        (f"{RIGHT}, reading: vital", None, "Its rules cannot be played."),
        (f"{CHAIN}, reading: vital, expect: {{captures: 1}}", None, "“By lot” is not modelled."),
        (f"{RIGHT}, each: {{duty: '*'}}", None, "It needs what is not modelled"),
        (f"{WRONG}, each: {{duty: '*'}}, holds: false", False, "The move takes nothing."),
        ("can: first", None, "may depend on what is not modelled"),
        ("can: first, independent-of: duty", True, "left out of play: “Only on oath”."),
        ("never: {uses: duty}", None, "It needs what is not modelled"),
        ("not-modelled: No stakes are kept.", None, "It is not modelled. No stakes are kept."),
    ],
)
def test_a_missing_rule_never_makes_a_source_wrong(claiming, cli, written, holds, said):
    archive = claiming(GAPPED, written)
    assert archive.game("trial").reconcile().claims == {"mine": holds} and not errors(archive)
    printed = cli("reconcile", "trial", "--archive", archive.path).stdout
    assert said in printed and ("cannot be tried  So." in printed) == (holds is None)


@pytest.mark.parametrize(
    ("written", "message"),
    [
        ("moves: c2-c9, expect: {captures: 0}", "“c2-c9” is not a move on this board."),
        (f"{RIGHT}, needs: dutty", "Did you mean “duty”?"),
        (f"{RIGHT}, needs: duty, independent-of: duty", "both needs “duty”"),
        (f"{RIGHT}, not-modelled: No.", "only one of “expect” and “not-modelled”"),
    ],
)
def test_a_missing_rule_hides_no_slip(claiming, written, message):
    (problem,) = errors(claiming(GAPPED, written))
    assert message in problem.message


@pytest.mark.parametrize(
    ("rules", "written"),
    [
        ("", "not-modelled: There is no board."),
        ("", "can: draw"),
        (GAPPED, f"{CHAIN}, reading: vital, expect: {{captures: 1}}, headline: So"),
        (GAPPED, f"{CHAIN}, each: {{duty: vital free}}, expect: {{captures: 1}}"),
    ],
)
def test_a_claim_that_cannot_be_tried_stands_on_the_page(claiming, tmp_path, rules, written):
    archive = claiming(rules, written)
    assert not errors(archive)
    archive.build(tmp_path / "site")
    html = (tmp_path / "site/games/trial.html").read_text(encoding="utf-8")
    assert 'badge untried">cannot be tried' in html and "Watch it on the board" not in html


def test_a_claim_is_tried_under_the_rules_of_its_own_witness(tried):
    rules = ALQUERQUE.replace(
        "readings: {plain: {duty: free}}",
        "readings: {later: {follows: summary, duty: bound}, own: {follows: quotation, duty: free}}",
    )
    assert tried(rules, RIGHT).reading.name == "own"


@pytest.mark.parametrize(
    "written",
    [
        "can: draw, max-moves: 9, players: [random, mcts], independent-of: [a, b], needs: c",
        "can-force: {by: first, captures: 2 or more}, within: 2",
        "expect: {turn-captures: 3, taken: [3, 0]}",
    ],
)
def test_an_editor_that_follows_the_schema_accepts_a_claim(written):
    chains = "questions: {chains: {optional: {quotation: So}}}"
    game = yaml.safe_load(f"name: A\n{chains}\nclaims: {{a: {{says: So, summary: So, {written}}}}}")
    jsonschema.validate(game, schema_of("game"))
