"""Which witness each reading follows, and the answers that it therefore takes."""

from collections.abc import Iterable, Mapping

from ..archive.text import slug
from .gamefile import GameFile, ReadingEntry
from .questions import Question
from .witnesses import Witness, Witnesses

OWN_TEXT = {"source": "quotation", "summary": "summary"}  # what readings of these names follow


def has_defaults(file: GameFile, entry: ReadingEntry | None = None) -> bool:
    """Whether a reading's witness chooses its answers. Otherwise its entry must give them."""
    return bool(file.questionnaire or not file.family or (entry and entry.follows))


def entries_of(questions: Mapping[str, Question], witnesses: Witnesses) -> dict[str, ReadingEntry]:
    """The file's readings or, if it names none, one for each witness that speaks."""
    file = witnesses.file
    if "follows" in questions:  # the first release allowed a question of this name
        return {name: _answering_follows(entry) for name, entry in file.readings.items()} or {
            "standard": ReadingEntry()
        }
    entries = dict(file.readings)
    for witness in witnesses if has_defaults(file) and not entries else ():
        if any(witnesses.testimony(each, witness).anchors for each in questions.values()):
            name = "source" if witness.text == "quotation" else "summary"
            if len(file.records) > 1:
                name += "-" + slug(str(witness).split()[1])
            entries[name] = ReadingEntry(follows=str(witness))
    return entries or {"standard": ReadingEntry()}


def _answering_follows(entry: ReadingEntry) -> ReadingEntry:
    answers = {"follows": entry.follows.strip().lower()} if entry.follows else {}
    return entry.model_copy(update={"follows": "", "answers": entry.answers | answers})


def lineage(reading: str, entries: Mapping[str, ReadingEntry]) -> list[str]:
    """A reading, the one that it is like, and so on."""
    names = [reading]
    while (like := entries[names[-1]].like) in entries and like not in names:
        names.append(str(like))
    return names


def followed_by(name: str, entry: ReadingEntry, witnesses: Witnesses) -> tuple[Witness, ...]:
    """One or none, but `source` and `summary` follow their text in every record unless told."""
    if entry.follows:
        return () if entry.follows.strip().lower() == "none" else (witnesses.own(entry.follows),)
    return tuple(Witness(id, OWN_TEXT[name]) for id in witnesses.file.records if name in OWN_TEXT)


def default_answer(
    question: Question,
    questions: Iterable[Question],
    followed: tuple[Witness, ...],
    inherited: str | None,
    witnesses: Witnesses,
) -> str | None:
    """What its witness supports; or else what the reading that it is like takes; or else the first.

    A rule that is optional is not borrowed from another witness, nor is a second way of capturing.
    """
    said = [witnesses.testimony(question, each) for each in followed]
    supported = [a for a in question.possible if any(a in each.supports for each in said)]
    allowed = [a for a in question.possible if not any(a in each.excludes for each in said)]
    if inherited in (supported or allowed):
        return inherited
    anchored = any(
        witnesses.testimony(question, each).supports
        for each in witnesses.anchored
        if each.record in witnesses.file.records
    )
    extra = question.entry.optional or (
        question.captures and any(_captures_by(each, followed, witnesses) for each in questions)
    )
    silent = followed and anchored and extra and question.usual in allowed
    return next(
        iter(supported or [question.usual] * bool(silent) or allowed or question.possible), None
    )


def _captures_by(question: Question, followed: tuple[Witness, ...], witnesses: Witnesses) -> bool:
    return question.captures and any(
        answer != question.usual
        for each in followed
        for answer in witnesses.testimony(question, each).supports
    )
