"""Every departure of a summary from its quotation, with what else the records' editors may wish to see."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from ..archive.notes import Note
from ..archive.records import id_order
from ..audit import Lead, audit
from ..audit.decisions import read_decisions
from ..games.library import Library
from ..games.questions import Question
from ..games.witnesses import Testimony
from ..reconcile.claims import TriedClaim
from ..reconcile.table import said_by
from ..reconcile.verdicts import SHARPNESS, Comparison
from .game_page import GamePage
from .holdings import Holdings

COLUMNS = (
    "kind record game question ask verdict basis source "
    "quotation quotation_read_as summary summary_read_as remark by address"
).split()


@dataclass(frozen=True)
class Departure:
    """Of a summary, or of the catalogue's description, from a record's quotation."""

    page: GamePage
    question: Question
    comparison: Comparison

    @property
    def record(self) -> str:
        return self.comparison.one.record

    @property
    def source(self) -> str:
        return self.page.speakers.cited(self.page.witness(self.record))

    @cached_property
    def parting(self) -> str:
        """The address of the board on which the two part, if both can be played."""
        ways = self.page.disagreement(self.question, self.comparison)
        return self.page.path + self.page.parting_address(ways) if ways.parting else ""

    @property
    def address(self) -> str:
        return self.parting or f"{self.page.path}#question-{self.question.id}"

    @property
    def caveat(self) -> str:
        """Beside a passage that gives no rule, the whole of a summary counts as added."""
        game, witness = self.page.game, self.comparison.one.witness
        speaks = any(game.witnesses.testimony(q, witness).anchors for q in game.questions.values())
        return "" if speaks else "The record's passage gives no rule to compare."

    def read_as(self, side: Testimony) -> str:
        return said_by(side, self.question)

    @property
    def reasons(self) -> str:
        """The editor's note, and the reason for each inference."""
        sides = self.comparison.one, self.comparison.other
        answers = (self.question.answers[each] for side in sides for each in side.supports)
        anchors = {anchor for side in sides for anchor in side.anchors}
        reasons = (e.reason for each in answers for e in each.entries if anchors & {*e.implied})
        return " ".join(dict.fromkeys(filter(None, [self.question.entry.note, *reasons])))


