"""The terms for the end of a sowing game, and for playing it in rounds."""

from ...kernel.core.state import MAX_HISTORY
from ...kernel.sowing import choices, ending, rounds
from ...kernel.sowing import table as t
from ..terms import Choice, Number, Term

ENDING = (
    Term(
        "empty-row",
        Choice({
            t.EmptyRow.ENDS_ON_TURN: "Play stops when the player whose turn it is has an empty row.",
            t.EmptyRow.ENDS_AFTER_MOVE: "Play stops when a move leaves either row empty.",
            t.EmptyRow.ENDS_AT_ONCE: "Play stops as soon as a lap leaves either row empty, even in "
            "the middle of a move.",
            t.EmptyRow.PASSES: "A player with an empty row passes. Play stops when the board is empty.",
        }),
        (ending.play_is_over, choices.can_sow),
    ),
    Term(
        "majority",
        Choice({
            t.Majority.NONE: "Play goes on however much a player has taken.",
            t.Majority.STOPS: "Play stops as soon as a player has won more than half the counters.",
        }),
        (ending.has_majority,),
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
        (ending.why_play_stops, ending.share_leftovers),
        part_of=("winner=most-captures",),
        optional=True,
        example=4,
    ),
    Term(
        "repetition",
        Choice({
            t.Repetition.ALLOWED: "A position may come again.",
            t.Repetition.STOPS: f"Play stops when a position comes again within {MAX_HISTORY} moves, "
            "with the same player to move.",
        }),
        (ending.comes_again,),
        optional=True,
    ),
    Term(
        "quiet-limit",
        Number(1, 1000, "move", "Play also stops after {} in a row with nothing taken."),
        (ending.why_play_stops,),
        optional=True,
        example=100,
    ),
    Term(
        "winner",
        Choice({
            t.Winner.LAST_WITH_COUNTERS: "The last player to have counters in their row wins.",
            t.Winner.MOST_CAPTURES: "The player who has taken more counters wins. Equal takings draw.",
        }),
        (ending.settle,),
    ),
    Term(
        "leftovers",
        Choice({
            t.Leftovers.OWNER: "Counters left on the board count for the owner of their row.",
            t.Leftovers.NOBODY: "Counters left on the board count for nobody.",
            t.Leftovers.LAST_MOVER: "Counters left on the board go to the last player to have sown.",
            t.Leftovers.LAST_CAPTURER: "Counters left on the board go to the last player to have captured.",
        }),
        (ending.share_leftovers,),
        part_of=("winner=most-captures",),
    ),
)

ROUNDS = (
    Term(
        "rounds",
        Choice({
            t.Rounds.NONE: "The game is a single round.",
            t.Rounds.CLOSE_HOLES: "When play stops, a new round begins. Players fill their holes as at "
            "the start from their takings, and keep what is over. Holes that they cannot fill are "
            "closed for the round. The game ends when a player can fill none.",
            t.Rounds.LEAVE_EMPTY: "When play stops, a new round begins. Players fill their holes as at "
            "the start from their takings, and keep what is over. Holes that they cannot fill stay in "
            "play, empty. The game ends when a player can fill none.",
            t.Rounds.WIN_HOLES: "When play stops, all holes are filled for a new round. For each full "
            "holeful taken beyond their own row, a player holds one of the opponent's holes, from the "
            "opponent's left. The game ends when one player would hold them all.",
            t.Rounds.WIN_HOLES_ROUNDED: "When play stops, all holes are filled for a new round. For "
            "each holeful, or more than half of one, taken beyond their own row, a player holds one of "
            "the opponent's holes, from the opponent's left. The game ends when one player would hold "
            "them all.",
        }),
        (rounds.begin_round, rounds.can_refill, rounds.refill_row, rounds.share_by_takings),
        part_of=("winner=most-captures",),
        optional=True,
    ),
    Term(
        "close-from",
        Choice({
            t.CloseFrom.RIGHT: "The holes that go unfilled are those at the player's right.",
            t.CloseFrom.LEFT: "The holes that go unfilled are those at the player's left.",
        }),
        (rounds.nth_to_fill,),
        part_of=("rounds",),
        optional=True,
    ),
    Term(
        "round-starter",
        Choice({
            t.RoundStarter.ALTERNATE: "The players begin the rounds by turns.",
            t.RoundStarter.LOSER: "The loser of a round begins the next; after a draw, whoever did "
            "not begin it.",
            t.RoundStarter.WINNER: "The winner of a round begins the next; after a draw, whoever did "
            "not begin it.",
            t.RoundStarter.SOUTH: "South begins every round.",
        }),
        (rounds.next_starter,),
        part_of=("rounds",),
    ),
)
