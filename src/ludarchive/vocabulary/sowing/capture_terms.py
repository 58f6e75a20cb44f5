"""The terms for capturing in sowing games: by count, at a gap, and by owning a hole."""

from ...kernel.sowing import captures, counts, owning
from ...kernel.sowing import table as t
from ..count_kinds import CountsKind
from ..terms import Choice, Term

FROM_EMPTY_HOLE = (
    Term(
        "capture",
        Choice({
            t.Capture.NONE: "Nothing is captured by ending in an empty hole.",
            t.Capture.OPPOSITE: "If the last counter falls in an empty hole of the player's own "
            "row, the player takes whatever is in the hole opposite.",
            t.Capture.OPPOSITE_AND_LAST: "If the last counter falls in an empty hole of the player's "
            "own row and the hole opposite is occupied, the player takes both holes.",
            t.Capture.OPPOSITE_EITHER_ROW: "If the last counter falls in an empty hole of either row, "
            "the player takes whatever is in the hole opposite.",
            t.Capture.NEXT_HOLE: "If the last counter falls in an empty hole of either row, the "
            "player takes whatever is in the next hole.",
        }),
        (captures.capture,),
        optional=True,
    ),
)

BY_COUNT = (
    Term(
        "capture-count",
        CountsKind(
            "A hole is captured, and the move ends, when it is found to hold {}.", "counter"
        ),
        (counts.capture_by_count, counts.ripe),
        optional=True,
        example="2 3",
    ),
    Term(
        "count-hole",
        Choice({
            t.CountHole.LAST: "The hole counted is the one in which the last counter of a lap falls, "
            "and that counter is included.",
            t.CountHole.NEXT: "The hole counted is the one after the last counter of a lap.",
            t.CountHole.OPPOSITE: "The hole counted is the one opposite the last counter of a lap.",
        }),
        (counts.capture_by_count,),
        part_of=("capture-count",),
    ),
    Term(
        "count-row",
        Choice({
            t.Row.OWN: "The hole counted must be in the player's own row.",
            t.Row.OPPONENT: "The hole counted must be in the opponent's row.",
            t.Row.EITHER: "The hole counted may be in either row.",
        }),
        (counts.ripe,),
        part_of=("capture-count",),
    ),
    Term(
        "count-chain",
        Choice({
            t.CountChain.NONE: "Only one hole is counted.",
            t.CountChain.BACKWARDS: "The holes before it are captured too, for as long as each would "
            "be captured on the same terms.",
            t.CountChain.FORWARDS: "The holes after it are captured too, for as long as each would be "
            "captured on the same terms.",
        }),
        (counts.chain_length, counts.take_chain),
        part_of=("capture-count",),
        optional=True,
    ),
    Term(
        "count-also",
        Choice({
            t.CountAlso.NONE: "Nothing else is taken with a hole captured by count.",
            t.CountAlso.OPPOSITE: "With each hole captured by count goes the hole opposite it.",
        }),
        (counts.take_chain,),
        part_of=("capture-count",),
        optional=True,
    ),
    Term(
        "while-sowing",
        Choice({
            t.WhileSowing.NONE: "Holes are counted only at the end of a lap.",
            t.WhileSowing.MOVER: "Any hole brought to such a number before the end of a lap is taken "
            "at once by the player sowing, who goes on.",
            t.WhileSowing.ROW_OWNER: "Any hole brought to such a number before the end of a lap is "
            "taken at once by the owner of its row, and the sowing goes on.",
            t.WhileSowing.OWN_ROW: "A hole of the player's own row brought to such a number before "
            "the end of a lap is taken at once by that player, who goes on.",
            t.WhileSowing.OPPONENT_ROW: "A hole of the opponent's row brought to such a number before "
            "the end of a lap is taken at once by the player sowing, who goes on.",
        }),
        (counts.take_in_passing,),
        part_of=("capture-count",),
        optional=True,
    ),
    Term(
        "grand-slam",
        Choice({
            t.GrandSlam.ALLOWED: "A capture by count may empty the opponent's row.",
            t.GrandSlam.TAKES_NOTHING: "If the holes counted hold every counter in the opponent's row, "
            "the move stands but nothing is taken.",
        }),
        (counts.is_grand_slam,),
        part_of=("capture-count",),
        optional=True,
    ),
)

AT_A_GAP = (
    Term(
        "gap-capture",
        Choice({
            t.GapCapture.NONE: "An empty hole after the last counter captures nothing.",
            t.GapCapture.BEYOND: "If a move ends just before an empty hole, the player takes whatever "
            "is in the hole beyond that.",
            t.GapCapture.BEYOND_AND_OPPOSITE: "If a move ends just before an empty hole and the hole "
            "beyond that is occupied, the player takes it and the hole opposite it.",
            t.GapCapture.OPPOSITE_GAP: "If a move ends just before an empty hole, the player takes "
            "whatever is opposite the empty hole.",
            t.GapCapture.OPPOSITE_LAST: "If a move ends in the player's own row just before an empty "
            "hole, the player takes whatever is opposite the last counter.",
        }),
        (captures.capture_at_gap, captures.take_beyond),
        optional=True,
    ),
    Term(
        "gap-chain",
        Choice({
            t.GapChain.NONE: "Only one gap captures.",
            t.GapChain.ALTERNATE: "The player goes on taking for as long as empty and occupied holes "
            "alternate.",
        }),
        (captures.take_beyond,),
        part_of=("gap-capture",),
        optional=True,
    ),
)

OWNED_HOLES = (
    Term(
        "owning",
        Choice({
            t.Owning.NONE: "No hole becomes a player's property.",
            t.Owning.LAST_HOLE: "A player comes to own the hole in which the last counter of a lap "
            "makes up the number.",
            t.Owning.OPPOSITE_HOLE: "If the last counter falls in an empty hole of the player's own row "
            "and the hole opposite holds the number, the player comes to own that hole.",
            t.Owning.FACING_PAIR: "If the last counter falls in an empty hole of the player's own row "
            "and the hole opposite holds the number, one counter is moved across and the player comes "
            "to own both.",
        }),
        (owning.own_hole, owning.empty_owned_holes),
        optional=True,
    ),
    Term(
        "owning-count",
        CountsKind(
            "A hole is won with {}. It is then sown into but never lifted, a move that reaches it "
            "with its last counter ends, and what it holds goes to its owner when play stops.",
            "counter",
        ),
        (owning.own_hole,),
        part_of=("owning",),
        example=3,
    ),
    Term(
        "owning-row",
        Choice({
            t.Row.OWN: "A hole can be won only in the player's own row.",
            t.Row.OPPONENT: "A hole can be won only in the opponent's row.",
            t.Row.EITHER: "A hole can be won in either row.",
        }),
        (owning.own_hole,),
        part_of=("owning=last-hole",),
    ),
)
