"""Recognises notes and warnings by the word that announces them."""

import re
from functools import cache

from checker.languages import LANGUAGES, language_data
from checker.readers.blocks import Block, Slice

_WORDS = r"[^\W\d]{2,20}(?: [^\W\d]{2,20})?"
_CAPITALS = "[A-ZÀ-ÝА-Я]"
#: Each may follow a pictogram. Without a mark after it, a label must be in capitals.
_LABELS = (
    re.compile(rf"\W{{0,3}}({_WORDS})(?: \d{{1,2}})?\s?(?::|!+| [-–—] |—)\s*"),
    re.compile(rf"\W{{0,3}}({_CAPITALS}{{4,20}})(?:\. | (?={_CAPITALS}[a-zà-ÿа-я]))"),
)
_LONE_LABEL = re.compile(rf"\W{{0,3}}({_WORDS})\s?[:!]*")
#: The markup between two paragraphs that are no further apart has no room for a signal word.
_PARAGRAPH_GAP = 8
#: Nor have the tags of paragraphs, and of the parts of a DITA hazard statement.
_PARAGRAPH_TAGS = re.compile(r"(?:\s|</?(?:p|para|simpara|typeofhazard|consequence|howtoavoid)>)++")
#: In characters. It keeps the time to join paragraphs linear.
_LONGEST_WARNING = 2000


@cache
def _kinds() -> dict[str, str]:
    return {
        word.strip(): kind
        for language in LANGUAGES
        for kind in ("note", "warning")
        for word in language_data(language, "spelling")[f"{kind}_signals"].split("|")
    }


def signalled_kind(word: str) -> str | None:
    """`note` or `warning`, if `word` announces one in any language."""
    return _kinds().get(word.lower())


def label_length(block: Block) -> int:
    """How many characters the label of a note or a warning takes, with the space after it."""
    label = _label(block.text)
    return label.end() if label else 0


def mark_notes(blocks: list[Block], source: str) -> None:
    """A label marks its own block or, when it stands alone, the paragraph after it."""
    announced = None
    for block in blocks:
        if block.kind in ("heading", "cell"):
            announced = None
            continue
        if label := _label(block.text):
            block.kind = signalled_kind(label[1]) or block.kind
        elif announced and block.kind == "paragraph":
            block.kind = announced
        lone = _LONE_LABEL.fullmatch(block.text)
        announced = signalled_kind(lone[1]) if lone else None
    _join_warnings(blocks, source)


def _join_warnings(blocks: list[Block], source: str) -> None:
    """A warning's paragraphs become one block, since one can give the command and the next the risk."""
    joined: list[Block] = []
    for block in blocks:
        if joined and _continues(joined[-1], block, source):
            first, shift = joined[-1], len(joined[-1].text) + 1
            first.slices.append(Slice(shift - 1, first.slices[-1].source_end, block.slices[0].source_start, False))
            first.slices += (part._replace(start=part.start + shift) for part in block.slices)
            first.code += ((start + shift, end + shift) for start, end in block.code)
            first.text += f" {block.text}"
        else:
            joined.append(block)
    blocks[:] = joined


def _continues(first: Block, block: Block, source: str) -> bool:
    start, end = first.slices[-1].source_end, block.slices[0].source_start
    return (
        first.kind == block.kind == "warning"
        and first.language == block.language
        and start < end
        and (end - start <= _PARAGRAPH_GAP or bool(_PARAGRAPH_TAGS.fullmatch(source, start, end)))
        and first.text.endswith((".", "!"))
        and len(first.text) < _LONGEST_WARNING
        and block.text[0].isupper()
        and not _label(block.text)
    )


def _label(text: str) -> re.Match[str] | None:
    labels = (pattern.match(text) for pattern in _LABELS)
    return next((label for label in labels if label and signalled_kind(label[1])), None)
