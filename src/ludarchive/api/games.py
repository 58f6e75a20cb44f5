"""A game, its readings, and what is computed about its evidence."""

from collections.abc import Mapping, Sequence
from typing import Any

from ..archive.records import Record
from ..games import game
from ..reconcile import reconciliation
from .positions import Position
from .wrapper import Wrapper


class Reconciliation(Wrapper[reconciliation.Reconciliation]):
    """Get one from `Game.reconcile`."""

    @property
    def verdicts(self) -> dict[str, str]:
        """Each question's verdict; the sharpest, where the game has several records."""
        return self._inner.verdicts

    @property
    def claims(self) -> dict[str, bool | None]:
        """Whether each claim holds, or None if it cannot be tried."""
        return {claim.id: claim.holds for claim in self._inner.claims}

    def as_json(self) -> dict[str, Any]:
        """All of it, as `ludarchive reconcile --json` prints it."""
        return self._inner.as_json()


class Game(Wrapper[game.Game]):
    """Get one from `Archive.game`."""

    @property
    def id(self) -> str:
        return self._inner.id

    @property
    def name(self) -> str:
        return self._inner.name

    @property
    def questions(self) -> dict[str, list[str]]:
        """Each question's name, with the names of its answers."""
        return {name: list(each.answers) for name, each in self._inner.questions.items()}

    @property
    def readings(self) -> list[str]:
        return self._inner.readings

    @property
    def records(self) -> list[Record]:
        return self._inner.records

    def reading(self, name: str | None = None, /, **answers: str | int) -> "Reading":
        """A reading, or the first playable, with answers changed: `reading("source", holes=15)`."""
        return Reading(self._inner.reading(name, **answers))

    def reconcile(self) -> Reconciliation:
        """Compare the quotations with the summaries, and try the claims."""
        return Reconciliation(reconciliation.reconcile(self._inner))


class Reading(Wrapper[game.Reading]):
    """One answer to each question that applies. Get one from `Game.reading`."""

    @property
    def game(self) -> Game:
        return Game(self._inner.game)

    @property
    def name(self) -> str:
        return self._inner.name

    @property
    def answers(self) -> dict[str, str]:
        return self._inner.answers

    @property
    def assumed(self) -> list[str]:
        """The questions that came into play, and took their first answer."""
        return self._inner.assumed

    @property
    def not_modelled(self) -> dict[str, str]:
        """Those of its answers that the engine cannot play, and leaves out."""
        return self._inner.not_modelled

    @property
    def playable(self) -> bool:
        return not self._inner.obstacle

    @property
    def rules(self) -> dict[str, str]:
        """Each term that has a value, with its sentence."""
        return self._inner.rules.sentences()

    @property
    def digest(self) -> str:
        """Changes when any of the rules' values does."""
        return self._inner.digest

    def start(self) -> Position:
        return Position(self._inner.start())

    def set_up(
        self,
        first: str,
        second: str,
        *,
        mover: str = "first",
        taken: Sequence[int] = (0, 0),
        hand: Sequence[int] = (0, 0),
        holes: Mapping[str, str] | None = None,
        tallies: Mapping[str, int] | None = None,
        marks: Mapping[str, str] | None = None,
    ) -> Position:
        """A position from each side's counters (`"0 3 3 …"`) or points (`"a1 b2 Kc3"`)."""
        return Position(
            self._inner.set_up(
                first,
                second,
                mover=mover,
                taken=taken,
                hand=hand,
                holes=holes,
                tallies=tallies,
                marks=marks,
            )
        )
