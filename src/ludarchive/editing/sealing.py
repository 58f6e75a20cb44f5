"""Taking the words of records out of a game's file, and putting them back. Nothing else changes."""

import contextlib
from collections.abc import Collection, Iterator

from ..archive import documents
from ..archive.model import field_name
from ..archive.problems import fault, raise_errors
from ..archive.scalars import Scalar, Written
from ..errors import LudarchiveError
from ..games.anchor import KEY, Anchor, single_anchors
from ..games.game import Game
from ..games.gamefile import GameFile
from ..games.seals import ELLIPSIS, is_sealed
from ..games.witnesses import anchors_in
from ..reconcile.anchors import Spot, Texts
from ..reconcile.checks import check_anchors
from .sealed_comments import comments_opened, comments_sealed

Phrase = tuple[Scalar, Anchor, bool]  # and whether it is the anchor's translation


def sealed(game: Game, only: Collection[str] | None = None) -> str:
    """The game's text without the words of any record, or of those named."""
    texts = Texts(game)
    raise_errors(check_anchors(texts))
    written = Written(game.document)
    values: dict[range, str] = {}
    for phrase, anchor, translated in _phrases(written, game):
        spot = None if is_sealed(phrase) else _spot(texts, anchor, translated)
        value = (
            spot.spelt(sealed=True) if spot and (only is None or spot.record.id in only) else phrase
        )
        if values.setdefault(phrase.span, value) != value:
            message = "An alias repeats this phrase for another text. Write it out in each place."
            raise fault(game.document.path, written.line_at(phrase.span.start), "alias", message)
    result = _rewritten(game, written.with_values(values))
    for keys, anchor in anchors_in(result.file):
        if only is None or game.witnesses.of(anchor).record in only:
            phrases = (anchor.translation, "" if anchor.figure else anchor.phrase)
            if not all(is_sealed(each) for each in phrases if each.strip()):
                message = "This anchor cannot be sealed as it is written."
                raise_errors([game.document.problem(keys, "not-sealed", message)])
    return comments_sealed(result, only)


def opened(game: Game) -> str:
    """The game's text with each phrase spelt out that the archive holds, and that stands once."""
    written, texts = Written(game.document), Texts(game)
    phrases = list(_phrases(written, game))
    spots = [
        _spot(texts, anchor, translated) if _is_token(phrase) else None
        for phrase, anchor, translated in phrases
    ]
    spans = [phrase.span for phrase, *_ in phrases]  # an alias gives several the same
    values = {
        span: spot.spelt(sealed=False) for span, spot in zip(spans, spots, strict=True) if spot
    }
    trial = _rewritten(game, written.with_values(values))
    again, found = _phrases(Written(trial.document), trial), Texts(trial)
    for span, spot, (_, anchor, translated) in zip(spans, spots, again, strict=True):
        if span in values and _spot(found, anchor, translated) != spot:
            del values[span]
    return comments_opened(_rewritten(game, written.with_values(values)))


def canonical(game: Game) -> str:
    """A text that is the same for a game's file and for its sealed copy, with words where it can."""
    with contextlib.suppress(LudarchiveError):
        return opened(_rewritten(game, sealed(game)))
    return opened(game)


def phrases_sealed(file: GameFile) -> tuple[int, int]:
    """How many phrases are sealed, and how many are spelt out."""
    anchors = [anchor for _, anchor in anchors_in(file)]
    phrases = [each.phrase for each in anchors if not each.figure]
    phrases += [each.translation for each in anchors if each.translation.strip()]
    return sum(map(_is_token, phrases)), sum(not is_sealed(each) for each in phrases)


def _is_token(phrase: str) -> bool:
    """An ellipsis alone is the same, sealed or not."""
    return is_sealed(phrase) and not ELLIPSIS.fullmatch(phrase.strip())


def _spot(texts: Texts, anchor: Anchor, translated: bool) -> Spot | None:
    with contextlib.suppress(LudarchiveError):
        return texts.translated(anchor) if translated else texts.locate(anchor)
    return None


def _rewritten(game: Game, text: str) -> Game:
    document = documents.parse(text, game.document.path)
    return Game(game.id, document.validate(GameFile), document, game.store)


def _phrases(written: Written, game: Game) -> Iterator[Phrase]:
    """Each phrase as it is written. A question or a reading may be called `summary` too."""
    known = {
        Anchor(**anchor.model_dump(include=set(Anchor.model_fields)))
        for _, anchor in anchors_in(game.file)
    }
    for _, node in written.nodes():
        for fields in _anchors_among(node) if isinstance(node, dict) else ():
            anchor = Anchor.model_validate(fields)
            if anchor in known:
                if not anchor.figure:
                    yield fields[anchor.field], anchor, False
                if anchor.translation.strip():
                    yield fields["translation"], anchor, True


def _anchors_among(mapping: dict[str, object]) -> list[dict[str, Scalar]]:
    given = {
        key: value
        for key, value in mapping.items()
        if KEY.fullmatch(key.strip()) or field_name(key) in ("record", "translation")
    }
    with contextlib.suppress(ValueError):
        return [each for each in single_anchors(given) if Anchor.model_validate(each)]
    return []
