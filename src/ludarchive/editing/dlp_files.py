"""Where the DLP's files are published, and their digests."""

from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

GITHUB = "https://raw.githubusercontent.com"
DUMP_FOLDER = f"{GITHUB}/MaastrichtU-IDS/play-fair/5c65274a0d0237d90f94522936b00e6492860abf/data"
OUTLINE_FOLDER = (
    f"{GITHUB}/Ludeme/GameDatabase/e6080396d76e29504167c29e7f35d76fa6bbbcb3/database/regions/kml"
)
DUMP = "ludiiGames.sql"
DUMP_SIZE = 2_235_321
DUMP_SHA256 = "062c0027570bd5ad038eb17030d48d19e64c1f2df55c83c696b0c48979c12d82"
OUTLINES = Path(__file__).with_name("dlp_outlines.tsv")  # digest, size and name


@dataclass(frozen=True)
class RemoteFile:
    name: str
    address: str
    sha256: str
    size: int  # only to measure progress


def dlp_files(mirror: str | None = None, dump_sha256: str | None = None) -> list[RemoteFile]:
    """The dump, and then the outlines. A mirror holds the dump beside a folder `regions`."""
    dumps = DUMP_FOLDER if mirror is None else mirror.rstrip("/")
    outlines = OUTLINE_FOLDER if mirror is None else f"{dumps}/regions"
    files = [RemoteFile(DUMP, f"{dumps}/{DUMP}", dump_sha256 or DUMP_SHA256, DUMP_SIZE)]
    for line in OUTLINES.read_text(encoding="utf-8").splitlines():
        sha256, size, name = line.split("\t")
        files.append(RemoteFile(name, f"{outlines}/{quote(name)}", sha256, int(size)))
    return files
