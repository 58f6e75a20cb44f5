"""Reading summaries and quotations, and finding where they differ."""

import cProfile
import pstats
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ludarchive import LudarchiveError, Record
from ludarchive.audit import ASPECTS, find_leads
from ludarchive.audit.numbers import numerals
from ludarchive.audit.phrasebook import phrasebook
from ludarchive.audit.vocabulary import LANGUAGES

BOARD, COUNTERS, PIECES, DIRECTION, CAPTURE, WINNING = ASPECTS


def record(summary, quotation="", language="en", id="Test.1", game="Test"):
    words = quotation.split()
    quoted = {"begins": " ".join(words[:1]), "ends": "Finis", "language": language}
    return Record(
        id=id,
        game=game,
        rules=summary,
        content=f"Seen on a 9x9 board: “{quotation} Finis” Anon 1900: 1.",
        quotations=[quoted] if words else [],
    )


def found(*records):
    return [(lead.kind, lead.aspect) for lead in find_leads(records)]


def conflicts(*arguments):
    return [aspect for kind, aspect in found(record(*arguments)) if kind == "conflict"]


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("en", "Twenty-four men, a dozen each", [{24}, {12}]),
        ("en", "two hundred and thirty-six", [{236}]),
        ("en", "6, 8, or 10 holes", [{6, 8, 10}]),
        ("en", "five to seven, or between 2 and 4", [{5, 6, 7}, {2, 3, 4}]),
        ("en", "2x6, 4 in each", [{2}, {6}, {4}]),
        ("en", "4x6 to 4x9", [{4}, {6}, {4}, {9}]),
        ("en", "in 1923, 2.5 inches, someone", []),
        ("fr", "vingt et un, soixante-dix-sept; quatre-vingt-douze", [{21}, {77}, {92}]),
        ("de", "zweiunddreißig Steine, fünf bis sieben", [{32}, {5, 6, 7}]),
        ("es", "treinta y dos fichas, veintidós", [{32}, {22}]),
        ("pt", "vinte e duas pedras; três ou quatro", [{22}, {3, 4}]),
    ],
)
def test_numbers(language, text, expected):
    assert [each.values for each in numerals(language).find(text)] == expected


def test_a_language_without_a_word_list_is_refused():
    with pytest.raises(LudarchiveError, match="no word list"):
        numerals("xx")


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_word_list_covers_every_aspect(language):
    book = phrasebook(language)
    assert tuple(book.forms) == tuple(book.hints) == ASPECTS


# For each aspect: a summary that agrees with the quotations, one that does not, and the quotations.
CASES = {
    BOARD: (
        "2x9 board.",
        "2x8 board.",
        {
            "en": "They dig two rows of nine holes.",
            "fr": "On fait deux rangées de neuf trous.",
            "de": "Man gräbt zwei Reihen zu je neun Löchern.",
            "es": "Se cavan dos hileras de nueve hoyos.",
            "pt": "Abrem-se duas filas de nove covas.",
        },
    ),
    COUNTERS: (
        "Five counters in each hole.",
        "Six counters per hole.",
        {
            "en": "Every cup holds five nuts.",
            "fr": "On met cinq graines par trou.",
            "de": "In jede Grube kommen fünf Bohnen.",
            "es": "Ponen cinco semillas en cada hoyo.",
            "pt": "Põem cinco sementes em cada cova.",
        },
    ),
    PIECES: (
        "Thirteen pieces per player.",
        "Each player has 14 pieces.",
        {
            "en": "Each side has thirteen men.",
            "fr": "Chaque joueur possède treize pions.",
            "de": "Jeder Spieler erhält dreizehn Steine.",
            "es": "Cada jugador tiene trece fichas.",
            "pt": "Cada jogador tem treze peças.",
        },
    ),
    DIRECTION: (
        "Sowing is anti-clockwise.",
        "Sowing is clockwise.",
        {
            "en": "They go round counterclockwise, never clockwise.",
            "fr": "On sème dans le sens inverse des aiguilles d’une montre.",
            "de": "Gesät wird gegen den Uhrzeigersinn.",
            "es": "Se siembra en sentido contrario a las agujas del reloj.",
            "pt": "Semeia-se no sentido contrário ao dos ponteiros do relógio.",
        },
    ),
    CAPTURE: (
        "If a pit is made to contain four seeds, they are captured.",
        "If a pit is made to contain two seeds, they are captured.",
        {
            "en": "He eats the beans if he ends in a cup holding three.",
            "fr": "Il prend les graines s’il porte le trou à quatre.",
            "de": "Wer eine Grube auf vier ergänzt, nimmt sie.",
            "es": "Quien completa cuatro semillas las captura.",
            "pt": "Quem perfaz quatro sementes pode comer.",
        },
    ),
    WINNING: (
        "The player with the most counters wins.",
        "The player who captures all of the counters wins.",
        {
            "en": "Victory is his who holds the greater number.",
            "fr": "Celui qui a le plus de graines gagne.",
            "de": "Sieger ist, wer die meisten Bohnen hat.",
            "es": "Gana quien tiene más semillas.",
            "pt": "Ganha quem tiver mais sementes.",
        },
    ),
}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("aspect", ASPECTS)
def test_each_aspect_is_read_in_each_language(aspect, language):
    agreeing, differing, quotations = CASES[aspect]
    assert conflicts(agreeing, quotations[language], language) == []
    assert conflicts(differing, quotations[language], language) == [aspect]


