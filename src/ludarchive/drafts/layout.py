"""Every sentence of a record, ready to be made an anchor."""

from collections.abc import Iterator
from dataclasses import dataclass

from ..archive.records import DLP, Record
from ..archive.text import collapse
from ..reconcile.anchors import Texts, passages
from ..reconcile.coverage import sentences


@dataclass(frozen=True)
class Line:
    record: Record
    field: str  # `quotation`, `description` or `summary`
    words: str
    is_used: bool  # whether an anchor of the draft touches it
    is_unique: bool  # as an anchor must be


def key_for(field: str, record: Record, several: bool) -> str:
    return f"{field} {record.id.removeprefix(DLP)}" if several else field


def lines_of(record: Record, texts: Texts) -> Iterator[Line]:
    for field in ("quotation", "description", "summary"):
        text, stretches = passages(record, field)
        used = [s.span for a, s in texts.spots if s.record.id == record.id and a.field == field]
        whole = "\n".join(collapse(text[each.start : each.stop]) for each in stretches)
        for span in (each for stretch in stretches for each in sentences(text, stretch)):
            words = collapse(text[span.start : span.stop])
            touched = any(each.start < span.stop and span.start < each.stop for each in used)
            yield Line(record, field, words, touched, whole.find(words) == whole.rfind(words))
