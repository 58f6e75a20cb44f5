"""The one file in which games travel: a zip, laid out as an archive is, with a list of contents."""

import io
import zipfile
from collections.abc import Mapping

from pydantic import Field

from .model import Many, Stored
from .transaction import as_bytes
from .writing import dump, fields_of

CONTENTS = "ludarchive-shared.yaml"


class Contents(Stored):
    files: Many[str] = Field(description="Every other file in it.")


def packed(files: Mapping[str, str | bytes]) -> bytes:
    """Undated and uncompressed, so that the same files give the same bytes on any system."""
    listed = {CONTENTS: dump(fields_of(Contents(files=tuple(sorted(files)))))}
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as parcel:
        for name, content in (*listed.items(), *sorted(files.items())):
            member = zipfile.ZipInfo(name)
            member.create_system, member.external_attr = 3, 0o100644 << 16
            parcel.writestr(member, as_bytes(content))
    return data.getvalue()


def is_parcel(start: bytes) -> bool:
    """By the first bytes of a file, if `packed` wrote it."""
    return start.startswith(b"PK\x03\x04") and start[30:].startswith(CONTENTS.encode())
