"""What new wording would break in a file, although its prose would still read well."""

import re

from checker.readers.blocks import Block
from checker.readers.document import Document

#: Links whose text is also the name of their target.
_NAMED_LINKS = {
    **dict.fromkeys(("markdown", "mdx"), re.compile(r"\[[^\[\]]++\]\[\]")),
    "rst": re.compile(r"`[^`<]++`_(?!_)|:term:`[^`<]++`|_`[^`]++`|(?<![\w-])(?:[^\W_]|-)++_(?!\w)"),
}
_UNDERLINE = re.compile(r"\n[ \t]*+(([^\w\s])\2++)[ \t]*+$", re.MULTILINE)
#: The cells of other tables stand in drawn columns.
_LIST_OR_CSV_CELL = re.compile(r'\s*(?:\* )?- |.*",')
_AROUND = 300


def breaks(document: Document, block: Block, start: int, end: int, text: str) -> bool:
    """Whether `text` in place of source[start:end] would undo a link, a title's underline or a table's columns."""
    if not (links := _NAMED_LINKS.get(document.format)):
        return False
    source = document.source
    before, old, after = source[max(start - _AROUND, 0) : start], source[start:end], source[end : end + _AROUND]
    if _names(links, before + old + after) != _names(links, before + text + after):
        return True
    if document.format != "rst":
        return False
    left, right = before.rpartition("\n")[2], after.partition("\n")[0]
    if block.kind == "cell":
        return (len(text) != len(old) or "\n" in old) and not _LIST_OR_CSV_CELL.match(left + old + right)
    if block.kind == "heading" and (underline := _UNDERLINE.match(after, len(right))):
        is_too_long = len(text) > len(old) and len(left + text + right) > len(underline[1])
        return is_too_long or bool(re.search(f"{re.escape(block.text)}`?_", source, re.IGNORECASE))
    return False


def _names(links: re.Pattern[str], text: str) -> list[str]:
    return sorted(" ".join(name.lower().split()) for name in links.findall(text))
