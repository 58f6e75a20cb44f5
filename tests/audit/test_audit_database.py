"""The audit's figures on the DLP database, as the manual gives them."""

import json
import re

import pytest
import yaml
from folders import DATA

from ludarchive.archive.records import full_id
from ludarchive.audit import find_leads

LABELS = yaml.safe_load((DATA / "audit_labels.yaml").read_text(encoding="utf-8"))

NUMBERS = "one two three four five six seven eight nine ten".split()
NUMBER = rf"(?:\d+|{'|'.join(NUMBERS)})"
# A size, with any other lengths that are listed after it: “2x6”, “4x6-28”, “two rows of six”.
SIZE = re.compile(
    rf"({NUMBER})( ?x ?|\s+(?:rows|lines)\s+of\s+)({NUMBER}(?:(?:-|,\s+|,\s+or\s+)\d+\b)*)", re.I
)
TURNING = re.compile(r"((?:anti|counter)[-\s]?)?clockwise", re.I)


def lines_of(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


@pytest.fixture(scope="session")
def dlp_records(dlp, shared):
    return {row["id"]: dlp.record(row["id"]) for row in lines_of(shared / "dlp" / "expected.jsonl")}


@pytest.fixture(scope="session")
def leads(dlp_records):
    return find_leads(dlp_records.values())


def conflicts(leads):
    return {(lead.record, lead.aspect) for lead in leads if lead.kind == "conflict"}


def longer_rows(summary, by):
    def alter(size):
        lengths = re.findall(NUMBER, size[3].lower())
        longest = max(int(n) if n.isdigit() else NUMBERS.index(n) + 1 for n in lengths)
        return f"{size[1]}{size[2]}{longest + by}"

    return SIZE.sub(alter, summary, count=1)


def reverse(summary, count):
    return TURNING.sub(
        lambda way: "clockwise" if way[1] else "anti-clockwise", summary, count=count
    )


ALTERATIONS = {
    "one more in a row": ("board size", lambda summary: longer_rows(summary, 1)),
    "three more in a row": ("board size", lambda summary: longer_rows(summary, 3)),
    "first direction reversed": ("direction", lambda summary: reverse(summary, 1)),
    "every direction reversed": ("direction", lambda summary: reverse(summary, 0)),
}


@pytest.mark.parametrize("alteration", ALTERATIONS)
def test_nine_in_ten_altered_summaries_are_found(dlp_records, leads, alteration):
    aspect, alter = ALTERATIONS[alteration]
    records = [dlp_records[full_id(str(n))] for ids in LABELS[aspect].values() for n in ids]
    altered = [record.model_copy(update={"rules": alter(record.rules)}) for record in records]
    assert [a.id for a, b in zip(records, altered, strict=True) if a.rules == b.rules] == []
    found = conflicts(find_leads(altered)) - conflicts(leads)
    missed = [record.id for record in records if (record.id, aspect) not in found]
    print(f"Found {len(records) - len(missed)} of {len(records)}; missed", *missed)
    assert len(missed) <= len(records) / 10


def test_hawalis_has_eight_holes_against_seven(leads):
    (lead,) = (each for each in leads if each.record == full_id("772"))
    assert (lead.kind, lead.aspect) == ("conflict", "board size")
    assert [phrase.meaning for phrase in lead.phrases] == ["4 by 8", "4 by 7"]


def test_broken_boards_are_not_variants(leads):
    variants = [lead for lead in leads if lead.kind == "variant"]
    (lead,) = (v for v in variants if (v.game, v.aspect) == ("Ludus Latrunculorum", "board size"))
    assert lead.note.startswith("Nothing is usual") and len(variants) == 15


def test_every_conflict_has_been_read_and_four_in_five_are_real(leads):
    judged = {(full_id(str(c["record"])), c["aspect"]): c["real"] for c in LABELS["conflicts"]}
    assert conflicts(leads) == judged.keys()
    print(f"{sum(judged.values())} of {len(judged)} conflicts are real")
    assert sum(judged.values()) >= 0.8 * len(judged)


def test_leads_against_the_shared_labels(shared, leads):
    kinds = {"contradiction": "conflict", "omission": "omitted", "addition": "added"}
    aspects = {
        "board size": "board size",
        "piece count": "number of pieces",
        "capture": "count that captures",
        "win condition": "way of winning",
    }
    labels = lines_of(shared / "dlp" / "labels.jsonl")
    agreeing = {each["record"] for each in labels if each["label"] == "agree"}
    reported = {(lead.record, lead.kind, lead.aspect) for lead in leads}
    found = {
        each["record"]
        for each in labels
        if (each["record"], kinds.get(each["label"]), aspects.get(each.get("aspect"))) in reported
    }
    print(f"Found {len(found)} of {len(labels) - len(agreeing)} labelled differences")
    assert found >= {full_id("712"), full_id("772")}
    assert not [lead for lead in leads if lead.record in agreeing and lead.kind == "conflict"]


def test_every_phrase_stands_at_its_offsets(dlp_records, leads):
    assert len({lead.id for lead in leads}) == len(leads) > 50
    for phrase in (phrase for lead in leads for phrase in lead.phrases):
        record = dlp_records[phrase.record]
        text = record.rules if phrase.field == "summary" else record.content
        assert text[phrase.start : phrase.end] == phrase.text
