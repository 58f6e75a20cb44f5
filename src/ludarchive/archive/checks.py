"""What an editor would want to know about the records and sources of an archive."""

import difflib
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence

from ..errors import unknown
from . import documents
from .dates import Date
from .documents import Document, Key
from .figures import FigureShelf
from .places import Location
from .problems import FileError, Problem, Severity
from .quotations import locate
from .records import USUAL, Record, full_id
from .references import cites
from .slips import slips
from .sources import Source
from .store import ABOUT, Store
from .strays import stray_images, strays
from .text import collapse, fold

Finding = tuple[Severity, Sequence[Key], str, str]  # with its keys, code and message
READ_AFRESH = "To have it read afresh, import it again, or write the text alone, on one line."


def check_store(store: Store) -> Iterator[Problem]:
    try:
        _ = store.about
        yield from slips(documents.read(store.root / ABOUT))
    except FileError as error:
        yield from error.problems
    records, problems = store.records.survey()
    sources, source_problems = store.sources.survey()
    yield from (*problems, *source_problems, *store.notes.survey()[1])
    yield from (*store.catalogue.survey()[1], *store.places.survey()[1])
    yield from strays(store.root)
    for shelf in (store.records, store.sources, store.notes, store.catalogue, store.places):
        yield from shelf.slips()

    first_alike: dict[str, str] = {}
    for name, record in records.items():
        findings = [
            *_broken_links(record, store),
            *irregularities(record),
            *_doubts(record, sources),
        ]
        twin = first_alike.setdefault(record.model_copy(update={"id": ""}).digest, name)
        if twin != name:
            findings.append((
                "warning",
                ["id"],
                "identical",
                f"It is like {twin} in all but its id.",
            ))
        for severity, keys, code, message in findings:
            yield store.records.document(name).problem(keys, code, message, severity, name)
    for figures in store.figures.shelves.values():
        yield from _check_figures(figures, store)


def orphans(store: Store, awaited: Callable[[], Collection[str]]) -> Iterator[Problem]:
    """Notes and figures on records that are neither held nor `awaited`, which is slow to tell."""
    notes = store.notes.survey()[0]
    absent = {name for name in (*notes, *store.figures.shelves) if name not in store.records}
    absent.difference_update(awaited() if absent else ())
    for name in notes:
        if name in absent:
            message = unknown("record", name, store.records)
            yield store.notes.document(name).problem(["record"], "unknown-record", message)
    for name, figures in store.figures.shelves.items():
        if name in absent:
            meant = store.records.find(full_id(name))
            message = (
                f"Call this folder {meant}." if meant else unknown("record", name, store.records)
            )
            yield Problem("error", "unknown-record", None, str(figures.folder), None, message)


def _check_figures(figures: FigureShelf, store: Store) -> Iterator[Problem]:
    yield from figures.problems()
    yield from stray_images(figures)
    for name, figure in figures.survey()[0].items():
        if figure.source and figure.source not in store.sources:
            message = unknown("source", figure.source, store.sources)
            yield figures.document(name).problem(["source"], "unknown-source", message)


def irregularities(record: Record) -> Iterator[Finding]:
    """Values that were kept as text because they could not be wholly read, or that seem misspelt."""
    for flaw in record.date.flaws():
        yield "warning", ["date"], "irregular-date", flaw
    if record.date.is_reversed:
        message = f"The date starts after it ends: {record.date.start} to {record.date.end}."
        yield "warning", ["date"], "reversed-date", message
    for flaw in record.location.flaws():
        yield "warning", ["location"], "irregular-location", flaw
    for key, text in record.irregular.items():
        message = f"The {key} was given as “{text}”, which is no regular value."
        yield "warning", ["irregular", key], "irregular-value", message
    for key in ("rules", "content"):
        if "\x1b" in getattr(record, key):
            message = f"“{key}” holds a terminal's escape code, which is no part of any text."
            yield "warning", [key], "escape-code", message
    for key, words in (("type", [record.type]), ("ages", record.ages), ("genders", record.genders)):
        for word in (each for each in words if each.lower() not in USUAL):
            for meant in difflib.get_close_matches(fold(word), USUAL, 1, 0.8):
                message = f"“{word}” is none of the usual words. Did you mean “{USUAL[meant]}”?"
                yield "warning", [key], "misspelt", message


def check_links(record: Record, document: Document, store: Store) -> Iterator[Problem]:
    """For a record that is not yet in the archive."""
    for severity, keys, code, message in _broken_links(record, store):
        yield document.problem(keys, code, message, severity, record.id)


def _broken_links(record: Record, store: Store) -> Iterator[Finding]:
    named: list[tuple[list[Key], str]] = [(["sources", n], s) for n, s in enumerate(record.sources)]
    named += [(["references", n], r.source) for n, r in enumerate(record.references) if r.source]
    for keys, source in named:
        if source not in store.sources:
            yield "error", keys, "unknown-source", unknown("source", source, store.sources)
    for index, span in enumerate(locate(record.quotations, record.content)):
        if span is None:
            quotation = record.quotations[index]
            message = (
                f"The content has no quotation from “{quotation.begins}” to “{quotation.ends}”."
            )
            yield "error", ["quotations", index], "quotation-not-found", message


def _out_of_step(record: Record) -> Iterator[Finding]:
    """An editor may change a text and forget what was parsed from it, which is what counts."""
    date, written = record.date, Date.read(record.date.text)
    if any(written.years) and written.years != date.years:
        used = f"say {date}, and they are used" if any(date.years) else "are missing"
        message = f"The text says {written}, but “start” and “end” {used}. {READ_AFRESH}"
        yield "warning", ["date"], "out-of-step", message
    if not set(Location.read(record.location.text).points) <= set(record.location.points):
        message = f"The text gives a point that “points” lacks, and “points” is used. {READ_AFRESH}"
        yield "warning", ["location"], "out-of-step", message


def _doubts(record: Record, known: Mapping[str, Source]) -> Iterator[Finding]:
    sources = [known[name] for name in record.sources if name in known]
    if not record.sources:
        yield "warning", ["id"], "no-source", "The record has no source."
    yield from _out_of_step(record)
    start, years = record.date.years[0], [source.year or 0 for source in sources]
    if record.type == "Ethnography" and start and years and all(years) and start > max(years):
        message = (
            f"The ethnography is dated {start}, after its source was published in {max(years)}."
        )
        yield "warning", ["date"], "dated-after-source", message
    for index, reference in enumerate(record.references):
        if not reference.source and not any(cites(reference.text, each) for each in sources):
            message = f"“{collapse(reference.text)}” matches none of the record's sources."
            yield "warning", ["references", index], "unmatched-citation", message
