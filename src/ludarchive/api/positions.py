"""A position in a game."""

from ..play import position
from ..play.outcome import Outcome, Side
from ..play.position import Report
from .wrapper import Wrapper


class Position(Wrapper[position.Position]):
    """A position never changes: `play` gives a new one. Get the first from `Reading.start`."""

    @property
    def mover(self) -> Side:
        return self._inner.mover

    @property
    def legal_moves(self) -> list[str]:
        return self._inner.legal_moves

    @property
    def moves(self) -> tuple[str, ...]:
        """Those that led here."""
        return self._inner.moves

    @property
    def last_move(self) -> Report | None:
        return self._inner.last_move

    @property
    def taken(self) -> tuple[int, int]:
        """What the first and the second player have captured."""
        return self._inner.taken

    @property
    def hand(self) -> tuple[int, int]:
        """What each player has still to place."""
        return self._inner.hand

    @property
    def board(self) -> dict[Side, str]:
        """Each side's counters or pieces, as `Reading.set_up` takes them."""
        return self._inner.board

    @property
    def holes(self) -> dict[str, str]:
        """The holes that are closed, owned, or won from the other row, each with its holder."""
        return self._inner.holes

    @property
    def tallies(self) -> dict[str, int]:
        """The numbers that the game's clauses keep."""
        return self._inner.tallies

    @property
    def marks(self) -> dict[str, str]:
        """The sites that bear each of the marks that they put."""
        return self._inner.marks

    @property
    def round(self) -> int:
        """The round being played, from 1."""
        return self._inner.round

    def outcome(self) -> Outcome | None:
        """How the game ended, or None while it goes on."""
        return self._inner.outcome()

    def play(self, *moves: str) -> "Position":
        """The position after these moves. One string may hold several, with spaces between."""
        return Position(self._inner.play(*moves))

    def suggest(self, agent: str = "mcts", *, seed: int = 0) -> str:
        """The move that the computer would make."""
        return self._inner.suggest(agent, seed=seed)

    def perft(self, depth: int) -> list[int]:
        """The number of move sequences of each length from 1 up to the depth."""
        return self._inner.perft(depth)

    def _repr_svg_(self) -> str:
        return self._inner.as_svg()
