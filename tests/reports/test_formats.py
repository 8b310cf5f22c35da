import io
import json
import re

import pytest
from lxml import etree

import checker
from checker.reports import FORMATS, write_report
from checker.result import DIMENSIONS
from tests.samples import CLEAN, LONG_SUBJECT, PASSIVE, ROOT

ODD_NAME = "a, <b>&\x1b[31m 100%.md"
WRAPPED = LONG_SUBJECT.replace(" entre", "\nentre")


@pytest.fixture
def report(write):
    write(
        ODD_NAME,
        f"{CLEAN} 😀 {PASSIVE}\n\n{WRAPPED}\n\n<!-- cxcheck: disable-line -->",
    )
    result = checker.check([ODD_NAME, write("clean.txt", CLEAN)], lang="fr", messages="en")

    def report(name):
        stream = io.StringIO()
        write_report(result, name, stream)
        return stream.getvalue()

    return report


def tree(text):
    return etree.fromstring(text.encode())


@pytest.mark.parametrize("name", FORMATS)
def test_no_report_passes_a_control_character_on(report, name):
    assert "long-subject" in report(name)
    assert not re.search("[\x00-\x09\x0b-\x1f]", report(name))


def test_json_lists_every_sentence_with_exact_places(report):
    data = json.loads(report("json"))
    assert (data["version"], [file["language"] for file in data["files"]]) == (1, ["fr", "fr"])
    sentences = data["files"][0]["sentences"]
    assert (sentences[0]["text"], sentences[0]["findings"], tuple(sentences[0]["dimensions"])) == (
        CLEAN,
        [],
        DIMENSIONS,
    )
    places = [
        [f[key] for key in ("text", "line", "column", "end_line", "end_column")]
        for s in sentences[:3]
        for f in s["findings"]
    ]
    assert places == [["est remplacé", 1, 30, 1, 42], [LONG_SUBJECT[:-6], 3, 1, 4, 31]]


def test_xml_is_valid_and_says_what_json_says(report):
    root = tree(report("xml"))
    etree.XMLSchema(file=str(ROOT / "checker/reports/cxcheck.xsd")).assertValid(root)
    sentences = [s for file in json.loads(report("json"))["files"] for s in file["sentences"]]
    assert root.xpath("//sentence/text/text()") == [s["text"] for s in sentences]
    assert root.xpath("//finding/message/text()") == [f["message"] for s in sentences for f in s["findings"]]
    assert list(map(float, root.xpath("//dimensions/@subject"))) == [
        s["dimensions"]["subject"] for s in sentences if s["dimensions"]
    ]


def test_checkstyle(report):
    errors = tree(report("checkstyle")).xpath("/checkstyle/file/error")
    assert [(e.get("line"), e.get("column"), e.get("severity"), e.get("source")) for e in errors[:2]] == [
        ("1", "30", "info", "cxcheck.passive-voice"),
        ("3", "1", "warning", "cxcheck.long-subject"),
    ]


def test_sarif(report):
    (run,) = json.loads(report("sarif"))["runs"]
    first = run["results"][0]
    assert (run["columnKind"], first["level"]) == ("unicodeCodePoints", "note")
    assert run["tool"]["driver"]["rules"][first["ruleIndex"]]["id"] == first["ruleId"] == "passive-voice"
    assert first["locations"][0]["physicalLocation"] == {
        "artifactLocation": {"uri": "a%2C%20%3Cb%3E%26%1B%5B31m%20100%25.md"},
        "region": {"startLine": 1, "startColumn": 30, "endLine": 1, "endColumn": 42},
    }


def test_junit(report):
    root = tree(report("junit"))
    assert (root.get("tests"), root.get("failures")) == ("4", "3")
    assert [len(suite.xpath("testcase/failure")) for suite in root] == [3, 0]


def test_github(report):
    first, second, _ = report("github").splitlines()
    assert first.startswith(
        "::notice file=a%2C <b>&\ufffd[31m 100%25.md,line=1,endLine=1,title=passive-voice,col=30,endColumn=41::"
    )
    assert ",line=3,endLine=4,title=long-subject::This subject" in second


def test_oxygen(report):
    lines = report("oxygen").splitlines()[:7]
    assert lines[1].startswith("SystemID: file:///")
    assert [lines[0], *lines[2:6]] == ["Type: W", "Line: 1", "Column: 30", "EndLine: 1", "EndColumn: 42"]
    assert lines[6].startswith("Description: [passive-voice] This verb")


def test_summary_counts_by_file_and_by_rule(report):
    lines = report("summary").splitlines()
    assert lines[0].endswith("100%.md  warning ×2  suggestion ×1")
    assert lines[1].startswith("Files: 2 — sentences: 4 (flagged: 2)")
    assert lines[2].split() == ["long-subject", "warning", "×1"]


def test_text_marks_the_span_and_shows_the_dimensions(cxcheck):
    lines = cxcheck("-", "--messages", "en", stdin=PASSIVE).out.splitlines()
    assert lines[:4] == ["-:1:1", f"  │ {PASSIVE}", "  │           ~~~~~~~~~~~~", "  1:11 suggestion passive-voice"]
    assert re.fullmatch("".join(rf"  {name} [+-]\d\.\d" for name in DIMENSIONS), lines[6])
    assert re.fullmatch(r"  difficulty \d\.\d \([ABC][12]\)", lines[5])


def test_text_wraps_a_long_sentence_and_explains_an_extreme_score(cxcheck):
    out = cxcheck("-", "--messages", "en", stdin="Ouvrez le capot et retirez le filtre, " * 12 + "puis partez.").out
    assert max(map(len, out.splitlines())) <= 100
    assert "very long: " in out


@pytest.mark.parametrize(
    ("environment", "is_coloured"),
    [({}, False), ({"FORCE_COLOR": "1"}, True), ({"FORCE_COLOR": "1", "NO_COLOR": "1"}, False)],
)
def test_colour(cxcheck, monkeypatch, environment, is_coloured):
    for name in ("FORCE_COLOR", "NO_COLOR"):
        monkeypatch.delenv(name, raising=False)
    for name, value in {"TERM": "xterm", **environment}.items():
        monkeypatch.setenv(name, value)
    assert ("\x1b[" in cxcheck("-", stdin=PASSIVE).out) == is_coloured
