"""Serving the site while the archive is edited: its problems show over the last good build."""

import contextlib
import errno
import logging
import re
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from jinja2 import Environment, PackageLoader
from mkdocs.exceptions import MkDocsException
from mkdocs.livereload import LiveReloadServer

from .. import bundled
from ..archive.problems import FileError, Problem
from ..errors import LudarchiveError
from ..games.library import Library
from ..publish.out_folder import mark_as_ours
from ..publish.site import build, showing_messages
from ..wording import count
from .checking import check

BODY = re.compile(rb"<body\b[^>]*>")
log = logging.getLogger("mkdocs.plugins.ludarchive")
templates = Environment(loader=PackageLoader("ludarchive.publish.theme"), autoescape=True)
templates.filters["count"] = count


def serve(library: Library, port: int, open_browser: bool, drafts: bool = False) -> None:
    with tempfile.TemporaryDirectory() as folder, showing_messages(logging.INFO):
        out = Path(folder)
        mark_as_ours(out)
        templates.get_template("preview/unbuilt.html").stream().dump(str(out / "index.html"))
        server = LiveReloadServer(lambda: build(library, out, drafts), "127.0.0.1", port, folder)
        log.info("Building the site.")
        Preview(server, library, has_site=False).rebuild()
        for watched in (library.path, bundled.MANUAL):
            server.watch(str(watched))
        try:
            with contextlib.suppress(KeyboardInterrupt):
                server.serve(open_in_browser=open_browser)  # type: ignore[no-untyped-call]
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise
            raise LudarchiveError(f"Port {port} is in use. Choose another with --port.") from None
        finally:
            server.shutdown()


class Preview:
    """Takes over a server's builds and replies, since MkDocs answers nothing once a build fails."""

    def __init__(self, server: LiveReloadServer, library: Library, has_site: bool) -> None:
        self.server, self.library, self.has_site = server, library, has_site
        self.panel = b""
        self._build, server.builder = server.builder, self.rebuild
        server.set_app(self._reply)

    def rebuild(self) -> None:
        try:
            self._build()
        except Exception as error:
            cause = error.__context__ if isinstance(error, MkDocsException) else error
            if not isinstance(error, LudarchiveError | MkDocsException | OSError):
                log.exception("The build failed.")
            self.report(str(cause or error) or repr(error))
        else:
            self.has_site = True
            self.report()

    def report(self, failure: str = "") -> None:
        """A build stops at its first faulty file, so the problems come from a whole check."""
        problems: list[Problem] = []
        try:
            self.library.reopen()
            problems = check(self.library)
        except FileError as error:
            problems = error.problems
        except (LudarchiveError, OSError) as error:
            failure = str(error)
        errors = [each for each in problems if each.severity == "error"]
        warnings = [each for each in problems if each.severity == "warning"]
        if told := "\n".join(map(str, errors)) or failure:
            log.error("%s", told)
        panel = templates.get_template("preview/problems.html")
        self.panel = panel.render(
            errors=errors, warnings=warnings, failure=failure, has_site=self.has_site
        ).encode()

    def _reply(self, request: dict[str, Any], start: Callable[..., Any]) -> Iterable[bytes]:
        if not self.has_site and not request["PATH_INFO"].startswith("/livereload/"):
            request = {**request, "PATH_INFO": "/"}
        if not request["PATH_INFO"].endswith(("/", ".html")):
            return self.server.serve_request(request, start)

        def start_without_length(status: str, headers: list[tuple[str, str]]) -> None:
            start(status, [each for each in headers if each[0] != "Content-Length"])

        page = b"".join(self.server.serve_request(request, start_without_length))
        return [BODY.sub(lambda tag: tag[0] + self.panel, page, count=1)]
