"""Drafts from summaries of our own wording, and the command that writes them."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import ludarchive
from ludarchive.api.wrapper import unwrap
from ludarchive.archive.records import Record
from ludarchive.archive.store import Store
from ludarchive.archive.writing import dump, fields_of
from ludarchive.drafts import Draft, save
from ludarchive.errors import LudarchiveError
from ludarchive.reconcile.checks import check_game
from ludarchive.reconcile.reconciliation import reconcile

SET_UP = "2x6 board. Four counters in each hole. Seeds are sown in an anti-clockwise direction. "
RELAY = "When the last seed drops in an occupied pit, these are picked up and sowing continues. "
OPPOSITE = (
    "When the last seed drops in an empty pit in the player's row, the counters in the "
    "opposite hole are captured. "
)
SOWING = SET_UP + RELAY + OPPOSITE + "The player who captures the most counters wins."
BY_COUNT = (
    "Two rows of nine pits, with three seeds per pit. Seeds are sown clockwise. If the last seed "
    "drops in a pit on the opponent's side, making it hold two or five seeds, they are taken. "
)
ROUNDS = "Another round begins. Each player fills as many pits as possible. Unfilled pits are out of play."
DRAUGHTS = (
    "6x6 board. Six men for each player, placed on the black squares of the first two rows. Men "
    "move one square diagonally forwards. Men capture an enemy man by leaping over it. Captures "
    "are obligatory. When a man reaches the far row it becomes a king."
)
HUNT = (
    "7x7 lines with all diagonals. One player has four wolves, placed on the corners, and the other "
    "has 30 lambs, placed on an empty point. Wolves and lambs move to a neighbouring point. The "
    "wolves capture lambs by jumping over them. The wolves win by capturing eight lambs."
)
LINE = (
    "3x3 lines with all diagonals. Each player has four stones. Players alternate placing a stone "
    "on a vacant point. Stones move one point along the lines. The first player to make a row of "
    "three wins."
)


@pytest.fixture
def draft(empty):
    """Drafts from a summary, which becomes a record of an empty archive."""

    def make(summary):
        record = Record(id="Smith.1", game="Test Game", rules=summary)
        (empty.path / "records").mkdir(exist_ok=True)
        (empty.path / "records/Smith.1.yaml").write_text(dump(fields_of(record)), encoding="utf-8")
        store = Store(empty.path)
        return Draft(store.record("Smith.1"), store)

    return make


def answers(draft):
    return draft.game("test").reading("summary").answers


def entry(draft, question, answer):
    return draft.game("test").file.questions[question].answers[answer]


def errors(draft):
    return [each for each in check_game(draft.game("test")) if each.code != "unaccounted"]


def test_a_plain_summary_is_read_whole(draft):
    made = draft(SOWING)
    assert made.playable and made.complete
    assert reconcile(made.game("test")).unaccounted == []
    assert entry(made, "counters", "4").stated[0].phrase == "Four counters in each hole"
    assert made.game("test").reading().start().legal_moves == list("ABCDEF")


@pytest.mark.parametrize(
    ("summary", "expected"),
    [
        (SOWING, {"holes": "6", "relay": "occupied", "capture": "opposite"}),
        (BY_COUNT, {"direction": "clockwise", "capture-count": "2-5", "count-row": "opponent"}),
        (BY_COUNT + ROUNDS, {"rounds": "close-holes", "round-starter": "alternate"}),
        (DRAUGHTS, {"board": "dark-squares-6x6", "must-capture": "always"}),
        (HUNT, {"board": "grid-7x7-diagonals", "hunter": "second", "capture-goal": "8"}),
        (LINE, {"hand": "4", "line": "three-wins", "winner": "nobody"}),
    ],
)
def test_each_kind_of_game(draft, summary, expected):
    made = draft(summary)
    assert (made.left_over, made.playable, errors(made)) == ([], True, [])
    assert answers(made).items() >= expected.items()


def test_the_start_is_worked_out_on_the_board(draft):
    assert entry(draft(DRAUGHTS), "start", "as-described").rules["start"] == {
        "first": "a1 c1 e1 b2 d2 f2",
        "second": "a5 c5 e5 b6 d6 f6",
    }
    assert entry(draft(HUNT), "start", "as-described").rules == {
        "start": {"first": "", "second": "a1 g1 a7 g7"},
        "hand": {"first": "30", "second": "0"},
    }


def test_pieces_that_do_not_fit_their_rows_give_no_start(draft):
    made = draft(DRAUGHTS.replace("Six men", "Seven men"))
    assert "the start" in made.missing
    assert any(each.startswith("Seven men") for each in made.obstacles)


def test_silence_is_met_by_conjectures(draft):
    made = draft(SOWING)
    assert list(made.game("test").questions["origin"].answers) == ["sown", "skipped"]
    guess = entry(made, "origin", "sown")
    assert guess.conjectured and not guess.stated


def test_a_doubtful_count_gives_both_senses_and_states_neither(draft):
    made = draft(SET_UP + "If the last seed falls in a hole holding five seeds, they are taken.")
    assert list(made.game("test").questions["capture-count"].answers) == ["5", "6"]
    assert entry(made, "capture-count", "5").implied
    assert not entry(made, "capture-count", "5").stated


@pytest.mark.parametrize(
    "sentence",
    [
        OPPOSITE.replace("captured.", "captured, unless they are the last."),
        OPPOSITE.replace("are captured", "are not captured"),
        OPPOSITE.replace("the counters in", "a counter in"),
        OPPOSITE.replace("player's", "opponent's"),
        OPPOSITE.replace("captured.", "captured?"),
        OPPOSITE.replace("captured.", "captured and the sowing is clockwise."),
        "After the third move, " + OPPOSITE.lower(),
        "If the last seed falls in a hole, making it hold 4+ seeds, they are taken.",
        "If the last seed falls in a hole holding two seeds, making it five, they are taken.",
        "If the empty hole is on the player's side, the seeds in the opposite hole are taken.",
    ],
)
def test_a_sentence_is_read_whole_or_not_at_all(draft, sentence):
    made = draft(SET_UP + RELAY + sentence[0].upper() + sentence[1:])
    assert (len(made.left_over), made.playable, made.missing) == (1, False, ["the captures"])
    assert [each.words for each in reconcile(made.game("test")).unaccounted] == made.left_over


def test_an_exception_takes_its_rule_with_it(draft):
    made = draft(SET_UP + OPPOSITE + "However, three are safe.")
    assert made.left_over == [OPPOSITE.strip(), "However, three are safe."]


def test_sentences_that_disagree_are_both_left_over(draft):
    made = draft(SOWING + " Five seeds per hole.")
    assert made.left_over == ["Four counters in each hole.", "Five seeds per hole."]
    assert made.missing == ["the start"]


@pytest.mark.parametrize(
    ("addition", "playable"),
    [
        ("The game ends when the sun sets.", True),
        ("Variant: eight holes. Single seeds cannot be sown.", True),
        ("A new round begins. The loser pays a goat.", True),
        ("Captures are compulsory, and whoever misses one loses.", False),
        ("The corner holes are sacred.", False),
        ("The player who takes the fewest seeds wins.", False),
        ("In one variant there is a forfeit. Single seeds cannot be sown.", False),
        ("A new round begins. Single seeds cannot be sown.", False),
    ],
)
def test_which_left_overs_stop_a_draft(draft, addition, playable):
    made = draft(f"{SOWING} {addition}")
    assert (" ".join(made.left_over), made.playable) == (addition, playable)
    assert answers(made) == answers(draft(SOWING))


def test_a_guess_says_that_it_stands_in_for_an_ending_left_over(draft):
    made = draft(BY_COUNT + "The player who takes the black seed wins.")
    assert "stand-in" in entry(made, "winner", "most-captures").conjectured


def test_slips_of_typing_are_read_past_and_quoted_as_typed(draft):
    made = draft(SOWING.replace("board", "borad"))
    assert entry(made, "holes", "6").stated[0].phrase == "2x6 borad"


def test_what_is_missing_is_a_marked_placeholder_and_passes_check(draft, empty):
    made = draft("Men capture an enemy man by leaping over it. Nobody \u200b recalls: # the rest.")
    assert made.missing == ["the board", "the start", "the moves"]
    assert entry(made, "board", "placeholder").conjectured.startswith("PLACEHOLDER")
    save(made, Store(empty.path))
    problems = ludarchive.open_archive(empty.path).check()
    assert "unaccounted" in {each.code for each in problems}
    assert [each for each in problems if each.severity == "error"] == []


def test_rules_that_the_engine_refuses_are_not_written(draft, empty):
    made = draft(SOWING.replace("2x6", "2x6 or 400"))
    assert not made.playable
    with pytest.raises(LudarchiveError, match="from 2 to 256"):
        save(made, Store(empty.path))
    assert not list(empty.path.glob("games/*.yaml"))


@pytest.mark.parametrize(
    ("summary", "message"),
    [
        ("", "has no summary"),
        ("A game of skill.", "No way of moving"),
        ("Men move by the throw of two dice.", "none of the"),
        ("Sow. " * 3000, "over the limit"),
    ],
    ids=["empty", "vague", "race", "long"],
)
def test_summaries_that_give_no_draft(draft, summary, message):
    with pytest.raises(LudarchiveError, match=message):
        draft(summary)


@pytest.mark.parametrize(
    "odd",
    [
        "2 or " * 1900,
        "a" * 9500,
        "The player who " * 600,
        ("Play is clockwise " * 39 + "no. ") * 13,
    ],
    ids=["numbers", "letters", "openings", "clauses"],
)
def test_odd_texts_are_left_over(draft, odd):
    assert draft(f"{SOWING} {odd.capitalize()}").left_over


def test_any_medley_gives_a_sound_file_or_a_plain_refusal(draft):
    texts = (SOWING, BY_COUNT, ROUNDS), (DRAUGHTS, HUNT, LINE)
    pools = [
        [s.strip(" .") + "." for text in each for s in text.strip().split(". ")] for each in texts
    ]

    @settings(max_examples=120)
    @given(st.one_of([st.lists(st.sampled_from(pool), min_size=2, max_size=9) for pool in pools]))
    def check(sentences):
        try:
            made = draft(" ".join(sentences))
        except LudarchiveError as error:
            assert "No way of moving" in str(error)
        else:
            assert made.refusal or [each for each in errors(made) if each.severity == "error"] == []

    check()


def test_the_command_writes_a_file_once(draft, empty, cli):
    draft(SOWING + " The game ends when the sun sets.")
    where = "--archive", empty.path
    assert "  - The game ends when the sun sets." in cli("draft", "Smith.1", *where).stdout
    path = empty.path / "games/test-game.yaml"
    text = path.read_text(encoding="utf-8")
    assert "# - The game ends when the sun sets.\n" in text
    file = unwrap(ludarchive.open_archive(empty.path)).game("test-game").file
    assert file.draft and "unreviewed" in file.by
    path.write_text("edited")
    assert "--name" in cli("draft", "Smith.1", *where, status=1).stderr
    assert path.read_text() == "edited"
    cli("draft", "Smith.1", "--name", "other", *where)
    assert (empty.path / "games/other.yaml").read_text(encoding="utf-8") == text


def test_the_founding_archive_is_only_read(cli):
    assert "ludarchive init" in cli("draft", "2284", status=1).stderr
    assert "draft: true" in cli("draft", "2284", "--print").stdout
    cli("draft", status=2)


def test_listing_writes_nothing(draft, empty, cli):
    draft(SOWING)
    (listed,) = json.loads(cli("draft", "--all", "--json", "--archive", empty.path).stdout)[
        "drafts"
    ]
    assert (listed["record"], listed["playable"], listed["complete"]) == ("Smith.1", True, True)
    assert (
        "(Test Game): playable, complete" in cli("draft", "--all", "--archive", empty.path).stdout
    )
    assert not list(empty.path.glob("games/*.yaml"))
