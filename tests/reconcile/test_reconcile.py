import pytest
import yaml
from samples import edit, errors, write

from ludarchive import LudarchiveError
from ludarchive.api.wrapper import unwrap
from ludarchive.reconcile.coverage import sentences

FOUNDING = ("andada", "felli", "fetach", "fettas")
WORDS = "It says alpha. It says beta. It says gamma."


@pytest.mark.parametrize(
    ("game", "verdicts"),
    [
        (
            "andada",
            {"holes": "narrowed", "victory": "agree", "portions": "omitted", "endless": "silent"},
        ),
        (
            "felli",
            {"king-lines": "conflict", "victory": "omitted", "board": "added", "chains": "omitted"},
        ),
        (
            "fetach",
            {
                "victory": "conflict",
                "king-lines": "conflict",
                "promotion": "narrowed",
                "reply": "omitted",
            },
        ),
        (
            "fettas",
            {"moving": "added", "opening": "omitted", "ending": "narrowed", "pieces": "agree"},
        ),
    ],
)
def test_the_founding_verdicts(founding, game, verdicts):
    reconciliation = founding.game(game).reconcile()
    assert verdicts.items() <= reconciliation.verdicts.items()
    assert reconciliation.as_json()["unaccounted"] == []


@pytest.mark.parametrize("game", FOUNDING)
def test_each_founding_game_has_its_three_readings_and_its_credit(founding, game):
    found = founding.game(game)
    assert found.readings[0] == "source" and {"summary", "ludii"} < set(found.readings)
    assert unwrap(found).file.by == "Model-written"
    note = unwrap(founding).store.translation_of(found.records[0])
    assert (note and note.by) == (None if game == "andada" else "Model-written")


def test_the_founding_claims(founding):
    andada = founding.game("andada").reconcile()
    assert andada.claims == {
        "pattern-3-0-3-0": False,
        "pattern-3-3-0": True,
        "multiple-of-three": True,
        "endless-move": False,
        "last-in-possession": True,
    }
    tried = {claim.id: claim for claim in unwrap(andada).claims}
    assert tried["pattern-3-0-3-0"].happened == "The pattern is 3, 3, 0."
    assert "every 556 laps" in tried["endless-move"].happened
    assert {int(each.answer): each.came_true for each in tried["multiple-of-three"].trials} == {
        holes: holes % 3 == 0 for holes in range(12, 25)
    }
    fetach = founding.game("fetach").reconcile().claims
    assert fetach["first-move"] and fetach["forced-reply"] and not fetach["first-move-in-ludii"]


def game_with(archive, supports, records=("A.1",)):
    """A game with one question, whose three answers have these anchors."""
    for name in records:
        write(
            archive,
            f"records/{name}.yaml",
            yaml.safe_dump({"id": name, "rules": WORDS, "content": f'"{WORDS}"'}),
        )
    answers = {
        name: {"conjectured": "Why not.", "reason": "So."} for name in ("alpha", "beta", "gamma")
    }
    for kind, text, name, *record in map(str.split, supports):
        answers[name].setdefault(kind, []).append({text: name, "record": (record or records)[0]})
    file = {
        "name": "G",
        "family": "sowing",
        "records": list(records),
        "questions": {"q": {"ask": "?", "answers": answers}},
    }
    return write(archive, "games/g.yaml", yaml.safe_dump(file)).game("g")


@pytest.mark.parametrize(
    ("quotation", "summary", "verdict"),
    [
        ("alpha", "alpha", "agree"),
        ("alpha", "beta", "conflict"),
        ("alpha beta", "alpha -beta", "conflict"),
        ("-beta", "beta", "conflict"),
        ("alpha beta", "alpha", "narrowed"),
        ("-beta", "alpha", "narrowed"),
        ("alpha", "alpha beta", "widened"),
        ("alpha beta", "beta gamma", "overlap"),
        ("", "alpha", "added"),
        ("alpha", "", "omitted"),
        ("", "", "silent"),
    ],
)
def test_each_verdict(empty, quotation, summary, verdict):
    supports = [
        f"{'excluded' if name[0] == '-' else 'stated'} {text} {name.lstrip('-')}"
        for text, names in (("quotation", quotation), ("summary", summary))
        for name in names.split()
    ]
    (comparison,) = findings(game_with(empty, supports)).within
    assert (comparison.verdict, comparison.basis) == (
        verdict,
        None if verdict == "silent" else "stated",
    )


