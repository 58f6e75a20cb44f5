"""The made-up race that the manual teaches from."""

import re

from folders import ROOT
from samples import write


def with_shells(archive):
    manual = (ROOT / "site/manual/races.md").read_text(encoding="utf-8")
    for name, text in re.findall(r"as `evidence/(\S+)`:\s+```yaml\n(.*?)```", manual, re.S):
        archive = write(archive, name, text)
    return archive
