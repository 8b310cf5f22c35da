"""Builds small Word and OpenDocument files."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

WORD = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
_WORD_STYLES = """
<w:style w:type="paragraph" w:styleId="Titre1"><w:name w:val="heading 1"/></w:style>
<w:style w:type="paragraph" w:styleId="Source"><w:name w:val="Source Code"/></w:style>
<w:style w:type="paragraph" w:styleId="Tip"><w:name w:val="Astuce"/></w:style>
<w:style w:type="paragraph" w:styleId="Danger"><w:name w:val="WarningBox"/></w:style>
<w:style w:type="character" w:styleId="Literal"><w:name w:val="Verbatim Char"/></w:style>"""
_WORD_NUMBERING = """
<w:abstractNum w:abstractNumId="7">
  <w:lvl w:ilvl="0"><w:numFmt w:val="decimal"/></w:lvl><w:lvl w:ilvl="1"><w:numFmt w:val="bullet"/></w:lvl>
</w:abstractNum>
<w:num w:numId="1"><w:abstractNumId w:val="7"/></w:num>"""
_ODT_NAMESPACES = " ".join(
    f'xmlns:{name.removesuffix("ing")}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
    for name in ("office", "text", "style", "table", "drawing")
)
_ODT_STYLES = """
<style:style style:family="paragraph" style:name="Preformatted_20_Text" style:display-name="Preformatted Text"/>
<style:style style:family="paragraph" style:name="Remarque"/>
<style:style style:family="paragraph" style:name="Avertissement"/>
<style:style style:family="text" style:name="Source_20_Text" style:display-name="Source Text"/>
<text:list-style style:name="Steps">
  <text:list-level-style-number text:level="1" style:num-format="1"/><text:list-level-style-bullet text:level="2"/>
</text:list-style>"""


def zipped(parts, method=ZIP_DEFLATED):
    data = BytesIO()
    with ZipFile(data, "w", method) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return data.getvalue()


def docx(body, styles="", numbering="", footnotes="", namespace=WORD):
    parts = {
        "document": f"<w:body>{body}</w:body>",
        "styles": _WORD_STYLES + styles,
        "numbering": _WORD_NUMBERING + numbering,
        "footnotes": footnotes,
    }
    return zipped(
        {f"word/{name}.xml": f'<w:{name} xmlns:w="{namespace}">{xml}</w:{name}>' for name, xml in parts.items()}
    )


def run(text, properties=""):
    return f'<w:r><w:rPr>{properties}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def paragraph(*runs, style="Normal", properties=""):
    return f'<w:p><w:pPr><w:pStyle w:val="{style}"/>{properties}</w:pPr>{"".join(runs)}</w:p>'


def numbered(level=0, number=1):
    return f'<w:numPr><w:ilvl w:val="{level}"/><w:numId w:val="{number}"/></w:numPr>'


def odt(body, styles=""):
    return zipped(
        {
            "styles.xml": f"<office:styles {_ODT_NAMESPACES}>{_ODT_STYLES}</office:styles>",
            "content.xml": f"<office:document-content {_ODT_NAMESPACES}>"
            f"<office:automatic-styles>{styles}</office:automatic-styles>"
            f"<office:body><office:text>{body}</office:text></office:body></office:document-content>",
        }
    )


def office_samples():
    """What `test_contract` expects of every format."""
    word = [
        paragraph(run("Entretien de la pompe"), style="Titre1"),
        paragraph(run("Véri"), run("fiez le "), run("niveau d’huile", "<w:b/>"), run(" du moteur chaque matin.")),
        paragraph(run("La commande "), run("stop jamaisvu", '<w:rStyle w:val="Literal"/>'), run(" arrête la pompe.")),
        paragraph(run("pompe jamaisvu"), style="Source"),
        paragraph(run("Coupez le courant."), properties=numbered()),
        paragraph(run("Ouvrez le capot."), properties=numbered()),
        paragraph(run("Un joint neuf"), properties=numbered(level=1)),
        f"<w:tbl><w:tr><w:tc>{paragraph(run('Le couple est faible.'))}</w:tc></w:tr></w:tbl>",
        paragraph(run("Le filtre est lavable."), style="Tip"),
        paragraph(run("Le moteur est brûlant."), style="Danger"),
    ]
    writer = """
        <text:h>Entretien de la pompe</text:h>
        <text:p>Véri<text:bookmark text:name="jamaisvu"/>fiez le <text:span>niveau d’huile</text:span>
          du moteur chaque matin.</text:p>
        <text:p>La commande <text:span text:style-name="Source_20_Text">jamaisvu</text:span> arrête la pompe.</text:p>
        <text:p text:style-name="Preformatted_20_Text">pompe jamaisvu</text:p>
        <text:list text:style-name="Steps">
          <text:list-item><text:p>Coupez le courant.</text:p></text:list-item>
          <text:list-item>
            <text:p>Ouvrez le capot.</text:p>
            <text:list><text:list-item><text:p>Un joint neuf</text:p></text:list-item></text:list>
          </text:list-item>
        </text:list>
        <table:table><table:table-row>
          <table:table-cell><text:p>Le couple est faible.</text:p></table:table-cell>
        </table:table-row></table:table>
        <text:p text:style-name="Remarque">Le filtre est lavable.</text:p>
        <text:p text:style-name="Avertissement">Le moteur est brûlant.</text:p>"""
    return {".docx": docx("".join(word)), ".odt": odt(writer)}
