"""The vocabulary of sowing games: each term, its sentences, and the code that carries it out."""

from ...kernel.game import Family
from ...kernel.sowing import board, captures, choices, endless, lap, opening, relay, singles
from ...kernel.sowing import table as t
from ..count_kinds import CountsKind, RowsKind
from ..terms import Choice, Number, Refusal, Term, Vocabulary, exclusive
from .capture_terms import AT_A_GAP, BY_COUNT, FROM_EMPTY_HOLE, OWNED_HOLES
from .ending_terms import ENDING, ROUNDS

BOARD = (
    Term(
        "rows",
        Number(2, 2, "row", "The board has {} of holes, one for each player."),
        (board.lay_out,),
        example=2,
    ),
    Term(
        "holes",
        Number(2, t.MAX_HOLES, "hole", "Each row has {}."),
        (board.hole_count, board.lay_out),
        example=6,
    ),
    Term(
        "counters",
        Number(1, 24, "counter", "Each hole begins with {}."),
        (board.fill,),
        optional=True,
        example=4,
    ),
    Term("start", RowsKind(), (board.lay_out, board.fill), optional=True, example="4 4 4 4 5"),
    Term(
        "direction",
        Choice({
            t.Direction.ANTICLOCKWISE: "Counters are sown anticlockwise.",
            t.Direction.CLOCKWISE: "Counters are sown clockwise.",
            t.Direction.EITHER: "For each move the player chooses which way to sow.",
            t.Direction.OUTWARDS: "Counters are sown clockwise from the left half of a row and "
            "anticlockwise from the right half. From a middle hole the player chooses.",
        }),
        (board.lay_out, choices.offer_hole),
    ),
)

