"""The standard questions cover the vocabulary, and each of their answers makes a game of its own."""

import json
from itertools import combinations

import pytest
import yaml
from folders import DATA
from rule_cases import FAMILIES

from ludarchive.games.library import Library
from ludarchive.games.questionnaire import questionnaire_of, terms_in
from ludarchive.kernel.core.state import Count
from ludarchive.publish.standard_questions import standard_questions_markdown
from ludarchive.study.matches import Match, parse_agents, simulate
from ludarchive.vocabulary.ruleset import vocabulary_of

TRIALS = yaml.load((DATA / "questionnaires.yaml").read_text(encoding="utf-8"), yaml.CBaseLoader)
GAMES = [(family, n) for family in FAMILIES for n in range(len(TRIALS[family]["games"]))]


@pytest.mark.parametrize("family", FAMILIES)
def test_each_term_belongs_to_one_question(family):
    askers = {term: set() for term in vocabulary_of(family).terms}
    for name, question in questionnaire_of(family).questions.items():
        answered = (term for each in question.answers.values() for term in terms_in(each.rules))
        for term in filter(None, (question.term, *question.terms, *answered)):
            askers[term].add(name)
    assert {term: names for term, names in askers.items() if len(names) != 1} == {}


@pytest.mark.parametrize("family", FAMILIES)
def test_a_question_names_only_answers_that_come_before_it(family):
    earlier = {}
    for name, question in questionnaire_of(family).questions.items():
        assert question.usual in (None, *question.answers), name
        assert question.usual or not question.optional, name
        for other, wanted in question.when.items():
            assert all(each in earlier[other].answers or each.isdecimal() for each in wanted), name
        earlier[name] = question


@pytest.mark.parametrize("family", FAMILIES)
def test_the_clauses_of_different_questions_never_tie(family):
    clauses = {
        (name, id, clause["when"], clause.get("rank"))
        for name, question in questionnaire_of(family).questions.items()
        for answer in question.answers.values()
        for id, clause in answer.rules.get("clauses", {}).items()
        if clause["when"] != "instead of a move" and clause["then"] not in ("forbid it", "spare it")
    }
    assert all(10 <= int(rank) < 50 for *_, rank in clauses)
    for one, other in combinations(clauses, 2):
        assert one[0] == other[0] or (one[1] != other[1] and one[2:] != other[2:])


@pytest.mark.parametrize("family", FAMILIES)
def test_every_question_with_answers_is_tried(family):
    tried = {name for game in TRIALS[family]["games"] for name in game["tries"].split()}
    assert tried == {
        name for name, each in questionnaire_of(family).questions.items() if each.answers
    }


def file_of(family, answers):
    trials, questions = TRIALS[family], {}
    for pair in [f"{name}={id}" for name, id in answers.items()]:
        answers = trials["brings"].get(pair, {}) | answers
    for name, id in answers.items():
        rules = trials["added"].get(f"{name}={id}", {})
        questions[name] = {id: {"conjectured": "Made up.", "rules": rules}}
    return {"format": 1, "name": "Made up", "questionnaire": family, "questions": questions}


def stock(position):
    if position.rules.family == "sowing":
        standing = sum(position.cells) + position.state.counts[Count.HANDFUL]
    else:
        words = " ".join(position.board.values()).split()
        standing = sum(int(word.partition("*")[2] or 1) for word in words)
    return standing + sum(position.taken) + sum(position.hand)


def play_of(reading):
    """What seeded games come to, and on what board. One is watched, for anything lost."""
    position = reading.start()
    before = stock(position)
    while not position.outcome() and len(position.moves) < 12:
        position = position.play(position.suggest("random", seed=1))
        assert stock(position) == before, position.moves
    tally = simulate(reading.rules, Match(parse_agents("random"), 60, 1, 120), jobs=1)
    assert tally.mean_moves > 1
    return tally.as_json(), tally.counts["branching"], tally.counts["coverage"], reading.rules.board


@pytest.mark.parametrize(("family", "number"), GAMES)
def test_the_answers_to_a_question_make_whole_games_that_differ_in_play(family, number, empty):
    game, asked = TRIALS[family]["games"][number], questionnaire_of(family).questions
    pairs = [(name, id) for name in game["tries"].split() for id in asked[name].answers]
    pairs = [(name, id) for name, id in pairs if not asked[name].answers[id].essential]
    (empty.path / "games").mkdir(exist_ok=True)
    for name, id in pairs:
        file = file_of(family, TRIALS[family]["base"] | game["given"] | {name: id})
        (empty.path / f"games/{name}-{id}.yaml").write_text(json.dumps(file), encoding="utf-8")
    library = Library(empty.path)
    readings = {(name, id): library.game(f"{name}-{id}").reading() for name, id in pairs}
    assert all(reading.answers[name] == id for (name, id), reading in readings.items())
    plays = {
        digest: play_of(each) for digest, each in {r.digest: r for r in readings.values()}.items()
    }
    alike = []
    for (name, one), (other_name, other) in combinations(pairs, 2):
        answers = [asked[name].answers[one], asked[other_name].answers[other]]
        ruled = any(each.rules for each in answers) and not any(a.not_modelled for a in answers)
        first, second = (
            plays[readings[each].digest] for each in ((name, one), (other_name, other))
        )
        if name == other_name and ruled and first == second:
            alike.append(f"{name}: {one} {other}")
    assert alike == []


def test_the_reference_gives_every_question_and_answer():
    page = standard_questions_markdown()
    for family in FAMILIES:
        for name, question in questionnaire_of(family).questions.items():
            assert f"### `{name}`: {question.ask}" in page
            assert all(each.says in page for each in question.answers.values())
    assert "Asked only where `rows` is `4`." in page
