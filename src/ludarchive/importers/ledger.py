"""`imported.json`: a digest of each field as it was last imported.

A field that no longer matches its digest has been edited by hand, and no import overwrites it.
"""

import hashlib
import json
from pathlib import Path

from ..archive.decoding import decode
from ..archive.model import FORMAT
from ..archive.problems import fault
from ..archive.records import id_order
from ..archive.text import collapse, read_bytes

FILE = "imported.json"
Digests = dict[str, str]  # by field


def digest_of(value: object) -> str:
    """The same however a text's lines are broken."""
    plain = collapse(value) if isinstance(value, str) else value
    return hashlib.sha256(json.dumps(plain, sort_keys=True).encode()).hexdigest()[:8]


def read_ledger(root: Path, planned: str | None = None) -> dict[str, Digests]:
    path = root / FILE
    if not (planned or path.exists()):
        return {}
    text = planned or decode(read_bytes(path, 256), path).text
    try:
        files = json.loads(text)["files"]
        return {
            name: dict(each.split(":") for each in line.split()) for name, line in files.items()
        }
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        advice = "Restore it, or delete it: every field then counts as edited by hand."
        raise fault(path, 1, "ledger", f"It has been damaged. {advice}") from None


def ledger_text(ledger: dict[str, Digests]) -> str:
    files = {
        name: " ".join(f"{field}:{digest}" for field, digest in sorted(ledger[name].items()))
        for name in sorted(ledger, key=id_order)
    }
    return json.dumps({"format": FORMAT, "files": files}, indent=1) + "\n"
