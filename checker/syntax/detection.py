"""Decides which language a file, and each of its blocks, is in.

CLD2 makes the guess. On short or technical text it can take French for Basque, so a
guess that would change what is checked is confirmed against our dictionaries.
"""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache

import pycld2

from checker.languages import FOLDER, LANGUAGES, language_data
from checker.readers.blocks import Block, prose
from checker.readers.document import Document
from checker.syntax.lexicon import Lexicon
from checker.syntax.tokens import plain_spelling

#: A block with fewer words takes the file's language.
_SHORT = 5
#: CLD2 is trusted alone from this many words.
_LONG = 30
#: The share of a text's words that a language's dictionary holds, if the text is in it.
_COVERED = 0.7
_SURE = 0.85
_SAMPLE = 4000
_CODES = {code.partition("-")[0] for name, code in pycld2.LANGUAGES if name in pycld2.DETECTED_LANGUAGES} | {"he", "nb"}
_WORD = re.compile(r"(?<![\w/\\.@-])[^\W\d_]{2,}(?![\w/\\@(]|\.\w)")


def languages_of(document: Document, forced: str | None, expected: Sequence[str]) -> tuple[str, list[str]]:
    """The file's language, and each block's. These may be languages that we cannot check."""
    if stated := forced or _code(document.language):
        return stated, [forced or _code(block.language) or stated for block in document.blocks]
    texts = [prose(block) for block in document.blocks]
    step = max(1, sum(map(len, texts)) // (10 * _SAMPLE))
    usual = _detect(" ".join(text[:_SAMPLE] for text in texts[::step]), expected, None)
    found = [_block_language(block, text, expected, usual) for block, text in zip(document.blocks, texts, strict=True)]
    sizes: Counter[str] = Counter({usual: 0})
    for language, text in zip(found, texts, strict=True):
        sizes[language or usual] += len(text)
    usual = sizes.most_common(1)[0][0]
    return usual, [language or usual for language in found]


def _code(tag: str | None) -> str | None:
    """The language of a tag such as fr-CA. Anything else, such as `language: go`, declares nothing."""
    match = re.fullmatch(r"([a-z]{2,3})(?:[-_@].*)?", (tag or "").strip().lower())
    return match[1] if match and match[1] in _CODES else None


def _block_language(block: Block, text: str, expected: Sequence[str], usual: str) -> str | None:
    """None for a block too short to tell."""
    if declared := _code(block.language):
        return declared
    if block.given or (len(text.split(None, _SHORT)) < _SHORT and len(text) < 10 * _SHORT):
        return None
    return _detect(text[:_SAMPLE], expected, usual)


def _detect(text: str, expected: Sequence[str], usual: str | None) -> str:
    guess = _guess(text, best_effort=usual is not None)
    if guess and (guess == usual or (guess in expected and usual is None and len(text.split(None, _LONG)) > _LONG)):
        return guess
    words = _WORD.findall(plain_spelling(text[:_SAMPLE]))
    # Names belong to no language.
    words = [word for word in words if word.islower()] + words[:1] if any(map(str.islower, words)) else words
    if usual and (len(words) < _SHORT - 1 or (usual in LANGUAGES and _share_known(words, usual) > _SURE)):
        return usual
    shares = {language: _share_known(words, language) for language in dict.fromkeys([*expected, *LANGUAGES])}
    best = max(shares, key=lambda language: shares[language] + 0.15 * (language == usual) + 0.05 * (language == guess))
    if shares[best] >= _COVERED:
        return best
    # Technical words lower every share, so what is left is CLD2's, if it is sure.
    is_foreign = max(shares.values()) < 0.5 and len(words) > 2
    return _guess(text, best_effort=is_foreign and usual is None) or usual or best


def _guess(text: str, *, best_effort: bool) -> str | None:
    try:
        is_reliable, _, guesses = pycld2.detect(text, isPlainText=True, bestEffort=best_effort)
    except pycld2.error:  # it refuses unassigned code points
        return None
    return _code(guesses[0][1]) if is_reliable else None


def _share_known(words: Sequence[str], language: str) -> float:
    in_alphabet = re.compile(language_data(language, "spelling")["alphabet"] + "+", re.IGNORECASE).fullmatch
    return sum(bool(in_alphabet(word) and _lexicon(language).look_up(word)[0].lemmas) for word in words) / (
        len(words) or 1
    )


@cache
def _lexicon(language: str) -> Lexicon:
    return Lexicon(FOLDER / language / "lexicon.npz")
