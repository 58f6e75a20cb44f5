"""A lead: two phrases that seem to differ. Whether they do is for an editor to say."""

import hashlib
import re
from dataclasses import asdict, dataclass
from typing import Any, Literal

from ..games.anchor import Text
from .decisions import Decision

Kind = Literal["conflict", "added", "omitted", "variant"]
KINDS: dict[Kind, str] = {
    "conflict": "The summary seems to go against the quotation.",
    "added": "The summary states it, and the quotation seems not to.",
    "omitted": "The quotation states it, and the summary seems not to.",
    "variant": "Another record of the game seems to say otherwise. Both may be right.",
}
ID_LENGTH = 8
BOUND = re.compile(
    "^at (least|most) "
)  # no part of an id, so that stored decisions keep their leads


@dataclass(frozen=True)
class Phrase:
    """Exact words: `record.rules[start:end]` for a summary, `record.content[start:end]` otherwise."""

    record: str
    field: Text
    start: int
    end: int
    text: str
    meaning: str  # what the audit took them to say


@dataclass(frozen=True)
class Lead:
    record: str
    game: str
    kind: Kind
    aspect: str
    # Two, the summary's or this record's first; one if a text is silent.
    phrases: tuple[Phrase, ...]
    decision: Decision | None = None
    note: str = ""  # for a variant, how many records say what

    @property
    def id(self) -> str:
        """Changes only when the record itself comes to mean something else."""
        own = (phrase.meaning for phrase in self.phrases if phrase.record == self.record)
        meanings = [BOUND.sub("", meaning) for meaning in own]
        whole = "\n".join([self.record, self.kind, self.aspect, *meanings])
        return hashlib.sha256(whole.encode()).hexdigest()[:ID_LENGTH]

    @property
    def status(self) -> Literal["open", "confirmed", "dismissed"]:
        return self.decision.status if self.decision else "open"

    def as_json(self) -> dict[str, Any]:
        signed = self.decision and self.decision.model_dump(include={"by", "why", "date"})
        return {"id": self.id, **asdict(self), "status": self.status, "decision": signed}
