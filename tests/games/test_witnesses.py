"""Several witnesses to one game, and anchors without their words."""

import csv
import io
import json

import pytest
from apparatus import CUPS, TEN, TEXTS, with_witnesses
from hypothesis import given
from hypothesis import strategies as st
from samples import edit, errors, write

from ludarchive.api.wrapper import unwrap
from ludarchive.games.seals import seal, unseal
from ludarchive.publish.citing.speakers import Speakers
from ludarchive.publish.sheets import is_elaborated, lines_of

FILE = "games/ten.yaml"


@pytest.fixture
def ten(empty):
    return with_witnesses(empty, ten=TEN)


def sheet(archive, game, reading):
    inner = unwrap(archive.game(game))
    return {line.sentence: line.basis for line in lines_of(inner.reading(reading), Speakers(inner))}


def test_a_label_is_relative_to_the_witness_that_a_reading_follows(ten):
    assert errors(ten) == []
    first, second = (sheet(ten, "ten", f"source-mine-{n}") for n in (1, 2))
    assert first["Each hole begins with 4 counters."] == "attested by Abel 1891"
    assert second["Each hole begins with 4 counters."] == "borrowed from Abel 1891"
    assert second["Each row has 7 holes."] == "attested by Baker 1892"
    assert second["Counters are sown anticlockwise."] == "conjectured from silence"


def test_a_witness_says_what_the_text_that_it_refers_to_says_unless_it_speaks_itself(ten):
    third = sheet(ten, "ten", "source-mine-3")
    assert third["Each row has 7 holes."] == "attested by Cole 1893, by inference"
    assert third["Each hole begins with 5 counters."] == "attested by Cole 1893"
    assert ten.game("ten").reading("source-mine-3").answers["relay"] == "sow-on"


def test_an_anchor_in_another_games_record_is_borrowed(empty):
    text = CUPS.replace(
        "  capture:", "  relay:\n    sow-on: {quotation Mine.2: sow on}\n  capture:"
    )
    archive = with_witnesses(empty, cups=text)
    assert errors(archive) == []
    lines = sheet(archive, "cups", "source")
    (basis,) = (basis for sentence, basis in lines.items() if "Yes, from the last" in sentence)
    assert basis == "borrowed from Baker 1892"


def test_what_is_played_in_place_of_an_answer_is_never_called_attested(empty):
    own = "twice: {says: Twice over, not-modelled: It cannot., "
    archive = with_witnesses(empty, cups=CUPS.replace("opposite: {", own))
    lines = sheet(archive, "cups", "source")
    stand_in = "played in place of what is not modelled"
    assert lines["Nothing is captured by ending in an empty hole."] == stand_in


def test_a_reading_is_held_to_its_own_witness(ten):
    readings = "readings:\n  baker: {follows: quotation Mine.2, holes: 6}\n  mixed:\ncontext:"
    found = {each.code: each.message for each in edit(ten, FILE, "context:", readings).check()}
    assert "“holes: 6” goes against the quotation Mine.2" in found["against-its-text"]
    assert "“mixed” counts as attested" in found["no-witness"]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("context:", "readings: {a: {follows: quotation}}\ncontext:", "Say which record"),
        ("context:", "readings: {a: {follows: quotation Mine.11}}\ncontext:", "no witness of this"),
        ("of: quotation Mine.1", "of: quotation Mine.4", "would repeat itself"),
        ("to: Mine.2", "to: the last game", "is no witness"),
        ("to: Mine.2", "to: Mine.22", "no anchor lies"),
        ("quotation Mine.1: two rows", "quotation: two rows", "Say which record"),
    ],
)
def test_a_witness_that_is_misnamed_is_refused(ten, old, new, message):
    assert message in " ".join(each.message for each in edit(ten, FILE, old, new).check())


def test_the_table_counts_a_copy_as_no_second_voice(ten, cli):
    where = "--archive", ten.path
    table = json.loads(cli("reconcile", "ten", "--json", *where).stdout)["table"]
    holes = next(row for row in table["rows"] if row["question"] == "holes")
    assert sum("6" in cell["supports"] for cell in holes["cells"]) == 5
    assert holes["voices"]["6"] == 4
    printed = cli("reconcile", "ten", *where).stdout
    assert "Dunn 1894 repeats Abel 1891" in printed
    assert printed.count("conflict") == 2  # holes and counters, and not each pair that differs
    rows = csv.DictReader(io.StringIO(cli("export", "--format", "witnesses", *where).stdout))
    said = {(row["record"], row["question"]): row for row in rows}
    assert said["Mine.4", "holes"]["repeats"] == "Abel 1891: 12"
    assert said["Mine.3", "holes"]["support"] == "implied"
    assert said["Mine.3", "holes"]["phrases"] == "played like the last | seven cups"


def test_the_catalogue_is_compared_with_the_record_and_attests_nothing(empty, cli):
    write(empty, "catalogue/cups.yaml", "format: 1\nname: Cups\ndescription: It has eight cups.\n")
    text = CUPS.replace("  counters:", "    8: {catalogue: eight cups}\n  counters:")
    game = with_witnesses(empty, cups=text).game("cups")
    holes = next(each for each in game.reconcile().as_json()["questions"] if each["id"] == "holes")
    assert (holes["verdict"], holes["catalogue"][0]["verdict"]) == ("agree", "conflict")
    own, other = cli("reconcile", "cups", "--archive", empty.path).stdout.split("Against the")
    assert "eight cups" not in own and "eight cups" in other and "Summary" not in other


