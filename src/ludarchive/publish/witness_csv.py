"""The tables of questions against witnesses, with a row for each answer that a witness speaks to."""

from collections.abc import Iterator

from ..games.game import Game
from ..reconcile.anchors import Texts
from ..reconcile.table import table_of
from .citing.speakers import Speakers
from .holdings import Holdings

COLUMNS = (
    "game question standard_question ask record text speaker repeats "
    "answer standard_answer says support not_modelled phrases interpretation"
).split()


def witness_rows(game: Game, holdings: Holdings) -> Iterator[list[str]]:
    speakers, texts, witnesses = Speakers(game, holdings.bibliography), Texts(game), game.witnesses
    for row in table_of(game).rows:
        question = row.question
        for cell in row.cells:
            earlier = witnesses.repeats.get(cell.witness)
            for answer in map(question.answer, dict.fromkeys([*cell.supports, *cell.excludes])):
                stated = any(
                    witnesses.of(each) == cell.witness for each in answer.anchors("stated")
                )
                anchors = (
                    each
                    for each in cell.anchors
                    if each in (*answer.anchors("stated", "implied", "excluded"), *game.file.refers)
                    and holdings.may_show(witnesses.of(each))
                )
                yield [
                    *(game.id, question.id, question.standard, question.entry.ask),
                    *(cell.record, cell.text, speakers.cited(cell.witness)),
                    speakers.cited(earlier[0]) if earlier else "",
                    *(answer.id, answer.standard, answer.says),
                    "excluded" if answer.id in cell.excludes else "stated" if stated else "implied",
                    answer.not_modelled,
                    " | ".join(filter(None, map(texts.words, anchors))),
                    game.file.by,
                ]
