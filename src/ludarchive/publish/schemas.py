"""JSON Schemas of an archive's files, so that an editor can complete and check them as they are typed."""

import json
from typing import Any

from ..archive.about import About
from ..archive.catalogue import CatalogueEntry
from ..archive.figures import Figure
from ..archive.model import Stored
from ..archive.notes import Notes
from ..archive.outlines import Outline
from ..archive.records import Record
from ..archive.sources import Source
from ..games.anchor import FIELDS
from ..games.gamefile import GameFile
from ..games.questionnaire import questionnaire_of
from ..vocabulary.clauses.clause import MAX_RANK
from ..vocabulary.clauses.phrases import Phrasebook
from ..vocabulary.kinds import Choice, Number
from ..vocabulary.ruleset import VOCABULARIES
from ..vocabulary.terms import Term

Schema = dict[str, Any]
MODELS: dict[str, tuple[type[Stored], str]] = {
    "archive": (About, "archive.yaml"),
    "record": (Record, "records/*.yaml"),
    "source": (Source, "sources/*.yaml"),
    "notes": (Notes, "notes/*.yaml"),
    "figure": (Figure, "figures/*/*.yaml"),
    "game": (GameFile, "games/*.yaml"),
    "catalogue": (CatalogueEntry, "catalogue/*.yaml"),
    "place": (Outline, "places/*.yaml"),
}
TEXT = {"type": ["string", "number", "boolean"]}  # every value is read as it was typed
SHORTHANDS = ("Date", "Location", "Parallel", "Event")  # models that may be written as one text
# Keys that take one line of words, or a list.
WORDS = "first second pattern legal moves only players needs independent_of".split()


def schema_files() -> dict[str, str]:
    return {
        f"schemas/{name}.json": json.dumps(schema_of(name), indent=1, ensure_ascii=False) + "\n"
        for name in MODELS
    }


def editor_settings() -> str:
    """For Visual Studio Code with its YAML extension."""
    schemas = {f"./schemas/{name}.json": files for name, (_, files) in MODELS.items()}
    return json.dumps({"yaml.schemas": schemas}, indent=2) + "\n"


def schema_of(name: str) -> Schema:
    schema = _as_typed(MODELS[name][0].model_json_schema())
    models = schema.get("$defs", {})
    for model in models.keys() & set(SHORTHANDS):
        models[model] = {"anyOf": [TEXT, models[model]]}
    if name == "game":
        _describe_game(schema, models)
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **schema}


def _as_typed(schema: Any) -> Any:
    """Allow what the reader allows: a number where text is meant, and one item without its list."""
    if isinstance(schema, list):
        return [_as_typed(each) for each in schema]
    if not isinstance(schema, dict):
        return schema
    schema = {key: value if key == "default" else _as_typed(value) for key, value in schema.items()}
    if schema.get("type") == "string" and "enum" not in schema:
        return schema | TEXT
    if schema.get("type") == "array" and "items" in schema:
        items = schema.pop("items")
        del schema["type"]
        return {**schema, "anyOf": [{"type": "array", "items": items}, items]}
    return schema


def _describe_game(schema: Schema, models: Schema) -> None:
    words = {"anyOf": [TEXT, {"type": "array", "items": TEXT}]}
    for model in ("Setup", "Expectation", "Claim"):
        fields = models[model]["properties"]
        for key in fields.keys() & set(WORDS):
            fields[key] = {**words, "description": fields[key].get("description", "")}
    models["Setup"]["properties"]["marks"]["additionalProperties"] = words
    models["Claim"]["properties"]["each"]["additionalProperties"] = words
    models["Answer"]["properties"]["range"]["additionalProperties"] = words
    del models["ReadingEntry"]["properties"]["answers"]
    models["ReadingEntry"]["additionalProperties"] = TEXT
    _allow_short_forms(schema, models, words)
    schema["allOf"] = [_standard_questions(family) for family in VOCABULARIES]

    terms: dict[str, list[Schema]] = {}
    for vocabulary in VOCABULARIES.values():
        for term in vocabulary.terms.values():
            terms.setdefault(term.name, []).extend(_values(term))
    properties: Schema = {name: {"anyOf": values} for name, values in terms.items()}
    properties["regions"] = {"type": "object", "description": "Names for sets of sites."}
    properties["clauses"] = {"type": "object", "additionalProperties": _clause()}
    models["Rules"] = {"type": "object", "properties": properties, "additionalProperties": False}
    schema["properties"]["rules"] = models["Answer"]["properties"]["rules"] = {
        "$ref": "#/$defs/Rules"
    }


def _allow_short_forms(schema: Schema, models: Schema, phrases: Schema) -> None:
    """Answers beside a question's keys, and phrases beside an answer's or a claim's."""
    of_anchors = models["Anchor"]["properties"]
    for key in (*FIELDS, "translation"):
        of_anchors[key] = {**phrases, "description": of_anchors[key].get("description", "")}
    for model in ("Anchor", "Referral", "Answer", "Claim"):
        fields = models[model]["properties"]
        fields |= {key.replace("_", "-"): each for key, each in fields.items()} | of_anchors
        models[model]["patternProperties"] = {f"^({'|'.join(FIELDS)}) +[^ ]+$": phrases}
    expected, asked = models["Expectation"]["properties"], models["Question"]["properties"]
    expected["turn-captures"] = expected["turn_captures"]
    answer = models["Question"]["additionalProperties"] = {"$ref": "#/$defs/Answer"}
    asked["optional"] = {"anyOf": [asked["optional"], answer]}
    schema["properties"]["random-play"] = schema["properties"]["random_play"]
    for key in ("family", "questionnaire"):
        schema["properties"][key]["enum"] = list(VOCABULARIES)


def _standard_questions(family: str) -> Schema:
    """An editor offers these, and a file may still have its own."""
    questions = {
        name: {
            "description": f"{each.ask} {each.help}".strip(),
            "properties": {id: {"description": a.says} for id, a in each.answers.items()},
        }
        for name, each in questionnaire_of(family).questions.items()
    }
    return {
        "if": {"properties": {"questionnaire": {"const": family}}, "required": ["questionnaire"]},
        "then": {"properties": {"questions": {"properties": questions}}},
    }


def _clause() -> Schema:
    grammars = [each.grammar for each in VOCABULARIES.values()]
    whens = {when.written: when.about for grammar in grammars for when in grammar.whens}
    return {
        "type": "object",
        "properties": {
            "when": {
                "anyOf": [{"const": when, "description": about} for when, about in whens.items()]
            },
            "if": _phrases([grammar.tests for grammar in grammars]),
            "then": _phrases([grammar.effects for grammar in grammars]),
            "rank": {"type": "integer", "minimum": 1, "maximum": MAX_RANK},
        },
        "required": ["when"],
        "additionalProperties": False,
    }


def _phrases(books: list[Phrasebook]) -> Schema:
    """An editor offers the examples. Only `check` can tell whether a phrase is right."""
    examples = (next(book.examples(each)) for book in books for each in book.phrases if each.public)
    phrase = {"type": "string", "examples": sorted(set(examples))}
    return {"anyOf": [phrase, {"type": "array", "items": phrase}]}


def _values(term: Term) -> list[Schema]:
    kind = term.kind
    if isinstance(kind, Choice):
        return [
            {"const": value, "description": sentence} for value, sentence in kind.sentences.items()
        ]
    if isinstance(kind, Number):
        return [
            {
                "type": "integer",
                "minimum": kind.least,
                "maximum": kind.most,
                "description": kind.sentence.format("so many"),
            }
        ]
    return [{}]
