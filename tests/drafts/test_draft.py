"""Drafts from summaries of our own wording, and the command that writes them."""

import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import ludarchive
from ludarchive.api.wrapper import unwrap
from ludarchive.archive.records import Record
from ludarchive.archive.store import Store
from ludarchive.archive.writing import dump, fields_of
from ludarchive.drafts import draft_of, save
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

    def make(*summaries, family=None, **fields):
        (empty.path / "records").mkdir(exist_ok=True)
        ids = [f"Smith.{number + 1}" for number in range(len(summaries))]
        for id, summary in zip(ids, summaries, strict=True):
            record = Record(id=id, game="Test Game", rules=summary, **fields)
            path = empty.path / f"records/{id}.yaml"
            path.write_text(dump(fields_of(record)), encoding="utf-8")
        store = Store(empty.path)
        return draft_of([store.record(id) for id in ids], store, family)

    return make


def answers(draft):
    return draft.game("test").reading("summary").answers


def entry(draft, question, answer):
    return draft.game("test").file.questions[question].answers[answer]


def errors(draft):
    return [each for each in check_game(draft.game("test")) if each.code != "unaccounted"]


def saved(draft, archive, change=lambda text: text):
    """The problems of the file as it is written, comments and all."""
    path = save(draft, Store(archive.path))
    path.write_text(change(path.read_text(encoding="utf-8")), encoding="utf-8")
    return ludarchive.open_archive(archive.path).check()


def test_a_plain_summary_is_read_whole(draft):
    made = draft(SOWING)
    assert made.playable and made.complete
    assert reconcile(made.game("test")).unaccounted == []
    assert entry(made, "counters", "4").stated[0].phrase == "Four counters in each hole"
    assert made.game("test").reading().start().legal_moves == list("ABCDEF")


@pytest.mark.parametrize(
    ("summary", "expected"),
    [
        (SOWING, {"holes": "6", "relay": "sow-on", "capture": "opposite"}),
        (BY_COUNT, {"direction": "clockwise", "capture-count": "2-or-5", "count-row": "opponent"}),
        (BY_COUNT + ROUNDS, {"rounds": "close-holes", "round-starter": "alternate"}),
        (DRAUGHTS, {"board": "dark-squares-6x6", "must-capture": "compulsory"}),
        (HUNT, {"board": "grid-7x7-diagonals", "hunt": "one-side", "capture-goal": "8"}),
        (LINE, {"hand": "4", "line": "three-wins", "victory": "nobody", "layout": "empty"}),
    ],
)
def test_each_kind_of_game(draft, summary, expected):
    made = draft(summary)
    assert (made.left_over, made.playable, errors(made)) == ([], True, [])
    assert answers(made).items() >= expected.items()


def test_the_start_is_worked_out_on_the_board(draft):
    assert entry(draft(DRAUGHTS), "layout", "own-side").rules["start"] == {
        "first": "a1 c1 e1 b2 d2 f2",
        "second": "a5 c5 e5 b6 d6 f6",
    }
    hunt = draft(HUNT)
    start = entry(hunt, "layout", "hunters-only").rules["start"]
    assert start == {"first": "", "second": "a1 g1 a7 g7"}
    assert entry(hunt, "hand", "unequal").rules == {"hand": {"first": "30", "second": "0"}}


def test_pieces_that_do_not_fit_their_rows_give_no_start(draft):
    made = draft(DRAUGHTS.replace("Six men", "Seven men"))
    assert "the start" in made.missing
    assert any(each.startswith("Seven men") for each in made.obstacles)


def test_an_open_question_is_laid_out_and_can_be_answered_in_place(draft, empty):
    made = draft(SOWING, content='"They skip the first hole." Smith 1900.')
    assert made.game("test").questions["origin"].left_out
    assert any("right round" in each for each in made.open_questions)

    def answer(text):
        text = text.replace("  # origin:", "  origin:")
        return text.replace("#   skipped: {quotation: }", "  skipped: {quotation: They skip}")

    assert not [each for each in saved(made, empty, answer) if each.file.endswith("game.yaml")]
    game = ludarchive.open_archive(empty.path).game("test-game")
    assert game.reading("source").answers["origin"] == "skipped"


def test_an_answer_whose_phrase_was_not_filled_in_is_an_error(draft, empty):
    def unfilled(text):
        return text.replace("  # origin:", "  origin:").replace("#   skipped:", "  skipped:")

    assert "error" in {each.severity for each in saved(draft(SOWING), empty, unfilled)}


ODD = 'He said "go: now" # twice \\ over\u200b\x9f. It’s {so}… and so on. Ha ha. Ha ha.'


def test_every_sentence_is_laid_out_and_none_is_taken_for_context(draft, empty):
    made = draft(f"{SOWING} Played by women.", content=f"“{ODD}” Smith 1900.")
    game = made.game("test")
    left = [each.words for each in reconcile(game).unaccounted]
    assert not game.file.context and left == [each.words for each in made.unassigned]
    assert len(left) == 5 and left[-1] == "Played by women." and made.complete
    assert made.text.count("# comes twice") == 2 and made.text.count("# used above") == 6

    def assign(text):
        return re.sub(r'(?m)^  # (- .*")$', r"  \1", text)

    remaining = [each.message for each in saved(made, empty, assign) if "game.yaml" in each.file]
    assert remaining and all("“Ha ha.”" in each for each in remaining)


