"""Fetching files into the user's cache. Pooch keeps only those that are whole and match their digest."""

from collections.abc import Callable, Sequence
from pathlib import Path

import pooch
import requests
from platformdirs import user_cache_path
from urllib3.exceptions import ReadTimeoutError

from ..archive.text import MEGABYTE
from ..errors import LudarchiveError
from ..importers.packs import MAX_MEGABYTES
from .dlp_files import RemoteFile


def fetch(
    files: Sequence[RemoteFile], timeout: float, progress: Callable[[int, int], None]
) -> list[Path]:
    """The files' paths in the cache. `progress` is told the bytes done, and the bytes in all."""
    pooch.get_logger().setLevel("WARNING")
    cache = user_cache_path("ludarchive") / "downloads"
    paths, done, total = [], 0, sum(file.size for file in files)

    def download(address: str, target: str, _: object) -> None:
        with (
            session.get(address, stream=True, timeout=timeout) as response,
            Path(target).open("wb") as out,
        ):
            response.raise_for_status()
            for chunk in response.iter_content(65_536):
                out.write(chunk)
                if out.tell() > MAX_MEGABYTES * MEGABYTE:
                    raise LudarchiveError(f"It is over the limit of {MAX_MEGABYTES} MB.")
                progress(min(done + out.tell(), total), total)

    with requests.Session() as session:
        for file in files:
            try:
                path = pooch.retrieve(
                    file.address, file.sha256, file.name, cache, downloader=download
                )
            except (requests.RequestException, ValueError) as error:
                raise LudarchiveError(
                    f"{file.address} could not be downloaded. {_cause(error, timeout)}\n"
                    "The archive is unchanged. Try again, or give your own copy to `ludarchive import`."
                ) from None
            paths.append(Path(path))
            done += file.size
            progress(done, total)
    return paths


def _cause(error: Exception, timeout: float) -> str:
    match error:
        case requests.HTTPError(response=requests.Response() as response):
            return f"The server refused: {response.status_code} {response.reason}."
        case requests.Timeout() | requests.ConnectionError(args=(ReadTimeoutError(),)):
            return f"The server stalled: nothing came for {timeout:g} s."
        case requests.exceptions.ChunkedEncodingError():
            return "The connection was cut before the file's end."
        case requests.exceptions.SSLError():
            return "No secure connection could be made, or the server's certificate is not trusted."
        case requests.ConnectionError():
            return "The server could not be reached, or closed the connection."
        case requests.RequestException() | LudarchiveError():
            return str(error)
    return "What came is not the file expected: its SHA-256 digest differs."
