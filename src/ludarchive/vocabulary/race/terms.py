"""The vocabulary of races: each term, its sentences, and the code that carries it out."""

from ...kernel.race import board, listing, moves, numbers, turn, ways
from ...kernel.race.table import MAX_VALUE
from ..count_kinds import HandKind
from ..kinds import Choice, Number
from ..terms import Refusal, Term, exclusive
from .board_kinds import MAX_PIECES, BranchesKind, SidedKind, SquaresKind, StartKind, TrackKind
from .dice_kinds import BiasKind, DiceKind, NumbersKind, ValuesKind

COURSE = (
    Term("board", SquaresKind(), example="twenty-squares"),
    Term(
        "track",
        TrackKind("Pieces go along this track: {}."),
        (ways.walk,),
        example={"own": "d1-a1 a2-h2 h1-g1"},
    ),
    Term(
        "branches",
        BranchesKind("The track has these branches: {}.", "The track has no branch."),
        (ways.walk,),
        optional=True,
        example=["5 21-25 15"],
    ),
    Term(
        "branching",
        Choice({
            "may-from-rest": "A piece may take a branch only if its move starts at the fork.",
            "must-from-rest": "A piece takes a branch if, and only if, its move starts at the fork.",
            "in-passing": "A piece may take any branch that it comes to.",
        }),
        (ways.walk,),
        part_of=("branches",),
    ),
    Term("hand", HandKind("piece"), (board.set_out,), optional=True, example=7),
    Term(
        "start",
        StartKind("Pieces begin on the board: {}."),
        (board.set_out,),
        optional=True,
        example={"own": "24*2 13*5"},
    ),
)

THROWS = (
    Term("dice", DiceKind(), (turn.receive_throw,), example="6 cowries"),
    Term("bias", BiasKind(), part_of=("dice=uneven",), example="40%"),
    Term("values", ValuesKind(), optional=True, example={"0": 6, "1": 10, "5": 25, "6": 12}),
    Term(
        "dice-use",
        Choice({
            "total": "The dice are added, and give one number to move by.",
            "apart": "Each die gives a number of its own to move by, in any order.",
        }),
        (turn.receive_throw,),
        part_of=("dice=several",),
    ),
    Term(
        "doubles",
        Choice({
            "none": "A double is a throw like any other.",
            "twice": "A double is played twice over.",
            "again": "A double gives another throw.",
            "twice-and-again": "A double is played twice over, and gives another throw.",
        }),
        part_of=("dice=two",),
        optional=True,
    ),
    Term(
        "first-throw",
        Choice(
            {
                "any": "The game may open with any throw.",
                "no-double": "If the game's first throw is a double, it is thrown again.",
            },
            off="any",
        ),
        part_of=("dice=two",),
        optional=True,
    ),
    Term(
        "again-on",
        NumbersKind("A throw of {} gives another.", "none", "No number gives another throw."),
        optional=True,
        example="1 5 6",
    ),
    Term(
        "further-throws",
        Choice(
            {
                "after-moving": "Each throw is played before a further one is made.",
                "saved-up": "A player makes any further throw at once, and then uses the numbers "
                "in any order.",
            },
            off="after-moving",
        ),
        (turn.go_on,),
        optional=True,
    ),
    Term(
        "kept-throw",
        Number(
            1,
            MAX_VALUE,
            "square",
            "A throw that would move a piece {} is marked to the player's credit, to be used after "
            "any throw, in that turn or a later one.",
        ),
        (numbers.put_by, numbers.spend),
        optional=True,
        example=1,
    ),
    Term(
        "spending",
        Choice(
            {
                "whole": "Each number moves one piece, the whole way.",
                "or-added": "Each number moves one piece; or all that are left may be added, and "
                "played as one.",
                "divided": "A number may be divided among the pieces in any way.",
            },
            off="whole",
        ),
        (numbers.usable, numbers.spend),
        optional=True,
    ),
    Term(
        "must-use",
        Choice({
            "each": "A player must move while any number can be used. What cannot is lost.",
            "most": "A player must move so as to use as much of the throw as can be used. "
            "The rest is lost.",
            "optional": "A player may pass, and lose what is left of the throw.",
        }),
        (turn.offer_moves, listing.keep_those_using_most),
    ),
)

ENTERING = (
    Term(
        "entry",
        Choice({
            "counted": "A waiting piece enters by a throw, counting the track's first square as 1.",
            "first-square": "A waiting piece enters on the track's first square, which uses up "
            "the number thrown.",
        }),
        (ways.walk,),
        optional=True,
    ),
    Term(
        "enter-on",
        NumbersKind("A piece enters only with {}.", "any", "A piece may enter with any number."),
        part_of=("entry",),
        optional=True,
        example="1 5 6",
    ),
    Term(
        "enter-first",
        Choice(
            {
                "free": "Other pieces may move while one waits to enter.",
                "if-possible": "A player who can enter a piece must do so.",
                "always": "While a piece waits to enter, its player may move no other.",
            },
            off="free",
        ),
        part_of=("entry",),
        optional=True,
    ),
)

