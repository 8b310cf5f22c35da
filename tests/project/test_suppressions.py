import pytest

import checker
from tests.samples import CLEAN, PASSIVE, PLUPERFECT


def found(*paragraphs, **options):
    text = "\n\n".join(f"<!-- cxcheck: {p} -->" if p.startswith(("disable", "enable")) else p for p in paragraphs)
    return [
        (f.line // 2, f.rule) for f in checker.check(text=text, input_format="markdown", lang="fr", **options).findings
    ]


def test_a_region():
    assert found(PASSIVE, "disable", PASSIVE, PLUPERFECT, "enable", PASSIVE) == [
        (0, "passive-voice"),
        (5, "passive-voice"),
    ]


def test_a_region_for_one_rule_with_a_reason():
    assert found("disable passive-voice -- a quotation", PASSIVE, PLUPERFECT) == [(2, "complex-tense")]


def test_one_rule_can_come_back_inside_a_region():
    assert found("disable", PASSIVE, "enable passive-voice", PASSIVE, PLUPERFECT) == [(3, "passive-voice")]


def test_a_region_can_start_again():
    assert found("disable", PLUPERFECT, "enable passive-voice", "disable", PASSIVE) == []


def test_a_comment_that_only_names_the_tool_is_no_instruction():
    assert found("<!-- cxcheck-baseline.json is old -->", PASSIVE) == [(1, "passive-voice")]


def test_the_next_line_with_prose():
    assert found("disable-next-line", PASSIVE, PASSIVE) == [(2, "passive-voice")]


def test_the_same_line():
    assert found(f"{PASSIVE} <!-- cxcheck: disable-line passive-voice -->", PASSIVE) == [(1, "passive-voice")]


def test_the_whole_file():
    assert found(PASSIVE, PLUPERFECT, "disable-file passive-voice, complex-tense") == []


def test_an_unused_comment_is_reported_unless_its_rule_did_not_run():
    assert found("disable-next-line passive-voice", CLEAN) == [(0, "unused-suppression")]
    assert found("disable-next-line passive-voice", CLEAN, select="long-sentence") == []


@pytest.mark.parametrize(
    ("comment", "hint"), [("disable pasive-voice", "passive-voice"), ("disable-nextline", "disable-next-line")]
)
def test_a_wrong_comment_is_an_error(comment, hint):
    with pytest.raises(checker.CxcheckError, match=f"<text>:3: .*did you mean '{hint}'"):
        found(CLEAN, comment)


@pytest.mark.parametrize(
    ("name", "template"),
    [
        ("a.mdx", "{{/* {} */}}\n\n{}"),
        ("a.rst", ".. {}\n\n{}"),
        ("a.adoc", "// {}\n{}"),
        ("a.tex", "% {}\n{}"),
        ("a.html", "<!-- {} -->\n<div>\n<p>{}</p></div>"),
        ("a.dita", "<topic><body><!-- {} -->\n<p>\n{}</p></body></topic>"),
        ("a.po", '# {}\nmsgid "a"\nmsgstr ""\n"{}"'),
    ],
)
def test_each_formats_own_comments(write, name, template):
    results = [
        checker.check(write(name, template.format(c, PASSIVE)), lang="fr")
        for c in ("rien", "cxcheck: disable-next-line")
    ]
    assert [len(list(result.findings)) for result in results] == [1, 0]
