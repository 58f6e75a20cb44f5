"""The numbers that throws have given a player, and that moves use up."""

from ..core.speed import apart
from ..core.state import MAX_NUMBERS, State, abandon, use
from .table import MAX_VALUE, RaceRules, Rule, Spending, Tallied


def gain(state: State, number: int) -> None:
    race = state.race
    if race.number_count == MAX_NUMBERS:
        abandon(state)
    elif number:
        race.numbers[race.number_count] = number
        race.number_count += 1


def drop(state: State, index: int) -> None:
    race = state.race
    race.number_count -= 1
    race.numbers[index] = race.numbers[race.number_count]


def total(state: State) -> int:
    added = 0
    for index in range(state.race.number_count):
        added += state.race.numbers[index]
    return added


def put_by(rules: RaceRules, state: State) -> None:
    """Mark to the mover's credit the numbers that are kept from turn to turn."""
    for index in range(state.race.number_count - 1, -1, -1):
        if state.race.numbers[index] == rules.kept_throw:
            drop(state, index)
            state.counts[Tallied.KEPT + state.mover] += 1
            use(state, Rule.KEPT_THROW)


def usable(rules: RaceRules, state: State) -> int:
    """The distances that a piece may now go, with bit 0 for 1."""
    numbers = 0
    for index in range(state.race.number_count):
        bit = 1 << state.race.numbers[index] - 1
        numbers |= bit | (bit - 1) * (rules.spending == Spending.DIVIDED)
    if rules.spending == Spending.OR_ADDED and 0 < total(state) <= MAX_VALUE:
        numbers |= 1 << total(state) - 1
    if rules.kept_throw and state.counts[Tallied.KEPT + state.mover]:
        numbers |= 1 << rules.kept_throw - 1
        for index in range(state.race.number_count * state.counts[Tallied.ADDING]):
            numbers |= lengthened(rules, state, state.race.numbers[index])
    return numbers


@apart
def lengthened(rules: RaceRules, state: State, number: int) -> int:
    """The distances that a number comes to with one kept throw or more, with bit 0 for 1."""
    numbers, most = 0, number + rules.kept_throw * state.counts[Tallied.KEPT + state.mover]
    while number + rules.kept_throw <= min(most, MAX_VALUE):
        number += rules.kept_throw
        numbers |= 1 << number - 1
    return numbers


def spend(rules: RaceRules, state: State, number: int) -> int:
    """Use the number itself, or else all added, or a part of the least that will do, or those kept.

    Gives how much of it was not kept.
    """
    race, least = state.race, -1
    for index in range(race.number_count):
        each = race.numbers[index]
        if each >= number and (least < 0 or each < race.numbers[least]):
            least = index
    if least >= 0 and race.numbers[least] == number:
        drop(state, least)
    elif rules.spending == Spending.OR_ADDED and total(state) == number:
        race.number_count = 0
        use(state, Rule.SPENDING)
    elif rules.spending == Spending.DIVIDED and least >= 0:
        race.numbers[least] -= number
        use(state, Rule.SPENDING)
    else:
        return spend_kept(rules, state, number)
    return number


@apart
def spend_kept(rules: RaceRules, state: State, number: int) -> int:
    """As few as will do, with the number to which they are added, if any. Gives that number."""
    race, thrown, chosen = state.race, 0, 0
    for index in range(race.number_count):
        each = race.numbers[index]
        if each > thrown and lengthened(rules, state, each) >> number - 1 & 1:
            thrown, chosen = each, index
    if thrown:
        drop(state, chosen)
    state.counts[Tallied.KEPT + state.mover] -= (number - thrown) // max(rules.kept_throw, 1)
    use(state, Rule.KEPT_THROW)
    return thrown
