"""Writes the comment that hides a finding, in a file's own syntax."""

from collections.abc import Callable, Iterator

from checker.project.fixing import edited
from checker.readers.document import Document
from checker.result import Edit, FileResult, Finding, SentenceResult

_MARKUP = "<!-- {} -->"
#: Comments that can stand inside a line.
_INLINE = {"markdown": _MARKUP, "html": _MARKUP, "xml": _MARKUP, "mdx": "{{/* {} */}}"}
#: Comments that take lines of their own.
_LINES = {name: f"{form}\n" for name, form in _INLINE.items()} | {
    "rst": ".. {}\n\n",
    "asciidoc": "// {}\n",
    "latex": "% {}\n",
    "po": "# {}\n",
}


def suppression(
    document: Document,
    file: FileResult,
    sentence: SentenceResult,
    finding: Finding,
    check: Callable[[str], FileResult | None],
) -> list[Edit] | None:
    """The first way that hides the finding and leaves the prose as it is. Where a comment may stand depends on much."""
    for edits in _ways(document, sentence, finding):
        after = check(edited(document.source, edits))
        if after and _prose(after) == _prose(file) and _count(after, finding.rule) < _count(file, finding.rule):
            return edits
    return None


def _ways(document: Document, sentence: SentenceResult, finding: Finding) -> Iterator[list[Edit]]:
    if document.format not in _LINES or sentence.block < 0:
        return
    lines = document.source.split("\n")

    def own_line(line: int, instruction: str) -> Edit:
        text = lines[min(line, len(lines)) - 1]
        indent = text[: len(text) - len(text.lstrip())]
        return Edit(indent + _LINES[document.format].format(f"cxcheck: {instruction} {finding.rule}"), line, 1, line, 1)

    block = document.blocks[sentence.block]
    first, last = (document.lines.place(offset)[0] for offset in block.source_range(0, len(block.text)))
    inline = _INLINE.get(document.format)
    # In Markdown, a comment on a line of its own would cut the paragraph or list.
    if inline:
        end = sentence if sentence.end_line == finding.end_line else finding
        place = end.end_line, end.end_column
        yield [Edit(inline.format(f"cxcheck: disable-line {finding.rule}"), *place, *place)]
    elif document.format != "po" and (finding.line == first or document.format != "rst"):
        yield [own_line(finding.line, "disable-next-line")]
    # Around the whole paragraph or entry.
    while first > 1 and lines[first - 2].strip():
        first -= 1
    while last < len(lines) and lines[last].strip():
        last += 1
    opening, place = own_line(first, "disable"), (last, len(lines[last - 1]) + 1)
    closing = opening.text.replace("cxcheck: disable", "cxcheck: enable").rstrip()
    yield [opening, Edit(f"\n\n{closing}", *place, *place)]


def _prose(file: FileResult) -> list[tuple[str, str]]:
    return [(sentence.kind, sentence.text) for sentence in file.sentences]


def _count(file: FileResult, rule: str) -> int:
    return sum(finding.rule == rule for finding in file.findings)
