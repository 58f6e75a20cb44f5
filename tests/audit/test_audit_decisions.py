"""Confirming and dismissing leads, and the command."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from ludarchive import LudarchiveError
from ludarchive.archive.store import Store
from ludarchive.audit import audit, check_decisions, decide

SIGNED = {"by": "A. Editor", "why": "I read the page: it says so."}
EARLIER = "{lead: abc, status: dismissed, by: Me, why: Old}"


@pytest.fixture
def store(archive):
    return Store(archive.path)


@pytest.fixture
def lead(store):
    return next(each for each in audit(store) if each.kind == "conflict")


def statuses(store, **options):
    return {each.game: each.status for each in audit(Store(store.root), **options)}


def test_a_dismissed_lead_is_hidden_and_the_last_decision_stands(store, lead):
    decide(store, lead.id.upper(), "dismissed", **SIGNED)
    assert statuses(store) == {"Felli": "open"}
    assert statuses(store, dismissed=True) == {"Felli": "open", "Fetach": "dismissed"}
    decide(store, lead.id, "confirmed", by="B", why="# no:\n\n  “on second thoughts”")
    assert statuses(store) == {"Felli": "open", "Fetach": "confirmed"}
    text = (store.root / "audit.yaml").read_text(encoding="utf-8")
    assert "format: 1" in text and SIGNED["why"] in text
    assert list(check_decisions(store)) == []


def test_a_decision_survives_an_import(archive, store, lead, shared):
    decide(store, lead.id, "dismissed", **SIGNED)
    (store.root / "records" / f"{lead.record}.yaml").unlink()
    archive.import_files(shared / "portal" / "southern-morocco.txt")
    assert statuses(store, dismissed=True)["Fetach"] == "dismissed"


@pytest.mark.parametrize("margin", ["", "    "])
def test_what_was_written_by_hand_stays_letter_for_letter(store, lead, margin):
    text = f"# Ours\nformat: 1\ndecisions:\n{margin}- {EARLIER}  # ask Ann\n# The end"
    (store.root / "audit.yaml").write_text(text)
    decide(store, lead.id, "confirmed", **SIGNED)
    assert (store.root / "audit.yaml").read_text().startswith(text + "\n")
    assert statuses(store)["Fetach"] == "confirmed"


@pytest.mark.parametrize(
    "text",
    [
        f"decisions:\n- {EARLIER}  # ask Ann\nformat: 1\n",
        f"decisions: [{EARLIER}]  # ask Ann\n",
        f"decisions: {EARLIER}\n# ask Ann\n",
        f"{{decisions: [{EARLIER}]}}  # ask Ann\n",
    ],
)
def test_other_layouts_keep_their_comments_and_decisions(store, lead, text):
    (store.root / "audit.yaml").write_text(text)
    decide(store, lead.id, "confirmed", **SIGNED)
    written = (store.root / "audit.yaml").read_text()
    assert "# ask Ann" in written and "why: Old" in written
    assert statuses(store)["Fetach"] == "confirmed"


def test_two_editors_at_once_both_keep_their_decisions(store):
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda each: decide(store, each.id, "dismissed", **SIGNED), audit(store)))
    assert statuses(store) == {}


def test_refusals_leave_no_file(store, lead):
    with pytest.raises(LudarchiveError, match="read-only"):
        decide(Store(store.root, read_only=True), lead.id, "dismissed", **SIGNED)
    with pytest.raises(LudarchiveError, match="no lead “nothing”"):
        decide(store, "nothing", "dismissed", **SIGNED)
    for by in (" ", "\udcff"):
        with pytest.raises(LudarchiveError, match="“by”"):
            decide(store, lead.id, "dismissed", by=by, why="So.")
    assert not (store.root / "audit.yaml").exists()


@pytest.mark.parametrize(
    ("text", "code", "line"),
    [
        ("format: 1\ndecisions: [\n", "yaml", 3),
        ("format: 2\n", "bad-value", 1),
        ("decisions:\n- lead: a\n  status: maybe\n  by: Me\n  why: So\n", "bad-value", 3),
        ("decisions:\n- {lead: a, status: confirmed, why: So}\n", "missing-key", 2),
    ],
)
def test_a_faulty_file_is_reported_and_never_overwritten(store, lead, text, code, line):
    (store.root / "audit.yaml").write_text(text)
    assert [(p.severity, p.code, p.line) for p in check_decisions(store)] == [("error", code, line)]
    with pytest.raises(LudarchiveError, match=rf"audit\.yaml:{line}"):
        decide(store, lead.id, "confirmed", **SIGNED)
    assert (store.root / "audit.yaml").read_text() == text


def test_a_decision_lapses_when_its_record_is_mended(store, lead):
    decide(store, lead.id, "confirmed", **SIGNED)
    path = store.root / "records" / f"{lead.record}.yaml"
    path.write_bytes(path.read_bytes().replace(b"captures all of", b"captures the most of"))
    (problem,) = check_decisions(Store(store.root))
    assert (problem.severity, problem.code) == ("warning", "lapsed-decision")
    assert problem.record == lead.record


def test_the_command_lists_and_settles_leads(cli, archive, lead):
    def run(*arguments):
        return cli("audit", "--archive", archive.path, *arguments).stdout

    shown = run()
    assert all(each in shown for each in (lead.id, "le maximum de pions", "not a verdict"))
    assert "dismissed by Ann: So." in run("--dismiss", lead.id, "--by", "Ann", "--why", "So.")
    assert [each["game"] for each in json.loads(run("--json"))["leads"]] == ["Felli"]
    fetach = json.loads(run("--json", "--all"))["leads"][1]
    assert (
        fetach.items() >= {"record": lead.record, "kind": "conflict", "status": "dismissed"}.items()
    )
    assert (fetach["aspect"], fetach["decision"]["by"]) == ("way of winning", "Ann")


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        ("--confirm a --dismiss b --by Ann --why So", 2, "not both"),
        ("--confirm a --by Ann", 2, "needs --by"),
        ("--why So", 2, "go with"),
        ("--confirm a --by Ann --why So", 1, "read-only"),
    ],
)
def test_the_command_refuses(cli, arguments, status, message):
    assert message in cli("audit", *arguments.split(), status=status).stderr
