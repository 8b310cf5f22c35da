"""Recognises notes and warnings by the word that announces them."""

import re
from functools import cache

from checker.languages import LANGUAGES, language_data
from checker.readers.blocks import Block

_LABEL = re.compile(r"([^\W\d]{2,20}(?: [^\W\d]{2,20})?)\s?(?::|!| [-–—] )")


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


def mark_notes(blocks: list[Block]) -> None:
    for block in blocks:
        if block.kind in ("paragraph", "note") and (label := _LABEL.match(block.text)):
            block.kind = signalled_kind(label[1]) or block.kind
