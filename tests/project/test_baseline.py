import json
from pathlib import Path

import pytest

import checker
from tests.samples import CLEAN, GERMAN, LONG_SUBJECT, PASSIVE, PLUPERFECT, rules_in


def test_only_new_findings_fail_whatever_moves_around_them(cxcheck, write):
    write("docs/a.md", f"{LONG_SUBJECT}\n")
    assert cxcheck("docs", "--update-baseline").status == 0
    write("docs/a.md", f"# Titre\n\n{CLEAN} " + LONG_SUBJECT.replace(" entre", "\nentre"))
    run = cxcheck("docs/a.md", "--messages", "en")
    assert (run.status, "hidden by the baseline: 1" in run.out) == (0, True)
    write("docs/a.md", f"{PLUPERFECT} {LONG_SUBJECT} {LONG_SUBJECT}")
    assert rules_in(checker.check("docs")) == ["complex-tense", "long-subject"]


def test_an_update_keeps_other_files_and_other_rules(write):
    checker.check([write("a.txt", f"{PASSIVE} {PLUPERFECT}"), write("b.txt", PASSIVE)], update_baseline=True)
    checker.check("a.txt", select="passive-voice", update_baseline=True)
    assert rules_in(checker.check(["a.txt", "b.txt"])) == []


def test_it_works_from_any_folder(write, tmp_path, monkeypatch):
    checker.check(write("docs/a.txt", PLUPERFECT), update_baseline=True)
    monkeypatch.chdir(tmp_path / "docs")
    assert not checker.check("a.txt").fails


def test_a_stored_baseline_of_version_1_still_opens(write):
    write("old.json", json.dumps({"version": 1, "files": {"a.txt": {"complex-tense": ["64f95e9dcb380441"]}}}))
    assert checker.check(write("a.txt", PLUPERFECT), baseline="old.json").files[0].baselined == 1


@pytest.mark.parametrize("content", [None, "<<<<<<< HEAD", "[]", '{"version": 2, "files": {}}'])
def test_a_missing_or_wrong_baseline_is_named(cxcheck, write, content):
    if content:
        write("known.json", content)
    run = cxcheck(write("a.txt", CLEAN), "--baseline", "known.json")
    assert (run.status, run.err.startswith("cxcheck: known.json: ")) == (2, True)


def test_accepting_one_unchecked_paragraph_does_not_accept_the_next(write):
    checker.check(write("a.txt", GERMAN), update_baseline=True)
    write("a.txt", f"{GERMAN}\n\nDanach muss die Pumpe wieder eingeschaltet werden.")
    assert [(f.rule, f.line) for f in checker.check("a.txt").findings] == [("unsupported-language", 3)]


def test_a_renamed_file_keeps_its_findings_but_a_copy_does_not(write):
    checker.check(write("a.txt", LONG_SUBJECT), update_baseline=True)
    assert checker.check(write("b.txt", LONG_SUBJECT)).fails
    Path("a.txt").unlink()
    assert not checker.check("b.txt").fails
