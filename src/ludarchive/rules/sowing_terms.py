"""The vocabulary of sowing games: each term, its sentences, and the code that carries it out."""

from ..kernel.game import Family
from ..kernel.sowing import board, ending, endless, lap, opening, singles, turn
from ..kernel.sowing import table as t
from .boards import MAX_HOLES
from .terms import Choice, Number, Term, Vocabulary

BOARD = (
    Term(
        "rows",
        Number(2, 2, "row", "The board has {} of holes, one for each player."),
        (board.lay_out,),
    ),
    Term(
        "holes", Number(2, MAX_HOLES, "hole", "Each row has {}."), (board.hole_count, board.lay_out)
    ),
    Term("counters", Number(1, 24, "counter", "Each hole begins with {}."), (board.fill,)),
    Term(
        "direction",
        Choice({
            t.Direction.ANTICLOCKWISE: "Counters are sown anticlockwise.",
            t.Direction.CLOCKWISE: "Counters are sown clockwise.",
        }),
        (board.lay_out,),
    ),
)

OPENING = (
    Term(
        "opening",
        Choice({
            t.Opening.NONE: "There is no set opening.",
            t.Opening.LIFT_NEXT: "South opens by sowing any hole of their row, then the hole after "
            "the last counter, and so on round the board. Nothing is taken.",
        }),
        (opening.make_opening,),
        optional=True,
    ),
    Term(
        "opening-ends",
        Choice({
            t.OpeningEnds.NEXT_DISTURBED: "The opening stops when the next hole no longer holds "
            "the number of counters that it began with.",
            t.OpeningEnds.NEXT_EMPTY: "The opening stops when the next hole is empty.",
            t.OpeningEnds.ONE_ROUND: "The opening stops before a lap that would reach the hole "
            "where it began.",
        }),
        (opening.opening_is_over,),
        part_of=("opening",),
    ),
    Term(
        "after-opening",
        Choice({
            t.AfterOpening.OPPONENT: "After the opening, North moves first.",
            t.AfterOpening.OPENER: "After the opening, South moves again.",
        }),
        (opening.first_to_play,),
        part_of=("opening",),
    ),
)

SOWING = (
    Term(
        "sow",
        Choice({
            t.Sow.FOLLOWING_HOLES: "In turn, a player picks up all the counters in any hole of "
            "their row and drops them one by one in the holes that follow.",
        }),
        (turn.list_sowings, lap.sow_lap),
    ),
    Term(
        "origin",
        Choice({
            t.Origin.SOWN: "A lap that goes right round the board drops a counter in the hole "
            "that it came from.",
            t.Origin.SKIPPED: "A lap that goes right round the board skips the hole that it came from.",
        }),
        (lap.sow_lap,),
    ),
    Term(
        "relay",
        Choice({
            t.Relay.NONE: "A move is a single lap.",
            t.Relay.OCCUPIED: "If the last counter falls in an occupied hole, the player picks up "
            "that hole and sows on, until a last counter falls in an empty one.",
        }),
        (turn.sow,),
        optional=True,
    ),
    Term(
        "endless",
        Choice({
            t.Endless.UNFINISHED: "A move that would never end leaves the game unfinished.",
            t.Endless.LOSES: "A player whose move would never end loses.",
            t.Endless.DRAW: "A move that would never end draws the game.",
        }),
        (endless.never_ends, endless.rule_on_endless),
        part_of=("relay",),
    ),
    Term(
        "capture",
        Choice({
            t.Capture.NONE: "Nothing is captured from the opponent's row.",
            t.Capture.OPPOSITE: "If the last counter falls in an empty hole of the player's own "
            "row, the player takes whatever is in the hole opposite.",
        }),
        (turn.capture,),
        optional=True,
    ),
)

SINGLES = (
    Term(
        "singles",
        Choice({
            t.Singles.NONE: "There is no special phase for single counters.",
            t.Singles.BEAR_OFF: "When no hole holds more than one counter, a last phase begins, in "
            "which counters leave the board for the player's takings.",
        }),
        (singles.review_phase,),
        optional=True,
    ),
    Term(
        "singles-taken",
        Choice({
            t.SinglesTaken.LEAVING: "In that phase a counter is taken when it would pass from the "
            "player's last hole into the opponent's row.",
            t.SinglesTaken.REACHING: "In that phase a counter is taken as soon as it reaches, or "
            "would pass, the last hole of the player's row.",
            t.SinglesTaken.RESTING: "In that phase the last counter of a move is taken if it comes "
            "to rest, in either row, just before a hole of the opponent.",
        }),
        (singles.leaves_play, singles.take_resting),
        part_of=("singles",),
    ),
    Term(
        "singles-phase",
        Choice({
            t.SinglesPhase.LASTING: "Once begun, the phase lasts, even if counters meet again.",
            t.SinglesPhase.EACH_MOVE: "The phase holds for each move that begins with only single "
            "counters on the board.",
            t.SinglesPhase.EACH_LAP: "The phase is judged afresh after every lap: it is off "
            "whenever a hole holds two counters.",
        }),
        (singles.review_phase,),
        part_of=("singles",),
    ),
    Term(
        "singles-capture",
        Choice({
            t.SinglesCapture.CONTINUES: "Captures from the opponent's row go on in that phase.",
            t.SinglesCapture.STOPS: "Nothing is captured from the opponent's row in that phase.",
        }),
        (turn.capture,),
        part_of=("singles", "capture"),
    ),
)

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
        (ending.play_is_over, turn.list_sowings),
    ),
    Term(
        "winner",
        Choice({
            t.Winner.LAST_WITH_COUNTERS: "The last player to have counters in their row wins.",
            t.Winner.MOST_CAPTURES: "The player who has taken more counters wins. Equal takings draw.",
        }),
        (ending.declare_winner,),
    ),
    Term(
        "leftovers",
        Choice({
            t.Leftovers.OWNER: "Counters left on the board count for the owner of their row.",
            t.Leftovers.NOBODY: "Counters left on the board count for nobody.",
        }),
        (ending.share_leftovers,),
        part_of=("winner=most-captures",),
    ),
)

VOCABULARY = Vocabulary(
    Family.SOWING, t.SowingRules, t.Rule, (*BOARD, *OPENING, *SOWING, *SINGLES, *ENDING)
)
