from ..api import open_archive, write_schemas
from .options import ArchiveDir


def command(archive: ArchiveDir = None) -> None:
    """Write JSON Schemas into the archive, for an editor that completes and checks YAML."""
    opened = open_archive(archive)
    opened._require_writable()
    write_schemas(opened.path)
    print(f"Wrote the schemas to {opened.path / 'schemas'}")
