import os
import subprocess
import sys
from pathlib import Path

import pytest

import checker
from checker.engine import Engine
from tests.samples import CLEAN, LONG_SUBJECT, PASSIVE, PLUPERFECT, ROOT, rules_in

TEXT = f"{PASSIVE}\n\n{LONG_SUBJECT}"


@pytest.fixture
def parsed_blocks(monkeypatch):
    texts, check = [], Engine.analyse
    monkeypatch.setattr(
        Engine, "analyse", lambda self, block, language: texts.append(block.text) or check(self, block, language)
    )
    return texts


def database():
    return Path(os.environ["CXCHECK_CACHE_DIR"], "blocks.sqlite")


def command(*arguments):
    script = "import sys; from checker.cli import main; main(sys.argv[1:]); print('onnxruntime' in sys.modules)"
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    return subprocess.Popen(
        [sys.executable, "-c", script, *arguments], env=environment, stdout=subprocess.PIPE, text=True
    )


def test_an_edit_parses_only_what_changed(parsed_blocks):
    checker.check(text=TEXT, cache=True)
    edited = checker.check(text=f"{PLUPERFECT}\n\n{TEXT}", cache=True)
    assert parsed_blocks == [PASSIVE, LONG_SUBJECT, PLUPERFECT]
    assert edited == checker.check(text=f"{PLUPERFECT}\n\n{TEXT}")


def test_parallel_runs_agree_and_then_need_no_parser(write):
    write("a.txt", TEXT)
    first, second = (run.communicate()[0].rsplit("\n", 2)[0] for run in [command("a.txt"), command("a.txt")])
    assert "long-subject" in first
    assert second == first
    assert command("a.txt").communicate()[0] == f"{first}\nFalse\n"


def test_a_change_of_settings_rules_or_glossary_is_seen(write):
    def rules():
        return rules_in(
            checker.check(text="Serrez la vis de purge du circuit.", cache=True, rules="own", glossaries="terms.txt")
        )

    write("terms.txt", "")
    write("own/a.yaml", "id: own\nmatch: {w: {text: rien}}\nmessage: m")
    assert rules() == ["noun-chain"]
    write("terms.txt", "vis de purge")
    assert rules() == []
    write("own/a.yaml", "id: own\nmatch: {w: {text: vis}}\nmessage: m")
    assert rules() == ["own"]
    write("cxcheck.toml", "ignore = ['own']")
    assert rules() == []


@pytest.mark.parametrize(
    "damage",
    [lambda data: b"rubbish" * 500, lambda data: data[:5000], lambda data: data[:-40] + bytes(40)],
    ids=["foreign", "cut", "zeroed"],
)
def test_a_damaged_cache_is_replaced(damage, parsed_blocks):
    expected = checker.check(text=TEXT, cache=True)
    database().write_bytes(damage(database().read_bytes()))
    assert checker.check(text=TEXT, cache=True) == expected
    checker.check(text=TEXT, cache=True)
    parsed_blocks.clear()
    assert (checker.check(text=TEXT, cache=True), parsed_blocks) == (expected, [])


def test_a_cache_that_cannot_be_made_changes_nothing(write, monkeypatch):
    monkeypatch.setenv("CXCHECK_CACHE_DIR", write("a-file", ""))
    assert rules_in(checker.check(text=PASSIVE, cache=True)) == ["passive-voice"]


def test_no_cache_writes_nothing(cxcheck):
    cxcheck("-", "--no-cache", stdin=CLEAN)
    assert not database().exists()


def test_jobs_change_neither_results_nor_order():
    text = "\n\n".join(f"{PASSIVE} Attendez {n} minutes. {LONG_SUBJECT}" for n in range(250))
    assert checker.check(text=text, jobs=2) == checker.check(text=text, jobs=1)


@pytest.mark.parametrize("extras", [{}, {"rewrites": True, "trees": True}])
def test_an_unchanged_file_is_not_read_again_and_gives_the_same_result(write, monkeypatch, extras):
    text = f"{TEXT}\n\nOuvrez la **vanne** si le voyant est vert. Retirez la vis ainsi que la rondelle."
    expected = checker.check(write("a.md", text), **extras)
    assert checker.check("a.md", cache=True, **extras) == expected
    monkeypatch.delattr("checker.project.planning.read_data")
    assert checker.check("a.md", cache=True, **extras) == expected


def test_a_whole_file_is_checked_again_when_its_settings_change(write):
    write("a.txt", LONG_SUBJECT)
    assert checker.check("a.txt", cache=True).files[0].level == 4
    write("cxcheck.toml", 'level = "A2"')
    assert checker.check("a.txt", cache=True).files[0].level == 2
    assert not checker.check("a.txt", cache=True, update_baseline=True).fails
    assert not checker.check("a.txt", cache=True).fails
    os.remove("cxcheck-baseline.json")
    assert checker.check("a.txt", cache=True).fails
