"""Everything that the site shows, worked out once for all its pages."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property

from ..archive.checks import check_store, orphans
from ..archive.notes import Note
from ..archive.problems import raise_errors
from ..archive.records import Record
from ..archive.sources import Source
from ..archive.text import file_name, fold
from ..audit import Lead, audit
from ..drafts import Draft, drafts_of
from ..games.game import Game
from ..games.library import Library
from ..games.questions import Question
from ..games.witnesses import Witness
from ..reconcile.claims import TriedClaim
from ..reconcile.verdicts import Comparison
from ..wording import series
from .atlas.volume import Volume
from .citing.attribution import pages_cited
from .citing.items import Citables
from .corrigenda import Corrigenda
from .entries import Entry, entries
from .finding import Order, in_order
from .game_page import GamePage
from .geography import Geography
from .holdings import GameEvidence, Holdings, Place
from .marking import Mark

ON_THE_HOME_PAGE = 8  # games, and findings
OF_THE_STORE = "bibliography sources places geography leads _playable_drafts".split()  # and slow


@dataclass(frozen=True)
class Headline:
    """A disagreement or a claim that an editor has picked for the home page."""

    page: GamePage
    text: str
    fragment: str = ""
    claim: TriedClaim | None = None
    question: Question | None = None
    comparison: Comparison | None = None


@dataclass(frozen=True)
class Copying:
    """One witness that repeats another, as a game's editor has it."""

    page: GamePage
    witness: Witness
    earlier: Witness
    reason: str


