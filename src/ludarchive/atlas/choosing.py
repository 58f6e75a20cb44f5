"""Questions and answers as a user names them: `direction=clockwise`, or `pieces/capture=hop`."""

from collections.abc import Mapping

from ..errors import LudarchiveError, unknown
from ..games.questionnaire import questionnaire_of
from ..vocabulary.ruleset import VOCABULARIES
from .matrix import Feature, Matrix


def features_named(name: str, matrices: Mapping[str, Matrix]) -> list[Feature]:
    """Several families may have a question of one name."""
    wanted = name.strip().lower()
    family, _, id = wanted.rpartition("/")
    known = {
        f"{f}/{q}" if family else q for f in VOCABULARIES for q in questionnaire_of(f).questions
    }
    if wanted not in known:
        raise LudarchiveError(unknown("standard question", name, sorted(known)))
    return [
        m.features[id] for m in matrices.values() if family in ("", m.family) and id in m.features
    ]


def attesting(pair: str, matrices: Mapping[str, Matrix]) -> tuple[set[str], set[str]]:
    """The games that attest `QUESTION=ANSWER`, and the records in which they do."""
    question, _, answer = pair.partition("=")
    features, state = features_named(question, matrices), answer.strip().lower()
    known = [each for feature in features for each in (*feature.games, *feature.asked.answers)]
    if features and state not in known and not state.isdecimal():
        raise LudarchiveError(
            unknown(f"answer to “{question}” called", answer, dict.fromkeys(known))
        )
    games = {game for feature in features for game in feature.games.get(state, ())}
    return games, {record for feature in features for record in feature.records(state)}
