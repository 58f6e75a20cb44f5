"""The vocabulary's reference page, generated from the terms themselves."""

from collections.abc import Iterator

from ..boards import drawing
from ..boards.grids import PATTERNS
from ..boards.shapes import MAX_POINTS, named_boards
from ..wording import series
from .ruleset import VOCABULARIES
from .terms import Choice, Term, Vocabulary

TITLES = {"sowing": "Sowing games", "pieces": "Games of pieces"}
INTRODUCTION = """\
# The rule vocabulary

Rules are written as terms with values, under `rules:` in a game's file. South moves first and is
called `first`; North is `second`. A term that is optional is off until some answer gives it a
value. Any other must have a value wherever it has a meaning: there are no silent defaults.
This page is generated from the vocabulary, whose sentences are model-written."""


def reference_markdown() -> str:
    """Every term, value, sentence and refusal, and every board that has a name."""
    families = (block for each in VOCABULARIES.values() for block in _family(each))
    return "\n\n".join([INTRODUCTION, *families, *_boards()]) + "\n"


def _family(vocabulary: Vocabulary) -> Iterator[str]:
    yield f"## {TITLES[vocabulary.name]}"
    yield f"These terms are for a file with `family: {vocabulary.name}`."
    for heading, terms in vocabulary.sections.items():
        yield f"### {heading}"
        for term in terms:
            yield from _term(term)
    yield "### Combinations that are refused"
    yield _table(
        ("With", "And without", "Reason"),
        [
            (_facts(each.given), _facts(each.without, "or"), each.reason)
            for each in vocabulary.clashes
        ],
    )


def _term(term: Term) -> Iterator[str]:
    yield f"#### `{term.name}`"
    needs = _facts(term.part_of)
    if term.optional:
        yield f"Optional. It needs {needs}." if needs else "Optional."
    else:
        yield f"Required with {needs}, and meaningless otherwise." if needs else "Required."
    kind = term.kind
    if isinstance(kind, Choice):
        yield _table(
            ("Value", "Rule"), [(f"`{value}`", said) for value, said in kind.sentences.items()]
        )
    else:
        value = kind.parse(term.example)
        yield f"Its value: {kind.form[0].lower()}{kind.form[1:]}."
        yield _table(("For example", "Rule"), [(f"`{kind.write(value)}`", kind.say(value))])


def _boards() -> Iterator[str]:
    yield "## Boards"
    yield (
        "A point is named by its column and row, with a1 at South's left. "
        f"A board has at most {MAX_POINTS} points."
    )
    yield "### Grids"
    yield "Give any size as columns by rows."
    yield _table(
        ("For example", "Board"),
        [(f"`{name.format('7x5')}`", said.format(5, 7)) for name, said in PATTERNS.items()],
    )
    for name, board in named_boards().items():
        yield f"### `{name}`"
        yield f"The board is {board.described}."
        yield f"<div>{drawing.as_svg(board, [0] * len(board.sites), name)}</div>"


def _facts(facts: tuple[str, ...], conjunction: str = "and") -> str:
    return series((f"`{fact.replace('=', ': ')}`" for fact in facts), conjunction)


def _table(headings: tuple[str, ...], rows: list[tuple[str, ...]]) -> str:
    return "\n".join(
        f"| {' | '.join(row)} |" for row in [headings, ("---",) * len(headings), *rows]
    )