@pytest.mark.parametrize(
    ("summary", "quotation", "differ"),
    [
        ("5x9 board.", "It has nine rows of five squares.", False),
        ("5x5 intersecting lines.", "It has 4 by 4 squares.", False),
        ("5x5 board.", "It has 4 by 4 squares.", True),
        ("2x6-10 board.", "It has two rows of eight holes.", False),
        ("2x6 board.", "It has two rows of seven, eight or nine holes.", True),
        ("2x6 board.", "The slab measures 20 x 45 cm, or 7.5 by 18 inches.", False),
        ("2x6 board.", "Each player owns seven holes.", True),
        ("2x6 board with two stores.", "It is a board of fourteen holes.", False),
        ("3x6 board.", "It has two parallel rows, with six holes in a row.", True),
        ("8x8 board.", "The board has eighty-one squares.", True),
        ("4x8 board.", "There are two rows of holes for each player.", False),
        ("Four counters in each hole.", "He drops one seed in each hole.", False),
        ("Sowing is clockwise.", "They sow clockwise or anticlockwise.", False),
        ("Sowing is clockwise.", "They sow from left to right.", True),
        ("Sowing is clockwise.", "The cups are lettered from left to right.", False),
        ("He who takes all the pieces wins.", "He who cannot move loses.", False),
    ],
)
def test_what_counts_as_a_conflict(summary, quotation, differ):
    assert bool(conflicts(summary, quotation)) == differ


def test_phrases_are_exact_whatever_the_white_space_and_accents():
    quotation = unicodedata.normalize("NFD", "On fait deux\n\nrangées \u00a0de\tneuf trous.")
    each = record("A 2 ×\n8 board.", quotation, "fr-SN")
    (lead,) = find_leads([each])
    ours, theirs = lead.phrases
    assert ours.text == each.rules[ours.start : ours.end] == "2 ×\n8"
    assert theirs.text == each.content[theirs.start : theirs.end] == quotation[8:-7]


def test_a_quotation_too_short_to_show_its_language_is_still_read():
    assert conflicts("2x8 board.", "Zwei Reihen zu neun.", "und") == [BOARD]


RULES = "They dig two rows of nine holes. Every cup holds five nuts."


def test_added_and_omitted():
    each = record("2x9 board. Sowing is clockwise.", RULES)
    assert found(each) == [("added", DIRECTION), ("omitted", COUNTERS)]


@pytest.mark.parametrize(
    "each",
    [
        record("2x9 board. Sowing is clockwise."),
        record("", RULES),
        record("2x9 board. Sowing is clockwise.", RULES, "la"),
        record("2x9 board. Sowing is clockwise.", "We saw two rows of nine holes at the inn."),
        record("2x9. Five in each hole. Sow clockwise.", f"{RULES} Arrows show the direction."),
    ],
    ids=["no quotation", "no summary", "unread language", "no rules", "stated in other words"],
)
def test_silence_that_means_nothing_is_no_lead(each):
    assert found(each) == []


def game_of(*summaries):
    return [record(summary, id=f"Test.{n}") for n, summary in enumerate(summaries, 1)]


def test_a_record_is_compared_with_what_most_of_its_game_say():
    records = game_of("3x7 board.", "3x6 board.", "6x3 board.", "3x5-6 board.", "Dice.")
    (lead,) = find_leads([*records, record("9x9 board.", id="Other.1", game="Other")])
    assert (lead.record, lead.kind, lead.aspect) == ("Test.1", "variant", BOARD)
    assert [(each.record, each.text) for each in lead.phrases] == [
        ("Test.1", "3x7"),
        ("Test.2", "3x6"),
    ]


