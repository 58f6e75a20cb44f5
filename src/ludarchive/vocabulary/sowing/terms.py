"""The vocabulary of sowing games: each term, its sentences, and the code that carries it out."""

from ...kernel.core.state import MAX_SITES
from ...kernel.sowing import board, endless, lap, relay, together
from ..count_kinds import CountsKind, HandKind, RowsKind
from ..kinds import Choice, Number
from ..terms import Refusal, Term, exclusive
from .board_kind import HolesKind
from .capture_terms import AT_A_GAP, BY_COUNT, FROM_EMPTY_HOLE, OWNED_HOLES
from .ending_terms import ENDING, ROUNDS

BOARD = (
    Term(
        "rows",
        Number(2, 4, "row", "The board has {} of holes."),
        optional=True,
        example=2,
    ),
    Term(
        "holes",
        Number(2, MAX_SITES // 2, "hole", "Each row has {}."),
        optional=True,
        example=6,
    ),
    Term(
        "shape",
        Choice(
            {
                "straight": "The rows are straight.",
                "circle": "The two rows are bent into one circle.",
            },
            off="straight",
        ),
        part_of=("rows",),
        optional=True,
    ),
    Term(
        "board",
        HolesKind(),
        optional=True,
        example={"rows": ["b a . D C", "c d . A B"], "track": "A B C D a b c d"},
    ),
    Term(
        "counters",
        Number(1, 24, "counter", "Each hole begins with {}."),
        (board.fill,),
        optional=True,
        example=4,
    ),
    Term("start", RowsKind(), (board.fill,), optional=True, example="4 4 4 4 5"),
    Term("hand", HandKind("counter"), (board.fill,), optional=True, example=24),
    Term(
        "direction",
        Choice({
            "anticlockwise": "Counters are sown anticlockwise.",
            "clockwise": "Counters are sown clockwise.",
            "either": "For each move the player chooses which way to sow.",
            "outwards": "Counters are sown clockwise from the left half of a row and "
            "anticlockwise from the right half. From a middle hole the player chooses.",
        }),
        (relay.look_at,),
    ),
)

OPENING = (
    Term(
        "opening",
        Choice({
            "none": "There is no set opening.",
            "lift-next": "South opens by sowing any hole of their row, then the hole after "
            "the last counter, and so on round the board. Nothing is taken.",
            "relay": "South opens by sowing a hole of their row, then the hole of the last "
            "counter, and so on until a last counter falls in an empty hole. Nothing is taken.",
        }),
        optional=True,
    ),
    Term(
        "opening-ends",
        Choice({
            "next-disturbed": "The opening stops when the next hole no longer holds "
            "the number of counters that it began with.",
            "next-empty": "The opening stops when the next hole is empty.",
            "one-round": "The opening stops before a lap that would reach the hole where it began.",
        }),
        part_of=("opening=lift-next",),
    ),
    Term(
        "after-opening",
        Choice({
            "opponent": "After the opening, North moves first.",
            "opener": "After the opening, South moves again.",
        }),
        part_of=("opening",),
    ),
    Term(
        "pace",
        Choice({
            "even": "While both sow at once, they keep pace with each other, hole for hole.",
            "south-quicker": "While both sow at once, South sows two holes to North's one.",
            "north-quicker": "While both sow at once, North sows two holes to South's one.",
        }),
        (together.play_together,),
        optional=True,
    ),
    Term(
        "first-hole",
        CountsKind("The game's first move is from hole {}, counting from South's right."),
        optional=True,
        example="1 2",
    ),
)

SOWING = (
    Term(
        "sow",
        Choice({
            "following-holes": "In turn, a player picks up all the counters in any of "
            "their holes and drops them one by one in the holes that follow.",
            "origin-first": "In turn, a player picks up all the counters in any of their "
            "holes, drops the first back in it, and the rest one by one in the holes that follow. A "
            "single counter goes on to the next hole.",
        }),
        (lap.sow_lap, lap.lift),
    ),
    Term(
        "barred-holes",
        CountsKind(
            "No move begins from hole {} of a row, counting from its owner's right. "
            "A row with nothing else to sow counts as empty."
        ),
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
        optional=True,
        example=2,
    ),
    Term(
        "feed",
        Choice({
            "none": "Nobody need leave the opponent anything to sow.",
            "if-possible": "If the opponent's row is empty, a player must give them something to "
            "sow, if any move does.",
            "or-stop": "If the opponent's row is empty, a player must give them something to sow. "
            "If no move does, play stops.",
            "never-starve": "Every move must leave the opponent something to sow, if any move does.",
        }),
        optional=True,
    ),
    Term(
        "origin",
        Choice({
            "sown": "A lap that goes right round the board drops a counter in the hole "
            "that it came from.",
            "skipped": "A lap that goes right round the board skips the hole that it came from.",
        }),
        (lap.sows_origin,),
    ),
    Term(
        "relay",
        Choice({
            "none": "A move is a single lap.",
            "occupied": "If the last counter falls in an occupied hole, the player picks up "
            "that hole and sows on, until a last counter falls in an empty one.",
            "next-hole": "After each lap the player picks up the hole after the last counter "
            "and sows on, until that hole is empty.",
            "next-if-occupied": "If the last counter falls in an occupied hole, the player "
            "picks up the hole after it and sows on. The move ends when either is empty.",
        }),
        optional=True,
    ),
    Term(
        "endless",
        Choice({
            "unfinished": "A move that would never end leaves the game unfinished.",
            "loses": "A player whose move would never end loses.",
            "draw": "A move that would never end draws the game.",
        }),
        (endless.stop_if_endless, endless.rule_on_endless),
        part_of=("relay",),
    ),
)

STORES = (
    Term(
        "stores",
        Choice({
            "none": "No counter is sown into a store.",
            "right": "Each player's takings lie in a store at their right. A player sows into "
            "their own store in passing, and never into the opponent's.",
            "left": "Each player's takings lie in a store at their left. A player sows into "
            "their own store in passing, and never into the opponent's.",
        }),
        (lap.sow_lap, lap.sow_in_store),
        optional=True,
    ),
    Term(
        "last-in-store",
        Choice({
            "moves-again": "A player whose last counter falls in the store moves again.",
            "ends-turn": "A last counter that falls in the store ends the turn.",
        }),
        part_of=("stores",),
    ),
)

SINGLES = (
    Term(
        "singles",
        Choice({
            "none": "There is no special phase for single counters.",
            "bear-off": "When no hole holds more than one counter, a last phase begins, in "
            "which counters leave the board for the player's takings.",
        }),
        optional=True,
    ),
    Term(
        "singles-taken",
        Choice({
            "leaving": "In that phase a counter is taken when it would pass from the "
            "player's last hole into the opponent's row.",
            "reaching": "In that phase a counter is taken as soon as it reaches, or "
            "would pass, the last hole of the player's row.",
            "resting": "In that phase the last counter of a move is taken if it comes "
            "to rest, in either row, just before a hole of the opponent.",
        }),
        part_of=("singles",),
    ),
    Term(
        "singles-phase",
        Choice({
            "lasting": "Once begun, the phase lasts, even if counters meet again.",
            "each-move": "The phase holds for each move that begins with only single "
            "counters on the board.",
            "each-lap": "The phase is judged afresh after every lap: it is off "
            "whenever a hole holds two counters.",
        }),
        part_of=("singles",),
    ),
    Term(
        "singles-capture",
        Choice({
            "continues": "Captures from the opponent's row go on in that phase.",
            "stops": "Nothing is captured from the opponent's row in that phase.",
        }),
        part_of=("singles", "capture"),
    ),
)

CLASHES = (
    Refusal((), ("holes", "board"), "A sowing game needs “rows” and “holes”, or a “board”."),
    Refusal(("holes",), ("rows",), "“holes” needs a value for “rows”."),
    *exclusive("board", ("rows", "holes"), "Give “rows” and “holes”, or a “board”, but not both."),
    *exclusive(
        "board",
        ("first-hole", "barred-holes", "direction=outwards"),
        "This counts along a plain row. On a “board” of your own, use a region and a clause.",
    ),
    Refusal(
        (), ("counters", "start", "hand"), "The holes must be filled by “counters” or by “start”."
    ),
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
    Refusal(("odd-counters",), ("counters",), "A holeful needs the same “counters” in every hole."),
    Refusal(("rounds=by-clauses", "close-from"), (), "The clauses say which holes go unfilled."),
    *(
        Refusal((rounds,), ("close-from",), "Holes that go unfilled need a value for “close-from”.")
        for rounds in ("rounds=close-holes", "rounds=leave-empty")
    ),
)

SECTIONS = {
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
}
