import json
import os
import re
import subprocess
import sys

import pytest
import yaml

import checker
from checker.readers import SUFFIXES
from checker.reports import FORMATS as REPORTS
from tests.samples import CLEAN, LONG_SUBJECT, PASSIVE, PLUPERFECT, ROOT, rules_in


@pytest.mark.parametrize(
    ("text", "options", "status"),
    [
        ("", [], 0),
        (CLEAN, [], 0),
        (PASSIVE, [], 0),
        (PASSIVE, ["--fail-on", "suggestion"], 1),
        (LONG_SUBJECT, [], 1),
        (LONG_SUBJECT, ["--fail-on", "error"], 0),
        (LONG_SUBJECT, ["--min-severity", "error"], 1),
        (LONG_SUBJECT, ["--ignore", "long-subject,noun-chain"], 0),
        (CLEAN, ["--select", "nothing"], 2),
        (CLEAN, ["--jobs", "0"], 2),
        (CLEAN, ["--rules", "nowhere"], 2),
    ],
)
def test_exit_status(cxcheck, text, options, status):
    assert cxcheck("-", *options, stdin=text).status == status


def test_min_severity_hides_findings(cxcheck):
    out = cxcheck("-", "--format", "concise", "--min-severity", "warning", stdin=f"{PASSIVE} {PLUPERFECT}").out
    assert re.fullmatch(r"-:1:53: warning \[complex-tense\] .+\n", out)


@pytest.mark.parametrize("content", [None, bytes(range(256)) * 4], ids=["missing", "binary"])
def test_an_unreadable_file_is_named_and_the_others_are_checked(cxcheck, write, content):
    if content:
        write("bad.txt", content)
    run = cxcheck("bad.txt", write("good.txt", PLUPERFECT))
    assert (run.status, run.err.startswith("cxcheck: bad.txt: "), "complex-tense" in run.out) == (2, True, True)
    with pytest.raises(checker.CxcheckError, match=r"bad\.txt"):
        checker.check("bad.txt")


def test_a_folder_is_read_in_order_and_each_file_once(write):
    for name in ("docs/b.md", "docs/a.TXT", "docs/sub/c.rst", "docs/logo.png"):
        write(name, CLEAN)
    assert [file.path for file in checker.check(["docs", "docs/b.md"]).files] == [
        "docs/a.TXT",
        "docs/b.md",
        "docs/sub/c.rst",
    ]


def test_a_folder_with_nothing_to_check_is_an_error(cxcheck, write):
    write("docs/logo.png", "")
    assert cxcheck("docs").status == 2


def test_output_goes_to_a_file_but_never_over_a_document(cxcheck, write, tmp_path):
    write("a.txt", PASSIVE)
    assert cxcheck("a.txt", "--format", "json", "--output", "r.json").out == ""
    assert json.loads((tmp_path / "r.json").read_text())["files"][0]["path"] == "a.txt"
    assert (cxcheck("a.txt", "--output", "./a.txt").status, (tmp_path / "a.txt").read_text()) == (2, PASSIVE)


def test_output_spares_a_document_that_failed_but_replaces_an_earlier_report(cxcheck, write, tmp_path):
    broken = "<!-- cxcheck: disable nothing -->"
    assert (cxcheck(".", "--output", write("a.md", broken)).status, (tmp_path / "a.md").read_text()) == (2, broken)
    write("a.md", PASSIVE)
    reports = []
    for _ in range(3):
        assert cxcheck(".", "--format", "xml", "--output", "report.xml").status == 0
        reports.append((tmp_path / "report.xml").read_text())
    assert [report.count("<sentence ") for report in reports] == [1, 1, 1]


@pytest.mark.parametrize("name", REPORTS)
@pytest.mark.parametrize("texts", [[PASSIVE], [PASSIVE, "Close the valve."], ["Close the valve."], ["Закройте кран."]])
def test_an_earlier_report_is_replaced_and_never_checked(cxcheck, write, tmp_path, name, texts):
    paths = [write(f"{number}.md", text) for number, text in enumerate(texts)]
    assert [cxcheck(".", "--format", name, "--output", "report.txt").status for _ in range(2)] == [0, 0]
    assert [file.path for file in checker.check(".").files if file.sentences] == paths


def test_rules_list_and_show(cxcheck):
    assert re.search(r"^long-subject +suggestion/warning +fr,en,ru +The reader", cxcheck("rules").out, re.MULTILINE)
    assert yaml.safe_load(cxcheck("rules", "show", "long-subject").out)["options"]["max_words"] == 8
    assert "did you mean 'long-subject'" in cxcheck("rules", "show", "long-subjet").err


def test_parse_shows_the_tree(cxcheck):
    assert re.search(
        r"3 · avait +aux:tense → 4 +AUX +avoir .*\[plus-que-parfait\]", cxcheck("parse", "-", stdin=PLUPERFECT).out
    )


def test_parsed_conllu_reads_back_with_the_same_findings(cxcheck, write):
    text = f"{LONG_SUBJECT} {PLUPERFECT} L’écrou est serré par `pompe --vite`."
    trees = write("a.conllu", cxcheck("parse", "-", "--format", "conllu", stdin=text).out)
    assert (
        rules_in(checker.check(trees))
        == rules_in(checker.check(text=text))
        == ["long-subject", "complex-tense", "passive-voice"]
    )


def test_progress_reaches_its_total():
    calls = []
    checker.check(text=f"{CLEAN}\n\n{PASSIVE}", on_progress=lambda *call: calls.append(call))
    total = len(CLEAN) + len(PASSIVE)
    assert calls == [(len(CLEAN), total), (total, total)]


def test_the_hook_takes_every_suffix_that_we_read():
    (hook,) = yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_text())
    assert [suffix for suffix in SUFFIXES if not re.search(hook["files"], f"docs/a{suffix}")] == []
    assert re.search(hook["exclude"], "requirements-dev.txt")


def test_a_check_leaves_no_trace_of_telemetry(tmp_path):
    environment = {key: value for key, value in os.environ.items() if not key.startswith(("ORT_", "XDG_", "CI"))}
    command = [sys.executable, "-m", "checker", "-", "--no-cache"]
    run = subprocess.run(command, input=CLEAN.encode(), cwd=ROOT, env=environment | {"HOME": str(tmp_path)})
    assert (run.returncode, list(tmp_path.iterdir())) == (0, [])
