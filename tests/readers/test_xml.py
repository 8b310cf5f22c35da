import pytest

from checker.errors import CxcheckError
from checker.readers import read_string
from tests.readers.test_contract import shown

DITA = "<topic>{}</topic>"
DOCBOOK = '<section xmlns="http://docbook.org/ns/docbook">{}</section>'
MALLARD = '<page xmlns="http://projectmallard.org/1.0/">{}</page>'


def read(source):
    return read_string(source, "a.xml")


def blocks(source):
    return [f"{block.kind}: {shown(block)}" for block in read(source).blocks]


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ('<p>Start <keyword keyref="app"/> or <ph conref="a.dita#a/b">it</ph>.</p>', ["paragraph: Start · or ·."]),
        ('<p>See <xref keyref="a">the guide</xref>.</p>', ["paragraph: See the guide."]),
        ('<p>See <xref href="a"><desc>A tooltip</desc></xref>.</p>', ["paragraph: See ·."]),
        ('<p conref="a.dita#a/b">Replaced text</p>', []),
        (
            "<p>Use <menucascade><uicontrol>A</uicontrol><uicontrol>B</uicontrol></menucascade>.</p>",
            ["paragraph: Use ·."],
        ),
        ("<p>Oil<fn>Any grade.</fn> is needed.</p>", ["paragraph: Oil is needed.", "paragraph: Any grade."]),
        ("<p>Oil <draft-comment>Why?</draft-comment>is needed.</p>", ["paragraph: Oil is needed."]),
        ("<p>Type:<codeblock>ls</codeblock>Then wait.</p>", ["paragraph: Type:", "paragraph: Then wait."]),
        ("<step><cmd>Stop.</cmd><info>It is slow.</info></step>", ["step: Stop.", "paragraph: It is slow."]),
        ("<ol><li>Stop:<ul><li>Fan</li></ul>Wait.</li></ol>", ["step: Stop:", "item: Fan", "step: Wait."]),
        ('<note type="danger"><p>Hot.</p></note><note type="other">Cold.</note>', ["warning: Hot.", "note: Cold."]),
        ('<p>Set <reg class="+ topic/ph pr-d/codeph my-d/reg ">AX</reg>.</p>', ["paragraph: Set ·."]),
    ],
)
def test_dita(content, expected):
    assert blocks(DITA.format(content)) == expected


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("<info><title>Pumps</title><date>May 2020</date></info>", ["heading: Pumps"]),
        ("<info><abstract><para>It pumps.</para></abstract></info>", ["paragraph: It pumps."]),
        ("<para>Press <keycombo>&Ctrl;<keycap>C</keycap></keycombo>.</para>", ["paragraph: Press ·."]),
        (
            '<para>See <xref linkend="a"/> or <link linkend="b">&app; help</link>.</para>',
            ["paragraph: See · or · help."],
        ),
        ("<para>Ask <personname><firstname>Ann</firstname></personname> now.</para>", ["paragraph: Ask Ann now."]),
        ("<para>Oil<footnote><para>Any.</para></footnote> helps.</para>", ["paragraph: Oil helps.", "paragraph: Any."]),
        ("<orderedlist><listitem><para>Stop.</para></listitem></orderedlist>", ["step: Stop."]),
        (
            "<varlistentry><term>Fan</term><listitem><para>It cools.</para></listitem></varlistentry>",
            ["item: Fan", "paragraph: It cools."],
        ),
        ("<caution><title>Heat</title><para>Wait.</para></caution>", ["heading: Heat", "warning: Wait."]),
        ("<mediaobject><textobject>A fan</textobject><caption>The fan</caption></mediaobject>", ["heading: The fan"]),
    ],
)
def test_docbook(content, expected):
    assert blocks(DOCBOOK.format(content)) == expected


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("<info><desc>Save power.</desc><credit><name>Ann Lee</name></credit></info>", ["paragraph: Save power."]),
        (
            "<p>Press <keyseq><key>Alt</key><key>F4</key></keyseq> in <app>Files</app>.</p>",
            ["paragraph: Press · in Files."],
        ),
        ('<list type="numbered"><item><p>Stop.</p></item></list>', ["step: Stop."]),
        ("<terms><item><title>Fan</title><p>It cools.</p></item></terms>", ["item: Fan", "paragraph: It cools."]),
        ("<comment><cite>Ann</cite><p>Check this.</p></comment>", []),
        ('<if:choose><if:when test="a"><p>Stop.</p></if:when></if:choose>', ["paragraph: Stop."]),
    ],
)
def test_mallard(content, expected):
    assert blocks(MALLARD.format(content)) == expected


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("<doc><id>pump-2</id><text>Use <x>cold</x> water.</text></doc>", ["paragraph: Use cold water."]),
        ("<глава><абзац>Насос готов.</абзац></глава>", ["paragraph: Насос готов."]),
        (
            "<p>Caf&eacute;&nbsp;&#233;&#xE9; &amp; &percnt; &Tab; &eg; &app.name;</p>",
            ["paragraph: Café\xa0éé & % · · ·"],
        ),
        ("<p>Say <![CDATA[a <b> &c;]]> to<?pi x?>d<!-- x -->ay.</p>", ["paragraph: Say a <b> &c; today."]),
        ("<p>See https://a.org/?b=1&amp;c=2&nbsp;or (me@a.org).</p>", ["paragraph: See ·\xa0or (·)."]),
        ("<p>One<br/>line</p>", ["paragraph: One line"]),
        ('<?xml version="1.0" encoding="UTF-16" standalone="yes"?><p>Été &a;</p>', ["paragraph: Été ·"]),
        ("<sect1><title>One</title></sect1><sect1><title>Two</title></sect1>", ["heading: One", "heading: Two"]),
        (
            '<!DOCTYPE p [<!ENTITY a SYSTEM "a.txt"><!ENTITY b "<b>&b;">]><p c="&b;">Use &a; &b;</p>',
            ["paragraph: Use · ·"],
        ),
        ("", []),
    ],
)
def test_any_xml(source, expected):
    assert blocks(source) == expected


