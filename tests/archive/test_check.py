"""Files typed by hand, and what `check` says of them."""

import pytest
from samples import edit, errors, line_of, write

import ludarchive
from ludarchive import LudarchiveError

FETACH = "games/fetach.yaml"
RECORD = "records/DLP.Evidence.2284.yaml"


def test_the_founding_archive_has_one_warning(founding):
    assert [(p.code, p.record) for p in founding.check()] == [
        ("dated-after-source", "DLP.Evidence.1177")
    ]


@pytest.mark.parametrize("typed", ["0525", "-0115", "1989:28", "no", "0000-00-00", "1e3", "null"])
def test_a_value_is_the_text_as_typed(empty, typed):
    archive = write(empty, "records/A.1.yaml", f"id: A.1\nruleset: {typed}\nages: [{typed}]\n")
    assert (archive.record("A.1").ruleset, archive.record("A.1").ages) == (typed, (typed,))


def test_a_record_may_be_typed_in_short(empty):
    text = "ID: A.1\nDate: 1977\nlocation: 1.5, 2.5\nSocial statuses: Elite\n"
    text += "content: '\"Il joue.\" Roe 1977: 3.'\n"
    record = write(empty, "records/A.1.yaml", text).record("a.1")
    assert (record.date.years, record.location.points) == ((1977, 1977), ((1.5, 2.5),))
    assert (record.social_statuses, record.quotation) == (("Elite",), "Il joue.")


MISTAKES = [
    (RECORD, "confidence: 100", "confidense: 100", "Did you mean “confidence”?"),
    (RECORD, "confidence: 100", "confidence: high", "“confidence” should be a whole number"),
    (RECORD, "confidence: 100", "game: Again", "“game” is given twice, on lines 4 and"),
    (RECORD, "format: 1", "format: 2", "newer than this ludarchive"),
    (RECORD, "ages: [All]", "ages: a: b", "This is not YAML"),
    (RECORD, "sources: [bouhajbane", "sources: [buhajbane", "Did you mean “bouhajbane-1989-"),
    (FETACH, "end: one-piece", "end: one-peice", "Did you mean “one-piece”?"),
    (FETACH, "end: one-piece", "ends: one-piece", "Did you mean “end”?"),
    (
        FETACH,
        "standard: alquerque",
        "rules: {board: [a1 b2 b3]}",
        "not in order on a straight line",
    ),
    (FETACH, "    victory: all", "    victory: al", "Did you mean “all”?"),
    (FETACH, "    victory: all", "    victry: all", "Did you mean “victory”?"),
    (FETACH, "like: summary", "like: sumary", "Did you mean “summary”?"),
    (FETACH, "when: {victory: most}", "when: {victory: mots}", "Did you mean “most”?"),
    (FETACH, "records: [DLP.Evidence.2284]", "records: [DLP.Evidence.22840]", "no record"),
    (
        FETACH,
        "summary: Pieces cannot move backwards",
        "summary: Pieces cannot go back",
        "does not occur",
    ),
    (
        FETACH,
        "summary: can move and capture any distance",
        "summary: along the lines",
        "occurs 3 times",
    ),
    (
        FETACH,
        "quotation: Les joueurs poussent leurs pions à tour de rôle",
        "quotation: Account from",
        "does not occur",
    ),
    (
        FETACH,
        "    victory: most\n    stop",
        "    victory: all\n    stop",
        "goes against the quotation",
    ),
]


@pytest.mark.parametrize(
    ("file", "old", "new", "message"), MISTAKES, ids=[each[2][:30] for each in MISTAKES]
)
def test_a_mistake_is_reported_where_it_is(archive, file, old, new, message):
    line = line_of(archive, file, old)
    found = [each for each in errors(edit(archive, file, old, new)) if message in each.message]
    assert found and found[0].file.endswith(file.split("/")[1])
    assert line - 1 <= found[0].line <= line  # an anchor with a label starts on the line above


def test_an_anchor_may_have_split_accents_but_not_other_apostrophes(archive):
    assert not errors(
        edit(archive, FETACH, "pions à tour de rôle", "pions a\u0300 tour de ro\u0302le")
    )
    (problem,) = errors(edit(archive, FETACH, "occuper l'endroit", "occuper l’endroit"))[:1]
    assert "apostrophes differ" in problem.message


