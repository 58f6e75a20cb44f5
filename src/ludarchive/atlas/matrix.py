"""The matrix of games against standard questions. It holds only what a game's own witnesses attest."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from ..archive.text import fold
from ..games.game import Game
from ..games.questionnaire import StandardQuestion, questionnaire_of
from ..games.questions import Answer, Question
from ..games.standardising import NUMBERS, numbers_said
from ..games.witnesses import SUPPORT, Testimony, Witness
from ..reconcile.table import said_by
from ..vocabulary.ruleset import VOCABULARIES

OTHER = "other"  # stands for any answer of a game's own, and is no state that games share


def state_of(answer: Answer) -> str:
    return answer.standard or OTHER


@dataclass(frozen=True, eq=False)
class Cell:
    """What a game's witnesses say to a standard question. Where they are silent there is no cell."""

    game: Game
    question: Question  # the game's, which may have a name of its own
    testimonies: tuple[Testimony, ...]  # those that support an answer

    @cached_property
    def attested(self) -> dict[str, list[Witness]]:
        """Every state that any witness supports, and who does."""
        found: dict[str, list[Witness]] = {}
        for said in self.testimonies:
            for state in dict.fromkeys(state_of(self.question.answers[a]) for a in said.supports):
                found.setdefault(state, []).append(said.witness)
        return found

    @cached_property
    def states(self) -> tuple[str, ...]:
        """Those by which games are compared: a summary yields to its quotation, and may leave none.

        Several mean rival readings of a phrase, a choice left to the players, or records that differ.
        """
        return tuple(dict.fromkeys(state_of(self.question.answers[each]) for each in self._kept))

    @cached_property
    def words(self) -> str:
        """Those states as the game's file words them."""
        words = said_by(Testimony(self.testimonies[0].witness, self._kept), self.question)
        return words + " (not a standard answer)" * (self.states == (OTHER,))

    @cached_property
    def _kept(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(a for said in self.testimonies for a in self._unopposed(said)))

    def answers(self, state: str) -> list[Answer]:
        """The game's attested answers that are this state."""
        supported = {each for said in self.testimonies for each in said.supports}
        answers = self.question.answers.values()
        return [each for each in answers if each.id in supported and state_of(each) == state]

    def voices(self, state: str) -> int:
        """A record's two texts are one voice, and so are a witness and one that repeats it."""
        return len(self.origins(state))

    def origins(self, state: str) -> set[str]:
        """The records that speak for a state at first hand."""
        return {self._origin(each) for each in self.attested[state]}

    def is_quoted(self, state: str) -> bool:
        """Whether it rests on more than a summary."""
        return any(each.text == "quotation" for each in self.attested[state])

    def caveats(self, state: str) -> list[str]:
        """What a reader should know before counting the game under this state."""
        answers, witnesses = self.answers(state), self.attested[state]
        stating = {self.game.witnesses.of(a) for each in answers for a in each.anchors("stated")}
        speaking = [said for said in self.testimonies if said.witness in witnesses]
        among = [said.supports for said in [*filter(self._unopposed, speaking)] or speaking]
        rivals = all(
            {state_of(self.question.answers[a]) for a in each} != {state} for each in among
        )
        found = {
            "against its quotation": state not in self.states,
            "summary only": state in self.states and not self.is_quoted(state),
            "inferred": stating.isdisjoint(witnesses),
            "players choose": rivals and self.question.entry.choice,
            "one of several": rivals and not self.question.entry.choice,
            "records differ": not rivals and state in self.states and len(self.states) > 1,
        }
        return [caveat for caveat, holds in found.items() if holds]

    @cached_property
    def records(self) -> frozenset[str]:
        """All on which it rests, with those that they repeat or refer to."""
        speakers = [said.witness for said in self.testimonies]
        speakers += [self.game.witnesses.of(a) for said in self.testimonies for a in said.anchors]
        return frozenset({*(each.record for each in speakers), *map(self._origin, speakers)})

    def _origin(self, witness: Witness) -> str:
        """A summary of a copy is a copy too."""
        original = self.game.witnesses.original
        return original(Witness(original(witness).record, "quotation")).record

    def _unopposed(self, said: Testimony) -> tuple[str, ...]:
        if said.text == "quotation":
            return said.supports
        quotation = self.game.witnesses.testimony(self.question, Witness(said.record, "quotation"))
        allowed = tuple(each for each in said.supports if each not in quotation.excludes)
        return () if quotation.supports else allowed


