"""What an editor says about an answer or a text, in the same words for every format."""

import re
from collections.abc import Iterator

from ...archive.records import Record
from ...games.anchor import Anchor
from ...games.game import Game
from ...games.questions import Answer
from ...reconcile.anchors import Texts
from ...wording import sentence
from ..holdings import Holdings, places_in

WITHHELD = "Left out, since it is not for redistribution."
ABSENT = "The archive does not hold this record, so its words cannot be given."
DRAFT = "Drafted by a program, and not yet reviewed."
NOT_IN_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def for_xml(text: str) -> str:
    """Of the same length, so that a phrase keeps its place."""
    return NOT_IN_XML.sub(lambda match: " " if match[0].isspace() else "\ufffd", text)


def grounds(answer: Answer) -> list[tuple[str, str]]:
    """Whatever bears on an answer besides its anchors, each with its kind."""

    def found() -> Iterator[tuple[str, str]]:
        for entry in answer.entries:
            yield "inference", entry.reason
            yield "silence" if answer.from_silence else "conjecture", entry.conjectured
            for each in entry.parallel:
                named = f"{each.game} ({each.record})" if each.game else each.record
                yield "parallel", f"{named}. {each.reason}".strip()
            yield from (("implemented", each) for each in entry.implemented)
        yield "not-modelled", answer.not_modelled
        yield "impossible", answer.unplayable

    return [(kind, text) for kind, text in dict.fromkeys(found()) if text]


def words_of(anchor: Anchor, texts: Texts, holdings: Holdings) -> str:
    """Empty for a figure, and for a phrase that is sealed or withheld."""
    return texts.words(anchor) if holdings.may_show(texts.game.witnesses.of(anchor)) else ""


def particulars(record: Record) -> str:
    places = "; ".join(each.name for each in places_in(record)) or record.location.text
    said = (record.type, str(record.date), places)
    return " ".join(sentence(each) for each in said if each)


def transcription(record: Record, holdings: Holdings) -> str:
    """Nobody should take a transcription for the book."""
    collated = any(each.kind == "collation" for each in holdings.store.notes_on(record))
    if collated or not record.quoted:
        return ""
    return f"As transcribed{' by the Digital Ludeme Project' * record.is_from_dlp}."


def credit(game: Game) -> str:
    by = sentence(f"Interpretation: {game.file.by}") if game.file.by else ""
    return f"{by} {DRAFT * game.file.draft}".strip()
