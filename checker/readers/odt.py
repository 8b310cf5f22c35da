"""OpenDocument text: the body with its tables and frames, then the footnotes and endnotes."""

import re
from collections.abc import Iterator

from lxml import etree

from checker.errors import CxcheckError
from checker.readers.blocks import BlockBuilder
from checker.readers.office.archive import ENCRYPTED, Archive, Element
from checker.readers.office.styles import Style, inherited, named_role, run_role
from checker.readers.office.text import LINE_BREAK, OBJECT, Paragraph, Run, build

_OFFICE, _TEXT, _STYLE, _TABLE, _DRAW = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}" for name in ("office", "text", "style", "table", "drawing")
)
_PARAGRAPHS = (f"{_TEXT}p", f"{_TEXT}h")
#: Tracked deletions, reviewers' comments, and text that is not shown in the line.
_REMOVED = (
    f"{_OFFICE}annotation",
    *(_TEXT + name for name in "tracked-changes number ruby-text hidden-text hidden-paragraph script".split()),
)
_VARIABLES = {_TEXT + name for name in "placeholder variable-get user-field-get database-display".split()}
_CHARACTERS = {f"{_TEXT}tab": Run("\t"), f"{_TEXT}line-break": LINE_BREAK}
_WHITE_SPACE = re.compile(r"[ \t\n\r]+")
#: A longer row of spaces is cut, so that a few bytes cannot ask for any amount of memory.
_MAX_SPACES = 99

#: The styles of each family, by name.
_Styles = dict[str, dict[str, Style]]


def unpack(data: bytes) -> BlockBuilder:
    archive = Archive(data)
    if archive.optional("META-INF/manifest.xml").find(".//{*}encryption-data") is not None:
        raise CxcheckError(ENCRYPTED)
    content = archive.part("content.xml")
    etree.strip_elements(content, *_REMOVED, with_tail=False)
    parts = (archive.optional("styles.xml"), content)
    styles = _styles(parts)
    lists = {
        (shape.get(f"{_STYLE}name"), level.get(f"{_TEXT}level")): _list_kind(level)
        for part in parts
        for shape in part.iter(f"{_TEXT}list-style")
        for level in shape
    }
    paragraphs = []
    for paragraph in sorted(content.iter(*_PARAGRAPHS), key=lambda element: _is_within(element, f"{_TEXT}note")):
        style = inherited(styles["paragraph"], Style(paragraph.get(f"{_TEXT}style-name")))
        if _is_within(paragraph, f"{_TEXT}index-body"):
            role = "contents"
        elif paragraph.tag == f"{_TEXT}h":
            role = "heading"
        else:
            role = style.role or _placed_kind(paragraph, style, lists)
        paragraphs.append(Paragraph(role, list(_runs(paragraph, style, styles["text"]))))
    return build(paragraphs)


def _is_within(element: Element, tag: str) -> bool:
    return next(element.iterancestors(tag), None) is not None


def _styles(parts: tuple[Element, ...]) -> _Styles:
    styles: _Styles = {"paragraph": {}, "text": {}}
    for style in (style for part in parts for style in part.iter(f"{_STYLE}style")):
        family, name = style.get(f"{_STYLE}family"), style.get(f"{_STYLE}name", "")
        if family in styles:
            text = style.find(f"{_STYLE}text-properties")
            styles[family][name] = Style(
                style.get(f"{_STYLE}parent-style-name"),
                named_role(style.get(f"{_STYLE}display-name", name), is_paragraph=family == "paragraph"),
                # A second face of one font is named like "Liberation Mono1".
                None if text is None else text.get(f"{_STYLE}font-name", "").rstrip("0123456789"),
                style.get(f"{_STYLE}list-style-name"),
            )
    return styles


def _list_kind(level: Element) -> str:
    return "step" if level.get(f"{_STYLE}num-format") else "item"


def _placed_kind(paragraph: Element, style: Style, lists: dict[tuple[str | None, str | None], str]) -> str:
    """The kind that the nearest list or table around a paragraph gives it."""
    holder = next(paragraph.iterancestors(f"{_TEXT}list-item", f"{_TABLE}table-cell", f"{_TEXT}note"), paragraph)
    if holder.tag != f"{_TEXT}list-item":
        return "cell" if holder.tag == f"{_TABLE}table-cell" else "paragraph"
    names = [outer.get(f"{_TEXT}style-name") for outer in holder.iterancestors(f"{_TEXT}list")]
    return lists.get((next(filter(None, names), style.numbering), str(len(names))), "item")


def _runs(paragraph: Element, style: Style, styles: dict[str, Style]) -> Iterator[Run]:
    spans = [Style()]
    walk = etree.iterwalk(paragraph, events=("start", "end"))
    for event, element in walk:
        if event == "end":
            spans.pop()
            text = None if element is paragraph else element.tail
        else:
            spans.append(_span(element, spans[-1], styles))
            text = element.text
            # Notes and drawings have paragraphs of their own.
            is_nested = element is not paragraph and element.tag in (*_PARAGRAPHS, f"{_TEXT}note")
            if is_nested or not element.tag.startswith(_TEXT):
                walk.skip_subtree()
                text = None
            if character := _character(element):
                yield Run(character.text, character.role or run_role(spans[-1], style))
        if text:
            yield Run(_WHITE_SPACE.sub(" ", text), run_role(spans[-1], style))


def _span(element: Element, outer: Style, styles: dict[str, Style]) -> Style:
    if element.tag in _VARIABLES:
        return Style(role="code")
    own = inherited(styles, Style(element.get(f"{_TEXT}style-name") if element.tag == f"{_TEXT}span" else None))
    return Style(role=own.role or outer.role, font=own.font or outer.font)


def _character(element: Element) -> Run | None:
    """What an element without text puts in the line."""
    if element.tag == f"{_TEXT}s":
        count = element.get(f"{_TEXT}c", "")[:9]
        return Run(" " * (min(int(count), _MAX_SPACES) if count.isdecimal() else 1))
    if element.tag.startswith(_DRAW):
        is_in_line = any(frame.get(f"{_TEXT}anchor-type") == "as-char" for frame in (element, *element))
        return OBJECT if is_in_line else None
    return _CHARACTERS.get(element.tag)
