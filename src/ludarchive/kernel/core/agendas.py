"""Putting the clauses in order before play, and sifting out those that cannot apply."""

from .book import CONTENTS, MAX_CLAUSES, MAX_GATES, SORTS, Agenda, Book, Check, Clause, Gate, Test
from .speed import apart, inlined
from .state import MAX_MOMENTS, NOWHERE, Count, State
from .tests import count_holds, in_region

UNSIGNED = 1 << 32


@apart
def draw_up(book: Book, sites: int) -> None:
    book.sites = sites
    for slot in range(MAX_CLAUSES):
        clause = book.clauses[slot]
        if clause.moment:
            enter(book, book.agendas[clause.moment], slot)
        for index in range(clause.test_count):
            test = clause.tests[index]
            if test.operation == Check.COUNT:
                book.remembers |= test.value == Count.REPEATS
                book.tallies_end = max(book.tallies_end, (test.value | 1) + 1)
    for moment in range(MAX_MOMENTS):
        agenda = book.agendas[moment]
        for turn in range(agenda.length):
            clause = book.clauses[agenda.slots[turn]]
            add_to_sieves(book, agenda, clause, 1 << turn)
            agenda.open |= (not add_gates(agenda, clause, 1 << turn)) << turn
            book.steady[book.steady_count] = 64 * moment + turn
            book.steady_count += clause.steady > 0


def enter(book: Book, agenda: Agenda, slot: int) -> None:
    rank, turn = book.clauses[slot].rank, agenda.length
    while turn > 0 and book.clauses[agenda.slots[turn - 1]].rank > rank:
        agenda.slots[turn] = agenda.slots[turn - 1]
        turn -= 1
    agenda.slots[turn] = slot
    agenda.length += 1


def add_to_sieves(book: Book, agenda: Agenda, clause: Clause, bit: int) -> None:
    for sort in range(SORTS):
        agenda.by_sort[sort] |= bit * allows(book, clause, Check.SORT, sort, 0)
    for content in range(CONTENTS):
        agenda.by_content[content] |= bit * allows(book, clause, Check.CONTENT, content, 0)
    for side in range(2):
        for site in range(book.sites):
            agenda.by_site[side][site] |= bit * allows(book, clause, Check.REGION, site, side)
        agenda.by_site[side][NOWHERE] |= bit * (clause.focused == clause.steady)


def add_gates(agenda: Agenda, clause: Clause, bit: int) -> bool:
    """Says whether they settle all the tests that the sieves do not."""
    gated = 0
    for index in range(clause.focused, clause.general):
        test = clause.tests[index]
        if test.operation == Check.COUNT and agenda.gate_count < MAX_GATES:
            gate_for(agenda, test).shuts[test.negated] |= bit
            agenda.gated |= bit
            gated += 1
    return clause.focused + gated == clause.present


def gate_for(agenda: Agenda, test: Test) -> Gate:
    low, span = test.low, test.high - test.low
    index = 0
    while index < agenda.gate_count and not (
        (agenda.gates[index].low, agenda.gates[index].span) == (low, span)
        and (agenda.gates[index].count, agenda.gates[index].sided) == (test.value, test.sided)
    ):
        index += 1
    gate = agenda.gates[index]
    if index == agenda.gate_count:
        gate.low, gate.span, gate.count, gate.sided = low, span, test.value, test.sided
        agenda.gate_count += 1
    return gate


def allows(book: Book, clause: Clause, operation: int, found: int, side: int) -> bool:
    """Whether a clause's tests of one kind, on the moment's own site, pass what is found there."""
    for index in range(clause.steady, clause.focused):
        test = clause.tests[index]
        if test.operation != operation:
            continue
        if operation == Check.REGION:
            passes = in_region(book, test.value ^ side, found)
        else:
            passes = test.value >> found & 1 != 0
        if passes == (test.negated != 0):
            return False
    return True


def wake_all(book: Book, state: State) -> None:
    for moment in range(MAX_MOMENTS):
        state.awake[moment] = (1 << book.agendas[moment].length) - 1
    review_tallies(book, state)


@apart
def review_tallies(book: Book, state: State) -> None:
    """Wake the clauses whose tests of tallies hold, and put the others to sleep."""
    for each in range(book.steady_count):
        moment, turn = book.steady[each] >> 6, book.steady[each] & 63
        clause = book.clauses[book.agendas[moment].slots[turn]]
        holds = True
        for index in range(clause.steady):
            holds &= count_holds(state, clause.tests[index])
        state.awake[moment] = state.awake[moment] & ~(1 << turn) | holds << turn


def set_count(book: Book, state: State, count: int, number: int) -> None:
    if state.counts[count] != number:
        state.counts[count] = number
        if count >= Count.ROUND:
            review_tallies(book, state)


@inlined
def due_at(book: Book, state: State, moment: int, site: int, content: int, sort: int) -> int:
    """The clauses of a moment that may apply, a bit for each, given what is found at its site."""
    sifted = through_sieves(book.agendas[moment], state, site, content, sort)
    return through_gates(book, state, moment, state.awake[moment] & sifted)


@inlined
def due_anywhere(book: Book, state: State, moment: int) -> int:
    """Likewise, for a moment that has no site."""
    return through_gates(book, state, moment, state.awake[moment])


@inlined
def through_sieves(agenda: Agenda, state: State, site: int, content: int, sort: int) -> int:
    return agenda.by_site[state.mover][site] & agenda.by_content[content] & agenda.by_sort[sort]


@inlined
def through_gates(book: Book, state: State, moment: int, pending: int) -> int:
    agenda = book.agendas[moment]
    if pending & agenda.gated:
        shut = shut_by(agenda.gates[0], state) | shut_by(agenda.gates[1], state)
        shut |= shut_by(agenda.gates[2], state)  # a gate that is not in use shuts nothing
        for index in range(3, agenda.gate_count):
            shut |= shut_by(agenda.gates[index], state)
        return pending & ~shut
    return pending


@inlined
def shut_by(gate: Gate, state: State) -> int:
    above = state.counts[gate.count ^ state.mover & gate.sided] - gate.low & UNSIGNED - 1
    return gate.shuts[1 * (above <= gate.span)]