def test_several_records_are_several_witnesses(draft):
    made = draft(SOWING, SOWING.replace("2x6", "2x7"), "", content='"Two rows." Smith 1900.')
    game = made.game("test")
    assert game.readings == ["summary-smith-1", "summary-smith-2"] and errors(made) == []
    assert [game.reading(each).answers["holes"] for each in game.readings] == ["6", "7"]
    assert [each.record for each in entry(made, "counters", "4").stated] == ["Smith.1", "Smith.2"]
    assert '- quotation Smith.3: "Two rows."' in made.text


def test_two_layouts_of_one_name_are_two_answers(draft):
    made = draft(DRAUGHTS, DRAUGHTS.replace("6x6", "8x8").replace("Six", "Eight"))
    assert list(made.game("test").questions["layout"].answers) == ["own-side", "own-side-2"]
    assert not made.refusal and not [each for each in errors(made) if each.severity == "error"]


def test_summaries_of_different_families_give_none(draft):
    assert draft(SOWING, DRAUGHTS).family == ""
    assert draft(SOWING, DRAUGHTS, family="pieces").family == "pieces"


def test_a_withheld_record_gives_its_file_no_word_of_its_content(draft):
    made = draft(SOWING, content='"A secret account." Smith 1900.', redistribute=False)
    assert "secret" not in made.text and "lists its 1 sentence." in made.text
    assert made.playable and [each.words for each in made.unassigned] == ["A secret account."]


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
    assert "stand-in" in entry(made, "victory", "takings").conjectured


def test_slips_of_typing_are_read_past_and_quoted_as_typed(draft):
    made = draft(SOWING.replace("board", "borad"))
    assert entry(made, "holes", "6").stated[0].phrase == "2x6 borad"


def test_what_is_missing_is_left_open_and_passes_check(draft, empty):
    made = draft("Men capture an enemy man by leaping over it. Nobody \u200b recalls: # the rest.")
    assert made.missing == ["the board", "the start", "the moves"]
    assert [each.id for each in made.game("test").reading().open] == ["board", "layout"]
    problems = saved(made, empty)
    assert {"unaccounted", "open-reading"} <= {each.code for each in problems}
    assert [each for each in problems if each.severity == "error"] == []


def test_rules_that_the_engine_refuses_are_not_written(draft, empty):
    made = draft(SOWING.replace("2x6", "2x6 or 400"))
    assert not made.playable and "from 2 to 256" in made.refusal
    assert not made.game("test").file.questions and len(made.unassigned) == 6
    assert {each.severity for each in saved(made, empty)} == {"warning"}


@pytest.mark.parametrize(
    ("summary", "told"),
    [
        ("", ""),
        ("A game of skill.", ""),
        ("Fifteen counters per player. Men move by the throw of two dice.", ""),
        ("Four counters in each hole. Sowing is clockwise in the inner row.", "sowing"),
        ("Sow. " * 2001, "sowing"),
    ],
    ids=["empty", "vague", "race", "four-rows", "long"],
)
@pytest.mark.parametrize("family", [None, "pieces"])
def test_a_summary_that_is_not_read_is_still_laid_out(draft, empty, summary, told, family):
    made = draft(summary, family=family, type="Artifact", content="A board of stone.")
    assert made.family == (family or told) and made.verdict.startswith("no rule recognised")
    assert '# - description: "A board of stone."' in made.text
    assert ("# holes:" in made.text, "# board:" in made.text) == (
        made.family == "sowing",
        made.family == "pieces",
    )
    assert {each.severity for each in saved(made, empty)} == {"warning"}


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


def test_any_medley_gives_a_sound_file(draft):
    texts = (SOWING, BY_COUNT, ROUNDS), (DRAUGHTS, HUNT, LINE)
    pools = [
        [s.strip(" .") + "." for text in each for s in text.strip().split(". ")] for each in texts
    ]

    @settings(max_examples=60)
    @given(st.one_of([st.lists(st.sampled_from(pool), min_size=2, max_size=9) for pool in pools]))
    def check(sentences):
        assert [
            each for each in errors(draft(" ".join(sentences))) if each.severity == "error"
        ] == []

    check()


def test_the_command_writes_a_file_once(draft, empty, cli):
    draft(SOWING + " The game ends when the sun sets.")
    where = "--archive", empty.path
    assert "  - The game ends when the sun sets." in cli("draft", "Smith.1", *where).stdout
    path = empty.path / "games/test-game.yaml"
    text = path.read_text(encoding="utf-8")
    assert '# - summary: "The game ends when the sun sets."\n' in text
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


def test_the_command_takes_several_records_and_a_family(cli):
    both = cli("draft", "2283", "2284", "2283", "--family", "None", "--print")
    assert "name different games" in both.stderr and "questionnaire:" not in both.stdout
    assert "records: [DLP.Evidence.2283, DLP.Evidence.2284]" in both.stdout
    assert "Did you mean" in cli("draft", "2284", "--family", "peices", status=2).stderr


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


def test_a_draft_of_records_that_say_nothing_yet_is_asked_for_no_witness(draft):
    made = draft("A pastime.", "Another pastime.", family="sowing")
    assert made.game("test").readings == ["standard"]
    assert "no-witness" not in [each.code for each in errors(made)]
