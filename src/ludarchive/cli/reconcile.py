from ..games.library import open_library
from ..publish.citing.speakers import Speakers
from ..reconcile.reconciliation import reconcile, standings
from ..reconcile.table import table_of
from .claim_lines import print_claims
from .options import ArchiveDir, AsJson, GameName
from .output import print_json, warn
from .witness_lines import print_verdicts, print_witnesses


def command(game: GameName, as_json: AsJson = False, archive: ArchiveDir = None) -> None:
    """Compare a game's quotations with their summaries, and try its claims."""
    opened = open_library(archive).game(game)
    reconciliation, file = reconcile(opened), opened.file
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
    speakers = Speakers(opened)
    print_verdicts(reconciliation, speakers)
    if len(file.records) > 1:
        print_witnesses(table_of(opened), speakers)
    print_claims(reconciliation.claims)
    for sentence in reconciliation.unaccounted:
        print(f"Unaccounted for, in the {sentence.text} of {sentence.record}: “{sentence.words}”")
    for reading in map(opened.reading, opened.readings):
        counts = (f"{number} {standing}" for standing, number in standings(reading).items())
        followed = speakers.in_sentence(reading.follows)
        print(f"{reading.name}: {', '.join(counts)}{followed and f'; it follows {followed}'}")
        for remark in filter(None, (reading.omissions, reading.obstacle)):
            print(f"    {'It cannot be played. ' * (remark == reading.obstacle)}{remark}")
