"""What the XML formats share."""

from typing import TextIO

from lxml import etree

from checker.reports.printable import printable


def add(parent: etree._Element, tag: str, text: object = None, /, **attributes: object) -> etree._Element:
    """A child element. `end_line` becomes the attribute `end-line`, and one that is None is left out."""
    given = {k: str(v).lower() if isinstance(v, bool) else str(v) for k, v in attributes.items() if v is not None}
    element = etree.SubElement(parent, tag, {k.replace("_", "-"): printable(v) for k, v in given.items()})
    if text is not None:
        element.text = printable(str(text))
    return element


def write_document(root: etree._Element, stream: TextIO) -> None:
    stream.write(etree.tostring(root, encoding="UTF-8", xml_declaration=True, pretty_print=True).decode())
