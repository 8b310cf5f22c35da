"""A file becomes blocks of prose. One module for each format.

A module for a text format has `read(builder)`, which fills a `BlockBuilder` from its source.
One for a zipped format has `unpack(data)`, which makes the builder too.
"""

from collections.abc import Callable
from importlib import import_module
from pathlib import Path

from checker.errors import CxcheckError, require
from checker.readers.blocks import BlockBuilder
from checker.readers.document import OFFICE_FORMATS, Document, Lines
from checker.readers.files import decode, plain_lines, read_bytes
from checker.readers.signals import mark_notes

#: Each format's module, and the suffixes that select it. A file named with any other is plain text.
FORMATS = {
    "text": (".txt", ".text"),
    "markdown": (".md", ".markdown", ".mdown", ".mkd"),
    "mdx": (".mdx",),
    "rst": (".rst", ".rest"),
    "asciidoc": (".adoc", ".asciidoc", ".asc"),
    "html": (".html", ".htm", ".xhtml"),
    "xml": (".xml", ".dita", ".ditamap", ".docbook", ".dbk", ".page"),
    "latex": (".tex",),
    "po": (".po",),
    "docx": (".docx",),
    "odt": (".odt",),
    "conllu": (".conllu",),
}
SUFFIXES = {suffix: name for name, suffixes in FORMATS.items() for suffix in suffixes}


def read_file(path: str, input_format: str | None = None) -> Document:
    return read_data(read_bytes(path), path, input_format)


def read_data(data: bytes, path: str, input_format: str | None = None) -> Document:
    name = _format(path, input_format)
    if name not in OFFICE_FORMATS:
        return read_string(decode(data, path)[0], path, name)
    return _document(path, name, lambda: import_module(f"{__name__}.{name}").unpack(data))


def read_string(text: str, path: str, input_format: str | None = None) -> Document:
    name = _format(path, input_format)
    if name in OFFICE_FORMATS:
        raise CxcheckError(f"{path}: {name} is not a text format; name the file instead")

    def build() -> BlockBuilder:
        builder = BlockBuilder(plain_lines(text))
        import_module(f"{__name__}.{name}").read(builder)
        return builder

    return _document(path, name, build)


def _format(path: str, input_format: str | None) -> str:
    name = input_format or SUFFIXES.get(Path(path).suffix.lower(), "text")
    require("input format", name, FORMATS)
    return name


def _document(path: str, name: str, build: Callable[[], BlockBuilder]) -> Document:
    try:
        builder = build()
    except CxcheckError as error:
        raise CxcheckError(f"{path}: {error}") from error
    mark_notes(builder.blocks, builder.source)
    blocks = sorted(builder.blocks, key=lambda block: block.slices[0].source_start)
    return Document(path, name, builder.source, blocks, Lines(builder.source), builder.comments, builder.language)
