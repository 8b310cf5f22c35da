"""Word documents: the body with its tables and text boxes, then the footnotes and endnotes."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from lxml import etree

from checker.readers.blocks import BlockBuilder
from checker.readers.office.archive import Archive, Element
from checker.readers.office.styles import Style, inherited, named_role, run_role
from checker.readers.office.text import LINE_BREAK, OBJECT, Paragraph, Run, build

# Names match in any namespace, because strict and transitional documents differ in theirs.
#: Tracked deletions, former formatting, and the second copy of a text box for older programs.
_REMOVED = ("{*}del", "{*}moveFrom", "{*}pPrChange", "{*}rPrChange", "{*}Fallback", "{*}rt")
_CHARACTERS = {
    "tab": Run("\t"),
    "ptab": Run("\t"),
    "noBreakHyphen": Run("-"),
    "softHyphen": Run("\xad"),
    "br": LINE_BREAK,
    "cr": LINE_BREAK,
    "sym": OBJECT,
    "object": OBJECT,
    "inline": OBJECT,
    "oMath": OBJECT,
}
_VARIABLE = re.compile(r"\s*(?:MERGEFIELD|DOCVARIABLE)\b")
#: The levels of a list, and of headings in the outline.
_LEVELS = tuple("012345678")
_LIST_KINDS = {"bullet": "item", "none": None}


@dataclass(slots=True)
class _Field:
    """A field is its instruction, then the result that the page shows."""

    is_variable: bool = False
    is_shown: bool = False


def unpack(data: bytes) -> BlockBuilder:
    archive = Archive(data)
    main = _main_part(archive)
    body = archive.part(main)
    folder = main[: main.rfind("/") + 1]
    styles = {
        _attribute(style, "styleId") or "": _named_style(style)
        for style in archive.optional(f"{folder}styles.xml").iterfind("{*}style")
    }
    lists = _lists(archive.optional(f"{folder}numbering.xml"))
    notes = [note for name in ("footnotes", "endnotes") for note in archive.optional(f"{folder}{name}.xml")]
    paragraphs: list[Paragraph] = []
    # The notes that have a type are the rules drawn above the others.
    for part in (body, *(note for note in notes if _attribute(note, "type") in (None, "normal"))):
        etree.strip_elements(part, *_REMOVED)
        for paragraph in part.iter("{*}p"):
            style = inherited(styles, _style(paragraph, "{*}pPr/{*}pStyle"))
            is_in_table = next(paragraph.iterancestors("{*}tc"), None) is not None
            listed = lists.get(style.numbering, {}).get(style.level or "0")
            role = style.role or listed or ("cell" if is_in_table else "paragraph")
            paragraphs.append(Paragraph(role, list(_runs(paragraph, style, styles))))
    return build(paragraphs)


def _main_part(archive: Archive) -> str:
    for relation in archive.optional("_rels/.rels"):
        if relation.get("Type", "").endswith("/officeDocument"):
            return relation.get("Target", "").lstrip("/")
    return "word/document.xml"


def _attribute(element: Element, name: str) -> str | None:
    return element.get(f"{element.tag[: element.tag.find('}') + 1]}{name}")


def _value(element: Element, path: str, attribute: str = "val") -> str | None:
    found = element.find(path)
    return None if found is None else _attribute(found, attribute)


def _style(element: Element, parent: str) -> Style:
    """The formatting that a style, a paragraph or a run sets itself."""
    return Style(
        _value(element, parent),
        "heading" if _value(element, "{*}pPr/{*}outlineLvl") in _LEVELS else None,
        _value(element, "{*}rPr/{*}rFonts", "ascii"),
        _value(element, "{*}pPr/{*}numPr/{*}numId"),
        _value(element, "{*}pPr/{*}numPr/{*}ilvl"),
    )


def _named_style(element: Element) -> Style:
    style = _style(element, "{*}basedOn")
    role = named_role(_value(element, "{*}name") or "", is_paragraph=_attribute(element, "type") != "character")
    return style._replace(role=role or style.role)


def _lists(numbering: Element) -> dict[str | None, dict[str | None, str | None]]:
    """The kind of block at each level of each list."""
    shapes = numbering.findall("{*}abstractNum")
    by_style = {name: _levels(shape) for shape in shapes if (name := _value(shape, "{*}styleLink"))}
    by_id = {
        _attribute(shape, "abstractNumId"): by_style.get(_value(shape, "{*}numStyleLink") or "") or _levels(shape)
        for shape in shapes
    }
    return {
        _attribute(entry, "numId"): by_id.get(_value(entry, "{*}abstractNumId"), {}) | _levels(entry)
        for entry in numbering.iterfind("{*}num")
    }


def _levels(element: Element) -> dict[str | None, str | None]:
    return {
        depth: _LIST_KINDS.get(_value(level, "{*}numFmt") or "", "step")
        for level in element.iter("{*}lvl")
        if (depth := _attribute(level, "ilvl")) in _LEVELS
    }


def _runs(paragraph: Element, style: Style, styles: dict[str, Style]) -> Iterator[Run]:
    fields: list[_Field] = []
    role = None
    walk = etree.iterwalk(paragraph, events=("start",))
    next(walk)
    for _, element in walk:
        name = element.tag.rpartition("}")[2]
        is_shown = not fields or fields[-1].is_shown
        if name in ("p", "pPr", "rPr") or (name == "r" and _is_hidden(element)):
            walk.skip_subtree()
        elif name == "r":
            is_variable = _VARIABLE.match(_attribute(element.getparent(), "instr") or "")
            own = Style(_value(element, "{*}rPr/{*}rStyle"), font=_value(element, "{*}rPr/{*}rFonts", "ascii"))
            role = "code" if is_variable else run_role(inherited(styles, own), style)
        elif name == "fldChar":
            _follow_field(fields, _attribute(element, "fldCharType"))
        elif name == "instrText" and fields:
            fields[-1].is_variable |= bool(_VARIABLE.match(element.text or ""))
        elif name == "t" and is_shown:
            yield Run(element.text or "", "code" if fields and fields[-1].is_variable else role)
        elif name in _CHARACTERS and is_shown:
            character = _CHARACTERS[name]
            yield Run(character.text, character.role or role)
            walk.skip_subtree()


def _is_hidden(run: Element) -> bool:
    vanish = run.find("{*}rPr/{*}vanish")
    return (
        vanish is not None and _attribute(vanish, "val") not in ("0", "false", "off") and run.find("{*}fldChar") is None
    )


def _follow_field(fields: list[_Field], mark: str | None) -> None:
    if mark == "begin":
        fields.append(_Field())
    elif fields and mark == "separate":
        # The result of a field within another's instruction is part of that instruction.
        fields[-1].is_shown = len(fields) == 1 or fields[-2].is_shown
    elif fields:
        fields.pop()