MEETING = (
    Term(
        "stacking",
        Choice(
            {
                "free": "Any number of a player's pieces may stand on one square.",
                "never": "A piece may not land on another of its own side.",
                "where-safe": "A piece may land on another of its own side only on a safe square.",
            },
            off="free",
        ),
    ),
    Term(
        "together",
        Choice(
            {
                "never": "Pieces move one at a time.",
                "may": "A player's pieces on one square may all move together, as one.",
                "must": "A player's pieces that have come to one square move together from then on.",
            },
            off="never",
        ),
        (moves.offer_way,),
        optional=True,
    ),
    Term(
        "hit",
        Choice(
            {
                "none": "Opposing pieces share a square in peace.",
                "barred": "A piece may not land on an opposing one.",
                "sends-back": "A piece that is hit leaves the board, and waits to enter again.",
                "restarts": "A piece that is hit goes back to the first square of its track.",
                "captures": "A piece that is hit is captured for good.",
            },
            hitting=("sends-back", "restarts", "captures"),
        ),
        (board.dislodge,),
    ),
    Term(
        "hit-by",
        Choice({
            "landing": "A piece hits the opposing pieces on which it lands.",
            "passing": "A piece hits the opposing pieces that it passes over, and shares a square "
            "with those on which it lands.",
            "landing-or-passing": "A piece hits the opposing pieces that it lands on or passes over.",
        }),
        part_of=("hit=hitting",),
    ),
    Term(
        "blocks",
        Choice({
            "none": "Pieces that stand together have no protection.",
            "shared": "Two or more pieces on a square cannot be hit, but an opposing piece may join them.",
            "no-landing": "No piece may land on two or more opposing pieces, nor hit them.",
            "no-passing": "No piece may land on two or more opposing pieces, nor pass them.",
        }),
        optional=True,
    ),
    Term(
        "safe",
        SidedKind("A piece cannot be hit on these squares: {}.", "No square is safe."),
        part_of=("hit=hitting",),
        optional=True,
        example="d2",
    ),
    Term(
        "on-safe",
        Choice({
            "barred": "A piece may not land on an opposing piece that is on a safe square.",
            "shared": "A piece may share a square with an opposing piece that is safe there.",
        }),
        part_of=("safe",),
    ),
    Term(
        "again-at",
        SidedKind("Landing on these squares gives another throw: {}.", "No square gives a throw."),
        optional=True,
        example="a1 a3 d2",
    ),
    Term(
        "after-hit",
        Choice({
            "none": "A hit earns nothing more.",
            "again": "A move that hits gives another throw.",
            "again-for-each": "A move gives another throw for each piece that it hits.",
        }),
        part_of=("hit=hitting",),
        optional=True,
    ),
)

ENDING = (
    Term(
        "finish",
        Choice({
            "exact": "A piece leaves the board by the exact number that takes it one past "
            "the end of its track.",
            "at-least": "A piece leaves the board by any number that takes it past the end of its track.",
            "exact-or-rearmost": "A piece leaves the board by the exact number that takes it one past "
            "the end of its track; or by a larger one, if none of its side is farther back.",
            "round-again": "From the end of its track a piece goes on to the beginning, and never leaves.",
            "dead-end": "A piece cannot go past the end of its track, unless a branch leads on.",
        }),
        (ways.walk,),
    ),
    Term(
        "home",
        SidedKind(
            "No piece leaves until all of its side that are left stand on these squares: {}.",
            "A piece may leave wherever the others are.",
        ),
        optional=True,
        example={"own": "6-1"},
    ),
    Term(
        "goal",
        Choice({
            "all-off": "The first to bring all their pieces off wins.",
            "first-off": "The first to bring a piece off wins.",
            "captures-all": "The player who captures all the opposing pieces wins. If play stops "
            "before that, it is a draw.",
            "most-captures": "Play stops when a player has no piece left to move, and whoever has "
            "captured more wins. Equal captures draw.",
            "by-clauses": "The game is won only as its further rules say.",
        }),
        (turn.is_over, turn.winner),
    ),
    Term(
        "reduced-to",
        Number(1, MAX_PIECES, "piece", "A player loses on being reduced by captures to {}."),
        (turn.is_over,),
        optional=True,
        example=2,
    ),
)

SECTIONS = {
    "The board and the tracks": COURSE,
    "Throws": THROWS,
    "Entering": ENTERING,
    "When pieces meet": MEETING,
    "The end of the race": ENDING,
}

NEEDS_ENTRY = "Pieces that wait off the board need a value for “entry”."
NEEDS_ORDER = "A further throw needs a value for “further-throws”."
CLASHES = (
    Refusal(
        (), ("hand", "start", "goal=by-clauses"), "The pieces must come from “start” or “hand”."
    ),
    *(Refusal((fact,), ("entry",), NEEDS_ENTRY) for fact in ("hand", "hit=sends-back")),
    *(
        Refusal((fact,), ("further-throws?",), NEEDS_ORDER)
        for fact in ("again-on", "doubles=again", "doubles=twice-and-again")
    ),
    Refusal(("stacking=where-safe",), ("safe",), "“where-safe” means nothing without “safe”."),
    *exclusive("must-use=most", ("spending=divided",), "What can be divided is used up by “each”."),
    *exclusive("must-use=most", ("kept-throw",), "A throw that is kept need not be used at all."),
    *exclusive(
        "finish=round-again", ("goal=all-off", "goal=first-off"), "No piece could ever come off."
    ),
)
