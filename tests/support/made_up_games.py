"""Made-up sowing games, each with made-up records in which its anchors lie."""

import yaml

from ludarchive.atlas.matrix import matrices
from ludarchive.games.library import Library

BOARD = "rows=2 holes=6 counters=4"


def write_game(root, name, *records, more=None, about=None):
    """A record is what its quotation says, as `rows=2 holes=6`, and after `|` what its summary does.

    An answer that starts with `own-` is the game's own. `more` adds to the file, `about` to the records.
    """
    questions, ids = {}, [f"{name}.{n}" for n in range(1, len(records) + 1)]
    for id, said in zip(ids, records, strict=True):
        texts = {}
        for text, pairs in zip(("quotation", "summary"), f"{said}|".split("|"), strict=False):
            phrases = []
            for question, answer in (each.split("=") for each in pairs.split()):
                phrases.append(f"the {question} is {answer} here")
                entry = questions.setdefault(question, {}).setdefault(answer, {})
                entry[f"{text} {id}"] = phrases[-1]
                if answer.startswith("own-"):
                    entry |= {"says": f"By {answer}", "not-modelled": "It is made up."}
            texts[text] = "; ".join(phrases)
        record = {"format": 1, "id": id, "game": name, "content": f'"So: {texts["quotation"]}."'}
        _write(
            root / "records" / f"{id}.yaml", record | {"rules": texts["summary"]} | (about or {})
        )
    file = {"format": 1, "name": name, "records": ids, "questionnaire": "sowing"}
    more = dict(more or {})
    for question, answers in more.pop("questions", {}).items():
        questions.setdefault(question, {}).update(answers)
    _write(root / "games" / f"{name.lower()}.yaml", file | {"questions": questions} | more)


def _write(path, data):
    path.parent.mkdir(exist_ok=True)
    path.write_text(yaml.safe_dump(data, sort_keys=False), encoding="utf-8")


def matrix_in(root):
    library = Library(root)
    return matrices(map(library.game, library.games))["sowing"]


def write_two_schools(root):
    """Their boards tell how they are won, but not which way they sow. Mute's text has only a board."""
    for n in range(12):
        board, victory = (BOARD, "takings") if n % 2 else ("rows=2 holes=9 counters=2", "last")
        direction = "clockwise" if n in (4, 9) else "anticlockwise"
        about = {"date": str(1800 + 10 * n), "location": {"points": [[n, 40 * (n % 2)]]}}
        said = f"{board} direction={direction} victory={victory}"
        write_game(root, f"Game{n:02}", f"{said} | victory={victory}", about=about)
    write_game(root, "Mute", "rows=2 holes=9 counters=2")
