"""The loader for all YAML, and the package's own data files."""

from pathlib import Path
from typing import Any

import yaml

Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def packaged(path: Path) -> Any:
    """One of our own files. A user's goes through `archive.documents`, which locates its errors."""
    return yaml.load(path.read_text(encoding="utf-8"), Loader)