@pytest.mark.parametrize(
    ("quotation", "language", "fitting", "not_fitting"),
    [
        ("It is 7x5 or larger.", "en", "5x9", "4x9"),
        ("It has 7x5 squares or more.", "en", "8x8", "6x6"),
        ("It has at least a grid of 7x5.", "en", "At least 9x9", "Up to 4x4"),
        ("It has two rows of at least six holes.", "en", "2x8", "2x5"),
        ("It is up to 2x9.", "en", "2x7", "2x10"),
        ("It is 2x6, or more rarely a circle.", "en", "At least 2x5", "2x8"),
        ("Il y a au moins deux rangées de six trous.", "fr", "2x8", "2x5"),
        ("Es hat mindestens zwei Reihen von sechs Löchern.", "de", "2x8", "2x5"),
        ("Tiene al menos dos filas de seis hoyos.", "es", "2x8", "2x5"),
        ("Tem pelo menos duas filas de seis buracos.", "pt", "2x8", "2x5"),
    ],
)
def test_an_open_ended_size_is_a_limit(quotation, language, fitting, not_fitting):
    assert conflicts(f"{fitting} board.", quotation, language) == []
    assert conflicts(f"{not_fitting} board.", quotation, language) == [BOARD]


def test_a_limit_has_no_vote_and_keeps_the_id_that_it_had():
    limits = ["At least 5x4 board."] * 3
    (lead,) = find_leads(game_of("9x7 or larger.", *limits, "6x6 board.", "6x6 board."))
    assert (lead.phrases[0].text, lead.phrases[0].meaning) == ("9x7 or larger", "at least 9 by 7")
    assert lead.note == "Of the 2 records that state it outright, 2 agree with Test.5."
    assert lead.id == find_leads(game_of("9x7.", "6x6.", "6x6."))[0].id


def test_with_no_majority_no_record_is_measured_against_the_rest():
    (lead,) = find_leads(game_of("6x6.", "6x6.", "7x7.", "8x8.", "9x9."))
    assert "5 records that state it outright give 4 different values" in lead.note


def test_the_order_of_the_records_does_not_count():
    records = game_of("3x7 board.", "3x6 board.", "3x8 board.")
    assert find_leads(records) == find_leads(reversed(records)) != []


def test_an_id_outlasts_rewording_but_not_a_change_of_meaning():
    summaries = "2x8 board.", "Played on two rows of\neight holes.", "2x7 board."
    ids = [find_leads([record(each, "It has two rows of nine.")])[0].id for each in summaries]
    assert ids[0] == ids[1] != ids[2]


def test_the_founding_archive(founding):
    leads = {(lead.game, lead.kind, lead.aspect) for lead in find_leads(founding.records)}
    assert leads == {("Fetach", "conflict", WINNING), ("Felli", "omitted", WINNING)}


def test_the_work_grows_in_step_with_the_records_of_one_game():
    def calls(count):
        records = game_of(*(f"{n % 7 + 2}x{n % 29 + 2} board." for n in range(count)))
        with cProfile.Profile() as profile:
            find_leads(records)
        return pstats.Stats(profile).total_calls

    calls(1)  # the word list is read once
    assert calls(1000) <= 12 * calls(100)


@pytest.mark.parametrize(
    "piece",
    [
        ".",
        "9",
        "- ",
        "a\u0301",
        "1, ",
        "1-40x1-40 ",
        "two rows of ",
        "each hole ",
        "wins takes all ",
    ],
)
def test_a_long_odd_text_gives_no_lead(piece):
    text = piece * (3000 // len(piece))
    assert found(record(text, f"Start {text}")) == []


WORDS = "2 x 6 0 999 - , . or to two rows of holes each per counters wins most all takes ² é"


@settings(max_examples=50)
@given(
    st.lists(
        st.sampled_from(WORDS.split()) | st.text("aé9.,-x \n\u0301½٣", max_size=3), max_size=20
    ).map(" ".join)
)
def test_any_text_gives_exact_phrases(text):
    each = record(f"{text} 3x7 board.", RULES)
    phrases = [phrase for lead in find_leads([each]) for phrase in lead.phrases]
    assert phrases
    for phrase in phrases:
        whole = each.rules if phrase.field == "summary" else each.content
        assert whole[phrase.start : phrase.end] == phrase.text
