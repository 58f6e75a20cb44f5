"""Files on a questionnaire, and answers that are not modelled."""

import json

import jsonschema
import pytest
import yaml
from apparatus import BOARDLESS, CUPS, TEN, with_witnesses
from samples import edit, line_of, write

from ludarchive import LudarchiveError
from ludarchive.games.library import Library
from ludarchive.publish.schemas import schema_of

FILE = "games/cups.yaml"


@pytest.fixture
def cups(empty):
    return with_witnesses(empty, cups=CUPS)


def problems(archive):
    return [each for each in archive.check() if "games" in each.file]


def test_a_file_gives_only_what_its_texts_say(cups):
    game = cups.game("cups")
    assert (problems(cups), game.readings) == ([], ["source", "summary"])
    source, summary = (game.reading(name) for name in game.readings)
    assert source.start().board["first"] == "4 4 4 4 4 4"
    assert summary.start().board["first"] == "3 3 3 3 3 3"
    assert source.answers["victory"] == "takings"
    assert game.reconcile().verdicts["direction"] == "conflict"
    assert "endless" not in game.questions  # there is no relay


def test_a_silent_witness_borrows_what_a_game_needs_but_no_optional_rule(cups):
    answers = cups.game("cups").reading("summary").answers
    assert (answers["capture"], answers["penalty"]) == ("opposite", "none")


def test_a_witness_with_its_own_way_of_capturing_borrows_no_other(cups):
    by_count = "  capture-count:\n    3: {summary: Three counters}\n"
    game = edit(cups, FILE, "  capture:", f"{by_count}  capture:").game("cups")
    answers = (game.reading(name).answers for name in ("source", "summary"))
    assert [(each["capture"], each["capture-count"]) for each in answers] == [
        ("opposite", "none"),
        ("none", "3"),
    ]


def test_a_standard_question_applies_where_its_terms_have_a_meaning(cups):
    changed = edit(
        cups, FILE, "  capture:", "  relay:\n    sow-on: {quotation: They sow}\n  capture:"
    )
    game = changed.game("cups")
    assert game.reading("source").answers["endless"] == "unfinished"
    assert "endless" not in game.reading("summary").answers


def test_a_range_and_an_id_of_the_files_own_stand_for_standard_ones(cups):
    changed = edit(cups, FILE, "  holes:\n    6:", "  length:\n    standard: holes\n    5-7:")
    assert changed.game("cups").questions["length"] == ["5", "6", "7"]
    assert "holes" not in changed.game("cups").questions


@pytest.mark.parametrize(
    ("old", "new", "code", "message"),
    [
        ("  direction:", "  directon:", "unknown-question", "Did you mean “direction”"),
        ("    clockwise:", "    clokwise:", "unknown-answer", "Did you mean “clockwise”"),
        ("    3: {", "    300: {", "bad-rule", "24"),
        ("opposite: {", "opposite: {rules: {capture: none}, ", "bad-rule", "name of its own"),
        ("{summary: Sowing is clockwise}", "Sowing is clockwise", "bad-value", "no keys under it"),
        ("six cups", "sox cups", "broken-anchor", "does not occur"),
        ("old men … a great deal.", "talk … old men", "broken-anchor", "does not occur"),
        ("The old men … a great deal.", "They talk … old men", "broken-anchor", "before it begins"),
        ("questionnaire: sowing", "questionnaire: sewing", "bad-value", "Did you mean “sowing”"),
    ],
)
def test_a_slip_gets_its_line_and_cause(cups, old, new, code, message):
    changed = edit(cups, FILE, old, new)
    found = next(each for each in problems(changed) if message in each.message)
    assert found.code == code
    assert 0 <= line_of(changed, FILE, new) - found.line <= (4 if "no keys" in message else 0)


