"""Extreme input gives a result, or a refusal that names the file."""

import json
import os
import subprocess
import sys

import pytest
from lxml import etree

from checker.reports import FORMATS
from tests.readers.office import docx
from tests.samples import PLUPERFECT, ROOT

LAUGHS = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
CONTROLS = "".join(map(chr, [*range(1, 32), *range(127, 160), 0x202E, 0xFFFE]))
WORD_FILE = docx("<w:p><w:r><w:t>Fermez la vanne.</w:t></w:r></w:p>")


def rule(test, options=""):
    return f"id: mine\nmessage: No.\noptions: {{{options}}}\nmatch:\n  word: {test}\n"


def options(template, count):
    return ", ".join(f"o{n + 1}: {template.replace('$', f'$o{n}')}" for n in range(count))


def assert_refused(run, name, cause):
    assert run.status == 2
    assert name in run.err
    assert cause in run.err


@pytest.mark.parametrize(
    "text",
    ["le filtre de la pompe " * 300, "a" * 100_000, "« (" * 1000 + "mot" + ") »" * 1000, "mot-" * 3000 + "clé"],
    ids=["no full stop", "endless word", "nested quotes", "endless compound"],
)
def test_endless_text_is_checked_and_none_is_lost(cxcheck, write, text):
    run = cxcheck(write("a.txt", text), "--lang", "fr", "--format", "json")
    sentences = json.loads(run.out)["files"][0]["sentences"]
    assert "".join(sentence["text"] for sentence in sentences).replace(" ", "") == text.replace(" ", "")


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.xml", "<q>" * 3000 + "mot" + "</q>" * 3000, "more than 200"),
        ("a.docx", WORD_FILE[: len(WORD_FILE) // 2], ""),
        ("a.txt", bytes(range(256)) * 20, "not text"),
    ],
    ids=["nested elements", "truncated", "binary"],
)
def test_a_file_that_cannot_be_read_is_refused(cxcheck, write, name, content, cause):
    assert_refused(cxcheck(write(name, content)), name, cause)


@pytest.mark.parametrize("entities", [f'<!ENTITY e0 "jamaisvu">{LAUGHS}', '<!ENTITY e9 SYSTEM "other.txt">'])
def test_entities_neither_multiply_nor_read_a_file(cxcheck, write, entities):
    write("other.txt", "jamaisvu")
    write("a.xml", f"<!DOCTYPE p [{entities}]><p>Lisez le mot &e9; ici.</p>")
    write("a.tbx", f"<!DOCTYPE tbx [{entities}]><tbx><langSec><term>&e9;</term></langSec></tbx>")
    for run in cxcheck("a.xml", "--format", "json"), cxcheck("-", "--glossary", "a.tbx", stdin=PLUPERFECT):
        assert "jamaisvu" not in run.out + run.err
        assert run.status < 2 or run.err.startswith("cxcheck: a.")


@pytest.mark.parametrize("name", FORMATS)
def test_control_characters_reach_no_report(cxcheck, name):
    run = cxcheck("-", "--lang", "fr", "--format", name, stdin=f"{PLUPERFECT} " * 40 + f"Il {CONTROLS} avait chauffé.")
    assert run.status == 1
    assert not set(run.out) & set(CONTROLS) - {"\n"}
    if name in ("json", "sarif"):
        assert json.loads(run.out)
    elif name in ("xml", "checkstyle", "junit"):
        assert len(etree.fromstring(run.out.encode()))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("a: &a [x, x]\nb: &b [*a, *a]", "aliases"),
        ("[" * 30 + "]" * 30, "24 levels"),
        (rule("{text: $o30}", "o0: a, " + options("[$, $]", 30)), "1000 names"),
        (rule("{any: $o20}", "o0: {text: a}, " + options("{not: $, head: $}", 20)), "1000 names"),
        (rule("{any: $o900}", "o0: {text: a}, " + options("{not: $}", 900)), "100 levels"),
        (rule("{any: $a}", "a: {not: $a}"), "stands for itself"),
        (rule("{regex: '(a|aa)+'}"), "ran for over"),
        (rule("{regex: '((a{999}){999}){999}'}"), "multiply"),
        (rule("{regex: 'a{999999999}'}"), "multiply"),
        (rule(f"{{regex: '{'(' * 30}a{')+' * 30}'}}"), "multiply"),
        (rule("{regex: '(?a)(?u)a'}"), "not a valid regular expression"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_runaway_rule_is_refused(cxcheck, write, monkeypatch, content, cause):
    monkeypatch.setattr("checker.rules.predicates._REGEX_SECONDS", 0.05)
    run = cxcheck("-", "--lang", "fr", "--rules", write("mine.yaml", content), stdin=f"Lisez {'a' * 60}b ici.")
    assert_refused(run, "mine.yaml", cause)


@pytest.mark.parametrize("settings", ['rule-folders = "a\\u0000"', f"level = {'9' * 5000}", "a = " + "[" * 3000])
def test_extreme_settings_are_refused(cxcheck, write, settings):
    assert_refused(cxcheck("-", "--config", write("a.toml", settings)), "a.toml", "")


def test_a_space_after_a_rules_name_changes_nothing(cxcheck, write):
    write("cxcheck.toml", '[rules."long-sentence "]\nseverity = "off"')
    assert cxcheck("-", stdin="Fermez la vanne.").status == 0


@pytest.mark.parametrize(
    ("name", "content"),
    [("a.txt", f"vanne -> a\nb{' ' * 100_000}>"), ("a.csv", f'word,replacement\nvanne,"a{"," * 100_000}"')],
    ids=["spaces", "commas"],
)
def test_an_endless_line_in_a_dictionary_is_read(cxcheck, write, name, content):
    assert "banned-word" in cxcheck("-", "--glossary", write(name, content), stdin="Fermez la vanne.").out


def test_a_loop_of_links_is_named_and_the_rest_is_checked(cxcheck, write):
    write("docs/a.txt", PLUPERFECT)
    os.symlink(".", "docs/again")
    os.symlink("b.txt", "docs/b.txt")
    run = cxcheck("docs", "--format", "concise")
    assert_refused(run, "b.txt", "symbolic links")
    assert run.out.count("a.txt") == 1
    assert_refused(cxcheck("docs/b.txt", "--output", write("notes.txt", "Mine.")), "b.txt", "symbolic links")


def test_a_closed_pipe_ends_the_run_in_silence(write):
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-m", "checker", write("a.txt", PLUPERFECT)]
    run = subprocess.run(command, stdout=writer, stderr=subprocess.PIPE, env=os.environ | {"PYTHONPATH": str(ROOT)})
    os.close(writer)
    assert (run.returncode, run.stderr) == (141, b"")
