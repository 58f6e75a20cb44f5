"""The terms for capturing in sowing games: by count, at a gap, and by owning a hole."""

from ..count_kinds import CountsKind
from ..kinds import Choice
from ..terms import Term

FROM_EMPTY_HOLE = (
    Term(
        "capture",
        Choice({
            "none": "Nothing is captured by ending in an empty hole.",
            "opposite": "If the last counter falls in an empty hole of the player's own "
            "row, the player takes whatever is in the hole opposite.",
            "opposite-and-last": "If the last counter falls in an empty hole of the player's "
            "own row and the hole opposite is occupied, the player takes both holes.",
            "opposite-either-row": "If the last counter falls in an empty hole of either row, "
            "the player takes whatever is in the hole opposite.",
            "next-hole": "If the last counter falls in an empty hole of either row, the "
            "player takes whatever is in the next hole.",
        }),
        optional=True,
    ),
)

BY_COUNT = (
    Term(
        "capture-count",
        CountsKind("A hole is captured when it is found to hold {}.", "counter"),
        optional=True,
        example="2 3",
    ),
    Term(
        "count-hole",
        Choice({
            "last": "The hole counted is the one in which the last counter of a lap falls, "
            "and that counter is included.",
            "next": "The hole counted is the one after the last counter of a lap.",
            "opposite": "The hole counted is the one opposite the last counter of a lap.",
        }),
        part_of=("capture-count",),
    ),
    Term(
        "count-row",
        Choice({
            "own": "The hole counted must be in the player's own row.",
            "opponent": "The hole counted must be in the opponent's row.",
            "either": "The hole counted may be in either row.",
        }),
        part_of=("capture-count",),
    ),
    Term(
        "count-chain",
        Choice({
            "none": "Only one hole is counted.",
            "backwards": "The holes before it are captured too, for as long as each would "
            "be captured on the same terms.",
            "forwards": "The holes after it are captured too, for as long as each would be "
            "captured on the same terms.",
        }),
        part_of=("capture-count",),
        optional=True,
    ),
    Term(
        "count-also",
        Choice({
            "none": "Nothing else is taken with a hole captured by count.",
            "opposite": "With each hole captured by count goes the hole opposite it.",
        }),
        part_of=("capture-count",),
        optional=True,
    ),
    Term(
        "after-count",
        Choice({
            "none": "A capture by count ends the move.",
            "next-hole": "After a capture by count, the player sows on from the next hole, "
            "if it is occupied.",
        }),
        part_of=("capture-count",),
        optional=True,
    ),
    Term(
        "while-sowing",
        Choice({
            "none": "Holes are counted only at the end of a lap.",
            "mover": "Any hole brought to such a number before the end of a lap is taken "
            "at once by the player sowing, who goes on.",
            "row-owner": "Any hole brought to such a number before the end of a lap is "
            "taken at once by the owner of its row, and the sowing goes on.",
            "own-row": "A hole of the player's own row brought to such a number before "
            "the end of a lap is taken at once by that player, who goes on.",
            "opponent-row": "A hole of the opponent's row brought to such a number before "
            "the end of a lap is taken at once by the player sowing, who goes on.",
        }),
        part_of=("capture-count",),
        optional=True,
    ),
    Term(
        "grand-slam",
        Choice(
            {
                "allowed": "A capture by count may empty the opponent's row.",
                "takes-nothing": "If the holes counted hold every counter in the opponent's row, "
                "the move stands but nothing is taken.",
            },
            off="allowed",
        ),
        part_of=("capture-count",),
        optional=True,
    ),
)

AT_A_GAP = (
    Term(
        "gap-capture",
        Choice({
            "none": "An empty hole after the last counter captures nothing.",
            "beyond": "If a move ends just before an empty hole, the player takes whatever "
            "is in the hole beyond that.",
            "beyond-and-opposite": "If a move ends just before an empty hole and the hole "
            "beyond that is occupied, the player takes it and the hole opposite it.",
            "opposite-gap": "If a move ends just before an empty hole, the player takes "
            "whatever is opposite the empty hole.",
            "opposite-last": "If a move ends in the player's own row just before an empty "
            "hole, the player takes whatever is opposite the last counter.",
        }),
        optional=True,
    ),
    Term(
        "gap-chain",
        Choice({
            "none": "Only one gap captures.",
            "alternate": "The player goes on taking for as long as empty and occupied holes "
            "alternate.",
        }),
        part_of=("gap-capture",),
        optional=True,
    ),
)

OWNED_HOLES = (
    Term(
        "owning",
        Choice({
            "none": "No hole becomes a player's property.",
            "last-hole": "A player comes to own the hole in which the last counter of a lap "
            "makes up the number.",
            "opposite-hole": "If the last counter falls in an empty hole of the player's own row "
            "and the hole opposite holds the number, the player comes to own that hole.",
            "facing-pair": "If the last counter falls in an empty hole of the player's own row "
            "and the hole opposite holds the number, one counter is moved across and the player comes "
            "to own both.",
        }),
        optional=True,
    ),
    Term(
        "owning-count",
        CountsKind(
            "A hole is won with {}. It is then sown into but never lifted, a move that reaches it "
            "with its last counter ends, and what it holds goes to its owner when play stops.",
            "counter",
        ),
        part_of=("owning",),
        example=3,
    ),
    Term(
        "owning-row",
        Choice({
            "own": "A hole can be won only in the player's own row.",
            "opponent": "A hole can be won only in the opponent's row.",
            "either": "A hole can be won in either row.",
        }),
        part_of=("owning=last-hole",),
    ),
)
