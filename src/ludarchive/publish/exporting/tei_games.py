"""A game in TEI: its apparatus, its readings and its claims, and its anchors as spans."""

from collections.abc import Iterable, Iterator

from ...games.anchor import Anchor
from ...games.game import Reading
from ...games.questions import Answer, Question
from ...games.witnesses import KINDS, SUPPORT, Witness
from ...reconcile.claims import TriedClaim
from ...reconcile.reconciliation import Finding
from ..game_page import GamePage
from ..sheets import lines_of
from .excerpt import notes_on
from .remarks import credit, grounds, words_of
from .tei_parts import Content, Element, optional, tei
from .tei_texts import Transcripts


class Apparatus:
    def __init__(self, page: GamePage, transcripts: Transcripts) -> None:
        self.page, self.game, self.transcripts = page, page.game, transcripts
        self.holdings, self.ids = transcripts.holdings, transcripts.ids
        self._uses: dict[tuple[str, Anchor], list[str]] = {}  # what each anchor bears on
        self._span_ids: dict[tuple[str, Anchor], str] = {}
        self.division = self._division()
        self.spans = optional("spanGrp", *self._spans(), corresp=f"#{self._id()}")

    def _id(self, *names: object) -> str:
        return self.ids("game", self.game.id, *names)

    def _wit(self, witnesses: Iterable[Witness]) -> str:
        return " ".join(dict.fromkeys(map(self.transcripts.witness, witnesses)))

    def _division(self) -> Element:
        page, file = self.page, self.game.file
        for anchor in file.context:
            self._span("context", anchor, self._id())
        parts: dict[str, list[Content]] = {
            "witnesses": [optional("list", *self._witnesses())],
            "apparatus": [optional("listApp", *map(self._app, page.findings.values()))],
            "readings": [*map(self._reading, page.readings)],
            "claims": [optional("list", *map(self._claim, page.claims))],
        }
        return tei(
            "div",
            tei("head", file.name),
            *(tei("note", each, type="alias") for each in file.aliases),
            optional("note", credit(self.game), type="credit"),
            optional("p", file.introduction),
            *(optional("div", *content, type=kind) for kind, content in parts.items()),
            type="game",
            id=self._id(),
        )

    def _witnesses(self) -> Iterator[Element]:
        witnesses, speakers = self.game.witnesses, self.page.speakers
        for each in dict.fromkeys([*witnesses.anchored, *witnesses.repeats]):
            id, notes = self._id("witness", each.record, each.text), []
            if each in witnesses.repeats:
                earlier, reason = witnesses.repeats[each]
                notes.append(tei("note", reason, type="repeats", target=self._wit([earlier])))
            for anchor, other in witnesses.referrals.get(each, ()):
                words = self._cited("refers", anchor, id)
                notes.append(tei("note", words, type="refers", target=self._wit([other])))
            yield tei("item", speakers.cited(each), *notes, id=id, corresp=self._wit([each]))

    def _app(self, finding: Finding) -> Element:
        question = finding.question
        answers = [self._rdg(question, each) for each in question.answers.values()]
        denials = [
            tei("witDetail", type="excludes", wit=self._wit(deniers), target=f"#{id}")
            for each in question.answers.values()
            if (deniers := self._excluding(question, each))
            and (id := self._id("question", question.id, each.id))
        ]
        verdicts = [
            tei(
                "note",
                f"{each.meaning} {'This rests on inference.' * (each.basis == 'inferred')}".strip(),
                type="verdict",
                subtype=each.verdict,
                corresp=self._wit([each.one.witness, each.other.witness]),
            )
            for each in finding.disagreements
            if not self.game.file.draft
        ]
        return tei(
            "app",
            tei("note", question.entry.ask, type="question"),
            *answers,
            *denials,
            *verdicts,
            optional("note", question.entry.note, type="comment"),
            id=self._id("question", question.id),
            n=question.standard,
            type=finding.telling.verdict if finding.telling and not self.game.file.draft else "",
            loc=" ".join(self.game.file.records),
        )

    def _excluding(self, question: Question, answer: Answer) -> list[Witness]:
        witnesses = self.game.witnesses
        return [w for w in witnesses if answer.id in witnesses.testimony(question, w).excludes]

    def _rdg(self, question: Question, answer: Answer) -> Element:
        id = self._id("question", question.id, answer.id)
        attesting = self.game.witnesses.attesting(question, answer)
        return tei(
            "rdg",
            tei("seg", answer.says, type="answer"),
            *(self._cited(kind, each, id) for kind in KINDS for each in answer.anchors(kind)),
            *(tei("note", text, type=kind) for kind, text in grounds(answer)),
            id=id,
            n=answer.standard,
            type="attested" if attesting else "unattested",
            wit=self._wit(attesting),
        )

    def _reading(self, reading: Reading) -> Element:
        page = self.page
        answers = (
            tei(
                "item",
                f"{question.entry.ask} {answer.says}",
                tei("note", page.basis(question, answer, reading), type=reading.standing(question)),
                optional("note", answer.not_modelled, type="not-modelled"),
                optional("note", page.departures(reading).get(question.id), type="departure"),
                corresp="#" + self._id("question", question.id, answer.id),
            )
            for question, answer in reading.pairs
        )
        rules = lines_of(reading, page.speakers)
        lines = (tei("item", r.sentence, optional("note", r.basis, type="basis")) for r in rules)
        return tei(
            "div",
            tei("head", page.title(reading)),
            optional("p", page.about(reading)),
            optional("note", reading.obstacle, type="unplayable"),
            optional("note", reading.omissions, type="not-modelled"),
            optional("note", "" if reading.obstacle else reading.digest, type="digest"),
            optional("list", *answers, type="answers"),
            optional("list", *lines, type="rules"),
            type="reading",
            id=self._id("reading", reading.name),
            corresp=self._wit(reading.follows),
        )

    def _claim(self, claim: TriedClaim) -> Element:
        id, entry = self._id("claim", claim.id), claim.entry
        return tei(
            "item",
            tei("seg", entry.says, type="claim"),
            *(self._cited(kind, each, id) for kind in SUPPORT for each in getattr(entry, kind)),
            optional("note", entry.reason, type="inference"),
            tei("note", f"{claim.result} {claim.qualifier}".strip(), type="result"),
            optional("note", f"{claim.found} {claim.omissions}".strip(), type="found"),
            optional("note", entry.note, type="comment"),
            id=id,
        )

    def _cited(self, kind: str, anchor: Anchor, bearing: str) -> Content:
        """The words again, where they may be given, so that the apparatus reads on its own."""
        words = words_of(anchor, self.page.texts, self.holdings)
        span = self._span(kind, anchor, bearing)
        if words:
            speaker = self._wit([self.game.witnesses.of(anchor)])
            return tei("quote", words, type=kind, corresp=span, source=speaker)
        return tei("ptr", type=kind, target=span)

    def _span(self, kind: str, anchor: Anchor, bearing: str) -> str:
        key, ids = (kind, anchor), self._span_ids
        self._uses.setdefault(key, []).append(f"#{bearing}")
        return "#" + (ids.get(key) or ids.setdefault(key, self._id("span", len(ids) + 1)))

    def _spans(self) -> Iterator[Element]:
        for (kind, anchor), uses in self._uses.items():
            id, witness = self._span_ids[kind, anchor], self.game.witnesses.of(anchor)
            ana, wit = " ".join(dict.fromkeys(uses)), self._wit([witness])
            yield tei("span", id=id, type=kind, ana=ana, source=wit, **self._place(anchor))
            texts, shown = self.page.texts, self.holdings.may_show(witness)
            if shown and (spot := texts.translated(anchor)):
                notes = notes_on(spot.record, self.holdings)
                if (note := texts.translation_of(spot.record)) in notes:
                    name = f"note{notes.index(note) + 1}"
                    place = self.transcripts.stretch(spot.record.id, name, spot.span)
                    yield tei("span", type="translation", corresp=f"#{id}", **place)

    def _place(self, anchor: Anchor) -> dict[str, str]:
        """A phrase that cannot be given points to its record, and says why."""
        texts, witness = self.page.texts, self.game.witnesses.of(anchor)
        if part := texts.part(anchor):
            return {"target": self.transcripts.zone(part)}
        spot, shown = texts.spot(anchor), self.holdings.may_show(witness)
        if spot and shown:
            text = "content" if witness.text == "quotation" else witness.text
            return self.transcripts.stretch(spot.record.id, text, spot.span)
        why = "withheld" if not shown else "figure" if anchor.figure else "sealed"
        return {"target": self.ids.to(witness.record), "subtype": why}
