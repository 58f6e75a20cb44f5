"""Where the engine lacks a rule, its play says nothing against a source."""

from ...errors import LudarchiveError
from ...games.claimfile import Claim
from ...games.game import Reading
from ...wording import series
from .examples import words


class Gaps:
    """What a reading leaves out, as it bears on one claim."""

    def __init__(self, claim: Claim, reading: Reading) -> None:
        self.claim, self.reading, game = claim, reading, reading.game
        uses = getattr(getattr(claim, claim.kind), "uses", "")
        needs = [*words(claim.needs), *claim.each, *({uses} & game.questions.keys())]
        needed = {game.question(each).id for each in needs}
        spared = {game.question(each).id for each in words(claim.independent_of)}
        if both := sorted(needed & spared):
            raise LudarchiveError(f"It both needs “{both[0]}” and is independent of it.")
        said = {
            question.id: f"“{answer.says.rstrip('.')}”" for question, answer in reading.left_out
        }
        self.needed = [says for id, says in said.items() if id in needed]
        self.doubted = [says for id, says in said.items() if id not in spared]

    @property
    def obstacle(self) -> str:
        """Why it is no use to begin."""
        if self.needed:
            return f"It needs what is not modelled: {series(self.needed)}."
        if self.reading.obstacle:
            return f"Its rules cannot be played. {self.reading.obstacle}"
        return self.doubt if self.claim.is_at_large else ""

    @property
    def doubt(self) -> str:
        """Why a failure would be no failure of the source."""
        said = f"It may depend on what is not modelled: {series(self.doubted)}."
        return said if self.doubted else ""