OPENING = (
    Term(
        "opening",
        Choice({
            t.Opening.NONE: "There is no set opening.",
            t.Opening.LIFT_NEXT: "South opens by sowing any hole of their row, then the hole after "
            "the last counter, and so on round the board. Nothing is taken.",
            t.Opening.RELAY: "South opens by sowing a hole of their row, then the hole of the last "
            "counter, and so on until a last counter falls in an empty hole. Nothing is taken.",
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
        part_of=("opening=lift-next",),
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
    Term(
        "first-hole",
        CountsKind("The game's first move is from hole {}, counting from South's right."),
        (choices.keep_first_holes,),
        optional=True,
        example="1 2",
    ),
)

SOWING = (
    Term(
        "sow",
        Choice({
            t.Sow.FOLLOWING_HOLES: "In turn, a player picks up all the counters in any hole of "
            "their row and drops them one by one in the holes that follow.",
            t.Sow.ORIGIN_FIRST: "In turn, a player picks up all the counters in any hole of their "
            "row, drops the first back in it, and the rest one by one in the holes that follow. A "
            "single counter goes on to the next hole.",
        }),
        (choices.list_sowings, lap.sow_lap),
    ),
    Term(
        "barred-holes",
        CountsKind(
            "No move begins from hole {} of a row, counting from its owner's right. "
            "A row with nothing else to sow counts as empty."
        ),
        (choices.may_lift,),
        optional=True,
        example=1,
    ),
    Term(
        "least-sown",
        Number(
            2,
            24,
            "counter",
            "No move begins from a hole with fewer than {}. "
            "A row with nothing else to sow counts as empty.",
        ),
        (choices.may_lift,),
        optional=True,
        example=2,
    ),
    Term(
        "feed",
        Choice({
            t.Feed.NONE: "Nobody need leave the opponent anything to sow.",
            t.Feed.IF_POSSIBLE: "If the opponent's row is empty, a player must give them something to "
            "sow, if any move does.",
            t.Feed.OR_STOP: "If the opponent's row is empty, a player must give them something to sow. "
            "If no move does, play stops.",
            t.Feed.NEVER_STARVE: "Every move must leave the opponent something to sow, if any move does.",
        }),
        (choices.keep_feeding, choices.feeds),
        optional=True,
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
            t.Relay.NEXT_HOLE: "After each lap the player picks up the hole after the last counter "
            "and sows on, until that hole is empty.",
            t.Relay.NEXT_IF_OCCUPIED: "If the last counter falls in an occupied hole, the player "
            "picks up the hole after it and sows on. The move ends when either is empty.",
        }),
        (relay.sow, relay.next_lap),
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
)

STORES = (
    Term(
        "stores",
        Choice({
            t.Stores.NONE: "No counter is sown into a store.",
            t.Stores.RIGHT: "Each player's takings lie in a store at their right. A player sows into "
            "their own store in passing, and never into the opponent's.",
            t.Stores.LEFT: "Each player's takings lie in a store at their left. A player sows into "
            "their own store in passing, and never into the opponent's.",
        }),
        (lap.store_follows, lap.store),
        optional=True,
    ),
    Term(
        "last-in-store",
        Choice({
            t.LastInStore.MOVES_AGAIN: "A player whose last counter falls in the store moves again.",
            t.LastInStore.ENDS_TURN: "A last counter that falls in the store ends the turn.",
        }),
        (relay.make_move,),
        part_of=("stores",),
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
        (captures.capture,),
        part_of=("singles", "capture"),
    ),
)

CLASHES = (
    Refusal((), ("counters", "start"), "The holes must be filled by “counters” or by “start”."),
    Refusal(("counters", "start"), (), "Fill the holes by “counters” or by “start”, not by both."),
    Refusal(
        ("opening-ends=one-round",),
        ("counters",),
        "Laps go evenly round only where every hole has the same “counters”.",
    ),
    *exclusive(
        "sow=origin-first",
        ("opening=relay", "opening-ends=next-empty"),
        "This opening ends at a hole that it has emptied, and this way of sowing refills them.",
    ),
    *exclusive(
        "singles",
        ("stores", "owning"),
        "A last phase of singles cannot come about as described beside stores that are sown, or owned holes.",
    ),
    *exclusive(
        "gap-chain",
        ("gap-capture=opposite-gap", "gap-capture=opposite-last"),
        "Only a capture beyond a gap can go on to the next gap.",
    ),
    *exclusive(
        "grand-slam", ("count-row=own",), "A capture in one's own row cannot empty the opponent's."
    ),
    *(
        refusal
        for feed in ("feed=if-possible", "feed=or-stop")
        for refusal in exclusive(
            feed,
            ("empty-row=ends-after-move", "empty-row=ends-at-once"),
            "An empty row cannot be fed if it has already stopped play.",
        )
    ),
    *exclusive(
        "rounds",
        ("leftovers=nobody",),
        "A new round needs every counter, so the leftovers must go to somebody.",
    ),
    *(
        refusal
        for rounds in ("rounds=win-holes", "rounds=win-holes-rounded")
        for refusal in (
            Refusal(
                (rounds,),
                ("counters",),
                "Holes can be won only where each has the same “counters”.",
            ),
            Refusal((rounds, "close-from"), (), "No hole goes unfilled where holes are won."),
        )
    ),
    *(
        Refusal((rounds,), ("close-from",), "Holes that go unfilled need a value for “close-from”.")
        for rounds in ("rounds=close-holes", "rounds=leave-empty")
    ),
)

VOCABULARY = Vocabulary(
    Family.SOWING,
    1,
    t.SowingRules,
    t.Rule,
    {
        "The board": BOARD,
        "The opening": OPENING,
        "Sowing": SOWING,
        "Stores": STORES,
        "Capturing from an empty hole": FROM_EMPTY_HOLE,
        "Capturing by count": BY_COUNT,
        "Capturing at a gap": AT_A_GAP,
        "Owned holes": OWNED_HOLES,
        "Single counters": SINGLES,
        "The end of play": ENDING,
        "Rounds": ROUNDS,
    },
    CLASHES,
)