@given(st.lists(st.text("abé.", min_size=1, max_size=5), min_size=1, max_size=12), st.data())
def test_a_seal_opens_however_its_text_is_laid_out(words, data):
    first = data.draw(st.integers(0, len(words) - 1))
    phrase = " ".join(words[first : data.draw(st.integers(first + 1, len(words)))])
    start = len(" ".join([*words[:first], ""]))
    token = seal(" ".join(words), range(start, start + len(phrase)))
    other = " \n" + " \t\n".join(words)
    span = unseal(token, other)
    assert other[span.start : span.stop].split() == phrase.split()


def sealed_game():
    content = f'"{TEXTS[2][0]}"'
    start = content.index("seven cups")
    token = seal(content, range(start, start + 10))
    return (
        "format: 1\nname: Sealed\nrecords: [Mine.2]\nquestionnaire: sowing\nquestions:\n"
        f"  rows: {{2: {{conjectured: Usual.}}}}\n  holes: {{7: {{quotation: {token}}}}}\n"
        "  counters: {4: {conjectured: Usual.}}\ncontext: {quotation: …}\n"
    )


def phrases(archive):
    questions = archive.game("sealed").reconcile().as_json()["questions"]
    return next(each for each in questions if each["id"] == "holes")["records"][0]["quotation"]


def test_a_sealed_game_plays_without_its_record_and_opens_with_it(empty):
    bare = write(empty, "games/sealed.yaml", sealed_game())
    assert (bare.check(), phrases(bare)["supports"], phrases(bare)["phrases"]) == ([], ["7"], [])
    assert len(bare.game("sealed").reading().start().legal_moves) == 7
    assert phrases(with_witnesses(bare))["phrases"] == ["seven cups"]


def test_a_sealed_phrase_is_found_where_it_has_moved_and_only_reported_once_gone(empty):
    archive = with_witnesses(empty, sealed=sealed_game())
    moved = edit(archive, "records/Mine.2.yaml", "Their board", "Their own board")
    assert phrases(moved)["phrases"] == ["seven cups"]
    mended = edit(archive, "records/Mine.2.yaml", "seven cups", "eight cups")
    assert [(each.code, each.severity) for each in mended.check()] == [("phrase-gone", "warning")]
    assert phrases(mended)["phrases"] == []


def test_a_record_that_marks_no_quotation_is_not_taken_for_its_sources_own_words(empty):
    archive = with_witnesses(empty, cups=CUPS.replace("quotation:", "description:"))
    unmarked = edit(
        edit(archive, "records/Mine.1.yaml", "'\"", "'"), "records/Mine.1.yaml", '."', "."
    )
    assert "attested by record Mine.1, from Abel 1891" in sheet(unmarked, "cups", "source").values()
    game = unwrap(unmarked.game("cups"))
    both = Speakers(game).in_sentence([*game.follows("source"), *game.follows("summary")])
    assert both == "record Mine.1, from Abel 1891, and the summary"


def test_an_optional_rule_that_comes_by_reference_is_not_lent_to_a_silent_witness(empty):
    relay = "  relay:\n    sow-on: {quotation Mine.2: sow on}\n  capture:"
    text = CUPS.replace("  capture:", relay) + "refers: {quotation: They sow, to: Mine.2}\n"
    game = with_witnesses(empty, cups=text).game("cups")
    assert [game.reading(each).answers["relay"] for each in game.readings] == ["sow-on", "none"]


def test_a_ruling_that_rides_on_an_answer_is_not_what_its_witness_attests(empty):
    text = CUPS.replace(
        "  capture:", "  victory:\n    takings: {quotation: takes the seeds}\n  capture:"
    )
    game = unwrap(with_witnesses(empty, cups=text).game("cups"))
    lines = lines_of(game.reading("source"), Speakers(game))
    (line,) = (each for each in lines if "Equal takings draw" in each.played)
    assert line.sentence == "How is the game won? By taking the most counters."
    assert line.basis == "attested by Abel 1891"
    assert not any("draw" in each.sentence for each in lines)


def test_an_answers_own_words_come_before_its_clauses_even_if_conjectured(empty):
    clause = "{when: a lap ends, if: [last holds 9], then: [take last]}"
    answer = (
        f"{{says: Nines are taken, conjectured: A guess., rules: {{clauses: {{nine: {clause}}}}}}}"
    )
    question = f"  nines:\n    ask: What of nines?\n    taken: {answer}\n  capture:"
    game = unwrap(with_witnesses(empty, cups=CUPS.replace("  capture:", question)).game("cups"))
    assert is_elaborated(game.questions["nines"].answers["taken"], game)
    assert not is_elaborated(game.questions["rows"].answers["2"], game)


def test_two_readings_of_one_witness_have_different_titles(empty):
    text = CUPS + "readings: {source: {}, long-rows: {follows: quotation}}\n"
    speakers = Speakers(unwrap(with_witnesses(empty, cups=text).game("cups")))
    assert list(map(speakers.title, ("source", "long-rows"))) == [
        "Abel 1891",
        "Abel 1891 (long rows)",
    ]


def test_play_says_which_rules_are_not_its_witnesss_own(ten, cli):
    options = "--reading", "source-mine-2", "--computer", "none", "--archive", ten.path
    said = cli("play", "ten", *options, stdin="rules\nA\nwhy\n").stdout
    assert "Each hole begins with 4 counters. [borrowed from Abel 1891]" in said
    assert "Counters are sown anticlockwise.\n    conjectured from silence" in said