def test_a_games_file_needs_a_name_that_fits_an_address(archive):
    (archive.path / "games/oware.yaml").rename(archive.path / "games/My #1.yaml")
    (problem,) = errors(ludarchive.open_archive(archive.path))
    assert "Call it my-1.yaml" in problem.message


@pytest.mark.parametrize(
    ("old", "new"),
    [("text: 1960-01-01", "text: 1950-01-01"), ("text: Southern Morocco", "text: 30.5, -8.1")],
)
def test_a_text_changed_without_what_was_parsed_from_it(archive, old, new):
    assert "out-of-step" in {problem.code for problem in edit(archive, RECORD, old, new).check()}


def test_a_missing_source_stops_other_commands_with_its_line(archive, tmp_path):
    line = line_of(archive, RECORD, "sources: [")
    broken = edit(archive, RECORD, "sources: [bouhajbane", "sources: [buhajbane")
    for command in (
        broken.export,
        lambda: broken.cite(2284),
        lambda: broken.build(tmp_path / "site"),
    ):
        with pytest.raises(LudarchiveError, match=rf"2284.yaml:{line}: There is no source"):
            command()


def test_a_faulty_note_is_one_problem_and_capitals_are_none(archive):
    notes = "notes/DLP.Evidence.2284.yaml"
    assert not errors(edit(archive, notes, "kind: translation", "kind: Translation"))
    assert [each.code for each in errors(edit(archive, notes, "by: Model", "bye: Model"))] == [
        "missing-key",
        "unknown-key",
    ]


def test_every_problem_is_listed(archive):
    edit(archive, RECORD, "confidence", "confidense")
    edit(archive, "games/felli.yaml", "blocked: loses", "blocked: lose")
    edit(archive, "games/felli.yaml", "victory: all", "victory: al")
    assert len(errors(edit(archive, "games/andada.yaml", "with two balls", "with 2 balls"))) == 4


def test_a_changed_text_breaks_its_anchor_and_stops_the_verdicts(archive):
    changed = edit(archive, RECORD, "Le gagnant est", "Le perdant est")
    assert {problem.code for problem in errors(changed)} == {"broken-anchor"}
    with pytest.raises(LudarchiveError, match="does not occur in the quotation"):
        changed.game("fetach").reconcile()


def test_going_against_the_text_needs_a_reason(archive):
    changed = edit(
        archive,
        FETACH,
        "    victory: most\n    stop",
        "    victory: all\n    because: {victory: A slip.}\n    stop",
    )
    assert "against-its-text" not in {problem.code for problem in changed.check()}


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ("    holds: false\n", "", "surprising-claim"),
        ("expect: {legal: c4xc2}", "expect: {legal: c4xc2}\n    holds: false", "surprising-claim"),
        ("first: a1 b1 c2", "first: a1 b1 z9", "bad-claim"),
        ("first-move: [c2-c3]", "first-move: [c2-c3], move: step", "set-twice"),
        ("end: no-pieces, quiet-limit: 30", "end: one-hand-empty", "unplayable-reading"),
        ("first-move: [c2-c3]", "first-move: [a1-a2]", "unplayable-reading"),
        ("    opening: upright", "    like: ludii\n    opening: upright", "circular-reading"),
        ("  - quotation: Quelquefois le damier est tracé à même le sol\n", "", "unaccounted"),
    ],
)
def test_faults_of_interpretation(archive, old, new, code):
    assert code in {problem.code for problem in edit(archive, FETACH, old, new).check()}


def test_with_no_questionnaire_a_reading_must_give_its_answers(archive):
    rivals = "{a: {conjectured: Made up.}, b: {conjectured: Made up.}}"
    added = (
        f"questions: {{odd: {{ask: Which, answers: {rivals}}}}}\nreadings: {{one: {{}}}}\nrules:"
    )
    changed = edit(archive, "games/oware.yaml", "rules:", added)
    assert "missing-answer" in {problem.code for problem in changed.check()}