class Corrigenda:
    """An unreviewed draft has no part in them."""

    def __init__(
        self,
        holdings: Holdings,
        pages: Iterable[GamePage],
        leads: Sequence[Lead],
        only: Collection[str] = (),
    ) -> None:
        """With `only`, it keeps to those records."""
        self.holdings, self._only = holdings, only
        self.pages = [page for page in pages if page.file.records and not page.file.draft]
        self.leads = [
            lead for lead in leads if lead.status == "confirmed" and self._has(lead.record)
        ]
        self.departures = self._departures("summary")
        self.descriptions = self._departures("catalogue")
        self.claims = [(p, claim) for p in self.pages for claim in p.claims if claim.holds is False]

    @property
    def corrections(self) -> list[tuple[str, Note]]:
        notes = (n for n in self.holdings.store.notes.whole().values() if self._has(n.record))
        return [(each.record, n) for each in notes for n in each.notes if n.kind == "correction"]

    @property
    def credits(self) -> list[str]:
        return list(dict.fromkeys(page.file.by for page in self.pages if page.file.by))

    def phrases(self, page: GamePage, side: Testimony) -> list[str]:
        """Those of a text that the witness only refers to are followed by whose they are."""
        phrases = []
        for anchor in page.texts.in_order(side.anchors):
            witness, words = page.game.witnesses.of(anchor), page.texts.words(anchor)
            if words and self.holdings.may_show(witness):
                phrases.append(words + f" [{witness.record}]" * (witness.record != side.record))
        return list(dict.fromkeys(phrases))

    def rows(self) -> Iterator[dict[str, Any]]:
        """All of them, as the rows of one table."""
        yield from (self._departure("summary", each) for each in self.departures)
        yield from (self._departure("description", each) for each in self.descriptions)
        yield from self.others

    @property
    def others(self) -> Iterator[dict[str, Any]]:
        """The rows of the claims, the corrections and the leads."""
        yield from (self._claim(page, claim) for page, claim in self.claims)
        for record, note in self.corrections:
            yield self._row("correction", record, remark=note.text, by=note.by)
        for lead in self.leads:
            assert lead.decision
            said = {p.field: [p.text] for p in lead.phrases if p.record == lead.record}
            decided = {"remark": lead.decision.why, "by": lead.decision.by}
            yield (
                self._row("lead", lead.record, ask=lead.aspect, verdict=lead.kind) | said | decided
            )

    def as_json(self) -> dict[str, Any]:
        kinds = {"summary": "corrigenda", "description": "descriptions", "claim": "claims"}
        kinds |= {"correction": "corrections", "lead": "leads"}
        rows = list(self.rows())
        return {key: [row for row in rows if row["kind"] == kind] for kind, key in kinds.items()}

    def _has(self, record: str) -> bool:
        return record in self._only or not self._only

    def _departures(self, text: str) -> list[Departure]:
        found = (
            Departure(page, finding.question, each)
            for page in self.pages
            for finding, each in page.disagreements
            if each.other.text == text
        )
        return sorted(found, key=lambda each: SHARPNESS.index(each.comparison.verdict))

    def _row(self, kind: str, record: str, **cells: Any) -> dict[str, Any]:
        path = cells.pop("address", f"records/{record}.html")
        site = self.holdings.store.about.address
        address = f"{site.rstrip('/')}/{path}" if site else path
        given = {"kind": kind, "record": record, "address": address, **cells}
        return {name: given.get(name) for name in COLUMNS} | {"path": path}

    def _departure(self, kind: str, each: Departure) -> dict[str, Any]:
        page, comparison = each.page, each.comparison
        return self._row(
            kind,
            each.record,
            game=page.game.id,
            question=each.question.id,
            ask=each.question.entry.ask,
            verdict=comparison.verdict,
            basis=comparison.basis,
            source=each.source,
            quotation=self.phrases(page, comparison.one),
            quotation_read_as=each.read_as(comparison.one),
            summary=self.phrases(page, comparison.other),
            summary_read_as=each.read_as(comparison.other),
            remark=f"{each.caveat} {each.reasons}".strip(),
            by=page.file.by,
            address=each.address,
        )

    def _claim(self, page: GamePage, claim: TriedClaim) -> dict[str, Any]:
        anchors, of = (*claim.entry.stated, *claim.entry.implied), page.game.witnesses.of
        record = of(anchors[0]).record

        def phrases(text: str) -> list[str]:
            own = tuple(each for each in anchors if each.text == text)
            return self.phrases(page, Testimony(of(anchors[0]), anchors=own))

        return self._row(
            "claim",
            record,
            game=page.game.id,
            ask=claim.entry.says,
            verdict=" ".join(filter(None, (claim.result, claim.qualifier))),
            basis="stated" if claim.entry.stated else "inferred",
            source=page.speakers.cited(page.witness(record)),
            quotation=phrases("quotation"),
            summary=phrases("summary"),
            remark=" ".join(filter(None, (claim.found, claim.entry.note))),
            by=page.file.by,
            address=f"{page.path}#claim-{claim.id}",
        )


def corrigenda_of(library: Library, games: Sequence[str] = ()) -> Corrigenda:
    """For the editor's own eyes, so nothing is withheld."""
    holdings, store = Holdings(library), library.store
    chosen = dict.fromkeys(map(library.game, games or library.games))
    pages = [GamePage(game, holdings.bibliography) for game in chosen]
    leads = audit(store) if read_decisions(store.root)[0] else []
    only = {"", *(id for game in chosen for id in game.file.records)} if games else set()
    return Corrigenda(holdings, pages, leads, only)


def in_record_order(departures: Iterable[Departure]) -> list[tuple[str, list[Departure]]]:
    groups: dict[str, list[Departure]] = {}
    for each in sorted(departures, key=lambda each: id_order(each.record)):
        groups.setdefault(each.record, []).append(each)
    return list(groups.items())
