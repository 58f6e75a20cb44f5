"""The tests and effects that every family has."""

from collections.abc import Collection

from ...kernel.core.book import Act, Check, Moment
from ...kernel.core.state import Count, Termination
from ...wording import spelt
from .phrases import Fields, Phrase
from .words import UNLIMITED, Word, one_of

SIFTING = (Moment.CONSIDERING, Moment.CHOOSING)
REASON = one_of("", *(Word(spelt(why), "", why) for why in Termination))


def counted(count: int, range: Word, player: Word | None = None) -> Fields:
    side = {"value": count + player.code, "sided": player.sided} if player else {"value": count}
    return {"operation": Check.COUNT, "low": range.code, "high": range.high, **side}


def exactly(number: int) -> Word:
    return Word("", "", number, high=number)


SOME = Word("", "", 1, high=UNLIMITED)


def of_site(operation: int, place: Word, value: int = 0) -> Fields:
    return {"operation": operation, "place": place.code, "value": value}


def doing(operation: int, place: Word | None = None, **fields: int) -> Fields:
    return {"operation": operation, **({"place": place.code} if place else {}), **fields}


def common_tests(thing: str) -> list[Phrase]:
    """The thing is what the family captures: a counter, or a piece."""
    return [
        Phrase(
            "{place} is in {region}",
            "{0}|is part of {1}",
            lambda place, region: of_site(Check.REGION, place, region.code),
        ),
        Phrase(
            "{place} is marked {mark}",
            "{0}|is marked {1}",
            lambda place, mark: of_site(Check.MARK, place, 1 << mark.code),
        ),
        Phrase(
            "{tally} is {range}",
            "{0}|is {1}",
            lambda tally, range: counted(0, range, tally),
        ),
        Phrase(
            "the player is {seat}",
            "the player|is {0}",
            lambda seat: counted(Count.SEAT, exactly(seat.code)) | {"sided": 1},
        ),
        Phrase(
            "{player} has taken {range}",
            f"{{0}}|has taken {{1:{thing}}}",
            lambda player, range: counted(Count.TAKEN, range, player),
        ),
        Phrase(
            "{either} has taken more",
            "{0}|has taken more than the other",
            lambda player: {"operation": Check.AHEAD_IN_COUNT, "value": Count.TAKEN + player.code},
        ),
        Phrase(
            "{player} has {range} in hand",
            f"{{0}}|has {{1:{thing}}} in hand",
            lambda player, range: counted(Count.HAND, range, player),
        ),
        Phrase(
            "{player} has had {range} turns",
            "{0}|has had {1:turn}",
            lambda player, range: counted(Count.OWN_TURNS, range, player),
        ),
        Phrase(
            "the game has had {range} turns",
            "the game|has had {0:turn}",
            lambda range: counted(Count.TURNS, range),
        ),
        Phrase(
            "the game has had {range} moves",
            "the game|has had {0:move} so far",
            lambda range: counted(Count.PLY, range),
        ),
        Phrase(
            "the game has had {range} quiet moves",
            "the game|has had {0:move} since the last capture",
            lambda range: counted(Count.QUIET, range),
        ),
        Phrase(
            "the game has had {range} passes",
            "the game|has had {0:pass} in a row",
            lambda range: counted(Count.PASSES, range),
        ),
        Phrase(
            "the position has stood {range} times before",
            "the position|has stood {0:time} before",
            lambda range: counted(Count.REPEATS, range),
        ),
        Phrase(
            "the turn has captured {range}",
            f"the turn|has captured {{0:{thing}}}",
            lambda range: counted(Count.CAPTURES, range),
            of_move=True,
        ),
        Phrase(
            "the move would capture",
            "the move|would capture",
            lambda: counted(Count.CAPTURES, SOME),
            ahead=True,
        ),
    ]


def common_effects(moving: Collection[Moment]) -> list[Phrase]:
    """The moments given are those that lie within a move."""

    def changing(operation: int, number: Word, tally: Word) -> Fields:
        return doing(operation, target=tally.code, sided=tally.sided, amount=number.code)

    def winning(player: Word, why: int) -> Fields:
        return doing(Act.WIN, target=player.code, sided=player.sided, amount=why)

    own = Termination.CLAUSE
    return [
        Phrase("forbid it", "{{it}} is forbidden{{provided}}", lambda: doing(Act.FORBID), SIFTING),
        Phrase(
            "require it",
            "{{it}} is compulsory if {{tests}}",
            lambda: doing(Act.REQUIRE),
            SIFTING,
        ),
        Phrase(
            "allow it only as a last resort",
            "{{it}} is allowed only as a last resort{{provided}}",
            lambda: doing(Act.AVOID),
            SIFTING,
        ),
        Phrase("move again", "~have another turn", lambda: doing(Act.MOVE_AGAIN), moving),
        Phrase(
            "set {tally} to {number}",
            "{0} becomes {1}",
            lambda tally, number: changing(Act.SET, number, tally),
        ),
        Phrase(
            "add {number} to {tally}",
            "{1} goes up by {0}",
            lambda number, tally: changing(Act.ADD, number, tally),
        ),
        Phrase(
            "subtract {number} from {tally}",
            "{1} goes down by {0}",
            lambda number, tally: changing(Act.SUBTRACT, number, tally),
        ),
        Phrase(
            "mark {place} as {mark}",
            "~mark {0} as {1}",
            lambda place, mark: doing(Act.MARK, place, amount=1 << mark.code),
        ),
        Phrase(
            "unmark {place} as {mark}",
            "~clear the mark {1} from {0}",
            lambda place, mark: doing(Act.UNMARK, place, amount=1 << mark.code),
        ),
        Phrase("repeat", "this is done again for as long as it applies", lambda: doing(Act.REPEAT)),
        Phrase(
            "skip the other rules",
            "no later rule of this moment applies",
            lambda: doing(Act.CLOSE_MOMENT),
        ),
        Phrase("stop play", "play stops", lambda: doing(Act.STOP, amount=own)),
        Phrase("{player} wins", "{0} wins the game", lambda player: winning(player, own)),
        Phrase("the game is drawn", "the game is drawn", lambda: doing(Act.DRAW, amount=own)),
        Phrase(
            "stop play for {reason}", "", lambda why: doing(Act.STOP, amount=why.code), public=False
        ),
        Phrase("{player} wins by {reason}", "", lambda p, why: winning(p, why.code), public=False),
        Phrase("note it", "", lambda: doing(Act.NOTE), public=False),
    ]
