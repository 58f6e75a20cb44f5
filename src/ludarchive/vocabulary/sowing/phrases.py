"""The moments, tests and effects of sowing games."""

from ...boards.holes import REGIONS
from ...kernel.core.book import ALL, MANY, STEPS, Act, Check, Moment
from ...kernel.core.state import Count
from ...kernel.sowing.effects import HOME
from ...kernel.sowing.table import Holder, HoleAct, HoleCheck, Manner, Pile, Step
from ..clauses.clause import Clause, Grammar, When, act_of
from ..clauses.common import REASON, common_effects, common_tests, counted, doing, exactly, of_site
from ..clauses.phrases import Fields, Part, Phrase, Phrasebook
from ..clauses.words import Word, one_of
from .words import GAPS

WHENS = (
    When(
        "a round begins",
        Moment.ROUND_BEGINS,
        "when a round begins, for each player in turn",
        "The first round too, once the holes are filled. The round's starter is first.",
    ),
    When("a turn begins", Moment.TURN_BEGINS, "when a turn begins", "Before the moves are listed."),
    When(
        "a move is considered",
        Moment.CONSIDERING,
        "a move",
        "For each hole that the player could sow, and each way. A hole counts as empty if it is "
        "forbidden only for where it lies, or for what it and the holes in its column hold.",
    ),
    When(
        "instead of a move",
        Moment.INSTEAD,
        "instead of a move",
        "The clause is offered as a move, `do-NAME`. With no effects it is a free pass. If its "
        "tests look ahead, its first choice has only the options with which they hold.",
        foresees=True,
    ),
    When(
        "a player has no move",
        Moment.NO_MOVE,
        "when a player has no move",
        "Unless play stops, the player passes.",
    ),
    When(
        "a move begins",
        Moment.MOVE_BEGINS,
        "when a move begins",
        "Before the hole is lifted, which is then done unless a clause says otherwise.",
    ),
    When(
        "a counter is about to be dropped",
        Moment.BEFORE_DROP,
        "when a counter is about to be dropped in a hole",
        "That hole is `here`. The counter is still in the handful.",
    ),
    When(
        "a counter has been dropped",
        Moment.AFTER_DROP,
        "when a counter has been dropped in a hole",
        "That hole is `here`.",
    ),
    When(
        "a lap ends",
        Moment.LAP_ENDS,
        "when a lap ends",
        "The move ends too, unless a clause sows on.",
    ),
    When(
        "a choice is considered",
        Moment.CHOOSING,
        "a choice",
        "For each hole that a clause lets the player choose, as `chosen`.",
    ),
    When(
        "a move ends",
        Moment.MOVE_ENDS,
        "when a move ends",
        "Any counters still in the handful have gone to the player's takings.",
    ),
    When(
        "a round ends",
        Moment.ROUND_ENDS,
        "when a round ends",
        "Play has stopped, and the counters are about to be counted.",
    ),
)
SOWING_ON = (Moment.INSTEAD, Moment.MOVE_BEGINS, Moment.LAP_ENDS)
CHOOSING = (*SOWING_ON, Moment.ROUND_BEGINS, Moment.MOVE_ENDS)
MOVING = (*SOWING_ON, Moment.BEFORE_DROP, Moment.AFTER_DROP, Moment.MOVE_ENDS)
PHASES = one_of("", Word("opening", "", Count.OPENING), Word("singles phase", "", Count.SINGLES))