class Edition(Holdings):
    def __init__(
        self, library: Library, drafts: bool = False, earlier: "Edition | None" = None
    ) -> None:
        """What has not changed is taken from an `earlier` edition, if that has the same store."""
        super().__init__(library, public=True)
        known: dict[Game, GamePage] = {}
        if earlier and earlier.store is self.store:
            vars(self).update({k: v for k, v in vars(earlier).items() if k in OF_THE_STORE})
            known = {page.game: page for page in earlier.games.values()}
        faults = () if known else check_store(self.store)
        raise_errors([*faults, *orphans(self.store, lambda: library.records_named)])
        self.about = self.store.about
        self.citable = Citables(self.store)
        self.games: dict[str, GamePage] = {
            game.id: known.get(game) or GamePage(game, self.bibliography)
            for game in map(library.game, library.game_files.whole())
        }
        self.drafts = {
            id: self._draft_page(id)
            for id in (self._playable_drafts if drafts else ())
            if id not in self.interpreted_in
        }

    @cached_property
    def _playable_drafts(self) -> dict[str, Draft | GamePage]:
        return {draft.record.id: draft for draft in drafts_of(self.store) if draft.playable}

    def _draft_page(self, id: str) -> GamePage:
        if isinstance(draft := self._playable_drafts[id], Draft):
            page = GamePage(draft.game(file_name(id)), self.bibliography, False)
            draft = self._playable_drafts[id] = page
        return draft

    @cached_property
    def _named(self) -> dict[str, list[Record]]:
        """The records by the game that they name, wherever they are listed."""
        named = defaultdict(list)
        for record in self.records.values():
            if record.game:
                named[file_name(record.game)].append(record)
        return dict(named)

    @cached_property
    def former_evidence(self) -> dict[str, GameEvidence]:
        """A game keeps its address when all its records are interpreted under other names."""
        catalogue = self.store.catalogue
        return {
            id: GameEvidence(id, records[0].game, catalogue.get(id), [], records)
            for id, records in self._named.items()
            if id not in self.evidence
        }

    def interpreting(self, name: str) -> list[GamePage]:
        """The games that interpret the records which name a game."""
        ids = (id for r in self._named.get(name, ()) for id in self.interpreters.get(r.id, ()))
        return [self.games[id] for id in dict.fromkeys(ids)]

    def playability(self, record: Record) -> str:
        return "As an unreviewed draft" if record.id in self.drafts else super().playability(record)

    @property
    def interpreted(self) -> list[GamePage]:
        return [page for page in self.games.values() if page.file.records]

    @property
    def leading(self) -> list[GamePage]:
        """For the home page: the archive's own games or, if it has none, the first that it includes."""
        own = [page for page in self.interpreted if not self.library.is_included(page.game.id)]
        return (own or self.interpreted)[:ON_THE_HOME_PAGE]

    @cached_property
    def corrigenda(self) -> Corrigenda:
        return Corrigenda(self, self.games.values(), self.leads)

    @cached_property
    def atlas(self) -> Volume:
        return Volume(self, self.games)

    @property
    def examples(self) -> list[GamePage]:
        return [page for page in self.games.values() if not page.file.records]

    @cached_property
    def imprint(self) -> str:
        about = self.about
        parts = [
            about.title,
            about.editors and f"edited by {series(about.editors)}",
            about.edition,
            about.year,
        ]
        return ", ".join(str(part) for part in parts if part) + "."

    @cached_property
    def headlines(self) -> list[Headline]:
        """The archive's own first; and in each, conflicts, then claims, then lesser disagreements."""
        found: list[Headline] = []
        for page in self.games.values():
            for finding, comparison in page.disagreements:
                if text := finding.question.entry.headline:
                    found.append(
                        Headline(page, text, question=finding.question, comparison=comparison)
                    )
            found += [
                Headline(page, claim.entry.headline, f"#claim-{claim.id}", claim)
                for claim in page.claims
                if claim.entry.headline and claim.holds is not None
            ]
        found.sort(
            key=lambda h: 1 if not h.comparison else 2 * (h.comparison.verdict != "conflict")
        )
        return sorted(found, key=lambda h: self.library.is_included(h.page.game.id))[
            :ON_THE_HOME_PAGE
        ]

    @cached_property
    def borrowers(self) -> dict[str, list[GamePage]]:
        """The games that have anchors in each record of another game."""
        found = defaultdict(list)
        for page in self.games.values():
            for record in page.game.witnesses.records[len(page.file.records) :]:
                found[record].append(page)
        return found

    @cached_property
    def copyings(self) -> dict[str, list[Copying]]:
        """By the id of each source that copies, or is copied."""
        found = defaultdict(list)
        for page in self.games.values():
            for witness, (earlier, reason) in page.game.witnesses.repeats.items():
                for source in {*self.sources_behind(witness), *self.sources_behind(earlier)}:
                    found[source].append(Copying(page, witness, earlier, reason))
        return found

    def sources_behind(self, witness: Witness) -> tuple[str, ...]:
        """The source that a record quotes or, if that is not known, all that it links."""
        record = self.records.get(witness.record)
        if not record or witness.text != "quotation":
            return ()
        quoted = self.citable.quoted(record)
        return (quoted.source.id,) if quoted and quoted.source else record.sources

    @cached_property
    def leads(self) -> list[Lead]:
        """A lead that would show withheld words is left out."""
        return [
            lead
            for lead in audit(self.store)
            if not any(
                p.field == "quotation" and self.is_withheld(self.records[p.record])
                for p in lead.phrases
            )
        ]

    @cached_property
    def leads_on(self) -> dict[str, list[Lead]]:
        by_record = defaultdict(list)
        for lead in self.leads:
            by_record[lead.record].append(lead)
        return by_record

    @cached_property
    def lead_marks(self) -> dict[str, dict[str, list[Mark]]]:
        """The phrases of leads in each record's texts, each marked with its lead's address."""
        marks: dict[str, dict[str, list[Mark]]] = defaultdict(lambda: defaultdict(list))
        for lead in self.leads:
            for phrase in lead.phrases:
                text = "summary" if phrase.field == "summary" else "content"
                address = f"{lead.record}.html#lead-{lead.id}"
                marks[phrase.record][text].append(
                    Mark(range(phrase.start, phrase.end), address, "")
                )
        return marks

    @cached_property
    def geography(self) -> Geography:
        return Geography(self.places)

    @cached_property
    def entries(self) -> list[Entry]:
        return list(entries(self, self.geography))

    def country_of(self, place: Place) -> str:
        """The country that a point is in today."""
        return next(iter(self.geography.countries[place.id]), "") if place.point else ""

    def place_name(self, place: Place) -> str:
        """A point has only its coordinates, so it goes by its country too."""
        country = self.country_of(place)
        return f"{country} (today), {place.name}" if country else place.name

    @cached_property
    def points_by_country(self) -> dict[str, list[Place]]:
        """From north to south in each. Those in no country come last, with no name."""
        groups = defaultdict(list)
        for place in sorted(self.places.values(), key=lambda p: p.point or (), reverse=True):
            if place.point:
                groups[self.country_of(place)].append(place)
        return dict(sorted(groups.items(), key=lambda group: (not group[0], fold(group[0]))))

    def records_within(self, region: Place) -> list[Record]:
        """Those that do not name a region, but lie inside its outline. The earliest come first."""
        inside = (
            [entry for entry in self.entries if region.id in entry.within] if region.outline else []
        )
        return [self.records[entry.id] for entry in in_order(inside, Order.EARLIEST)]

    def regions_of(self, game: GameEvidence) -> list[Place]:
        named = {
            place.id
            for record in game.records
            for place in self.places_of(record)
            if not place.point
        }
        return [self.places[id] for id in sorted(named)]

    def sources_of(self, game: GameEvidence) -> list[Source]:
        return [
            self.sources[id]
            for id in sorted({id for record in game.records for id in record.sources})
        ]

    def notes_on(self, record: Record) -> list[Note]:
        notes = self.store.notes_on(record)
        return [
            note for note in notes if note.kind != "translation" or not self.is_withheld(record)
        ]

    def translation_of(self, record: Record) -> Note | None:
        return None if self.is_withheld(record) else self.store.translation_of(record)

    def is_collated(self, record: Record) -> bool:
        return any(note.kind == "collation" for note in self.store.notes_on(record))

    def pages_cited(self, record: Record, source: str) -> str:
        return pages_cited(record, self.sources[source])

    def speaker(self, record: Record, text: str) -> str:
        """Whose words a quotation or a summary is."""
        if text == "summary":
            return "DLP summary" if record.is_from_dlp else "Summary"
        quoted = self.citable.quoted(record)
        return (quoted and quoted.short) or record.id
