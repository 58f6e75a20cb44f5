from rich.text import Text

from ..games.library import open_library
from ..reconcile.reconciliation import Reconciliation, reconcile, standings
from ..reconcile.verdicts import SHARPNESS, Comparison, Testimony
from .claim_lines import print_claims
from .options import ArchiveDir, AsJson, GameName
from .output import coloured, print_json, print_table, warn


def command(game: GameName, as_json: AsJson = False, archive: ArchiveDir = None) -> None:
    """Compare a game's quotations with their summaries, and try its claims."""
    reconciliation = reconcile(open_library(archive).game(game))
    file = reconciliation.game.file
    if file.draft:
        warn(
            "This is an unreviewed draft. Until its quotation is anchored, every rule looks added."
        )
    if as_json:
        print_json(reconciliation.as_json())
        return
    if not file.records:
        print(f"{file.name} has no evidence attached, so there is nothing to reconcile.")
        return
    _print_verdicts(reconciliation)
    print_claims(reconciliation.claims)
    for sentence in reconciliation.unaccounted:
        print(f"Unaccounted for, in the {sentence.text} of {sentence.record}: “{sentence.words}”")
    for name in reconciliation.game.readings:
        counts = standings(reconciliation.game.reading(name))
        print(f"{name}: {', '.join(f'{number} {standing}' for standing, number in counts.items())}")


def _print_verdicts(reconciliation: Reconciliation) -> None:
    game = reconciliation.game
    pairs = [
        (finding.question, each)
        for finding in reconciliation.findings.values()
        for each in dict.fromkeys([*finding.within, *finding.disagreements])
    ]
    pairs.sort(key=lambda pair: SHARPNESS.index(pair[1].verdict))
    several = len(game.file.records) > 1
    rows = [
        (
            f"{question.entry.ask}\n({question.id})",
            _verdict(each),
            _said(each.one, several),
            _said(each.other, several),
        )
        for question, each in pairs
        if each.verdict != "silent"
    ]
    credit = f" (interpretation: {game.file.by})" if game.file.by else ""
    other = "Summary, or other quotation" if several else "Summary"
    print_table(("Question", "Verdict", "Quotation", other), rows, game.name + credit, lines=True)
    if silent := [name for name, verdict in reconciliation.verdicts.items() if verdict == "silent"]:
        print(f"silent: {', '.join(silent)}\n")


def _verdict(comparison: Comparison) -> Text:
    return Text.assemble(coloured(comparison.verdict), f"\n{comparison.basis}")


def _said(testimony: Testimony, name_record: bool) -> str:
    phrases = [f"“{phrase}”" for phrase in testimony.phrases]
    return (
        "\n".join([f"{testimony.record}, {testimony.text}:"] * name_record + phrases)
        if phrases
        else "–"
    )
