"""The moments, tests and effects of races."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import replace

from ...kernel.core.book import MANY, REGION, SORTS, STEPS, Act, Check, Moment
from ...kernel.core.state import Base, Count
from ...kernel.race.table import MAX_VALUE, SEVERAL, Step, Tallied, TrackAct, TrackCheck, Trait
from ...wording import series
from ..clauses.clause import Grammar, When, forbids_outright
from ..clauses.common import (
    REASON,
    SOME,
    common_effects,
    common_tests,
    counted,
    doing,
    exactly,
    of_site,
)
from ..clauses.phrases import Fields, Phrase, Phrasebook
from ..clauses.words import (
    CHOSEN_NUMBER,
    COMMON_GAPS,
    Gap,
    Stride,
    Tokens,
    Word,
    amount,
    number,
    one_of,
    place,
    region,
    span,
)
from .dice_kinds import numbers_in

WHENS = (
    When(
        "play begins",
        Moment.ROUND_BEGINS,
        "when play begins, for each player in turn",
        "Once the pieces are set out.",
    ),
    When("a turn begins", Moment.TURN_BEGINS, "when a turn begins", "Before its first throw."),
    When("the dice fall", Moment.DICE_FALL, "when the dice fall", "After each throw."),
    When(
        "a move is considered",
        Moment.CONSIDERING,
        "a move",
        "For each piece and each number that could move it.",
    ),
    When(
        "instead of a move",
        Moment.INSTEAD,
        "instead of a move",
        "The clause is offered as a move, `do-NAME`, which gives up the numbers that are left.",
    ),
    When(
        "a player has no move",
        Moment.NO_MOVE,
        "when a player has no move",
        "When a throw, or what is left of it, cannot be used. Unless play stops, the player passes.",
    ),
    When(
        "a piece is about to be hit",
        Moment.TAKING,
        "a piece that would be hit",
        "By a term or by a clause. It stands on `victim`.",
    ),
    When(
        "a piece lands",
        Moment.LAP_ENDS,
        "when a piece lands",
        "After each move, on the board or off it. Until rank 50, what it will hit is still there.",
    ),
    When("a turn ends", Moment.TURN_ENDS, "when a turn ends", "With no number or throw left."),
)
IN_A_TURN = (Moment.DICE_FALL, Moment.INSTEAD, Moment.LAP_ENDS)

BASES = {
    "target": (Base.LAST, "the piece's new square"),
    "origin": (Base.ORIGIN, "the square that the piece leaves"),
    "victim": (Base.VICTIM, "the victim's square"),
}
STRIDES = {
    "path": Stride(Step.PATH, "", "the squares that it passes over", True),
    "ahead": Stride(Step.AHEAD, "", "the squares one step further on", True),
}
_PLACE = place(
    BASES,
    STRIDES,
    lambda steps, start: not steps or (len(steps) == 1 and not start),
    (*BASES, *STRIDES, "pieces"),
)
# Like a region, it is there even where there is no move.
PIECES = Word("pieces", "the squares of the player's pieces", MANY | Step.PIECES << STEPS | REGION)


def _place(tokens: Tokens, regions: Collection[str]) -> Word | None:
    return PIECES if list(tokens) == ["pieces"] else _PLACE.read(tokens, regions)


def mask_of(numbers: Iterable[int]) -> int:
    return sum(1 << each for each in set(numbers))


def _numbers(tokens: Tokens, _: Collection[str]) -> Word | None:
    found = numbers_in(" ".join(tokens)) if "-" not in "".join(tokens) else ()
    runs = [[n for n in found if n - found.index(n) == gap] for gap in _gaps(found)]
    words = [w for run in runs for w in ([f"{run[0]} to {run[-1]}"] if run[2:] else map(str, run))]
    return Word(" or ".join(words), series(words, "or"), mask_of(found)) if found else None


def _gaps(numbers: tuple[int, ...]) -> list[int]:
    """Numbers that follow one another have as many missing before them."""
    return sorted({number - index for index, number in enumerate(numbers)})


def _mask(tokens: Tokens, _: Collection[str]) -> Word | None:
    return (
        Word(tokens[0], "", int(tokens[0])) if len(tokens) == 1 and tokens[0].isdecimal() else None
    )


def _trait(written: str, said: str, trait: Trait) -> Word:
    return Word(written, said, mask_of(sort for sort in range(SORTS) if sort & trait))


THROWN = Word("the throw", "what the throw counts", CHOSEN_NUMBER.code)
GAPS = COMMON_GAPS | {
    "region": region("board", "own-camp", "opponent-camp"),
    "place": replace(_PLACE, read=_place, keywords=(*_PLACE.keywords, "pieces")),
    "number": replace(
        amount(THROWN), described="How many. `the throw` is what the last one counts"
    ),
    "numbers": Gap(
        f"Numbers up to {MAX_VALUE}, any of which will do", _numbers, ("2", "1 or 6", "3 to 5")
    ),
    "few": replace(span(SEVERAL - 1), samples=("2", "at least 1", "at most 1", "2 to 3")),
    "distance": number(1, MAX_VALUE),
    "kind": one_of(
        "What a move may be. An overshoot leaves the board by a larger number than it needs",
        _trait("an entry", "an entry", Trait.ENTERS),
        _trait("an exit", "an exit from the board", Trait.LEAVES),
        _trait("an overshoot", "an exit by more than is needed", Trait.OVERSHOOTS),
        _trait("along a branch", "along a branch", Trait.TURNS_OFF),
    ),
    "mask": Gap("", _mask, ()),
    "reason": REASON,
}


def _holding(place: Word, fits: Callable[[int, int], bool]) -> Fields:
    contents = range((SEVERAL + 1) ** 2)
    return of_site(
        Check.CONTENT, place, mask_of(n for n in contents if fits(*divmod(n, SEVERAL + 1)))
    )


def _among(operation: int) -> Callable[[Word], Fields]:
    return lambda word: {"operation": operation, "low": word.code % 2**32, "high": word.code >> 32}


def _of_move(pattern: str, sentence: str, fields: Callable[..., Fields]) -> Phrase:
    return Phrase(f"the move {pattern}", f"the move|{sentence}", fields, of_move=True)


TESTS = (
    Phrase("{place} is empty", "{0}|is empty", lambda place: of_site(Check.CONTENT, place, 1)),
    Phrase(
        "{place} holds {few} own pieces",
        "{0}|holds {1:piece} of the player's",
        lambda place, few: _holding(place, lambda own, _: few.code <= own <= few.high),
    ),
    Phrase(
        "{place} holds {few} opposing pieces",
        "{0}|holds {1:piece} of the opponent's",
        lambda place, few: _holding(place, lambda _, other: few.code <= other <= few.high),
    ),
    Phrase("the throw is {numbers}", "the throw|is {0}", _among(TrackCheck.THROW)),
    Phrase(
        "the throw is a double",
        "the throw|is one with two dice alike",
        lambda: counted(Tallied.DOUBLE, exactly(1)),
        needs="dice=several",
    ),
    Phrase(
        "the throw has a face {numbers}", "the throw|has a die showing {0}", _among(TrackCheck.FACE)
    ),
    Phrase(
        "the throw has come {range} times running",
        "the throw|has occurred {0:time} running in this turn",
        lambda range: counted(Tallied.RUNNING, range),
    ),
    Phrase(
        "the turn has had {range} throws",
        "the turn|has had {0:throw}",
        lambda range: counted(Tallied.THROWS, range),
    ),
    Phrase(
        "{player} has {range} kept throws",
        "{0}|has {1:throw} to their credit",
        lambda player, range: counted(Tallied.KEPT, range, player),
        needs="kept-throw",
    ),
    *common_tests("piece"),
    Phrase(
        "{player} has {range} pieces",
        "{0}|has {1:piece} still in the race",
        lambda player, range: counted(Count.PIECES, range, player),
    ),
    Phrase(
        "{player} has {range} off",
        "{0}|has {1:piece} off",
        lambda player, range: counted(Tallied.OFF, range, player),
    ),
    Phrase(
        "{player} has every piece in {region}",
        "{0}|has every remaining piece in {1}",
        lambda player, region: {
            "operation": TrackCheck.ALL_WITHIN,
            "value": region.code,
            "low": player.code,
            "sided": player.sided,
        },
    ),
    _of_move("is {kind}", "is {0}", lambda kind: {"operation": Check.SORT, "value": kind.code}),
    _of_move("goes by {numbers}", "goes by {0}", _among(TrackCheck.USES)),
    _of_move("is of {range} pieces", "is of {0:piece}", lambda n: counted(Tallied.CARRIED, n)),
    _of_move(
        "is from the rear",
        "is by the player's rearmost piece",
        lambda: {"operation": TrackCheck.REARMOST},
    ),
    _of_move(
        "is from the front",
        "is by the player's foremost piece",
        lambda: {"operation": TrackCheck.FOREMOST},
    ),
    Phrase(
        "the move has hit {range}",
        "the move|has struck {0:piece}",
        lambda range: counted(Tallied.HITS, range),
        [Moment.LAP_ENDS],
        of_move=True,
    ),
    Phrase(
        "the move would waste part of the throw",
        "the move|would leave part of the throw with no way to play it",
        lambda: counted(Tallied.WASTED, SOME),
        ahead=True,
    ),
    Phrase(
        "the throw is the first to count",
        "",
        lambda: {"operation": TrackCheck.UNOPENED},
        public=False,
    ),
    Phrase("the throw is among {mask}", "", _among(TrackCheck.THROW), public=False),
    Phrase("the move goes among {mask}", "", _among(TrackCheck.USES), of_move=True, public=False),
)


def _dislodging(pattern: str, sentence: str, act: int, theirs: bool, needs: str = "") -> Phrase:
    return Phrase(pattern, sentence, lambda place: doing(act, place, target=theirs), needs=needs)


def _plain(pattern: str, sentence: str, act: int, moments: Collection[Moment]) -> Phrase:
    return Phrase(pattern, sentence, lambda: doing(act), moments)


FALLING = [Moment.DICE_FALL]
EFFECTS = (
    _dislodging("take {place}", "~capture whatever the opponent has on|{0}", TrackAct.TAKE, True),
    _dislodging("forfeit {place}", "~forfeit whatever they have on|{0}", TrackAct.TAKE, False),
    _dislodging(
        "send back {place}",
        "whatever the opponent has on {0} must enter again",
        TrackAct.SEND_BACK,
        True,
        "entry",
    ),
    _dislodging(
        "withdraw {place}",
        "whatever the player has on {0} must enter again",
        TrackAct.SEND_BACK,
        False,
        "entry",
    ),
    _dislodging(
        "restart {place}",
        "whatever the opponent has on {0} goes back to its first square",
        TrackAct.RESTART,
        True,
    ),
    Phrase(
        "restart {place} on {mark}",
        "whatever the opponent has on {0} goes back to the first square of its track that is "
        "marked {1} (which is then the victim's square)",
        lambda place, mark: doing(TrackAct.RESTART, place, target=1, amount=1 << mark.code),
    ),
    _dislodging(
        "start again from {place}",
        "whatever the player has on {0} goes back to its first square",
        TrackAct.RESTART,
        False,
    ),
    _plain("spare it", "{{it}} is spared{{provided}}", TrackAct.SPARE, [Moment.TAKING]),
    _plain(
        "throw again",
        "~have another throw",
        TrackAct.THROW_AGAIN,
        (*IN_A_TURN, Moment.TURN_BEGINS, Moment.NO_MOVE),
    ),
    _plain("lose the throw", "that throw counts for nothing", TrackAct.LOSE_THROW, FALLING),
    _plain(
        "lose every throw",
        "~lose every number that is still to be used",
        TrackAct.LOSE_ALL,
        (Moment.DICE_FALL, Moment.LAP_ENDS),
    ),
    _plain("play the throw twice", "that throw is played twice over", TrackAct.USE_TWICE, FALLING),
    Phrase(
        "gain a move of {distance}",
        "~gain|a move of {0}",
        lambda distance: doing(TrackAct.GAIN, amount=distance.code),
        IN_A_TURN,
    ),
    Phrase(
        "spend {number} kept throws",
        "~give up {0:throw} from their credit",
        lambda number: doing(Act.SUBTRACT, target=Tallied.KEPT, sided=1, amount=number.code),
        needs="kept-throw",
    ),
    Phrase(
        "may add kept throws",
        "~may add any of their kept throws to a number thrown, and play them as one move",
        lambda: doing(TrackAct.ADD_KEPT),
        FALLING,
        needs="kept-throw",
    ),
    _plain("end the turn", "the turn ends there", TrackAct.END_TURN, IN_A_TURN),
    *common_effects((*IN_A_TURN, Moment.TURN_ENDS)),
    Phrase("throw for each hit", "", lambda: doing(TrackAct.THROW_FOR_HITS), public=False),
)


GRAMMAR = Grammar(
    WHENS,
    Phrasebook("test", TESTS, GAPS),
    Phrasebook("effect", EFFECTS, GAPS),
    ("board",),
    forbids_outright,
)
