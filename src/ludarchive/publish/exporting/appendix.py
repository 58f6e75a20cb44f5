"""Games as the appendix of an article, in Word."""

import html
import re
from collections.abc import Iterator

from ...archive.records import Record
from ...archive.svg import drawn
from ...archive.text import file_name, fold
from ...boards.drawing import layout_of
from ...games.anchor import Anchor
from ...games.game import Reading
from ...games.questions import Question
from ...games.witnesses import Testimony, Witness
from ...reconcile.table import Row, said_by
from ...wording import sentence, series
from ..citing.attribution import quoted_source
from ..citing.items import Citable, Citables
from ..citing.styled import styled_html
from ..figures import ShownFigure
from ..game_page import GamePage
from ..holdings import Holdings
from .excerpt import games_in, notes_on, title_of
from .remarks import (
    ABSENT,
    WITHHELD,
    credit,
    grounds,
    particulars,
    transcription,
    words_of,
)
from .word import Footnote, Run, Text, Word

KEY = (
    "A witness is one text of one record: its quotation, or an editor’s summary of it. A reading is one "
    "set of rules, in the interpreter’s words. A rule is attested if the witness that its reading follows "
    "states or implies it, borrowed if it comes from another text or from a program, and otherwise "
    "conjectured. That a reading can be played is no proof that anyone played it."
)
GROUNDS = {
    "inference": "Inferred:",
    "conjecture": "Conjectured:",
    "parallel": "A parallel:",
    "not-modelled": "Not modelled:",
    "impossible": "It cannot happen:",
    "implemented": "Played so by",
}
NOTES = {"figure": "Note on a figure"}
COLUMNS = 4  # the most witnesses that fit side by side
SITE, PIXELS = 11, 12  # a site of a diagram in millimetres, and its pixels to a millimetre
DPI = 150  # of a figure that is not reduced to fit


def as_docx(holdings: Holdings) -> bytes:
    about, games, citables = holdings.store.about, games_in(holdings), Citables(holdings.store)
    title = f"Appendix: {title_of(holdings)}"
    word = Word(title, "; ".join(about.editors))
    word.paragraph(title, style="Title")
    word.paragraph(KEY, style="Remark")
    for game in games:
        Chapter(word, GamePage(game, holdings.bibliography), holdings, len(games) > 1).write()
    entries = [citables.source(each) for each in holdings.sources.values()]
    entries += map(citables.game, games) if len(games) == 1 else ()
    if entries:
        word.heading("Bibliography", 1)
    for runs in sorted(
        map(_entry, entries), key=lambda e: fold("".join(r.text for r in e)).lstrip("“")
    ):
        word.paragraph(*runs, style="Bibliography")
    word.paragraph(about.rights, style="Remark")
    return word.as_bytes()


def _entry(citable: Citable) -> list[Run]:
    parts = re.split("</?i>", styled_html(citable, "chicago"))
    return [Run(html.unescape(each), "Emphasis" * (n % 2)) for n, each in enumerate(parts)]


