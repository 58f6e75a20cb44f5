"""Joining a colleague's notes on a record to one's own."""

from collections.abc import Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher

from ..archive.notes import Note
from ..archive.text import collapse
from ..importers.differences import word_differences
from ..importers.ledger import Digests, digest_of

ALIKE = 0.6  # the share of words that a revised note has in common with the old one


@dataclass
class Joined:
    notes: tuple[Note, ...]
    lines: list[str]  # how they differ
    kept: bool  # whether one of theirs gave way to an edited one


def joined(mine: Sequence[Note], theirs: Sequence[Note], imported: Digests, force: bool) -> Joined:
    """A new note is added. A revised one takes the old one's place only if that was `imported`."""
    notes, kept = list(mine), False
    lines: list[str] = []
    sent = set(map(_digest, theirs))
    for note in theirs:
        if _digest(note) in map(_digest, notes):
            continue
        label = f"{note.kind} by {note.by}"
        old = next((n for n in notes if _digest(n) not in sent and _revises(note, n)), None)
        if old is None:
            notes.append(note)
            lines += word_differences(label, [], note.text.split())
        else:
            lines += word_differences(label, old.text.split(), note.text.split())
            if not (force or _digest(old) in imported):
                kept = True
                continue
            notes[notes.index(old)] = note
            imported.pop(_digest(old), None)
        imported[_digest(note)] = note.kind
    return Joined(tuple(notes), lines, kept)


def _digest(note: Note) -> str:
    return digest_of([note.kind, note.by, collapse(note.text)])


def _revises(new: Note, old: Note) -> bool:
    if (new.kind, new.by) != (old.kind, old.by):
        return False
    return SequenceMatcher(None, old.text.split()[:2000], new.text.split()[:2000]).ratio() >= ALIKE
