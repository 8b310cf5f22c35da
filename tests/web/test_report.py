"""The HTML report, read without a browser."""

import json
import re
from base64 import b64encode
from hashlib import sha256

import pytest
from lxml import html

import checker
from checker.languages import LANGUAGES, language_data
from checker.result import FileResult, Finding, Result, Rewrite, SentenceResult
from tests import samples
from tests.web.conftest import LONG_SUBJECT, MARKUP, PASSIVE, report_of, texts

SENTENCES = "//span[@class='sentence']"


def made_up(text, *spans, rule="rule", **more):
    findings = [
        Finding(text[start:end], 1, start + 1, 1, end + 1, rule, severity, text, {}, [text], start)
        for start, end, severity in spans
    ]
    sentence = SentenceResult(text, 1, 1, 1, len(text) + 1, "en", "paragraph", 3, {}, {}, findings, **more)
    return Result([FileResult(text, "en", "en", [sentence], notes=[text])], {rule: text})


def test_the_text_keeps_its_order_and_blocks_even_when_the_hardest_come_first(write):
    write("a.md", f"# Pump\n\nStop it. {LONG_SUBJECT}\n\n1. Wait.\n")
    page = report_of(checker.check("a.md", lang="en", hardest_first=True))
    blocks = html.fromstring(page).xpath("//div[@class='block']")
    assert [(b.get("data-line"), b.get("data-kind"), b[0].text_content().strip()) for b in blocks] == [
        ("1", "heading", "Pump"),
        ("3", "paragraph", f"Stop it. {LONG_SUBJECT}"),
        ("5", "step", "Wait."),
    ]
    assert texts(page, "//span[@class='excerpt']")[0] == LONG_SUBJECT


def test_overlapping_findings_are_cut_apart_and_the_gravest_shows():
    result = made_up("😀 one two three", (2, 9, "suggestion"), (6, 15, "error"), (0, 15, "warning"))
    marks = html.fromstring(report_of(result)).xpath(f"{SENTENCES}/mark")
    assert [(mark.text, mark.get("class"), mark.get("data-findings")) for mark in marks] == [
        ("one ", "suggestion", "0"),
        ("two", "error", "0 1"),
        (" three", "error", "1"),
    ]


def test_markup_stays_text_everywhere():
    rewrite = Rewrite(f"So {MARKUP}", [], 2, None)
    page = report_of(made_up(MARKUP, (1, 12, "error"), rule=MARKUP, rewrite=rewrite))
    root = html.fromstring(page)
    assert (len(root.xpath("//script")), root.xpath("//img | //@onerror")) == (2, [])
    for path in ("//h1", SENTENCES, "//*[@class='notice']", "//*[@class='label']/code", "//*[@class='offers']/span"):
        assert texts(page, path) == [MARKUP]
    assert (texts(page, "//*[@class='rewritten']"), texts(page, "//ins")) == ([rewrite.text], ["So"])
    assert json.loads(texts(page, "//script[@id='details']")[0])["reasons"] == {MARKUP: MARKUP}


def test_only_its_own_style_and_script_may_load():
    root = html.fromstring(report_of(checker.check(text=PASSIVE)))
    (policy,) = root.xpath("//meta[@http-equiv='Content-Security-Policy']/@content")
    own = [
        b64encode(sha256(code.encode()).digest()).decode()
        for code in root.xpath("//style/text()|//*[@type='module']/text()")
    ]
    assert policy.startswith("default-src 'none'")
    assert re.findall("'sha256-(.*?)'", policy) == own
    assert all(link.startswith(("#", "data:")) for link in root.xpath("//@href | //@src"))


def test_the_overview_counts_each_file(write):
    write("a.txt", f"{PASSIVE} {LONG_SUBJECT} {PASSIVE}")
    write("b.txt", "Stop the pump.")
    write("c.txt", "")
    rows = html.fromstring(report_of(checker.check(".", level="C2"))).xpath("//tbody/tr")
    assert [[cell.text_content() for cell in (row[0], *row[2:])] for row in rows] == [
        ["a.txt", "0", "1", "2", "28"],
        ["b.txt", "0", "0", "0", "3"],
        ["c.txt", "0", "0", "0", "0"],
    ]


def test_a_notice_joins_its_sentence_and_unchecked_text_says_so():
    page = report_of(checker.check(text=f"{LONG_SUBJECT} {PASSIVE}\n\n{samples.GERMAN}", max_difficulty=1))
    assert texts(page, SENTENCES) == [LONG_SUBJECT, PASSIVE, samples.GERMAN]
    assert {"too-difficult", "unsupported-language"} < set(html.fromstring(page).xpath("//@data-rule"))
    assert texts(page, "//*[@data-kind='unchecked']/p/span") == [samples.GERMAN]


def test_a_report_of_nothing_says_so():
    assert texts(report_of(Result([], {})), "//*[@id='text']/p") == ["There is no text to check."]


def test_the_command_writes_it_in_the_language_of_the_text(cxcheck):
    run = cxcheck("-", "--format", "html", stdin=samples.LONG_SUBJECT)
    assert (run.status, html.fromstring(run.out).get("lang")) == (1, "fr")
    assert "Phrases les plus difficiles" in texts(run.out, "//summary")
    (sentence,) = json.loads(texts(run.out, "//script[@id='details']")[0])["sentences"]
    assert len(sentence[-1]) == 5 * 13


def shape(words):
    return {key: shape(value) for key, value in words.items()} if isinstance(words, dict) else str(words).count("{}")


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_language_has_every_word(language):
    ours, english = (language_data(code, "pages") | {"locales": ""} for code in (language, "en"))
    assert shape(ours) == shape(english)