class Chapter:
    """One game. Among several it has a heading of its own."""

    def __init__(self, word: Word, page: GamePage, holdings: Holdings, among_others: bool) -> None:
        self.word, self.page, self.game, self.holdings = word, page, page.game, holdings
        self.level = 1 + among_others
        self.notes = {
            id: Footnote([Run(each.entry.ask, "Emphasis"), f" {note}"])
            for id, each in page.game.questions.items()
            if (note := _note_on(each))
        }
        self._last_diagram = ""

    def write(self) -> None:
        word, page, file = self.word, self.page, self.game.file
        if self.level > 1:
            word.heading(file.name, 1)
        word.paragraph(file.introduction)
        aliases = f"Also called {series(file.aliases)}. " * bool(file.aliases)
        unfounded = " It rests on no record." * (not file.records)
        word.paragraph(f"{aliases}{credit(self.game)}{unfounded}".strip(), style="Remark")
        sections = {
            "Texts": (self.game.witnesses.records, self._texts),
            "Witnesses": (page.table.rows, self._witnesses),
            "Rules": (page.readings, self._readings),
            "Claims": (page.claims, self._claims),
        }
        for title, (content, write) in sections.items():
            if content:
                word.heading(title, self.level)
                write()
        self._other_notes()

    def _texts(self) -> None:
        for id in self.game.witnesses.records:
            record, cited = (
                self.holdings.records.get(id),
                self.page.speakers.cited(self.page.witness(id)),
            )
            self.word.heading(
                f"{cited} ({id})" if record and id not in cited else id, self.level + 1
            )
            if record:
                self._record(record)
            else:
                self.word.paragraph(ABSENT, style="Remark")
            for figure in self.holdings.figures_of(id):
                self._figure(figure)

    def _record(self, record: Record) -> None:
        word, holdings = self.word, self.holdings
        withheld, quoted = (
            holdings.is_withheld(record),
            quoted_source(record, holdings.bibliography.of(record)),
        )
        remarks = [
            ""
            if record.id in self.game.file.records
            else f"A record of {record.game or 'another game'}.",
            particulars(record),
            quoted.caveat if quoted else "",
            "" if withheld else transcription(record, holdings),
            f"Digest {record.digest}.",
        ]
        word.paragraph(" ".join(filter(None, remarks)), style="Remark", keep=True)
        if withheld:
            word.paragraph(Run(f"[{WITHHELD}]", "Emphasis"), style="Quote")
        else:
            word.paragraph(*_in_languages(record), style="Quote")
        texts = [
            (f"{NOTES.get(each.kind, each.kind.capitalize())} ({each.by})", each.text)
            for each in notes_on(record, holdings)
        ]
        summary = "The Digital Ludeme Project’s summary" if record.is_from_dlp else "Summary"
        texts.append((summary, record.rules))
        if Witness(record.id, "catalogue") in self.game.witnesses.anchored:
            entry = holdings.store.catalogue.get(file_name(record.game))
            texts.append((
                "The catalogue’s description of the game",
                entry.description if entry else "",
            ))
        for label, text in texts:
            if text:
                word.paragraph(Run(f"{label}. ", "Emphasis"), text, style="Quote")

    def _figure(self, figure: ShownFigure) -> None:
        entry, picture = figure.entry, figure.picture
        said = " ".join(map(sentence, (entry.caption, entry.credit, entry.rights)))
        if picture:
            size = (each / DPI * 25.4 for each in (picture.width, picture.height))
            self.word.picture(picture.data, entry.alt, *size)
            self.word.caption("Figure", said)
        else:
            why = f" {WITHHELD}" * figure.withheld
            self.word.paragraph(f"[A figure: {said} {sentence(entry.alt)}{why}]", style="Remark")

    def _witnesses(self) -> None:
        table, speakers, word = self.page.table, self.page.speakers, self.word
        word.caption("Table", f"What each witness says of {self.game.name}.")
        rows: list[list[list[Text]]]
        if len(table.witnesses) <= COLUMNS:
            head = ["Question", *map(speakers.cited, table.witnesses)]
            rows = [[self._asked(row.question), *_cells(row)] for row in table.rows]
            shares, key = [1] * len(head), "A dash is silence."
        else:
            head, shares = ["Question", "Answer", "Witnesses"], [3, 4, 2]
            sigla = "; ".join(f"{self._siglum(w)}, {speakers.cited(w)}" for w in table.witnesses)
            key = f"{sigla}. A witness that is not named is silent."
            rows = [line for row in table.rows for line in self._by_answer(row)]
        word.table(shares, [[[Run(each, "Strong")] for each in head], *rows])
        repeats = [
            f"{speakers.cited(copy)} repeats {speakers.cited(earlier)}. {sentence(reason)}"
            for copy, (earlier, reason) in self.game.witnesses.repeats.items()
        ]
        inferred = any(cell.inferred for row in table.rows for cell in row.cells)
        key += " An asterisk marks an inference." * inferred
        word.paragraph(" ".join([key, *repeats]), style="Caption")
        spoken = [(f, c) for f, c in self.page.disagreements if c.one.anchors and c.other.anchors]
        if spoken:
            word.heading("Where two speak, and differ", self.level + 1)
        for finding, each in spoken:
            verdict = f"{each.verdict.capitalize()}{', by inference' * (each.basis == 'inferred')}."
            sides = " ".join(self._side(side, finding.question) for side in (each.one, each.other))
            asked = self._asked(finding.question)
            word.paragraph(*asked, " ", Run(verdict, "Emphasis"), f" {sides}", style="List Bullet")

    def _by_answer(self, row: Row) -> Iterator[list[list[Text]]]:
        groups: dict[str, list[str]] = {}
        for cell in filter(row.said, row.cells):
            name = self._siglum(cell.witness) + "*" * cell.inferred
            groups.setdefault(row.said(cell), []).append(name)
        for number, (said, names) in enumerate(groups.items()):
            yield [[] if number else self._asked(row.question), [said], [" ".join(names)]]

    def _siglum(self, witness: Witness) -> str:
        """Q for a quotation and S for a summary, with the place of their record."""
        return f"{witness.text[0].upper()}{self.game.file.records.index(witness.record) + 1}"

    def _side(self, side: Testimony, question: Question) -> str:
        """Its words, and those of any text that it refers to, each under its own name."""
        name, phrases = self.page.speakers.name, dict[Witness, list[str]]()
        for anchor in side.anchors:
            words = words_of(anchor, self.page.texts, self.holdings)
            if shown := f"“{words}”" if words else self._drawn(anchor):
                phrases.setdefault(self.game.witnesses.of(anchor), []).append(shown)
        said = [f"{name(each)}: {'; '.join(dict.fromkeys(own))}" for each, own in phrases.items()]
        if side.witness in phrases:
            read = f", read as: {said_by(side, question)}" * any(a.figure for a in side.anchors)
            return sentence(", referring to ".join(said) + read)
        return sentence(f"{name(side.witness)} is read as: {said_by(side, question)}")

    def _drawn(self, anchor: Anchor) -> str:
        """The figure in which an anchor lies, by its caption."""
        if not (part := self.page.texts.part(anchor)):
            return ""
        caption = self.holdings.store.figures.of(part.record)[part.name].caption.rstrip(".")
        return f"{'a part of ' * (anchor.phrase != part.name)}the figure ‘{caption}’"

    def _asked(self, question: Question) -> list[Text]:
        return [question.entry.ask, self._mark(question)]

    def _mark(self, question: Question | None) -> Text:
        return self.notes.get(question.id, "") if question else ""

    def _readings(self) -> None:
        for reading in self.page.readings:
            self._reading(reading)

    def _reading(self, reading: Reading) -> None:
        word, page, questions = self.word, self.page, self.game.questions
        word.heading(page.title(reading), self.level + 1)
        remarks = [
            page.about(reading),
            f"It follows {page.speakers.in_sentence(reading.follows)}." * bool(reading.follows),
            *(
                f"It departs from its witness on “{questions[id].entry.ask}” {sentence(why)}"
                for id, why in page.departures(reading).items()
            ),
            reading.obstacle and f"The engine cannot play it. {reading.obstacle}",
        ]
        word.paragraph(" ".join(filter(None, remarks)), keep=True)
        if not reading.obstacle:
            self._diagram(reading)
        word.numbered(
            [*_ruled(each.sentence, each.basis), self._mark(each.question)]
            for each in page.told(reading)
        )
        if unspoken := page.unspoken(reading):
            label = Run("Conjectured from silence. ", "Emphasis")
            word.paragraph(label, " ".join(map(sentence, unspoken)), style="Remark")
        if reading.left_out:
            told = "These belong to the reading, but the engine and the rules above leave them out."
            word.paragraph(Run("Not modelled. ", "Emphasis"), told, keep=True)
        for question, answer in reading.left_out:
            rule = _ruled(
                f"{question.entry.ask} {answer.says}", page.basis(question, answer, reading)
            )
            word.paragraph(*rule, self._mark(question), style="List Bullet")

    def _diagram(self, reading: Reading) -> None:
        """A reading that starts as the one before it does has none."""
        start = reading.start()
        if (svg := start.as_svg()) == self._last_diagram:
            self.word.paragraph("It starts as in the last diagram.", style="Remark", keep=True)
            return
        self._last_diagram = svg
        layout = layout_of(start.rules.board, start.scene.stores)
        width, height = layout.width * SITE, layout.height * SITE
        data = drawn(svg.encode(), self.game.id, min(2000, round(max(width, height) * PIXELS)))
        said = f"{self.game.name} at the start, in the reading ‘{self.page.title(reading)}’."
        self.word.picture(data, said, width, height)
        self.word.caption("Figure", f"{said} South sits at the bottom, and moves first.")

    def _claims(self) -> None:
        for claim in self.page.claims:
            result = sentence(f"{claim.result.capitalize()} {claim.qualifier}")
            found = (claim.found, claim.omissions, claim.entry.reason, claim.entry.note)
            tried = f"Reading: {self.page.title(claim.reading)}" * (not claim.obstacle)
            rest = " ".join(sentence(each) for each in (tried, *found) if each)
            says = sentence(claim.entry.says)
            self.word.paragraph(
                f"{says} ", Run(result, "Emphasis"), f" {rest}", style="List Bullet"
            )

    def _other_notes(self) -> None:
        """On questions that neither the table nor any rule has mentioned."""
        left = [each for each in self.notes.values() if each not in self.word.footnotes]
        if left:
            self.word.heading("Other questions", self.level)
        for note in left:
            self.word.paragraph(*note.texts, style="Remark")


