import pytest

from checker.errors import CxcheckError
from checker.readers import read_string
from tests.readers.scanned import blocks, comments


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        (
            "= Title\nAnn Author <a@b.org>\nv1.0\n\n== Part ==\n\n.Caption\nimage::a.png[hidden]\n\nOlder\n-----",
            ["heading: Title", "heading: Part", "heading: Caption", "heading: Older"],
        ),
        (
            "A *bold _and_ `x`* word, un**real**, snake_case_name, [.red]#red# and \\*stars\\*.",
            ["paragraph: A bold and · word, unreal, snake_case_name, red and *stars*."],
        ),
        (
            "See <<a,the guide>>, <<a>>, xref:a.adoc[], link:a[this,window=_blank] and {url}/a[that^].",
            ["paragraph: See the guide, ·, ·, this and that."],
        ),
        (
            "Press kbd:[Ctrl+S] or menu:File[Save As] in {product} at https://a.org/_b_/c.",
            ["paragraph: Press · or · in · at ·."],
        ),
        (
            "Say \"`yes`\" or ``no'' -- it`'s ((oil))(((a, b))) +\nfor{nbsp}all &amp; +a*b*+.",
            ["paragraph: Say “yes” or “no” — it’s oil for\xa0all & ·."],
        ),
        (
            "Oil footnote:[See https://a.org[the notes].] is thick.",
            ["paragraph: Oil is thick.", "paragraph: See the notes."],
        ),
        ("One\n// comment\nifdef::a[]\nsentence.\nendif::[]", ["paragraph: One sentence."]),
        (
            ". Stop\n  now.\n+\n----\nhidden\n----\n+\nWait.\n** [x] Done\n\nAfter.",
            ["step: Stop now.", "step: Wait.", "item: Done", "paragraph: After."],
        ),
        (
            "Pump:: It moves oil.\nSeal::\n  It holds oil.",
            ["item: Pump", "paragraph: It moves oil.", "item: Seal", "paragraph: It holds oil."],
        ),
        (
            " hidden\n\n[source]\nhidden\n\n```c\nhidden\n```\n\n[stem]\n++++\nhidden\n++++\n\n____\nQuoted.\n____",
            ["paragraph: Quoted."],
        ),
        (
            "[TIP]\n.Title\n====\nOne.\n\nTwo.\n====\n\nCAUTION: Hot.\n\nCold.",
            ["heading: Title", "note: One.", "note: Two.", "warning: Hot.", "paragraph: Cold."],
        ),
        (
            "[cols=2]\n|===\n2+^|Both \\| all\n|Made of\nsteel m|hidden\na|\n* Flat\n|===",
            ["cell: Both | all", "cell: Made of steel", "item: Flat"],
        ),
        (',===\nNut,"Steel, hard"\n,===', ["cell: Nut", "cell: Steel, hard"]),
        ("---\ntitle: hidden\n---\n:a: hidden \\\nhidden\n\n[x] marks [it]", ["paragraph: [x] marks [it]"]),
    ],
)
def test_blocks(source, expected):
    assert blocks(source, "adoc") == expected


def test_comments_and_language():
    source = ":lang: ru\n// one\n////\ntwo\n////\n----\n// code\n----"
    assert comments(source, "adoc") == [("one", "// one"), ("two", "////\ntwo\n////")]
    assert read_string(source, "a.adoc").language == "ru"


def test_an_unclosed_listing_is_refused():
    with pytest.raises(CxcheckError, match="line 3: the block opened by ---- is never closed"):
        blocks("Text.\n\n----\ncode", "adoc")