TESTS = (
    Phrase("{place} is empty", "{0}|is empty", lambda place: of_site(Check.CONTENT, place, 1)),
    Phrase(
        "{place} is occupied", "{0}|is occupied", lambda place: of_site(Check.CONTENT, place, ~1)
    ),
    Phrase(
        "{place} holds {numbers}",
        "{0}|holds {1}",
        lambda place, numbers: of_site(Check.CONTENT, place, numbers.code),
    ),
    Phrase(
        "{place} holds as many as at the start",
        "{0}|holds as many counters as at the start",
        lambda place: of_site(HoleCheck.AS_AT_START, place),
    ),
    Phrase(
        "{place} holds all that the opponent has",
        "{0}|holds all that the opponent has to sow",
        lambda place: {"operation": HoleCheck.HOLDS_ALL, "place": place.code | MANY, "low": 0},
    ),
    Phrase(
        "{place} is {holder}",
        "{0}|is {1}",
        lambda place, holder: of_site(Check.SORT, place, holder.code),
    ),
    *common_tests("counter"),
    Phrase(
        "{player} has {range} on the board",
        "{0}|has {1:counter} on the board",
        lambda player, range: counted(Count.ON_BOARD, range, player),
    ),
    Phrase(
        "{either} can sow",
        "{0}|can sow",
        lambda player: {"operation": HoleCheck.CAN_SOW, "value": player.code},
    ),
    Phrase(
        "{either} has begun the round",
        "{0}|has begun this round",
        lambda player: counted(Count.STARTER, exactly(1), player),
    ),
    Phrase(
        "either player has a majority",
        "either player|has won more than half the counters",
        lambda: {"operation": HoleCheck.MAJORITY},
    ),
    Phrase(
        "the board has {range} in play",
        "the board|has {0:counter} in play",
        lambda range: {"operation": HoleCheck.IN_PLAY, "low": range.code, "high": range.high},
    ),
    Phrase(
        "the board holds only singles",
        "the board|holds only single counters",
        lambda: counted(Count.CROWDED, exactly(0)),
    ),
    Phrase(
        "the round is {range}",
        "the number of the round|is {0}",
        lambda range: counted(Count.ROUND, range),
    ),
    Phrase(
        "the move has had {laps} laps",
        "the move|has had {0:lap}",
        lambda laps: counted(Count.LAPS, laps),
        of_move=True,
    ),
    Phrase(
        "the handful holds {range}",
        "the player|has {0:counter} left to drop",
        lambda range: counted(Count.HANDFUL, range),
        of_move=True,
    ),
    Phrase(
        "the sowing is {way}",
        "the sowing|is {0}",
        lambda way: counted(Count.WAY, exactly(way.code)),
        of_move=True,
    ),
    Phrase(
        "the lap has ended in the store",
        "the lap|has ended in the store",
        lambda: counted(Count.IN_STORE, exactly(1)),
        of_move=True,
        needs="stores",
    ),
    Phrase(
        "the move would reach {place}",
        "the move|would drop a counter in {0}",
        lambda place: (
            of_site(HoleCheck.REACHED, Word("", "", place.code | MANY)) | {"low": 1, "high": 1024}
        ),
        ahead=True,
    ),
    Phrase("the {phase} is on", "", lambda phase: counted(phase.code, exactly(1)), public=False),
    Phrase(
        "the opening has had {range} laps",
        "",
        lambda range: counted(Count.LAPS, range),
        public=False,
    ),
)


def carrying(amount: int, source: int, target: int, operation: int = HoleAct.CARRY) -> Fields:
    return doing(operation, amount=amount, target=target) | {"place": source}


def choosing(pattern: str, sentence: str, fields: Fields) -> list[Phrase]:
    """A choice that must be made, and one that may be declined, with the rest of its clause."""

    def with_words(*words: Word) -> Fields:
        return fields | dict(zip(("place", "amount"), (word.code for word in words), strict=False))

    return [
        Phrase(pattern, f"~{sentence}", with_words, CHOOSING),
        Phrase(
            f"may {pattern}",
            f"~may {sentence}",
            lambda *words: with_words(*words) | {"target": 1},
            CHOOSING,
        ),
    ]


def sowing_on(word: str, sentence: str, manner: Manner) -> Phrase:
    return Phrase(
        f"sow on {word} {{place}}",
        sentence,
        lambda place: doing(HoleAct.SOW_ON, place, amount=manner),
        SOWING_ON,
        closes=True,
    )


def handing_over(pattern: str, sentence: str, holder: int, sided: int = 0) -> Phrase:
    return Phrase(
        pattern, sentence, lambda place: doing(HoleAct.HAND_OVER, place, amount=holder, sided=sided)
    )


