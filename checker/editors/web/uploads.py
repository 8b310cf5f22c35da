"""Turns a dropped file into text that can be edited on the page. The file stays in memory."""

import re
from importlib import import_module
from pathlib import PurePath
from typing import NamedTuple

from checker.errors import CxcheckError
from checker.readers import SUFFIXES
from checker.readers.blocks import Block
from checker.readers.document import OFFICE_FORMATS
from checker.readers.files import decode, plain_lines

_AS_MARKDOWN = {
    "paragraph": "{}",
    "heading": "# {}",
    "step": "1. {}",
    "item": "- {}",
    "cell": "| {} |\n|---|",
    "note": "> [!NOTE]\n> {}",
    "warning": "> [!WARNING]\n> {}",
}
#: What Markdown would take for markup, anywhere or at the start of a line.
_MARKUP = re.compile(r"[\\`*_<>|~$#{}]|&(?=#?\w+;)|^[-+=:!?/%]")
#: A bracket that would close a link. After a backslash, it would close a formula instead.
_LINK_END = re.compile(r"\](?=[\[\](:])")
_LIST_NUMBER = re.compile(r"^(\d+)([.)])(?=\s)")


class Editable(NamedTuple):
    text: str
    format: str
    is_converted: bool


def editable(data: bytes, name: str) -> Editable:
    """An office file becomes Markdown, which keeps its headings, lists, notes and code."""
    text_format = SUFFIXES.get(PurePath(name).suffix.lower(), "text")
    if text_format not in OFFICE_FORMATS:
        return Editable(plain_lines(decode(data, name)[0]), text_format, is_converted=False)
    try:
        blocks = import_module(f"checker.readers.{text_format}").unpack(data).blocks
    except CxcheckError as error:
        raise CxcheckError(f"{name}: {error}") from error
    text = "\n".join(_AS_MARKDOWN[block.kind].format(_inline(block)) + "\n" for block in blocks)
    return Editable(text, "markdown", is_converted=True)


def _inline(block: Block) -> str:
    parts, done = [], 0
    for start, end in block.code:
        code = block.text[start:end].replace("`", "'")
        parts += [
            _escaped(block.text[done:start]),
            "`",
            code.replace("|", r"\|") if block.kind == "cell" else code,
            "`",
        ]
        done = end
    return _LIST_NUMBER.sub(r"\1\\\2", "".join(parts) + _escaped(block.text[done:]))


def _escaped(text: str) -> str:
    return _LINK_END.sub("&#93;", _MARKUP.sub(r"\\\g<0>", text))