@dataclass(frozen=True, eq=False)
class Feature:
    """A standard question, across the games of its family."""

    family: str
    id: str
    asked: StandardQuestion
    cells: dict[str, Cell]  # by game

    @cached_property
    def games(self) -> dict[str, list[str]]:
        """Those that attest each state: numbers, then the questionnaire's order, and OTHER last."""
        found: dict[str, list[str]] = {}
        for game, cell in self.cells.items():
            for state in cell.attested:
                found.setdefault(state, []).append(game)
        return {state: found[state] for state in sorted(found, key=self._order)}

    @property
    def path(self) -> str:
        """Of its page in the site."""
        return f"atlas/{self.family}/{self.id}.html"

    @property
    def credits(self) -> list[str]:
        return credits_of(cell.game for cell in self.cells.values())

    def voices(self, state: str) -> int:
        """A record counts once, however many games it describes or records repeat it."""
        return len({id for game in self.games[state] for id in self.cells[game].origins(state)})

    def records(self, state: str) -> list[str]:
        """Those with a text that attests a state."""
        cells = (self.cells[game] for game in self.games.get(state, ()))
        return list(dict.fromkeys(each.record for cell in cells for each in cell.attested[state]))

    def says(self, state: str) -> str:
        """A state in words."""
        if state == OTHER:
            return "Another answer"
        if standard := self.asked.answer(state):
            return standard.says.rstrip(".")
        if NUMBERS.fullmatch(state):
            return numbers_said(state)
        return state.replace("-", " ").capitalize()

    def _order(self, state: str) -> tuple[bool, int, int, str]:
        listed, number = list(self.asked.answers), state.partition("-")[0]
        place = listed.index(state) if state in listed else -1
        return state == OTHER, place, int(number) if number.isdecimal() else 0, state


@dataclass(frozen=True, eq=False)
class Matrix:
    """One family's. Silence is missing data."""

    family: str
    games: dict[str, Game]  # those that attest anything, in the order of their names
    features: dict[str, Feature]  # every standard question, in the questionnaire's order

    def cell(self, game: str, question: str) -> Cell | None:
        return self.features[question].cells.get(game)

    @cached_property
    def conjectures(self) -> dict[str, dict[str, list[str]]]:
        """By question and state, the games whose editors offer it unattested. No usual rulings."""
        found: dict[str, dict[str, list[str]]] = {id: {} for id in self.features}
        for id, game in self.games.items():
            for asked in (q for q in game.questions.values() if q.standard and not q.left_out):
                cell = self.cell(id, asked.standard)
                for state in dict.fromkeys(
                    map(state_of, filter(_is_offered, asked.answers.values()))
                ):
                    if not (cell and state in cell.attested):
                        found[asked.standard].setdefault(state, []).append(id)
        return found


def _is_offered(answer: Answer) -> bool:
    guessed = any(each.conjectured or each.parallel or each.implemented for each in answer.entries)
    borrowed = answer.anchors(*SUPPORT)
    return bool(guessed or borrowed) and not (answer.from_silence or answer.unplayable)


def cells_of(game: Game) -> dict[str, Cell]:
    """By standard question. An unreviewed draft attests nothing."""
    found, witnesses = {}, [] if game.file.draft else list(game.witnesses)
    for question in game.questions.values():
        if question.standard and not question.left_out:
            said = (game.witnesses.testimony(question, each) for each in witnesses)
            if testimonies := tuple(each for each in said if each.supports):
                found[question.standard] = Cell(game, question, testimonies)
    return found


def matrices(games: Iterable[Game]) -> dict[str, Matrix]:
    """One for each family in which anything is attested."""
    rows = [(game, cells_of(game)) for game in sorted(games, key=lambda g: (fold(g.name), g.id))]
    found = {}
    for family in VOCABULARIES:
        if own := [(game, cells) for game, cells in rows if cells and game.file.family == family]:
            features = {
                id: Feature(family, id, asked, {g.id: cells[id] for g, cells in own if id in cells})
                for id, asked in questionnaire_of(family).questions.items()
            }
            found[family] = Matrix(family, {game.id: game for game, _ in own}, features)
    return found


def credits_of(games: Iterable[Game]) -> list[str]:
    return list(dict.fromkeys(each.file.by for each in games if each.file.by))
