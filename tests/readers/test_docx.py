import pytest

from checker.readers.docx import unpack
from tests.readers.office import docx, numbered, paragraph, run
from tests.readers.test_contract import shown

BREAK = "<w:r><w:br/></w:r>"
COURIER = '<w:rFonts w:ascii="Courier New"/>'


def blocks(body, **parts):
    return [f"{block.kind}: {shown(block)}" for block in unpack(docx(body, **parts)).blocks]


def field(instruction, result):
    begin, separate, end = (f'<w:r><w:fldChar w:fldCharType="{mark}"/></w:r>' for mark in ("begin", "separate", "end"))
    return f"{begin}{instruction}{separate}{result}{end}"


def instruction(text):
    return f"<w:r><w:instrText>{text}</w:instrText></w:r>"


def style(name, settings="", kind="paragraph"):
    return f'<w:style w:type="{kind}" w:styleId="Own"><w:name w:val="{name}"/>{settings}</w:style>'


@pytest.mark.parametrize(
    ("middle", "expected"),
    [
        (f"<w:del><w:r><w:delText>old</w:delText></w:r></w:del><w:ins>{run('new')}</w:ins>", "new"),
        (f"<w:moveFrom>{run('old')}</w:moveFrom><w:moveTo>{run('new')}</w:moveTo>", "new"),
        (run("old", "<w:vanish/>") + run("new", '<w:vanish w:val="0"/>'), "new"),
        (run("new", f"<w:rPrChange><w:rPr>{COURIER}</w:rPr></w:rPrChange>"), "new"),
        (field(instruction("REF a"), run("Table 2")), "Table 2"),
        (field(instruction("IF") + field(instruction("REF a"), run("old")), run("new")), "new"),
        (field(instruction(" MERGEFIELD a"), run("«Name»")), "·"),
        (f'<w:fldSimple w:instr="DOCVARIABLE a">{run("Name")}</w:fldSimple>', "·"),
        (f"<w:hyperlink>{run('the site')}</w:hyperlink>", "the site"),
        (run("https://a.") + run("org/b"), "·"),
        (run("ls ", COURIER) + run("-l ", COURIER), "·"),
        (f"<w:oMath>{run('x')}</w:oMath>", "·"),
        ("<w:r><w:t>e</w:t><w:noBreakHyphen/><w:t>ma</w:t><w:softHyphen/><w:t>il</w:t></w:r>", "e-mail"),
        (BREAK + run("it\n"), "it"),
    ],
)
def test_within_a_sentence(middle, expected):
    assert blocks(paragraph(run("Please use "), middle, run(" now."))) == [f"paragraph: Please use {expected} now."]


@pytest.mark.parametrize(
    ("own", "expected"),
    [
        (style("CodeListingCaption"), ["heading: Fan"]),
        (style("Mine", '<w:basedOn w:val="Titre1"/>'), ["heading: Fan"]),
        (style("Mine", '<w:pPr><w:outlineLvl w:val="0"/></w:pPr>'), ["heading: Fan"]),
        (style("Mine", '<w:basedOn w:val="Own"/>'), ["paragraph: Fan"]),
        (style("Mine", f"<w:pPr>{numbered()}</w:pPr>"), ["step: Fan"]),
        (style("Note de bas de page"), ["paragraph: Fan"]),
        (style("Внимание"), ["warning: Fan"]),
        (style("NoteCode"), []),
        (style("toc 1"), []),
    ],
)
def test_paragraph_styles(own, expected):
    assert blocks(paragraph(run("Fan"), style="Own"), styles=own) == expected


def test_a_list_may_override_its_shape_and_number_zero_is_no_list():
    numbering = """<w:num w:numId="2"><w:abstractNumId w:val="7"/>
        <w:lvlOverride><w:lvl w:ilvl="0"><w:numFmt w:val="bullet"/></w:lvl></w:lvlOverride></w:num>"""
    body = "".join(paragraph(run("Fan"), properties=numbered(number=number)) for number in (1, 2, 0))
    assert blocks(body, numbering=numbering) == ["step: Fan", "item: Fan", "paragraph: Fan"]


def test_typed_lists_and_line_breaks():
    body = paragraph(run("1. Stop."), BREAK, run("• a fan"), BREAK, run("Ask us,"), BREAK, run("Ann"))
    assert blocks(body) == ["step: Stop.", "item: a fan", "paragraph: Ask us, Ann"]


def test_a_label_in_its_own_style_is_not_part_of_the_first_word():
    body = paragraph(run("Note", '<w:rStyle w:val="Own"/>'), run("It is slow."))
    assert blocks(body, styles=style("NoteHead", kind="character")) == ["note: It is slow."]


def test_a_document_typed_in_courier_is_prose():
    assert blocks(paragraph(run("It is slow.", COURIER))) == ["paragraph: It is slow."]


def test_strict_documents():
    body = paragraph(run("Fan"), style="Titre1")
    assert blocks(body, namespace="http://purl.oclc.org/ooxml/wordprocessingml/main") == ["heading: Fan"]


def test_one_line_for_each_paragraph():
    box = f"<w:txbxContent>{paragraph(run('Box'))}</w:txbxContent>"
    anchor = f"<w:r><w:Choice>{box}</w:Choice><w:Fallback>{box}</w:Fallback><w:footnoteReference/></w:r>"
    body = paragraph(run("Oil"), anchor, run(" helps.", '<w:lang w:val="fr"/>')) + "<w:p/>" + paragraph(run("End"))
    notes = f'<w:footnote w:type="separator"><w:p/></w:footnote><w:footnote>{paragraph(run("Any."))}</w:footnote>'
    builder = unpack(docx(body, footnotes=notes))
    assert builder.source == "Oil helps.\nBox\n\nEnd\nAny."
    assert {builder.language, *(block.language for block in builder.blocks)} == {None}