def test_an_answer_that_bundles_two_questions_is_warned_of(cups):
    own = "mine: {says: Mine, rules: {capture: opposite, relay: occupied}, "
    (found,) = problems(edit(cups, FILE, "opposite: {", own))
    assert (found.code, found.severity) == ("bundled-answer", "warning")
    assert "“capture” and “relay”" in found.message


def test_an_attested_answer_never_drops_out_of_its_reading_unremarked(cups):
    more = "  relay:\n    sow-on: {quotation: They sow}\n  endless:\n    draw: {summary: Sowing}\n"
    (found,) = problems(edit(cups, FILE, "  capture:", f"{more}  capture:"))
    assert (found.code, "“summary”" in found.message) == ("dropped", True)


def test_a_reading_keeps_what_is_not_modelled_and_all_play_says_so(cups, cli):
    reading = cups.game("cups").reading("source")
    assert (reading.not_modelled, reading.playable) == ({"penalty": "forfeits"}, True)
    said = "left out of play: “A player who counts them loses a turn”"
    where = "--archive", cups.path
    assert said in cli("simulate", "cups", "--games", 2, "--jobs", 1, *where).stderr
    assert said in cli("perft", "cups", "--depth", 1, *where).stderr
    assert said in cli("reconcile", "cups", *where).stdout
    study = "study", "cups", "--games", 2, "--skill-games", 2, "--jobs", 1, *where
    assert said in cli(*study).stdout
    assert (
        json.loads(cli(*study, "--json").stdout)["rows"][0]["not_modelled"] == reading.not_modelled
    )


def test_a_reading_that_cannot_be_played_is_no_error_and_another_is_played(cups, cli):
    changed = edit(cups, FILE, "      not-modelled:", "      essential: true\n      not-modelled:")
    game = changed.game("cups")
    assert (problems(changed), game.reading().name) == ([], "summary")
    with pytest.raises(LudarchiveError, match="loses a turn” is not modelled"):
        game.reading("source").start()
    (listed,) = json.loads(cli("list", "--games", "--json", "--archive", cups.path).stdout)["games"]
    assert listed == {
        "id": "cups",
        "readings": ["source", "summary"],
        "records": ["Mine.1"],
        "family": "sowing",
        "playable": ["summary"],
        "not_modelled": 1,
        "follows": {
            "source": {"record": "Mine.1", "text": "quotation"},
            "summary": {"record": "Mine.1", "text": "summary"},
        },
    }


def test_no_size_is_invented_for_a_board(cups):
    changed = edit(cups, FILE, "  holes:\n    6: {quotation: six cups, summary: 6 board}\n", "")
    assert {(each.code, each.severity) for each in problems(changed)} == {
        ("open-reading", "warning")
    }
    assert not changed.game("cups").reading().playable


def test_a_game_with_no_family_is_an_edition_still(empty, cli):
    archive = with_witnesses(empty, unplayed=BOARDLESS)
    assert (problems(archive), archive.game("unplayed").reconcile().verdicts) == (
        [],
        {"seeds": "conflict"},
    )
    for command in ("play", "simulate", "study"):
        assert "no board" in cli(command, "unplayed", "--archive", empty.path, status=1).stderr
    assert "Mine.1" in cli("cite", "unplayed/source", "--archive", empty.path).stdout
    assert "Mine.1" not in cli("list", "--playable", "--archive", empty.path).stdout


def test_a_released_file_may_have_a_question_called_follows(empty):
    text = BOARDLESS.replace("  seeds:", "  follows:") + "readings: {mine: {follows: three}}\n"
    assert with_witnesses(empty, old=text).game("old").reading().answers == {"follows": "three"}


def test_the_schema_allows_the_short_forms_and_no_slip():
    validator = jsonschema.Draft202012Validator(schema_of("game"))
    for text in (CUPS, TEN, BOARDLESS):
        assert list(validator.iter_errors(as_an_editor_reads(text))) == []
    assert not validator.is_valid(as_an_editor_reads(CUPS.replace("summary: 2x6", "sumary: 2x6")))


