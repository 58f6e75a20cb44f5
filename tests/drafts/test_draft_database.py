"""Drafts of the whole database."""

import csv

import pytest
import yaml
from folders import DATA

from ludarchive.api.wrapper import unwrap
from ludarchive.archive.records import full_id
from ludarchive.drafts import drafts_of
from ludarchive.drafts.summary import summary_of
from ludarchive.reconcile.checks import check_game
from ludarchive.reconcile.reconciliation import reconcile

LABELS = yaml.safe_load((DATA / "draft_labels.yaml").read_text(encoding="utf-8"))
WARNINGS = {"unaccounted", "open-reading", "bundled-answer"}


@pytest.fixture(scope="module")
def drafts(dlp):
    return drafts_of(unwrap(dlp).store)


def test_the_counts_that_the_manual_gives(drafts):
    playable = [each for each in drafts if each.playable]
    assert (len(drafts), len(playable)) == (105, 32)
    assert sum(each.complete for each in drafts) == 18


def test_the_playable_drafts_are_those_that_were_read(drafts):
    """When this fails, read the changed drafts against their records before changing a label."""
    now = {each.record.id: each.game("draft").reading().digest for each in drafts if each.playable}
    assert now == {full_id(str(number)): digest for number, (_, digest) in LABELS.items()}


def test_every_file_passes_check_and_owns_up_to_what_it_leaves_out(drafts):
    for draft in drafts:
        game = draft.game("draft")
        assert {each.code for each in check_game(game)} <= WARNINGS and not draft.refusal, draft
        untouched = [each.words for each in reconcile(game).unaccounted]
        assert untouched == [each.words for each in draft.unassigned], draft
        assert {*draft.left_over} <= {*untouched}, draft


def test_no_record_of_the_corpus_is_given_a_wrong_family(dlp, shared):
    store = unwrap(dlp).store
    with (shared / "corpus/records.csv").open(encoding="utf-8") as file:
        labels = {row["record"]: row["family"] for row in csv.DictReader(file)}
    told = {id: summary_of(store.record(id)).family for id in labels}
    for id, label in labels.items():
        right = (
            "sowing"
            if label.endswith(("row", "sowing"))
            else "race"
            if label == "race"
            else "pieces"
        )
        assert told[id] in ("", right), id
    assert sum(map(bool, told.values())) == 163