EFFECTS = (
    Phrase("take {place}", "~take|{0}", lambda place: carrying(ALL, place.code, Pile.OWN_TAKINGS)),
    Phrase(
        "take each hole in {place} that holds {numbers}",
        "~take each hole in {0} that holds {1}",
        lambda place, numbers: (
            carrying(ALL, place.code, Pile.OWN_TAKINGS) | {"spared": ~numbers.code}
        ),
    ),
    Phrase(
        "take {number} from {place}",
        "~take {0:counter} from {1}",
        lambda number, place: carrying(number.code, place.code, Pile.OWN_TAKINGS),
    ),
    Phrase(
        "give {place} to {taker}",
        "the counters of {0} go to {1}",
        lambda place, taker: carrying(ALL, place.code, taker.code),
    ),
    Phrase(
        "seize {place}",
        "~capture, to sow again,|{0}",
        lambda place: carrying(ALL, place.code, Pile.HANDFUL, HoleAct.SEIZE),
        MOVING,
    ),
    Phrase(
        "move {amount} from {source} to {source}",
        "~move {0:counter} from {1:each} to {2:each}",
        lambda amount, source, target: carrying(amount.code, source.code, target.code),
    ),
    sowing_on("from", "~sow on from {0}", Manner.LIFTING),
    sowing_on("after", "~sow the lifted counters in the holes after {0}", Manner.AFTER),
    sowing_on("into", "~sow the lifted counters, starting in {0}", Manner.INTO),
    Phrase(
        "end the move", "the move ends", lambda: doing(HoleAct.END_MOVE), SOWING_ON, closes=True
    ),
    Phrase(
        "skip the hole",
        "~pass over it",
        lambda: doing(HoleAct.SKIP),
        [Moment.BEFORE_DROP],
        closes=True,
    ),
    Phrase("reverse", "~reverse the direction", lambda: doing(HoleAct.REVERSE), SOWING_ON),
    Phrase(
        "turn {way}",
        "~turn {0}",
        lambda way: doing(Act.SET, target=Count.WAY, amount=way.code),
        SOWING_ON,
    ),
    Phrase(
        "go on to {place}",
        "{0} counts as the last hole",
        lambda place: doing(HoleAct.TURN_TO, place),
        [Moment.LAP_ENDS, Moment.MOVE_ENDS],
    ),
    Phrase(
        "sow together",
        "both players each choose a move and sow at once, and whoever finishes first moves next",
        lambda: doing(HoleAct.SOW_TOGETHER),
        [Moment.ROUND_BEGINS, Moment.TURN_BEGINS],
    ),
    handing_over("own {place}", "~come to own|{0}", Holder.OWNED_BY_SOUTH, 1),
    handing_over("annex {place}", "~gain {0} to sow from", Holder.SOUTH, 1),
    handing_over("cede {place}", "the opponent gains {0} to sow from", Holder.NORTH, 1),
    handing_over("close {place}", "~close|{0}", Holder.CLOSED),
    handing_over("restore {place}", "{0} is held as at the start", HOME),
    *choosing("choose a hole in {place}", "choose {0:one}", doing(HoleAct.CHOOSE_HOLE)),
    *choosing(
        "choose an occupied hole in {place}",
        "choose an occupied hole in {0}",
        doing(HoleAct.CHOOSE_HOLE, amount=1),
    ),
    *choosing(
        "choose a number from {source}",
        "choose a number up to what is in {0}",
        doing(HoleAct.CHOOSE_NUMBER),
    ),
    *choosing(
        "choose a number from {source} leaving {few}",
        "choose a number that would leave at least {1} in {0}",
        doing(HoleAct.CHOOSE_NUMBER),
    ),
    *choosing("choose a direction", "choose a direction", doing(HoleAct.CHOOSE_WAY)),
    *common_effects(MOVING),
    Phrase(
        "begin the {phase}",
        "",
        lambda phase: doing(Act.SET, target=phase.code, amount=1),
        public=False,
    ),
    Phrase("finish the {phase}", "", lambda phase: doing(Act.SET, target=phase.code), public=False),
)


def _bars_a_hole(clause: Clause) -> bool:
    """Whether it forbids by what lies on the board alone, whichever way the hole would be sown."""
    forbids = clause.when.moment == Moment.CONSIDERING and act_of(clause.effects[0]) == Act.FORBID
    return forbids and all(map(_is_of_holes, clause.tests))


def _is_of_holes(test: Part) -> bool:
    if not test.places or test.looks_ahead or act_of(test) == HoleCheck.HOLDS_ALL:
        return False
    steps = (test.places[0].code & ~MANY) >> STEPS
    return all(steps >> shift & 15 < Step.NEXT for shift in range(0, 16, 4))


_GAPS = GAPS | {"reason": REASON, "phase": PHASES}
GRAMMAR = Grammar(
    WHENS,
    Phrasebook("test", TESTS, _GAPS),
    Phrasebook("effect", EFFECTS, _GAPS),
    REGIONS,
    _bars_a_hole,
)
