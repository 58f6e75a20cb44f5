"""Finding leads: a summary against its quotation, and a record against the others of its game."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from ..archive.records import Record, id_order
from ..archive.text import fold
from .leads import KINDS, Kind, Lead, Phrase
from .statements import ASPECTS, BOARD, COUNTERS, DIRECTION, PIECES, Account, Statement

# A text gives the usual form of these first, and then its variants and exceptions.
USUAL_FIRST = (BOARD, COUNTERS, DIRECTION)
FEWEST_ASPECTS = 2  # a quotation that states fewer only mentions its game
MOST_COMPARED = 8  # of one record's statements, so that a huge record cannot slow all the others

Said = tuple[Account, Statement]


def find_leads(records: Iterable[Record]) -> list[Lead]:
    """Every lead, in the order of the records' ids, with no regard to an editor's decisions."""
    leads: list[Lead] = []
    by_game: dict[tuple[str, str], list[Said]] = defaultdict(list)
    for record in sorted(records, key=lambda each: id_order(each.id)):
        summary, quotation = Account(record, "summary"), Account(record, "quotation")
        if record.rules:
            leads += _conflicts(summary, quotation)
            leads += _silences(summary, quotation)
        for aspect in ASPECTS if record.game else ():
            if said := _position(aspect, summary, quotation):
                by_game[fold(record.game), aspect].append(said)
    for (_, aspect), positions in by_game.items():
        leads += _variants(aspect, positions)
    return sorted(leads, key=_order)


def _order(lead: Lead) -> tuple[tuple[str, ...], int, int]:
    return id_order(lead.record), list(KINDS).index(lead.kind), ASPECTS.index(lead.aspect)


def _conflicts(summary: Account, quotation: Account) -> Iterator[Lead]:
    for aspect in ASPECTS:
        ours, theirs = summary.statements[aspect], quotation.statements[aspect]
        if aspect in USUAL_FIRST:
            ours = ours[:1]
        if aspect == DIRECTION:  # there are only two, and an exception names the other
            theirs = theirs[:1]
        if pair := _disagreement(ours, theirs):
            yield _lead("conflict", aspect, (summary, pair[0]), (quotation, pair[1]))


def _disagreement(
    ours: Sequence[Statement], theirs: Sequence[Statement]
) -> tuple[Statement, Statement] | None:
    """A statement from each side, if by some measure the two sides have no value in common."""
    for measure in dict.fromkeys(each.measure for each in (*ours, *theirs)):
        left, right = ([s for s in side if measure in s.values] for side in (ours, theirs))
        allowed = {value for each in left for value in each.values[measure]}
        apart = left and right and all(allowed.isdisjoint(each.values[measure]) for each in right)
        if apart and not (_stretches(left, right, measure) or _stretches(right, left, measure)):
            return left[0], right[0]
    return None


def _stretches(ours: Sequence[Statement], theirs: Sequence[Statement], measure: str) -> bool:
    return any(one.stretches_to(other, measure) for one in ours if one.bound for other in theirs)


def _silences(summary: Account, quotation: Account) -> Iterator[Lead]:
    if not quotation.is_read or sum(map(bool, quotation.statements.values())) < FEWEST_ASPECTS:
        return
    is_sowing = summary.statements[COUNTERS] or quotation.statements[COUNTERS]
    sides: list[tuple[Kind, Account, Account]] = [
        ("added", summary, quotation),
        ("omitted", quotation, summary),
    ]
    for aspect in ASPECTS:
        if aspect == PIECES and is_sowing:  # their number follows from the counters in a hole
            continue
        for kind, speaking, other in sides:
            statements = speaking.statements[aspect]
            if statements and not statements[0].weak and aspect in other.silent_on:
                yield _lead(kind, aspect, (speaking, statements[0]))


def _position(aspect: str, *accounts: Account) -> Said | None:
    """What a record is held to against others: its summary's word, or else its quotation's."""
    firm = ((a, s) for a in accounts for s in a.statements[aspect] if not s.weak)
    return next(firm, None)


def _variants(aspect: str, positions: list[Said]) -> Iterator[Lead]:
    """Each record that differs from a majority or, where there is none, one lead for them all.

    A limit, as of a broken board, has no vote. The first to give the commonest value stands for it.
    """
    voters = [said for said in positions if not said[1].bound] or positions
    votes = Counter(statement.value for _, statement in voters)
    usual = max(voters, key=lambda said: votes[said[1].value])
    theirs = usual[0].statements[aspect][:MOST_COMPARED]

    def differing(among: list[Said]) -> list[Said]:
        return [said for said in among if _disagreement(said[0].statements[aspect], theirs)]

    dissent = differing(voters)
    agreeing, records = len(voters) - len(dissent), f"the {len(voters)} records"
    if agreeing > len(dissent):
        others = differing(positions)
        note = (
            f"Of {records} that state it outright, {agreeing} agree with {usual[0].record.id}."
            if voters[1:]
            else f"Only {usual[0].record.id} states it outright."
        )
    else:
        others = dissent[:1]
        note = (
            f"Nothing is usual: {records} that state it outright give {len(votes)} "
            "different values, and none has a majority. This is one pair of them."
            if voters[2:]
            else "Only these two records state it outright."
        )
    for said in others:
        yield replace(_lead("variant", aspect, said, usual), note=note)


def _lead(kind: Kind, aspect: str, *sides: Said) -> Lead:
    phrases = tuple(
        Phrase(
            account.record.id,
            account.field,
            statement.span.start,
            statement.span.stop,
            account.text[statement.span.start : statement.span.stop],
            statement.meaning,
        )
        for account, statement in sides
    )
    record = sides[0][0].record
    return Lead(record.id, record.game, kind, aspect, phrases)
