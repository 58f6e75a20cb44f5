"""Find what the tests of citations need: BibTeX, pandoc and the official CSL styles.

Run as a script, install Debian's builds of them if need be.
"""

import os
import shutil
import sys
from pathlib import Path

from apt_packages import apt_install

PACKAGES = ("texlive-base", "pandoc", "citation-style-language-styles")
STYLES = Path(os.environ.get("CSL_STYLES", "/usr/share/citation-style-language/styles"))
ADVICE = (
    f"Some tests of citations need the Debian packages {', '.join(PACKAGES)}, or else bibtex and pandoc "
    "on the path and CSL_STYLES set to a folder of the CSL styles of February 2023."
)


def are_available() -> bool:
    return all(map(shutil.which, ("bibtex", "pandoc"))) and (STYLES / "apa.csl").is_file()


if __name__ == "__main__" and not are_available():
    apt_install(*PACKAGES)
    if not are_available():
        if os.environ.get("CI"):
            sys.exit(ADVICE)
        print(ADVICE, "They will be skipped.", file=sys.stderr)
