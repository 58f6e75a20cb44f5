"""The archive as JSON-LD: anchors as Web Annotations, and all else in schema.org's terms."""

from collections.abc import Iterator
from typing import Any

from ..archive.records import Record
from ..archive.sources import Source
from ..games.anchor import Anchor
from ..games.game import Game
from ..games.questions import Question
from ..games.witnesses import anchors_in
from ..reconcile.anchors import Texts
from .citing.items import DLP_NAME, dlp_address
from .exporting.excerpt import games_in, notes_on
from .figures import ShownFigure
from .holdings import Holdings

Node = dict[str, Any]
AROUND = 32  # characters of prefix and suffix

# Written out, with the terms of the W3C's own context, so that it can be read with no network.
CONTEXT = {
    "@vocab": "https://schema.org/",
    "oa": "http://www.w3.org/ns/oa#",
    "id": "@id",
    "type": "@type",
    **{
        name: f"oa:{name}"
        for name in (
            "Annotation",
            "SpecificResource",
            "TextQuoteSelector",
            "FragmentSelector",
            "TextualBody",
        )
    },
    **{name: f"oa:{name}" for name in ("exact", "prefix", "suffix", "describing", "tagging")},
    **{
        name: {"@id": f"oa:has{name.title()}", "@type": "@id"}
        for name in ("body", "target", "source", "selector")
    },
    "motivation": {"@id": "oa:motivatedBy", "@type": "@vocab"},
    "purpose": {"@id": "oa:hasPurpose", "@type": "@vocab"},
    "value": "http://www.w3.org/1999/02/22-rdf-syntax-ns#value",
    "citation": {"@type": "@id"},
    "sameAs": {"@type": "@id"},
    "isPartOf": {"@type": "@id"},
}


def linked_data(holdings: Holdings) -> Node:
    about = holdings.store.about
    base = about.address.rstrip("/") + "/" if about.address else "urn:ludarchive:"
    edition = {
        "id": f"{base}index.html",
        "type": "Dataset",
        "name": about.title,
        "editor": list(about.editors),
        "version": about.edition,
        "copyrightNotice": about.rights,
    }
    graph = [edition, *(_source(source, base) for source in holdings.sources.values())]
    graph += [_record(record, holdings, base) for record in holdings.records.values()]
    for record in holdings.records.values():
        graph += _notes(record, holdings, base)
    for game in games_in(holdings):
        graph += [*_annotations(game, holdings, base), *_remarks(game, base)]
    return {"@context": CONTEXT, "@graph": [{k: v for k, v in node.items() if v} for node in graph]}


def _source(source: Source, base: str) -> Node:
    return {
        "id": f"{base}sources/{source.id}.html",
        "type": "CreativeWork",
        "description": source.text,
        "name": source.title,
        "author": [str(name) for name in source.authors],
        "editor": [str(name) for name in source.editors],
        "translator": [str(name) for name in source.translators],
        "publisher": source.publisher,
        "datePublished": str(source.year or ""),
        "url": source.url,
    }


def _record(record: Record, holdings: Holdings, base: str) -> Node:
    page, shown = f"{base}records/{record.id}.html", holdings.shown(record)
    points = [
        {"type": "GeoCoordinates", "latitude": y, "longitude": x} for y, x in record.location.points
    ]
    return {
        "id": page,
        "type": "CreativeWork",
        "identifier": record.id,
        "sameAs": dlp_address(record),
        "isPartOf": f"{base}index.html",
        "creator": DLP_NAME if record.is_from_dlp else "",
        "genre": record.type,
        "about": record.game and {"type": "Game", "name": record.game},
        "temporalCoverage": record.date.edtf,
        "spatialCoverage": [
            *({"type": "Place", "name": name} for name in record.location.regions),
            *({"type": "Place", "geo": point} for point in points),
        ],
        "citation": [f"{base}sources/{source}.html" for source in record.sources],
        "image": [_figure(figure, base) for figure in holdings.figures_of(record.id)],
        "hasPart": [
            {"id": f"{page}#{part}", "type": "CreativeWork", "text": text}
            for part, text in (("content", shown.content), ("summary", shown.rules))
            if text
        ],
    }


