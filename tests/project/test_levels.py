import json

import pytest

import checker
from checker.result import level_name
from tests.samples import rules_in

EASY = "Close the door."
HARD = (
    "Notwithstanding the ostensibly innocuous discrepancies, the calibration that the subcontractor whom we "
    "commissioned had undertaken necessitates a comprehensive reappraisal of the underlying assumptions."
)
NO_RULES = {"select": "adv-que", "lang": "en"}


def test_sentences_above_the_level_are_flagged_with_reasons():
    (file,) = checker.check(text=f"{EASY} {HARD}", **NO_RULES).files
    easy, hard = file.sentences
    assert (easy.needs_simplification, easy.reasons, hard.needs_simplification) == (False, [], True)
    assert 2 <= len(hard.reasons) <= 3
    assert 1 <= easy.difficulty < file.difficulty < hard.difficulty <= 6
    assert not file.fails
    assert not checker.check(text=HARD, level="c2", **NO_RULES).files[0].sentences[0].needs_simplification


def test_the_level_comes_from_the_profile_then_settings_then_the_caller(write):
    write("style/profiles/own.yaml", "extends: default\nlevel: A2")
    write("cxcheck.toml", 'rule-folders = ["style"]\nprofile = "own"\n[[overrides]]\nfiles = ["b.txt"]\nlevel = 3.5')
    paths = [write("a.txt", EASY), write("b.txt", EASY)]
    assert [file.level for file in checker.check(paths).files] == [2, 3.5]
    assert [file.level for file in checker.check(paths, level="C1").files] == [5, 5]
    assert checker.check("a.txt", level="\N{CYRILLIC CAPITAL LETTER VE}1").files[0].level == 3


def test_a_file_can_be_gated():
    result = checker.check(text=f"{EASY} {HARD}", max_difficulty="B1", **NO_RULES)
    assert (result.fails, [(f.rule, f.text) for f in result.findings]) == (True, [("too-difficult", HARD)])
    assert rules_in(checker.check(text=EASY, max_difficulty="B1", **NO_RULES)) == []


def test_a_named_limit_allows_all_that_has_its_name():
    (file,) = checker.check(text=f"{EASY} {HARD}", **NO_RULES).files
    assert not checker.check(text=f"{EASY} {HARD}", max_difficulty=level_name(file.difficulty), **NO_RULES).fails
    assert checker.check(text=f"{EASY} {HARD}", max_difficulty=file.difficulty - 0.01, **NO_RULES).fails


def test_the_hardest_come_first_on_request(cxcheck, write):
    paths = [write("a.txt", EASY), write("b.txt", f"{EASY} {HARD}"), "--hardest-first", "--select", "adv-que"]
    files = json.loads(cxcheck(*paths, "--format", "json").out)["files"]
    assert [[s["text"] for s in file["sentences"]] for file in files] == [[HARD, EASY], [EASY]]
    assert cxcheck(*paths).out.startswith("b.txt:1:17\n")
    assert cxcheck(*paths, "--format", "concise").out.startswith("b.txt:1:17: suggestion [needs-simplification] diffic")


@pytest.mark.parametrize("level", ["D1", "0", "7", "nan"])
def test_a_wrong_level_is_named(cxcheck, level):
    run = cxcheck("-", "--level", level, stdin=EASY)
    assert (run.status, f"--level: '{level}' is not a level" in run.err) == (2, True)