@pytest.mark.parametrize(
    ("start", "kind"),
    [
        ("<reference>", "paragraph"),
        ('<reference xmlns="http://docbook.org/ns/docbook">', "item"),
        ('<!DOCTYPE reference PUBLIC "-//OASIS//DTD DocBook XML V4.5//EN" "a.dtd"><reference>', "item"),
    ],
)
def test_a_namespace_or_doctype_outranks_the_name_of_the_root(start, kind):
    assert blocks(f"{start}<term>Fan</term></reference>") == [f"{kind}: Fan"]


def test_languages():
    document = read('<book lang="fr"><para>Un</para><note xml:lang="en_GB"><para>Two</para></note></book>')
    assert (document.language, [block.language for block in document.blocks]) == ("fr", [None, "en-GB"])
    assert read('<book lang="&language;"/>').language is None


def test_positions_count_characters():
    source = '<p a="é>">Été 😀 <code>a<b/></code\n> et <img/><!-- é & -->caf&eacute;</p>'
    document = read(source)
    (block,), (comment,) = document.blocks, document.comments
    spans = [*block.code, (len(block.text) - 4, len(block.text))]
    assert [source[slice(*block.source_range(*span))] for span in spans] == [
        "<code>a<b/></code\n>",
        "<img/>",
        "caf&eacute;",
    ]
    assert (comment.text, source[comment.start : comment.end]) == ("é &", "<!-- é & -->")


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("<a>\n<b>\n</a>", "line 3: invalid XML: <b> of line 2 is not closed"),
        ("<a>\nText", "line 2: invalid XML: <a> of line 1 is not closed"),
        ("<a>\n1 < 2</a>", "line 2: invalid XML"),
        ("<a>\ud800</a>", "line 1: invalid XML"),
        ("<a/></b>", "line 1: invalid XML"),
        ("<a>" * 5000, "line 1: elements are nested more than 200 deep"),
    ],
    ids=["mismatch", "truncated", "bracket", "surrogate", "stray", "deep"],
)
def test_bad_xml_is_refused_with_its_line(source, message):
    with pytest.raises(CxcheckError, match=message):
        read(source)
