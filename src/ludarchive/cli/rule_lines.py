"""The rules of a game in play, and the words behind its last move."""

from ..games.game import Reading
from ..play.position import Position
from ..publish.citing.speakers import Speakers
from ..publish.sheets import basis, lines_of, unspoken
from ..reconcile.anchors import Texts


def print_rules(reading: Reading) -> None:
    for line in lines_of(reading, Speakers(reading.game)):
        print(line.sentence + f" [{line.basis}]" * bool(line.question))
        if line.played:
            print(f"    Played so: {line.played}")
    if absent := unspoken(reading):
        print("Conjectured from silence:", *absent)


def explain(reading: Reading, position: Position) -> None:
    if not position.last_move:
        print("No move has been made yet.")
        return
    texts, speakers = Texts(reading.game), Speakers(reading.game)
    for term in position.last_move.rules:
        print(reading.rules.sentences()[term])
        for question, answer in (pair for pair in reading.pairs if term in pair[1].values):
            if answer.not_modelled:
                print(f"    played in place of: {answer.says}")
                continue
            if reading.standing(question) != "attested":
                print(f"    {basis(question, answer, reading, speakers)}")
            for anchor in answer.anchors("stated", "implied"):
                speaker = speakers.name(reading.game.witnesses.of(anchor))
                if words := anchor.figure or texts.words(anchor):
                    print(f"    {anchor.field}: “{words}” ({speaker})")