ALIASES = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12)
)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (ALIASES, "too-large"),
        ("a: " + "[" * 40 + "]" * 40, "too-deep"),
        ("[" * 100_000, "yaml"),
        ("a: &a [*a]", "yaml"),
        ("", "yaml"),
        ("id: A.1\n---\nid: A.2", "yaml"),
        ("- a list", "bad-value"),
        ("id: B.1", "file-name"),
        ("id: !!python/object/apply:os.getcwd []", "bad-value"),
    ],
    ids=lambda value: value[:12],
)
def test_files_that_cannot_be_used(empty, text, code):
    archive = write(empty, "records/A.1.yaml", text)
    assert [problem.code for problem in errors(archive)] == [code]
    with pytest.raises(LudarchiveError, match=r"A\.1\.yaml:\d+: "):
        archive.export()


# The digests are those that the first release gave to these files.
@pytest.mark.parametrize(
    ("typed", "digest", "years", "points"),
    [
        ("date: c. 1900", "82b37ebe77", (1900, 1900), ()),
        ("date: {text: c. 1900}", "82b37ebe77", (None, None), ()),
        ("date: {text: 1900}", "6b1da8ea1b", (1900, 1900), ()),
        ("date: 12/1899", "404c6472e4", (1899, 1899), ()),
        ("date: {text: 12/1899, start: '0012', end: 1899}", "404c6472e4", (12, 1899), ()),
        ("location: 9.03, 38.74 W", "fce42c49d6", (None, None), ((9.03, -38.74),)),
        ("location: {text: '9, 38'}", "82b37ebe77", (None, None), ()),
    ],
)
def test_reading_a_text_better_changes_no_digest(empty, typed, digest, years, points):
    record = write(empty, "records/A.1.yaml", f"id: A.1\n{typed}\n").record("A.1")
    assert (record.digest, record.date.years, record.location.points) == (digest, years, points)


@pytest.mark.parametrize(
    ("file", "text", "line", "message"),
    [
        ("records/Mine.1.yaml.txt", "id: Mine.1", None, "call it Mine.1.yaml."),
        ("record/Mine.1.yaml", "id: Mine.1", None, "Did you mean the folder records/?"),
        ("Mine.1.yaml", "id: Mine.1", None, "Move it into records/"),
        ("records/A.1.yaml", "id: A.1\ntype: Ethnograpy", 2, "Did you mean “Ethnography”?"),
        (
            "records/A.1.yaml",
            "id: A.1\nrules: Sow é from hole #3",
            2,
            "“#3” is taken for a comment",
        ),
        ("records/A.1.yaml", "id: A.1\nrules: #3 is first", 2, "“#3 is first” is taken for"),
        (
            "games/g.yaml",
            "name: G\nfamily: sowing\nrules:\n  holes: 6\n  Holes: 7",
            5,
            "“holes” and “Holes” are one key",
        ),
    ],
)
def test_nothing_is_passed_over_in_silence(empty, file, text, line, message):
    found = [each for each in write(empty, file, text).check() if message in each.message]
    assert [each.line for each in found] == [line]


def test_comments_and_words_of_ones_own_earn_no_warning(empty):
    text = "id: A.1  # mine\ntype: Graffito\nrules: 'Hole #3'\nother: {a: 1, A: 2}\n"
    assert [each.code for each in write(empty, "records/A.1.yaml", text).check()] == ["no-source"]


def test_a_file_in_windows_1252_opens_and_is_pointed_out(empty):
    (write(empty, "records/A.1.yaml", "").path / "records/A.1.yaml").write_bytes(
        b"id: A.1\ngame: \xc9p"
    )
    archive = ludarchive.open_archive(empty.path)
    assert archive.record("A.1").game == "Ép" and "encoding" in {p.code for p in archive.check()}


def test_a_no_break_space_is_named(empty):
    (problem,) = errors(write(empty, "records/A.1.yaml", "id:\xa0A.1\ngame: Trial\n"))
    assert "Line 1 has a no-break space" in problem.message


def test_a_bad_address_is_answered_in_words(empty):
    (problem,) = errors(write(empty, "archive.yaml", "title: T\naddress: example.org\n"))
    assert problem.message.endswith("such as https://example.org/games.")
