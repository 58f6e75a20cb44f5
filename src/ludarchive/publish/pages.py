"""The generated files of the site, each by its address."""

import json
import re
from collections.abc import Callable, Iterator
from functools import cache, partial
from html import escape
from typing import Any

from jinja2 import Environment
from jinja2.ext import Extension
from markupsafe import Markup

from ..archive.checks import irregularities
from ..archive.languages import language_name
from ..archive.records import DLP
from ..archive.text import collapse
from ..audit import KINDS
from ..play.agents import DEFAULT_BUDGET
from ..reconcile.verdicts import MEANINGS
from ..study.oddities import TITLES
from ..study.results import CAVEAT, RANDOM_CAVEAT
from ..vocabulary.ruleset import VOCABULARIES
from ..wording import count, series
from . import marking
from .atlas.world import land_svg
from .citing.formats import FORMATS
from .citing.styled import STYLES, styled_html
from .corrigenda import in_record_order
from .edition import Edition
from .entries import caption
from .exports import EXPORTS, corrigenda_csv
from .finding import excerpt
from .game_page import GamePage, all_listings, diagram
from .kernel_script import kernel_script
from .outline_drawing import outline_svg
from .schemas import MODELS, schema_files
from .search_script import search_script
from .study_plots import plots

File = tuple[str, Callable[[], str]]  # its address, and what writes it
INDEXES = "games records sources places leads corrigenda find downloads code".split()
FILE_NAMES = {"witnesses": "witnesses.csv"}
_schema_files = cache(schema_files)


class Unindented(Extension):
    """A template's own indentation would add megabytes to a large site."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        return re.sub(r"\n +", "\n", source)


def prepare_templates(env: Environment, edition: Edition) -> Environment:
    """Whatever a template prints is escaped, so that evidence is never read as markup."""
    env.autoescape = env.trim_blocks = env.lstrip_blocks = True
    env.add_extension(Unindented)
    env.policies["json.dumps_kwargs"] = {"sort_keys": True, "separators": (",", ":")}
    env.globals.update(
        edition=edition,
        families=VOCABULARIES,
        meanings=MEANINGS,
        oddities=TITLES,
        lead_kinds=KINDS,
        caveat=CAVEAT,
        random_caveat=RANDOM_CAVEAT,
        default_budget=DEFAULT_BUDGET,
        styles=STYLES,
        formats=FORMATS,
        schemas=MODELS,
        all_listings=all_listings,
    )
    env.filters.update(
        count=count,
        series=series,
        language=language_name,
        caption=caption,
        irregularities=lambda record: [message for *_, message in irregularities(record)],
        opening=lambda text: excerpt(collapse(text), 0, 180),
        content_parts=marking.content_parts,
        stretches=marking.stretches,
        trimmed=marking.trimmed,
        parts_marked=marking.parts_marked,
        diagram=diagram,
        outline=lambda outline: Markup(outline_svg(outline)),
        plots=plots,
        in_record_order=in_record_order,
        styled=lambda citable, style: Markup(styled_html(citable, style)),
        scrollable=_scrollable,
        between_tags=_between_tags,
    )
    env.tests["from_dlp"] = lambda id: id.startswith(DLP)
    env.tests["web_address"] = lambda url: url.lower().startswith(("http://", "https://"))
    return env


def generated_files(edition: Edition, env: Environment) -> Iterator[File]:
    def page(path: str, template: str, **given: Any) -> File:
        root = "../" * path.count("/")
        name = f"templates/{template}.html"
        return path, lambda: env.get_template(name).render(root=root, **given)

    for name in INDEXES:
        yield page(f"{name}.html", f"indexes/{name}")
    for record in edition.records.values():
        yield page(f"records/{record.id}.html", "record", record=record)
    for source in edition.sources.values():
        yield page(f"sources/{source.id}.html", "source", source=source)
    for place in edition.places.values():
        yield page(f"places/{place.id}.html", "place", place=place)
    named = edition.former_evidence | edition.evidence
    for name, evidence in named.items():
        if name not in edition.games:
            yield page(f"games/{name}.html", "uninterpreted", evidence=evidence)
    for name, game in edition.games.items():
        yield page(game.path, "game", page=game, evidence=named.get(name))
        yield from _picture_of(game)
        yield page(f"boards/{name}.html", "printable", page=game)
        if game.study:
            yield f"studies/{name}.csv", game.study.as_csv
            yield f"studies/{name}.json", partial(json.dumps, game.study.as_json(), indent=1)
    for game in edition.drafts.values():
        yield page(game.path, "game", page=game)
        yield from _picture_of(game)
    for path, template, given in edition.atlas.pages():
        yield page(path, template, **given)
    if edition.places:
        yield "atlas/land.svg", land_svg
    for format, export in EXPORTS.items():
        yield f"downloads/{FILE_NAMES.get(format, f'archive.{format}')}", partial(export, edition)
    yield "downloads/corrigenda.csv", lambda: corrigenda_csv(edition.corrigenda)
    for path, text in _schema_files().items():
        yield path, partial(str, text)
    yield "js/kernel.js", kernel_script
    yield "js/holdings.js", partial(search_script, edition)


def _picture_of(page: GamePage) -> list[File]:
    return [(page.picture_path, page.picture)] if page.game.playable else []


def images(edition: Edition) -> Iterator[tuple[str, bytes]]:
    for record in edition.store.figures.shelves:
        for figure in edition.figures_of(record):
            if picture := figure.picture:
                yield figure.path, picture.data


def _between_tags(text: str) -> Markup:
    """Quotation marks need no escape there, and those of citations in JSON would add a megabyte."""
    return Markup(escape(text, quote=False))


def _scrollable(html: str) -> Markup:
    """A page of the manual, in which the keyboard can reach whatever may scroll sideways."""
    return Markup(
        html.replace("<pre>", '<pre tabindex="0">').replace("<table>", '<table tabindex="0">')
    )
