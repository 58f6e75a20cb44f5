"""The MkDocs plugin that adds an archive's pages to the hand-written ones."""

import logging
import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from jinja2 import Environment
from mkdocs.config import Config, config_options
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin
from mkdocs.structure.files import File, Files

from .cli.reference import commands_markdown
from .cores import on_two_cores
from .editing.checking import errors_in_games
from .editing.preview import Preview
from .errors import LudarchiveError
from .games.library import Library
from .publish.edition import Edition
from .publish.out_folder import mark_as_ours, require_ours
from .publish.pages import generated_files, images, prepare_templates
from .publish.standard_questions import standard_questions_markdown
from .vocabulary.reference import reference_markdown

WRITTEN_FROM_THE_CODE = {
    "<!-- commands -->": commands_markdown,
    "<!-- standard questions -->": standard_questions_markdown,
    "<!-- vocabulary -->": reference_markdown,
}
LINK_FROM_THE_MANUAL = re.compile(
    r"\[(?P<text>[^]]+)\]\(\.\./(?P<page>[^)#]+\.html)#?(?P<part>[^)]*)\)"
)
log = logging.getLogger("mkdocs.plugins.ludarchive")


class Options(Config):  # type: ignore[no-untyped-call]
    archive = config_options.Type(str, default="evidence")
    read_only = config_options.Type(bool, default=False)
    drafts = config_options.Type(bool, default=False)


class EditionPlugin(BasePlugin[Options]):  # type: ignore[no-untyped-call]
    # Our own commands hand it a library; or an edition, if only the hand-written pages are wanted.
    given: Library | Edition | None = None

    def on_config(self, config: MkDocsConfig) -> None:
        self.root = Path(config.config_file_path).parent / self.config.archive

    def on_pre_build(self, *, config: MkDocsConfig) -> None:
        """Make every page before MkDocs empties the folder, so that a fault spoils no earlier site."""
        out = Path(config.site_dir)
        try:
            require_ours(out, self.root)
            given = self.given or Library(self.root, self.config.read_only)
            self.edition = (
                Edition(given, self.config.drafts) if isinstance(given, Library) else given
            )
            templates = prepare_templates(config.theme.get_env(), self.edition)
            self.writers = dict(generated_files(self.edition, templates))
            self.files: dict[str, bytes] = {}
            if isinstance(given, Library):
                written = on_two_cores([partial(_encoded, each) for each in self.writers.values()])
                self.files = dict(zip(self.writers, written, strict=True))
                self.files |= images(self.edition)
        except LudarchiveError as error:
            raise PluginError(str(error)) from None
        if not self.given:  # our own commands give their own notice
            for problem in errors_in_games(self.edition.library):
                log.warning("%s", problem)
        mark_as_ours(out)

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        for path, content in self.files.items():
            files.append(File.generated(config, path, content=content))
        return files

    def on_page_markdown(self, markdown: str, /, **_: Any) -> str:
        for marker, write in WRITTEN_FROM_THE_CODE.items():
            if marker in markdown:
                markdown = markdown.replace(marker, write())
        return LINK_FROM_THE_MANUAL.sub(self._if_present, markdown)

    def _if_present(self, link: re.Match[str]) -> str:
        """The manual speaks of the founding games, which another archive may not hold."""
        page, part = link["page"], link["part"]
        if page in self.writers and part:
            if page not in self.files:
                self.files[page] = self.writers[page]().encode()
            return link[0] if f'id="{part}"'.encode() in self.files[page] else link["text"]
        return link[0] if page in self.writers else link["text"]

    def on_env(self, env: Environment, /, **_: Any) -> Environment:
        return prepare_templates(env, self.edition)

    def on_serve(self, server: LiveReloadServer, /, **_: Any) -> LiveReloadServer:
        server.watch(str(self.root))
        Preview(server, Library(self.root, self.config.read_only)).report()
        return server


def _encoded(write: Callable[[], str]) -> bytes:
    return write().encode()
