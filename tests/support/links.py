"""Following every link of a built site."""

import html
import posixpath
import re
from urllib.parse import unquote


def assert_no_broken_link(site):
    files = {path.relative_to(site).as_posix() for path in site.rglob("*.*")}
    pages = {
        name: (site / name).read_text(encoding="utf-8") for name in files if name.endswith(".html")
    }
    for name, text in pages.items():
        for link in map(html.unescape, re.findall(r'<[a-z]+\b[^<>]* (?:href|src)="([^"]*)"', text)):
            if link.startswith(("http://", "https://")):
                continue
            path, _, fragment = link.partition("#")
            target = (
                posixpath.normpath(posixpath.join(posixpath.dirname(name), unquote(path)))
                if path
                else name
            )
            assert target in files, f"{name} links to {link}"
            assert not fragment or "=" in fragment or f'id="{fragment}"' in pages[target], (
                f"{name}: {link}"
            )