def findings(game):
    return unwrap(game.reconcile()).findings["q"]


def test_a_verdict_says_when_it_is_inferred(empty):
    game = game_with(empty, ["implied quotation alpha", "stated summary alpha"])
    assert findings(game).sharpest.basis == "inferred"
    assert [each.words for each in unwrap(game.reconcile()).unaccounted] == [
        "It says beta.",
        "It says gamma.",
    ] * 2


def test_the_quotations_of_two_records_are_compared(empty):
    game = game_with(
        empty, ["stated quotation alpha A.1", "stated quotation beta A.2"], ("A.1", "A.2")
    )
    assert [each.verdict for each in findings(game).between] == ["conflict"]


def test_each_answer_of_a_reading_has_its_standing(founding):
    counts = {
        each.pop("id"): each for each in founding.game("fetach").reconcile().as_json()["readings"]
    }
    counts = {
        name: {k: v for k, v in each.items() if type(v) is int} for name, each in counts.items()
    }
    assert counts["source"] == {"attested": 9, "borrowed": 5, "conjectured": 7}


def test_an_answer_that_brings_a_question_into_play_takes_its_first_answer(founding):
    reading = founding.game("quireq").reading("summary", chains="optional")
    assert (reading.assumed, reading.answers["chain-promotion"]) == (["chain-promotion"], "stops")


def test_the_digest_follows_the_values_alone(founding):
    andada = founding.game("andada")
    assert (
        andada.reading(teams="teams").digest
        == andada.reading().digest
        != andada.reading(holes=15).digest
    )
    assert founding.game("fetach").reading("source").digest == "04d6285b610c"  # addresses hold it


@pytest.mark.parametrize(
    ("answers", "message"),
    [
        ({"pattern": "three-none"}, "cannot be played. It holds one and a half"),
        ({"leftovers": "owner"}, "applies only when “victory” is takings"),
        ({"holes": 25}, "no answer to “holes” called “25”"),
        ({"hoels": 12}, "Did you mean “holes”"),
    ],
)
def test_answers_that_cannot_be_taken(founding, answers, message):
    with pytest.raises(LudarchiveError, match=message):
        founding.game("andada").reading(**answers)


def with_claim(archive, game, written):
    path = archive.path / f"games/{game}.yaml"
    anchor = {"fetach": "*most", "andada": "*pattern"}[game]
    claim = f"claims:\n  mine: {{says: So., stated: [{anchor}], holds: false, {written}}}\n"
    changed = edit(archive, path, "claims:\n", claim)
    tried = changed.game(game).reconcile().as_json()["claims"][0]
    return tried, [(each.code, each.message) for each in errors(changed)]


@pytest.mark.parametrize(
    ("game", "written", "reason"),
    [
        ("fetach", "moves: c2-c9, expect: {captures: 0}", "“c2-c9” is not a move on this board."),
        ("fetach", "moves: a1-e5, expect: {captures: 0}", "“a1-e5” is not a legal move here."),
        ("fetach", "moves: d3-c3 b3xd3, expect: {captures: 1}", "“d3-c3” is not a legal move"),
        ("fetach", "expect: {legal: c2-c33}", "“c2-c33” is not a move on this board."),
        ("andada", "moves: M, expect: {pattern: 3 0}", "“M” is not a move on this board."),
        ("andada", "moves: AA, each: {holes: 12-14}, expect: {pattern: 3 0}", "“AA” is not a"),
    ],
)
def test_a_claim_with_a_mistyped_move_cannot_be_tried(archive, game, written, reason):
    tried, ((code, message),) = with_claim(archive, game, written)
    assert tried["holds"] is None and tried["happened"].startswith(reason)
    assert code == "untried-claim" and f"“mine” cannot be tried. {reason}" in message


def test_a_claim_fails_on_a_last_move_that_only_other_rules_allow(archive):
    tried, problems = with_claim(archive, "fetach", "moves: d3-c3, expect: {captures: 0}")
    assert (tried["holds"], problems) == (False, [])


def test_an_abbreviation_ends_no_sentence():
    text = "See No. 2, by Prof. Abel, in MS. Add 4. He said no. They played."
    found = [text[each.start : each.stop] for each in sentences(text, range(len(text)))]
    assert found == ["See No. 2, by Prof. Abel, in MS. Add 4.", "He said no.", "They played."]
