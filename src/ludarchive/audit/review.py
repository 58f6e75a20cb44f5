"""An archive's leads together with its editors' decisions on them."""

import datetime
from collections.abc import Iterator
from dataclasses import replace

from pydantic import ValidationError

from ..archive import transaction
from ..archive.documents import complaints
from ..archive.problems import FileError, Problem
from ..archive.store import READ_ONLY, Store
from ..errors import LudarchiveError
from .comparison import find_leads
from .decisions import FILE, Decision, Status, read_decisions, with_decision
from .leads import Lead


def audit(store: Store, *, dismissed: bool = False) -> list[Lead]:
    """The leads of an archive. Those that an editor has dismissed come only if asked for."""
    decisions = {each.lead: each for each in read_decisions(store.root)[0]}
    found = find_leads(store.records.whole().values())
    leads = [replace(lead, decision=decisions.get(lead.id)) for lead in found]
    return [lead for lead in leads if dismissed or lead.status != "dismissed"]


def decide(store: Store, lead_id: str, status: Status, *, by: str, why: str) -> Lead:
    """Confirm or dismiss a lead for good. An earlier decision on it stays in the file, overruled."""
    if store.read_only:
        raise LudarchiveError(READ_ONLY)
    leads = {lead.id: lead for lead in audit(store, dismissed=True)}
    if not (lead := leads.get(lead_id.strip().lower())):
        raise LudarchiveError(f"There is no lead “{lead_id}”. `ludarchive audit --all` lists them.")
    meanings = " against ".join(phrase.meaning for phrase in lead.phrases)
    try:
        decision = Decision(
            lead=lead.id,
            record=lead.record,
            about=f"{lead.kind} in the {lead.aspect} ({meanings})",
            status=status,
            by=by,
            why=why,
            date=datetime.date.today().isoformat(),
        )
    except ValidationError as error:
        raise LudarchiveError(next(complaints(error))[2]) from None
    with transaction.writing(store.root):
        transaction.commit(store.root, {FILE: with_decision(store.root, decision)})
    return replace(lead, decision=decision)


def check_decisions(store: Store) -> Iterator[Problem]:
    """The faults in the file of decisions, and each decision whose lead is no longer found."""
    try:
        decisions, document = read_decisions(store.root)
    except FileError as error:
        yield from error.problems
        return
    if not decisions:
        return
    records, faults = store.records.survey()
    if faults:  # a record that cannot be read would only seem to have lost its leads
        return
    found = {lead.id for lead in find_leads(records.values())}
    for index, each in enumerate(decisions):
        if each.lead not in found:
            message = (
                f"There is no lead “{each.lead}” now. If its record was mended or changed, "
                "this decision may be deleted."
            )
            keys = ("decisions", index, "lead")
            yield document.problem(keys, "lapsed-decision", message, "warning", each.record)
