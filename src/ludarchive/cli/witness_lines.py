"""A game's verdicts, and its table of witnesses, in the terminal."""

from rich.text import Text

from ..games.witnesses import Testimony
from ..publish.citing.speakers import Speakers
from ..reconcile.anchors import Texts
from ..reconcile.reconciliation import Reconciliation
from ..reconcile.table import Table
from ..reconcile.verdicts import SHARPNESS
from .output import coloured, print_table

AT_ONCE = 4  # witnesses, so that a table fits 80 columns


def print_verdicts(reconciliation: Reconciliation, speakers: Speakers) -> None:
    game, texts = reconciliation.game, reconciliation.texts
    pairs = [
        (finding.question, each)
        for finding in reconciliation.findings.values()
        for each in dict.fromkeys([*finding.within, *finding.disagreements])
        if each in finding.disagreements or len(game.file.records) == 1
    ]
    pairs.sort(key=lambda pair: SHARPNESS.index(pair[1].verdict))
    rows: dict[bool, list[tuple[str, Text, str, str]]] = {False: [], True: []}
    for question, each in (pair for pair in pairs if pair[1].verdict != "silent"):
        described = each.other.text == "catalogue"
        rows[described].append((
            f"{question.entry.ask}\n({question.id})",
            Text.assemble(coloured(each.verdict), f"\n{each.basis}"),
            _said(each.one, texts, speakers, described),
            _said(each.other, texts, speakers, described),
        ))
    credit = f" (interpretation: {game.file.by})" if game.file.by else ""
    sides = ("One witness", "Another") if game.file.records[1:] else ("Quotation", "Summary")
    print_table(("Question", "Verdict", *sides), rows[False], game.name + credit, lines=True)
    if rows[True]:
        heads = "Question", "Verdict", "Record", "Catalogue"
        print_table(heads, rows[True], "Against the catalogue", lines=True)
    if silent := [name for name, verdict in reconciliation.verdicts.items() if verdict == "silent"]:
        print(f"silent: {', '.join(silent)}\n")


def _said(testimony: Testimony, texts: Texts, speakers: Speakers, named: bool) -> str:
    """Whose words they are is said wherever the column does not say it."""
    game, lines = texts.game, []
    for anchor in testimony.anchors:
        witness, words = game.witnesses.of(anchor), texts.words(anchor)
        if (witness.record,) != game.file.records or named:
            lines.append(f"{speakers.name(witness)}:")
        lines.append(f"“{words}”" if words else "(a figure)" if anchor.figure else "(sealed)")
    silent = f"{speakers.name(testimony.witness)}:\n" * (len(game.file.records) > 1) + "–"
    return "\n".join(dict.fromkeys(lines)) or silent


def print_witnesses(table: Table, speakers: Speakers) -> None:
    for start in range(0, len(table.witnesses), AT_ONCE):
        shown = slice(start, start + AT_ONCE)
        rows = [
            (
                row.question.entry.ask,
                *((row.said(c) or "–") + " *" * c.inferred for c in row.cells[shown]),
            )
            for row in table.rows
            if any(cell.anchors for cell in row.cells[shown])
        ]
        heads = ("Question", *map(speakers.name, table.witnesses[shown]))
        print_table(heads, rows, "The witnesses (* inferred)", lines=True)
    for witness, (earlier, reason) in table.game.witnesses.repeats.items():
        print(f"{speakers.name(witness)} repeats {speakers.name(earlier)}. {reason}\n")
