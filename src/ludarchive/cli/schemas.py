from ..editing.starting import write_schemas
from ..games.library import open_library
from .options import ArchiveDir


def command(archive: ArchiveDir = None) -> None:
    """Write JSON Schemas into the archive, for an editor that completes and checks YAML."""
    opened = open_library(archive)
    opened.require_writable()
    write_schemas(opened.path)
    print(f"Wrote the schemas to {opened.path / 'schemas'}")
