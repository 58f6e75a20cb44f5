"""What a game's edition says, part by part and in words, so that two editions can be compared."""

import contextlib
from collections.abc import Iterable
from dataclasses import dataclass

from ..errors import LudarchiveError
from ..games.anchor import Anchor
from ..games.game import Game, Reading
from ..games.questions import Answer, Question
from ..games.seals import is_sealed, seal
from ..games.witnesses import KINDS, SUPPORT
from ..publish.citing.speakers import Speakers
from ..publish.exporting.remarks import grounds
from ..reconcile.anchors import Texts
from ..reconcile.claims import try_claim
from ..reconcile.verdicts import comparisons, with_catalogue
from ..wording import series

NOT_OF_THE_TRIAL = {"says", "note", "headline", "stated", "implied", "reason"}


@dataclass(frozen=True)
class Hidden:
    """A fact that is compared, and not shown."""

    value: object


@dataclass(frozen=True)
class Statement:
    kind: str
    id: str
    title: str
    facts: dict[str, str | Hidden]
    part: str = ""  # the question or the reading by which it is cited


def statements(game: Game) -> dict[tuple[str, str], Statement]:
    found = Statements(game)
    return {(each.kind, each.id): each for each in found.all()}


class Statements:
    def __init__(self, game: Game) -> None:
        self.game, self.texts = game, Texts(game)

    def all(self) -> Iterable[Statement]:
        game = self.game
        yield self._game()
        for question in game.questions.values():
            yield from self._question(question)
        yield from (self._reading(game.reading(name)) for name in game.readings)
        yield from map(self._claim, game.file.claims)

    def _game(self) -> Statement:
        game, file, witnesses = self.game, self.game.file, self.game.witnesses
        referrals = (
            f"{witness} to {other}"
            for witness, each in witnesses.referrals.items()
            for _, other in each
        )
        facts: dict[str, str | Hidden] = {
            "name": file.name,
            "aliases": series(file.aliases),
            "records": series(file.records),
            "family": file.family,
            "credit": file.by,
            "state": "an unreviewed draft" if file.draft else "reviewed",
            "introduction": file.introduction,
            "fixed rules": Hidden(game.fixed),
            "copies": " ".join(
                f"{w} repeats {of}: {why}" for w, (of, why) in witnesses.repeats.items()
            ),
            "referrals": series(referrals),
            "remarks on random play": Hidden(file.random_play),
        }
        return Statement("game", game.id, file.name, facts)

    def _question(self, question: Question) -> Iterable[Statement]:
        """One that only the questionnaire asks has no answers of the editor's, and no verdict."""
        id, entry = f"{self.game.id}/{question.id}", question.entry
        facts: dict[str, str | Hidden] = {
            "wording": entry.ask,
            "note": entry.note,
            "headline": entry.headline,
            "standard question": question.standard,
            "conditions": Hidden((entry.when, entry.optional, entry.choice)),
        }
        yield Statement("question", id, entry.ask, facts, question.id)
        for answer in question.answers.values():
            if not answer.from_silence:
                title = f"{entry.ask} {answer.says}"
                yield Statement(
                    "answer", f"{id}/{answer.id}", title, self._answer(answer), question.id
                )
        within, between = comparisons(question, self.game)
        verdicts: dict[str, str | Hidden] = {
            f"verdict on {each.one.witness} against {each.other.witness}": each.verdict
            + " (inferred)" * (each.basis == "inferred")
            for each in (*within, *between, *with_catalogue(question, self.game))
            if each in within or (each.one.anchors and each.other.anchors)
        }
        yield Statement("verdict", id, entry.ask, verdicts, question.id)

    def _answer(self, answer: Answer) -> dict[str, str | Hidden]:
        facts: dict[str, str | Hidden] = {
            "wording": answer.says,
            "standard answer": answer.standard,
            "rules": Hidden((answer.values, answer.essential)),
            **self._support({kind: answer.anchors(kind) for kind in KINDS}),
        }
        for kind, text in grounds(answer):
            name = f"note “{kind.replace('-', ' ')}”"
            facts[name] = f"{facts.get(name, '')} {text}".strip()
        return facts

    def _support(self, anchors: dict[str, Iterable[Anchor]]) -> dict[str, str | Hidden]:
        of, pairs = self.game.witnesses.of, [(k, a) for k, each in anchors.items() for a in each]
        lost = sorted({str(of(anchor)) for _, anchor in pairs if self._is_lost(anchor)})
        return {
            "support": series(sorted({f"{kind} by {of(anchor)}" for kind, anchor in pairs})),
            "anchored phrases": Hidden({(of(a), self._phrase(a)) for _, a in pairs}),
            "texts in which its phrase is not found": series(lost),
        }

    def _phrase(self, anchor: Anchor) -> object:
        """Its length and digest, which are the same whether or not it is sealed."""
        if anchor.figure:
            return anchor.phrase
        words = anchor.phrase
        with contextlib.suppress(LudarchiveError):
            words = spot.words if (spot := self.texts.locate(anchor)) else words
        token = words if is_sealed(words) else seal(words, range(len(words)))
        return tuple(token.split()[2:])

    def _is_lost(self, anchor: Anchor) -> bool:
        try:
            self.texts.locate(anchor)
            self.texts.part(anchor)
        except LudarchiveError:
            return True
        return False

    def _reading(self, reading: Reading) -> Statement:
        entry = self.game.entries[reading.name]
        facts: dict[str, str | Hidden] = {
            "title": entry.title,
            "description": entry.about,
            "witness": series(reading.follows),
            "reasons for departing from its witness": " ".join(entry.because.values()),
            "obstacle to play": reading.obstacle,
            "digest": "" if reading.obstacle else reading.digest,
        }
        for question, answer in reading.pairs:
            standing = reading.standing(question) + ", not modelled" * bool(answer.not_modelled)
            facts[f"answer to {question.id}"] = f"{answer.says.rstrip('.')} ({standing})"
        title = Speakers(self.game).title(reading.name)
        return Statement("reading", f"{self.game.id}/{reading.name}", title, facts, reading.name)

    def _claim(self, name: str) -> Statement:
        claim = self.game.file.claims[name]
        try:
            result = try_claim(self.game, name, claim).result
        except LudarchiveError as error:
            result = f"faulty: {error}"
        facts: dict[str, str | Hidden] = {
            "result": result,
            "wording": claim.says,
            "note": claim.note,
            "headline": claim.headline,
            "reason": claim.reason,
            "trial": Hidden(claim.model_dump(exclude=NOT_OF_THE_TRIAL)),
            **self._support({kind: getattr(claim, kind) for kind in SUPPORT}),
        }
        return Statement("claim", f"{self.game.id}/{name}", claim.says, facts)
