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
from ..publish.site import showing_messages
from ..wording import count
from .checking import Checker
from .live_site import LiveSite

BODY = re.compile(rb"<body\b[^>]*>")
PLAIN = "Content-Type", "text/plain; charset=utf-8"
log = logging.getLogger("mkdocs.plugins.ludarchive")
templates = Environment(loader=PackageLoader("ludarchive.publish.theme"), autoescape=True)
templates.filters["count"] = count


def serve(library: Library, port: int, open_browser: bool, drafts: bool = False) -> None:
    with tempfile.TemporaryDirectory() as folder, showing_messages(logging.INFO):
        site = LiveSite(library, Path(folder), drafts)
        templates.get_template("preview/unbuilt.html").stream().dump(str(site.out / "index.html"))
        server = LiveReloadServer(site.refresh, "127.0.0.1", port, str(site.out))
        log.info("Reading the archive.")
        Preview(server, library, site).rebuild()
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

    def __init__(
        self, server: LiveReloadServer, library: Library, site: LiveSite | None = None
    ) -> None:
        """With no `site`, MkDocs has built the whole of one, and does so at each change."""
        self.server, self.library, self.site, self.has_site = server, library, site, not site
        self.checker, self.panel, self._rebuilds = Checker(), b"", 0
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
        self._rebuilds += 1

    def report(self, failure: str = "") -> None:
        """A build stops at its first faulty file, so the problems come from a whole check."""
        problems: list[Problem] = []
        try:
            if not self.site:
                self.library.reopen()
            with self.site.lock if self.site else contextlib.nullcontext():
                problems = self.checker.check(self.site.library if self.site else self.library)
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
        if request["PATH_INFO"].startswith("/livereload/"):
            return self.server.serve_request(request, start)
        try:
            while True:  # the server holds a request during a rebuild, which outdates the file
                rebuilds = self._rebuilds
                status, headers, body = self._fetch(request)
                if rebuilds == self._rebuilds:
                    break
        except LudarchiveError as error:
            log.error("%s", error)
            status, headers, body = "500 Internal Server Error", [PLAIN], str(error).encode()
        if ("Content-Type", "text/html") in headers:
            body = BODY.sub(lambda tag: tag[0] + self.panel, body, count=1)
        start(status, [each for each in headers if each[0] != "Content-Length"])
        return [body]

    def _fetch(self, request: dict[str, Any]) -> tuple[str, list[tuple[str, str]], bytes]:
        path = request["PATH_INFO"] if self.has_site else "/"
        if self.site:
            address = path.encode("latin-1").decode(errors="ignore")[1:]
            self.site.write(address + "index.html" * path.endswith("/"))
        begun: list[Any] = []
        parts = self.server.serve_request(
            {**request, "PATH_INFO": path}, lambda *a: begun.extend(a)
        )
        body = b"".join(parts)
        getattr(parts, "close", lambda: None)()
        return begun[0], begun[1], body
