"""Bytes into text."""

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from ludarchive.archive.decoding import decode

TEXTS = st.text(st.characters(codec="utf-8", exclude_characters="\0\r\x1a\ufeff"), max_size=40)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@given(TEXTS)
@example("Game 試, 験")
@example("°°°§§¶ ½ \x1b[2J")
def test_unicode_is_never_taken_for_anything_else(encoding, text):
    text += "\n"
    decoded = decode(text.encode(encoding), "file")
    assert (decoded.text, decoded.warnings) == (text, ())
