"""The page of one standard question: its answers, who attests each, and where and when."""

import contextlib
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from html import escape

from markupsafe import Markup

from ...archive.records import Record
from ...atlas.matrix import OTHER, Cell, Feature
from ...errors import LudarchiveError
from ...games.anchor import Anchor
from ...games.witnesses import SUPPORT, Witness
from ..game_page import GamePage
from .timeline import Timeline
from .world import Frame, Spot

COLOURS = 7  # the rest are grey
STEP = 9  # pixels from one dot of the timeline to the next above


@dataclass(frozen=True, eq=False)
class Attestation:
    """One game under one answer."""

    page: GamePage
    cell: Cell
    state: str

    @cached_property
    def witnesses(self) -> list[Witness]:
        """Those at first hand come first. A summary is left out where its quotation says as much."""
        all, repeats = self.cell.attested[self.state], self.page.game.witnesses.repeats
        kept = (
            w for w in all if w.text == "quotation" or Witness(w.record, "quotation") not in all
        )
        return sorted(kept, key=lambda each: (each in repeats, each.text != "quotation"))

    def anchors(self, witness: Witness) -> list[Anchor]:
        """With the words by which it refers to another text, if that is how it speaks."""
        known, question = self.page.game.witnesses, self.cell.question
        own = {a for each in self.cell.answers(self.state) for a in each.anchors(*SUPPORT)}
        own |= {anchor for anchor, _ in known.referrals.get(witness, ())}
        return [each for each in known.testimony(question, witness).anchors if each in own]

    def credit(self, witness: Witness) -> str:
        speakers, repeated = self.page.speakers, self.page.game.witnesses.repeats.get(witness)
        drawn = ", in a figure" * any(each.figure for each in self.anchors(witness))
        copied = f", repeating {speakers.in_sentence(repeated[:1])}" if repeated else ""
        return speakers.cited(witness) + drawn + copied

    @cached_property
    def records(self) -> list[Record]:
        held = self.page.game.store.records
        return [held[each.record] for each in self.witnesses if each.record in held]

    @cached_property
    def address(self) -> str:
        """Of the game's board under this answer, with the rule and its words in view."""
        page, question, answer = self.page, self.cell.question, self.cell.answers(self.state)[0]
        part = f"rule-{question.id}"
        readings = sorted(page.readings, key=lambda each: self.witnesses[0] not in each.follows)
        taking = next((r for r in readings if r.answers.get(question.id) == answer.id), None)
        if not taking and answer.entries[0].range and question.id in readings[0].answers:
            return f"{page.path}{page.address(readings[0])}&{question.id}={answer.id}&{part}"
        for reading in () if taking else readings:
            with contextlib.suppress(LudarchiveError):
                taking = page.game.reading(reading.name, **{question.id: answer.id})
                break
        if not taking:
            return f"{page.path}#question-{question.id}"
        return page.path + page.address(taking, part=part)


class Plate:
    def __init__(
        self,
        feature: Feature,
        pages: Mapping[str, GamePage],
        locate: Callable[[Record], Spot | None],
    ) -> None:
        self.feature, self._locate = feature, locate
        self.answers = {
            state: [Attestation(pages[id], feature.cells[id], state) for id in games]
            for state, games in feature.games.items()
        }
        self.colours = colours_of(feature)

    @property
    def lacks_texts(self) -> bool:
        return any(not each.records for listed in self.answers.values() for each in listed)

    @cached_property
    def _key(self) -> dict[int, str]:
        """What each colour stands for. Grey is 0, and comes last."""
        named = {n: self.feature.says(state) for state, n in self.colours.items() if n}
        rest = [state for state, n in self.colours.items() if not n]
        return named | ({0: "Other answers"} if rest else {})

    @cached_property
    def _marked(self) -> list[Attestation]:
        """A game has one dot of each colour. A summary that its quotation contradicts has none."""
        found: dict[tuple[str, int], Attestation] = {}
        for each in (each for listed in self.answers.values() for each in listed):
            if each.state in each.cell.states:
                found.setdefault((each.page.game.id, self.colours[each.state]), each)
        return list(found.values())

    @cached_property
    def _spots(self) -> dict[Attestation, Spot]:
        spots = {a: next(filter(None, map(self._locate, a.records)), None) for a in self._marked}
        return {each: spot for each, spot in spots.items() if spot}

    @cached_property
    def frame(self) -> Frame | None:
        return Frame.around(list(self._spots.values())) if self._spots else None

    @property
    def dots(self) -> Markup:
        spots = self.frame.spread(list(self._spots.values())) if self.frame else ()
        placed = zip(self._spots, spots, strict=True)
        return Markup("".join(self._dot(each, x, f"{y}%") for each, (x, y) in placed))

    def _dot(self, each: Attestation, x: float, y: object) -> str:
        """The lists have the same links, so the keyboard passes over it."""
        return (
            f'<a href="../../{escape(each.address)}" tabindex="-1">'
            f'<circle class="c{self.colours[each.state]}" cx="{x}%" cy="{y}" r="4">'
            f"<title>{escape(each.page.game.name)}</title></circle></a>"
        )

    @cached_property
    def _years(self) -> dict[Attestation, float]:
        """The middle of the span of the earliest record."""
        found = {}
        for each in self._marked:
            spans = ([year for year in r.date.years if year is not None] for r in each.records)
            if middles := [sum(span) / len(span) for span in spans if span]:
                found[each] = min(middles)
        return found

    @cached_property
    def timeline(self) -> Timeline | None:
        return Timeline(list(self._years.values())) if self._years else None

    @property
    def rows(self) -> Iterator[tuple[str, int, Markup]]:
        """The timeline's, one for each colour: its answer, its height and its dots."""
        for colour, says in self._key.items():
            own = {a: year for a, year in self._years.items() if self.colours[a.state] == colour}
            if own and self.timeline:
                spots = list(self.timeline.stacked(list(own.values())))
                height = STEP * max(under for _, under in spots) + 14
                placed = zip(own, spots, strict=True)
                dots = (
                    self._dot(each, x, height - 7 - STEP * under) for each, (x, under) in placed
                )
                yield says, height, Markup("".join(dots))

    @property
    def unplaced(self) -> int:
        return self._games_missing_from(self._spots)

    @property
    def undated(self) -> int:
        return self._games_missing_from(self._years)

    def _games_missing_from(self, shown: Mapping[Attestation, object]) -> int:
        return len(self.feature.cells) - len({each.cell for each in shown})


def colours_of(feature: Feature) -> dict[str, int]:
    """The commonest standard answers have a colour each."""
    ranked = sorted(feature.games, key=lambda state: -len(feature.games[state]))
    coloured = [state for state in ranked if state != OTHER][:COLOURS]
    return {state: coloured.index(state) + 1 if state in coloured else 0 for state in feature.games}