def as_an_editor_reads(text):
    return json.loads(json.dumps(yaml.safe_load(text)))


def test_what_never_happens_in_random_play_must_be_explained(cups, cli, monkeypatch):
    monkeypatch.setattr("ludarchive.study.oddities.GAMES", 10)
    monkeypatch.setattr("ludarchive.study.oddities.MOVES_WATCHED", 100)

    def odd():
        found = json.loads(cli("check", "--play", "--json", "--archive", cups.path).stdout)
        return " ".join(each["message"] for each in found["problems"] if each["code"] == "odd-play")

    assert odd() == ""
    edit(cups, FILE, "  capture:\n    opposite:", "  majority:\n    stops:")
    assert "as “never-captures”" in odd() and "the answer to “majority”" in odd()
    notes = "random-play: {never-ends: No., never-captures: No., majority: No., holes: None.}\n"
    edit(cups, FILE, "context:", f"{notes}context:")
    assert odd() == "Random play shows nothing odd about “holes”."


def test_enclosing_one_of_two_pieces_does_not_spoil_stepping_between_them(empty):
    answers = {"board": "squares-5x5", "layout": "empty", "hand": "2", "move": "slide"}
    answers |= {"enclosing": "one", "intervening": "captures"}
    questions = {name: {answer: {"conjectured": "A trial."}} for name, answer in answers.items()}
    text = yaml.safe_dump({"name": "Both", "questionnaire": "pieces", "questions": questions})
    position = (
        write(empty, "games/both.yaml", text).game("both").reading().set_up("a4 c1", "b4 d4 e1")
    )
    assert position.play("c1-c4").taken == (2, 0)


def test_an_answer_to_a_question_that_is_never_asked_is_warned_of(cups):
    answer = "  inner-capture:\n    empty-hole: {quotation: They sow}\n"
    changed = edit(cups, FILE, "  capture:", f"{answer}  capture:")
    (found,) = (each for each in problems(changed) if each.code == "never-asked")
    assert "only when “rows” is 4" in found.message
    assert found.line == line_of(changed, FILE, "  inner-capture:")
    meant = edit(cups, FILE, "  inner-capture:\n", "  inner-capture:\n    when: {}\n")
    assert "never-asked" not in [each.code for each in problems(meant)]


def made_up(archive, family, **answers):
    questions = {
        name.replace("_", "-"): {id: {"conjectured": "A trial.", "rules": rules}}
        for name, (id, rules) in answers.items()
    }
    text = yaml.safe_dump({"name": "Made up", "questionnaire": family, "questions": questions})
    return Library(write(archive, "games/made-up.yaml", text).path).game("made-up")


@pytest.mark.parametrize(
    ("id", "says"),
    [
        ("19", "Each side has 19 pieces."),
        ("1-against-13", "One piece plays against 13."),
        ("12-against-1", "12 pieces play against 1."),
    ],
)
def test_any_number_of_pieces_is_a_standard_answer(empty, id, says):
    answer = made_up(empty, "pieces", number=(id, {})).questions["number"].answers[id]
    assert (answer.standard, answer.says) == (id, says)


def test_several_numbers_are_said_as_a_list(empty):
    game = made_up(empty, "sowing", capture_count=("1-or-3-or-5-7", {}))
    assert game.questions["capture-count"].answers["1-or-3-or-5-7"].says == "1, 3 or 5 to 7"


def test_a_number_in_another_form_is_refused(empty):
    with pytest.raises(LudarchiveError, match="no standard answer “0”"):
        made_up(empty, "pieces", number=("0", {}))


def test_a_files_rules_replace_the_stand_in_of_an_answer_that_is_not_modelled(empty):
    game = made_up(empty, "sowing", close_from=("chosen", {"close-from": "left"}))
    answer = game.questions["close-from"].answers["chosen"]
    assert (answer.values, answer.not_modelled) == ({"close-from": "left"}, "")