def _figure(figure: ShownFigure, base: str) -> Node:
    return {
        "id": base + figure.address,
        "type": "ImageObject",
        "caption": figure.entry.caption,
        "description": figure.entry.alt,
        "creditText": figure.entry.credit,
        "copyrightNotice": figure.entry.rights,
        **({"contentUrl": base + figure.path} if figure.path else {}),
    }


def _notes(record: Record, holdings: Holdings, base: str) -> Iterator[Node]:
    for note in notes_on(record, holdings):
        yield {
            "type": "Comment",
            "genre": note.kind,
            "about": {"id": f"{base}records/{record.id}.html"},
            "author": note.by,
            "text": note.text,
        }


def _remarks(game: Game, base: str) -> Iterator[Node]:
    """The notes and conjectures that its file gives. The usual rulings are nobody's conjectures."""
    page, signed = f"{base}games/{game.id}.html", {"creditText": game.file.by}
    notes = {f"question-{name}": each.note for name, each in game.file.questions.items()}
    notes |= {f"claim-{name}": each.note for name, each in game.file.claims.items()}
    for part, text in notes.items():
        if text:
            about = {"id": f"{page}#{part}"}
            yield {"type": "Comment", "genre": "comment", "about": about, "text": text, **signed}
    for name, entry in game.file.questions.items():
        question = game.questions[name]
        for id, answer in entry.answers.items():
            if answer.conjectured:
                yield {
                    "type": "Claim",
                    "genre": "conjecture",
                    "about": {"id": f"{page}#question-{name}"},
                    "text": f"{question.entry.ask} {_says(question, id)}",
                    "description": answer.conjectured,
                    **signed,
                }


def _says(question: Question, answer: str) -> str:
    """A range stands for several answers, and goes by its name."""
    known = question.answers.get(answer)
    return question.entry.answers[answer].says or (known.says if known else answer)


def _annotations(game: Game, holdings: Holdings, base: str) -> Iterator[Node]:
    """Each is tagged with its kind of support, and describes its words by the answer or claim."""
    file, texts = game.file, Texts(game)
    for keys, anchor in anchors_in(file):
        if not (target := _target(anchor, texts, holdings, base)):
            continue
        bodies = [{"type": "TextualBody", "purpose": "tagging", "value": keys[-2]}]
        if keys[0] in ("questions", "claims"):
            name = str(keys[1])
            question = game.questions.get(name) if keys[0] == "questions" else None
            says = (
                f"{question.entry.ask} {_says(question, str(keys[3]))}"
                if question
                else file.claims[name].says
            )
            bodies.append({"type": "TextualBody", "purpose": "describing", "value": says})
        yield {
            "id": f"{base}games/{game.id}.html#anchor/{'/'.join(map(str, keys))}",
            "type": "Annotation",
            "motivation": "describing",
            "creditText": file.by,
            "body": bodies,
            "target": {"type": "SpecificResource", **target},
        }


def _target(anchor: Anchor, texts: Texts, holdings: Holdings, base: str) -> Node | None:
    if part := texts.part(anchor):
        edges = ",".join(f"{each:g}" for each in (part.left, part.top, part.width, part.height))
        return {
            "source": base + holdings.figure(part.record, part.name).address,
            "selector": {"type": "FragmentSelector", "value": f"xywh=percent:{edges}"},
        }
    spot = texts.spot(anchor)
    if not spot or anchor.catalogue or not holdings.may_show(texts.game.witnesses.of(anchor)):
        return None
    text, span = spot.text, spot.span
    return {
        "source": f"{base}records/{spot.record.id}.html#{'summary' if anchor.summary else 'content'}",
        "selector": {
            "type": "TextQuoteSelector",
            "exact": text[span.start : span.stop],
            "prefix": text[max(0, span.start - AROUND) : span.start],
            "suffix": text[span.stop : span.stop + AROUND],
        },
    }
