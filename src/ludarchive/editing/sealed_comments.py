"""A record's words in the comments of a game's file, as a draft has them, are sealed too."""

import re
from collections.abc import Collection, Iterator, Mapping

from ..archive.records import DLP
from ..archive.scalars import Written, replaced
from ..archive.text import collapse, file_name
from ..games.anchor import FIELDS
from ..games.game import Game
from ..games.seals import SEAL, seal, unseal

RUN = 4  # words in a row; fewer count if they are the whole comment, or follow an anchor's key
TOKEN = re.compile(rf"<(?P<text>\w+ [\w.-]+): (?P<seal>{SEAL.pattern})>")
WORD = re.compile(rf"{TOKEN.pattern}|\w+")
REMARK = re.compile(r"""\s+#\s[^"']*$""")  # after an anchor that is itself a comment
LEAD_IN = re.compile(rf"[#\s-]*(?P<key>(?:{'|'.join(FIELDS)}|translation)(?: \S+)?:)?")


def comments_sealed(game: Game, only: Collection[str] | None) -> str:
    text, texts = game.document.text, _texts(game, only)
    comments = Written(game.document).comments()
    return replaced(text, {s: token for each in comments for s, token in _runs(text, each, texts)})


def comments_opened(game: Game) -> str:
    text, texts = game.document.text, _texts(game, None)

    def spelt(token: re.Match[str]) -> str:
        words = texts.get(token["text"], "")
        span = unseal(token["seal"], words)
        return words[span.start : span.stop] if span else token[0]

    comments = Written(game.document).comments()
    return replaced(text, {s: TOKEN.sub(spelt, text[s.start : s.stop]) for s in comments})


def _texts(game: Game, only: Collection[str] | None) -> dict[str, str]:
    store, texts = game.store, {}
    for id in game.witnesses.records:
        if id in store.records and (only is None or id in only):
            record = store.records[id]
            entry, note = store.catalogue.get(file_name(record.game)), store.translation_of(record)
            for name, text in (
                ("content", record.content),
                ("summary", record.rules),
                ("catalogue", entry.description if entry else ""),
                ("translation", note.text if note else ""),
            ):
                texts[f"{name} {id.removeprefix(DLP)}"] = collapse(text)
    return texts


def _runs(text: str, comment: range, texts: Mapping[str, str]) -> Iterator[tuple[range, str]]:
    """From the left, the longest runs of a comment's words that stand in a text, and their tokens."""
    lead_in = LEAD_IN.match(text, comment.start, comment.stop)
    assert lead_in
    remark = REMARK.search(text, lead_in.end(), comment.stop) if lead_in["key"] else None
    words = list(WORD.finditer(text, lead_in.end(), remark.start() if remark else comment.stop))
    is_sentence = words[1:] or text[comment.stop - 1] in ".!?"
    least = 1 if lead_in["key"] else min(RUN, len(words)) if is_sentence else RUN
    first = 0
    while first < len(words):
        start, last, found = words[first].start(), first, None
        while last < len(words):
            run = text[start : words[last].end()]
            if not (name := next((name for name in texts if run in texts[name]), None)):
                break
            found, last = (name, run), last + 1
        if found and last - first >= least:
            name, run = found
            at = texts[name].index(run)
            token = seal(texts[name], range(at, at + len(run)))
            yield range(start, start + len(run)), f"<{name}: {token}>"
            first = last
        else:
            first += 1
