"""What is recognised in one record's summary, and the family of games that it tells of."""

from dataclasses import dataclass, field

from ..archive.records import Record
from .asking import Question
from .family import SOWS, family_named, family_of
from .interpretation import WORK_OUT, interpret
from .sentences import Sentence, sentences_of

PARTS = ("the board", "the start", "the moves", "the captures")
LONGEST_SUMMARY = 10_000  # characters; a longer one is only laid out


@dataclass(frozen=True)
class Summary:
    record: Record
    family: str = ""
    questions: dict[str, Question] = field(default_factory=dict)
    left_over: list[Sentence] | None = None  # None if it was not read at all
    parts: frozenset[str] = frozenset()

    @property
    def tells_of_play(self) -> bool:
        return not self.parts.isdisjoint(PARTS[2:])


def summary_of(record: Record, family: str | None = None) -> Summary:
    """With no family given, it has one only if its words are plain enough."""
    text = record.rules
    name = family_of(text).name if family is None else family
    sure = family is not None or bool(SOWS.search(text))
    unread = Summary(record, name if sure else "")
    if name not in WORK_OUT or len(text) > LONGEST_SUMMARY:
        return unread
    wording = family_named(name)
    if wording.shows("other-games", text):
        return unread
    sentences = sentences_of(text, wording)
    if not any(each.clauses for each in sentences):
        return unread
    read = interpret(sentences, wording)
    answered = (each for each in read.questions.values() if each.support)
    terms = {term for question in answered for term in question.plainest_rules}
    parts = frozenset(topic.part for topic in wording.topics if topic.term in terms) - {""}
    summary = Summary(record, name, read.questions, read.left_over, parts)
    return summary if sure or summary.tells_of_play or len(parts) > 1 else unread
