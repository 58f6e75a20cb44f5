"""The vocabulary's reference page, generated from the terms themselves."""

from collections.abc import Iterator, Sequence

from ..boards.drawing import Scene, as_svg
from ..boards.grids import PATTERNS, grid_named
from ..boards.holes import rows_of
from ..boards.lines import named_boards
from ..boards.squares import NAMED, squares_named
from ..boards.tracks import Course
from ..kernel.core.book import Moment
from ..kernel.core.state import MAX_SITES
from ..wording import series
from .clauses.clause import Clause, Grammar
from .clauses.phrases import Phrase, Phrasebook
from .family import Vocabulary
from .kinds import Choice
from .race.board_kinds import EXAMPLES
from .ruleset import VOCABULARIES
from .terms import Term

INTRODUCTION = """\
# The rule vocabulary

Rules are written as terms with values, under `rules:` in a game's file. South moves first and is
called `first`; North is `second`. A term that is optional is off until some answer gives it a
value. Any other must have a value wherever it has a meaning: there are no silent defaults.
What no term can say is written as a [clause](clauses.md), from the moments, tests and effects listed
after each family's terms. This page is generated from the vocabulary, whose sentences are model-written."""


def reference_markdown() -> str:
    """Every term, value, sentence and refusal, and every board that has a name."""
    families = (block for each in VOCABULARIES.values() for block in _family(each))
    return "\n\n".join([INTRODUCTION, *families, *_boards(), *_race_boards()]) + "\n"


def _family(vocabulary: Vocabulary) -> Iterator[str]:
    yield f"## {vocabulary.title}"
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
    yield from _clauses(vocabulary.name, vocabulary.grammar)


def _clauses(family: str, grammar: Grammar) -> Iterator[str]:
    yield f"### Moments for {family}"
    yield _table(
        ("`when`", "It comes"), [(f"`{each.written}`", each.about) for each in grammar.whens]
    )
    for book in (grammar.tests, grammar.effects):
        yield f"### {book.kind.capitalize()}s for {family}"
        phrases = (each for each in book.phrases if each.public)
        yield _table(
            ("Phrase", "For example, it reads", "Only when"),
            [_phrase(grammar, book, each) for each in phrases],
        )
    yield f"### Words for {family}"
    books = grammar.tests, grammar.effects
    used = dict.fromkeys(
        gap for book in books for each in book.phrases if each.public for gap in each.gaps
    )
    gaps = ((name, grammar.tests.gaps[name]) for name in used)
    rows = [
        (name.upper(), gap.described, ", ".join(f"`{each}`" for each in gap.samples))
        for name, gap in gaps
    ]
    yield _table(("Word", "Meaning", "For example"), rows)
    yield (
        f"The boards name these regions: {series(f'`{each}`' for each in grammar.regions)}. "
        "Put `own-` or `opponent-` before a region for one player's part of it."
    )


def _phrase(grammar: Grammar, book: Phrasebook, phrase: Phrase) -> tuple[str, ...]:
    part = book.read(next(book.examples(phrase)), grammar.regions)
    said = part.said.replace("|", " ")
    if book is grammar.effects:
        when = next(
            each
            for each in grammar.whens
            if each.moment in (phrase.moments or [Moment.LAP_ENDS])
            and each.moment != Moment.INSTEAD
        )
        said = Clause(when, (), (part,), 1).sentence
    moments = [Moment.CONSIDERING] if phrase.ahead else phrase.moments or ()
    only = ", ".join(when.written for when in grammar.whens if when.moment in moments)
    pattern = phrase.filled([gap.upper() for gap in phrase.gaps])
    return f"`{pattern}`", said, only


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
        f"A board has at most {MAX_SITES} points."
    )
    yield "### Rows of holes"
    yield (
        "Two rows are named `A`, `B`, `C` from South's left and `a`, `b`, `c` from North's, or as below "
        "where there are more than 26 in a row. On three rows, each player has the right half of the "
        "middle one, and the track bends through it. On four, each sows round their own two."
    )
    for holes in (rows_of(3, 6), rows_of(4, 6), rows_of(2, 5, round=True)):
        yield f"<div>{as_svg(holes, Scene(), f'{len(holes.rows)} rows of holes')}</div>"
    yield "### Grids"
    yield "Give any size as columns by rows, or as circles by spokes."
    grids = {name: grid_named(name) for name in (each.format("3x6") for each in PATTERNS)}
    yield _table(
        ("For example", "Board"),
        [(f"`{name}`", board.described) for name, board in grids.items() if board],
    )
    for name, board in (*named_boards().items(), ("circles-3x6", grids["circles-3x6"])):
        assert board
        yield f"### `{name}`"
        yield f"The board is {board.described}."
        yield f"<div>{as_svg(board, Scene(), name)}</div>"


def _race_boards() -> Iterator[str]:
    yield "## Boards for races"
    yield "Where a name has numbers in it, give any size."
    for name in (*NAMED, *EXAMPLES):
        board = squares_named(name)
        assert board
        yield f"### `{name}`"
        yield f"The board is {board.described}."
        yield f"<div>{as_svg(Course(board), Scene(), name)}</div>"


def _facts(facts: tuple[str, ...], conjunction: str = "and") -> str:
    return series((f"`{fact.replace('=', ': ')}`" for fact in facts), conjunction)


def _table(headings: tuple[str, ...], rows: Sequence[tuple[str, ...]]) -> str:
    return "\n".join(
        f"| {' | '.join(row)} |" for row in [headings, ("---",) * len(headings), *rows]
    )
