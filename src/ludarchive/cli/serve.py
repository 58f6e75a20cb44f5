from typing import Annotated

import typer

from ..games.library import open_library
from .options import ArchiveDir, Drafts


def command(
    port: Annotated[int, typer.Option(min=1, max=65535, help="The port on this computer.")] = 8000,
    open_browser: Annotated[
        bool, typer.Option("--open", help="Open the site in a browser.")
    ] = False,
    drafts: Drafts = False,
    archive: ArchiveDir = None,
) -> None:
    """Serve the site on this computer alone, and show each change to a file.

    Errors and warnings show in the browser, over the last good site.
    """
    from ..editing.preview import serve

    serve(open_library(archive), port, open_browser, drafts)