def _note_on(question: Question) -> str:
    """The editor's note and reasons. The answers of a range share theirs."""
    reasons: dict[str, list[str]] = {}
    for answer in question.answers.values():
        said = [(kind, text) for kind, text in grounds(answer) if kind in GROUNDS]
        if said:
            told = " ".join(f"{GROUNDS[kind]} {sentence(text)}" for kind, text in said)
            reasons.setdefault(told, []).append(answer.id)
    answers = (
        f"‘{said_by(Testimony(Witness('', ''), tuple(ids)), question)}’. {told}"
        for told, ids in reasons.items()
    )
    return " ".join(filter(None, (sentence(question.entry.note), *answers)))


def _cells(row: Row) -> list[list[Text]]:
    return [[row.said(cell) + "*" * cell.inferred or "—"] for cell in row.cells]


def _ruled(rule: str, basis: str) -> list[Text]:
    return [sentence(rule), Run(f" [{basis}]" * bool(basis), "Emphasis")]


def _in_languages(record: Record) -> Iterator[Text]:
    """So that Word checks each quotation's spelling in its own language."""
    done = 0
    for span, language in record.quoted:
        yield record.content[done : span.start]
        yield Run(record.content[span.start : span.stop], language=language)
        done = span.stop
    yield record.content[done:]
