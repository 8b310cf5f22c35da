import pytest

from checker.readers.odt import unpack
from tests.readers.office import odt
from tests.readers.test_contract import shown

STYLES = """
<style:style style:family="text" style:name="T1"><style:text-properties style:font-name="Noto Mono1"/></style:style>
<style:style style:family="paragraph" style:name="P1" style:parent-style-name="Avertissement"/>
<style:style style:family="paragraph" style:name="P2" style:list-style-name="Steps"/>"""


def blocks(body):
    return [f"{block.kind}: {shown(block)}" for block in unpack(odt(body, STYLES)).blocks]


@pytest.mark.parametrize(
    ("middle", "expected"),
    [
        ("wa<text:soft-page-break/>t<text:span>e</text:span>r", "water"),
        ('cold<text:s text:c="999999999999"/>clean<text:tab/>tap<text:line-break/>water', "cold clean tap water"),
        ("<office:annotation><text:p>Why?</text:p></office:annotation>water", "water"),
        ('<text:span text:style-name="T1">ls<text:s/><text:span>-l</text:span></text:span>', "·"),
        ("<text:a>the site</text:a> or <text:a>www.example.org</text:a>", "the site or ·"),
        ("<text:user-field-get>Name</text:user-field-get>", "·"),
        ('<draw:frame text:anchor-type="as-char"><draw:image/></draw:frame>', "·"),
        ('<draw:frame text:anchor-type="page"><draw:image/></draw:frame>water', "water"),
    ],
)
def test_within_a_sentence(middle, expected):
    assert blocks(f"<text:p>Please use {middle} now.</text:p>") == [f"paragraph: Please use {expected} now."]


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ('<text:p text:style-name="P1">Fan</text:p>', ["warning: Fan"]),
        (
            '<text:list><text:list-item><text:p text:style-name="P2">Fan</text:p></text:list-item></text:list>',
            ["step: Fan"],
        ),
        ("<text:list><text:list-header><text:p>Fan</text:p></text:list-header></text:list>", ["paragraph: Fan"]),
        ("<text:h><text:number>1.2</text:number>Fan</text:h>", ["heading: Fan"]),
        ("<text:index-body><text:p>Fan<text:tab/>2</text:p></text:index-body>", []),
        ("<text:tracked-changes><text:deletion><text:p>Fan</text:p></text:deletion></text:tracked-changes>", []),
    ],
)
def test_kinds(body, expected):
    assert blocks(body) == expected


def test_one_line_for_each_paragraph():
    body = """<text:p>Oil<text:note><text:note-citation>1</text:note-citation>
        <text:note-body><text:p>Any.</text:p></text:note-body></text:note><draw:frame>
        <draw:text-box><text:p>Box</text:p></draw:text-box></draw:frame><text:s text:c="2"/>helps.</text:p>
        <text:p/><text:p>End</text:p>"""
    assert unpack(odt(body)).source == "Oil  helps.\nBox\n\nEnd\nAny."
