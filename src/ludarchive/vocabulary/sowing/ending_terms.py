"""The terms for the end of a sowing game, and for playing it in rounds."""

from ...kernel.core.state import MAX_HISTORY
from ...kernel.sowing import rounds
from ..kinds import Choice, Number
from ..terms import Term

ENDING = (
    Term(
        "empty-row",
        Choice({
            "ends-on-turn": "Play stops when the player whose turn it is has nothing to sow.",
            "ends-after-move": "Play stops when a move leaves either player with nothing to sow.",
            "ends-at-once": "Play stops as soon as a lap leaves either side empty, even in "
            "the middle of a move.",
            "passes": "A player with nothing to sow passes. Play stops when the board is empty.",
        }),
    ),
    Term(
        "majority",
        Choice({
            "none": "Play goes on however much a player has taken.",
            "stops": "Play stops as soon as a player has won more than half the counters.",
        }),
        part_of=("winner=most-captures",),
        optional=True,
    ),
    Term(
        "last-counters",
        Number(
            1,
            99,
            "counter",
            "When a move leaves no more than {} in play, "
            "the last player to have captured takes the rest, and play stops.",
        ),
        part_of=("winner=most-captures",),
        optional=True,
        example=4,
    ),
    Term(
        "repetition",
        Choice(
            {
                "allowed": "A position may come again.",
                "stops": f"Play stops when a position comes again within {MAX_HISTORY} moves, "
                "with the same player to move.",
            },
            off="allowed",
        ),
        optional=True,
    ),
    Term(
        "quiet-limit",
        Number(1, 1000, "move", "Play also stops after {} in a row with nothing taken."),
        optional=True,
        example=100,
    ),
    Term(
        "winner",
        Choice({
            "last-with-counters": "The last player to have counters to sow wins.",
            "most-captures": "The player who has taken more counters wins. Equal takings draw.",
        }),
        (rounds.result_of_round,),
    ),
    Term(
        "leftovers",
        Choice({
            "owner": "Counters left on the board count for the player on whose side they lie.",
            "nobody": "Counters left on the board count for nobody.",
            "last-mover": "Counters left on the board go to the last player to have sown.",
            "last-capturer": "Counters left on the board go to the last player to have captured.",
        }),
        part_of=("winner=most-captures",),
    ),
)

ROUNDS = (
    Term(
        "rounds",
        Choice({
            "none": "The game is a single round.",
            "close-holes": "When play stops, a new round begins. Players fill their holes as at "
            "the start from their takings, and keep what is over. Holes that they cannot fill are "
            "closed for the round. The game ends when a player can fill none.",
            "leave-empty": "When play stops, a new round begins. Players fill their holes as at "
            "the start from their takings, and keep what is over. Holes that they cannot fill stay in "
            "play, empty. The game ends when a player can fill none.",
            "win-holes": "When play stops, all holes are filled for a new round. For each full "
            "holeful taken beyond their own row, a player holds one of the opponent's holes, from the "
            "opponent's left. The game ends when one player would hold them all.",
            "win-holes-rounded": "When play stops, all holes are filled for a new round. For "
            "each holeful, or more than half of one, taken beyond their own row, a player holds one of "
            "the opponent's holes, from the opponent's left. The game ends when one player would hold "
            "them all.",
            "by-clauses": "When play stops, a new round begins, with the holes filled as the rules for "
            "a round's beginning say. The game ends when a player has no takings.",
        }),
        (rounds.refill, rounds.can_refill, rounds.refill_side, rounds.share_by_takings),
        part_of=("winner=most-captures",),
        optional=True,
    ),
    Term(
        "close-from",
        Choice({
            "right": "The holes that go unfilled are those at the player's right.",
            "left": "The holes that go unfilled are those at the player's left.",
        }),
        (rounds.nth_to_fill,),
        part_of=("rounds",),
        optional=True,
    ),
    Term(
        "round-starter",
        Choice({
            "alternate": "The players begin the rounds by turns.",
            "loser": "The loser of a round begins the next; after a draw, whoever did "
            "not begin it.",
            "winner": "The winner of a round begins the next; after a draw, whoever did "
            "not begin it.",
            "south": "South begins every round.",
        }),
        (rounds.next_starter,),
        part_of=("rounds",),
    ),
    Term(
        "part-holeful",
        Choice({
            "none": "Only a whole holeful wins a hole.",
            "wins": "More than half a holeful wins a hole, as a whole one does.",
            "first-only": "More than half a holeful wins a hole, if no whole holeful is to spare.",
        }),
        (rounds.holes_won,),
        part_of=("rounds=win-holes",),
        optional=True,
    ),
    Term(
        "odd-counters",
        Choice({
            "none": "No lots are drawn between rounds.",
            "lots": "If each player's takings leave half a holeful over, lots are drawn at even "
            "chances, and the winner has both halves for the new round.",
        }),
        (rounds.offer_lots, rounds.settle_lot),
        part_of=("rounds",),
        optional=True,
    ),
)
