"""Blocks of prose, each with a map back to the offsets of its source."""

import re
import unicodedata
from bisect import bisect_right
from dataclasses import dataclass, field
from typing import NamedTuple

KINDS = ("paragraph", "heading", "step", "item", "cell", "note", "warning")

_CONTROLS = r"\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff"
_ZERO_WIDTH = r"\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe0f\ufeff"
#: What does not go into a block as it stands: white space other than one plain or no-break
#: space, characters that do not print, ligatures and decomposed letters.
_UNTIDY = re.compile(
    rf"(?P<space>\s{{2,}}|[^\S \xa0\u202f\u2009])|(?P<invisible>[{_CONTROLS}{_ZERO_WIDTH}]+)"
    r"|(?P<ligature>[\ufb00-\ufb04])|[^\W\d][\u0300-\u036f]{1,8}"
)
#: Without one of these or two spaces, nothing is untidy. One class of characters is searched many times faster.
_SUSPECT = re.compile(
    rf"[{_CONTROLS}{_ZERO_WIDTH}\t-\r\x1c-\x1f\x85\xa0\u0300-\u036f\u1680\u2000-\u202f\u205f\u3000\ufb00-\ufb04]"
)


class GivenWord(NamedTuple):
    """A word whose analysis comes with the file."""

    start: int
    end: int
    lemma: str
    tag: str
    features: str
    #: An index into the block's words. The root is its own head.
    head: int
    relation: str


class Slice(NamedTuple):
    """From `start`, a block's text comes from source[source_start:source_end]."""

    start: int
    source_start: int
    source_end: int
    #: Character for character. If not, any part of the slice stands for all of its source.
    is_literal: bool


@dataclass(slots=True)
class Block:
    kind: str
    text: str
    slices: list[Slice]
    #: Ranges of `text` that stand in the sentence as one noun.
    code: list[tuple[int, int]] = field(default_factory=list)
    #: One sentence, already parsed.
    given: list[GivenWord] | None = None
    #: The language that the file declares for this block.
    language: str | None = None

    def source_range(self, start: int, end: int) -> tuple[int, int]:
        first, last = (self.slices[bisect_right(self.slices, (place + 1,)) - 1] for place in (start, end - 1))
        return (
            first.source_start + (start - first.start) * first.is_literal,
            last.source_start + end - last.start if last.is_literal else last.source_end,
        )


class Comment(NamedTuple):
    """A comment without its delimiters, and the range of the source that it takes with them."""

    text: str
    start: int
    end: int


class BlockBuilder:
    """Collects pieces of a source into blocks, and tidies their white space and Unicode."""

    def __init__(self, source: str) -> None:
        self.source = source
        self.blocks: list[Block] = []
        self.comments: list[Comment] = []
        #: The language that the file declares for itself, such as "fr" or "en-GB".
        self.language: str | None = None
        self._pieces: list[str] = []
        self._slices: list[Slice] = []
        self._code: list[tuple[int, int]] = []
        #: The length of the block so far.
        self.length = 0

    def copy(self, start: int, end: int) -> None:
        """Add source[start:end]."""
        is_suspect = _SUSPECT.search(self.source, start, end) or self.source.find("  ", start, end) >= 0
        for match in _UNTIDY.finditer(self.source, start, end) if is_suspect else ():
            self._append(self.source[start : match.start()], start, match.start(), is_literal=True)
            self._append(_tidied(match), *match.span(), is_literal=False)
            start = match.end()
        self._append(self.source[start:end], start, end, is_literal=True)

    def replace(self, text: str, start: int, end: int) -> None:
        """Add `text`, which source[start:end] stands for, such as an entity's character."""
        if len(text) == end - start and self.source.startswith(text, start):
            self.copy(start, end)
        else:
            self._append(_UNTIDY.sub(_tidied, text), start, end, is_literal=False)

    def code(self, start: int, end: int, text: str | None = None) -> None:
        """Add one noun that is never checked. Reports show it as `text`, or as its source."""
        shown = _UNTIDY.sub(_tidied, self.source[start:end] if text is None else text).strip() or "…"
        self._code.append((self.length, self.length + len(shown)))
        self._append(shown, start, end, is_literal=False)

    def comment(self, text: str, start: int, end: int) -> None:
        """Note a comment, which may hold an instruction for the checker."""
        self.comments.append(Comment(text.strip(), start, end))

    def finish(self, kind: str, language: str | None = None, *, keep_wordless: bool = False) -> Block | None:
        """Close the block. One with nothing but code and punctuation is dropped."""
        block = Block(kind, "".join(self._pieces).rstrip(), self._slices, self._code, language=language)
        if block.slices and block.slices[-1].start == len(block.text):  # it held only the space that was cut
            block.slices.pop()
        self._pieces, self._slices, self._code, self.length = [], [], [], 0
        if not keep_wordless and not any(map(str.isalpha, prose(block))):
            return None
        self.blocks.append(block)
        return block

    def _append(self, text: str, start: int, end: int, *, is_literal: bool) -> None:
        if text[:1].isspace() and (not self._pieces or self._pieces[-1][-1].isspace()):
            text, start = text[1:], start + is_literal
        if text:
            self._pieces.append(text)
            self._slices.append(Slice(self.length, start, end, is_literal))
            self.length += len(text)


def prose(block: Block) -> str:
    """A block's text without its code."""
    if not block.code:
        return block.text
    edges = [0, *(edge for span in block.code for edge in span), len(block.text)]
    return " ".join(block.text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True))


def _tidied(match: re.Match[str]) -> str:
    if match.lastgroup in ("space", "invisible"):
        return " " if match.lastgroup == "space" else ""
    if match.lastgroup == "ligature":
        return unicodedata.normalize("NFKC", match[0])
    # A mark that joins no letter, such as a Russian stress mark, is dropped.
    return unicodedata.normalize("NFC", match[0])[0]
