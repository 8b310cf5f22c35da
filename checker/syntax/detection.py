"""Decides which language a file, and each of its blocks, is in.

CLD2 makes the guess. On short or technical text it can take French for Basque, so a
guess that would change what is checked is confirmed against our dictionaries.
"""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache
from statistics import fmean

import pycld2

from checker.languages import FALLBACK_LANGUAGE, LANGUAGES, language_data
from checker.readers.blocks import prose
from checker.readers.document import Document
from checker.syntax.lexicon import lexicon_of
from checker.syntax.tokens import plain_spelling
from checker.syntax.vocabulary import UNLISTED, look_up

#: A block with fewer words takes the file's language, unless it has this many letters of another alphabet.
_SHORT = 5
_SHORT_LETTERS = 12
#: CLD2 is trusted alone from this many words.
_LONG = 30
#: Shares of a text's words that a language's dictionary holds: the text is surely in it, probably, or not.
_SURE, _PROBABLE, _FOREIGN = 0.85, 0.7, 0.5
#: What words ten times rarer cost a language, beside those shares.
_RARITY_WEIGHT = 0.3
_SAMPLE = 4000
_CODES = {code.partition("-")[0] for name, code in pycld2.LANGUAGES if name in pycld2.DETECTED_LANGUAGES} | {"he", "nb"}
_WORD = re.compile(r"(?<![\w/\\.@-])[^\W\d_]{2,}+(?![\w/\\@(]|\.\w)")
_LAST_LATIN = "\u024f"


def languages_of(document: Document, forced: str | None, expected: tuple[str, ...]) -> tuple[str, list[str]]:
    """The file's language, and each block's. These may be languages that we cannot check."""
    declared = [forced or _code(block.language) for block in document.blocks]
    if stated := forced or _code(document.language):
        return stated, [language or stated for language in declared]
    texts = [prose(block) for block in document.blocks]
    step = max(1, sum(map(len, texts)) // (3 * _SAMPLE))
    usual = _file_language(" ".join(text[:_SAMPLE] for text in texts[::step]), expected)
    for _ in range(2):  # once more if most of the blocks say otherwise
        found = [
            language or (usual if block.given else _block_language(text[:_SAMPLE], expected, usual))
            for language, block, text in zip(declared, document.blocks, texts, strict=True)
        ]
        sizes: Counter[str] = Counter({usual: 0})
        for language, text in zip(found, texts, strict=True):
            sizes[language] += len(text)
        assumed, usual = usual, sizes.most_common(1)[0][0]
        if usual == assumed:
            break
    return usual, found


def _code(tag: str | None) -> str | None:
    """The language of a tag such as fr-CA. Anything else, such as `language: go`, declares nothing."""
    match = re.fullmatch(r"([a-z]{2,3})(?:[-_@].*)?", (tag or "").strip().lower())
    return match[1] if match and match[1] in _CODES else None


def _file_language(text: str, expected: Sequence[str]) -> str:
    guess = _guess(text, best_effort=False)
    if guess and guess in expected and len(text.split(None, _LONG)) > _LONG:
        return guess
    return _confirmed(text, _telling_words(text[:_SAMPLE]), guess, expected, None)


@lru_cache(maxsize=2048)  # an editor asks again at every keystroke
def _block_language(text: str, expected: tuple[str, ...], usual: str) -> str:
    is_short = len(text.split(None, _SHORT)) < _SHORT
    if is_short and text.isascii():
        return usual
    guess = _guess(text, best_effort=True)
    if guess == usual:
        return usual
    words = _telling_words(text)
    if usual in LANGUAGES and _is_other_alphabet(words, usual):
        return _confirmed(text, words, guess, expected, None)
    if is_short or len(words) < _SHORT - 1:
        return usual
    if usual in LANGUAGES and _share_known(words, usual) > _SURE:
        return usual
    return _confirmed(text, words, guess, expected, usual)


def _telling_words(text: str) -> list[str]:
    """Names belong to no language, and Russian text is full of English terms."""
    words = _WORD.findall(plain_spelling(text))
    not_latin = [word for word in words if word[0] > _LAST_LATIN]
    if not_latin and 4 * len(not_latin) >= len(words):
        return not_latin
    return words[:1] + [word for word in words[1:] if word.islower()] if any(map(str.islower, words)) else words


def _is_other_alphabet(words: Sequence[str], language: str) -> bool:
    is_substantial = sum(len(word) for word in words if word[0] > _LAST_LATIN) >= _SHORT_LETTERS
    return is_substantial and not any(_alphabet(language).match(word) for word in words)


def _confirmed(text: str, words: Sequence[str], guess: str | None, expected: Sequence[str], usual: str | None) -> str:
    spellable = [
        language for language in dict.fromkeys([*expected, *LANGUAGES]) if any(map(_alphabet(language).match, words))
    ]
    if not spellable:
        return (_guess(" ".join(words), best_effort=True) if words else None) or usual or _first_choice(expected)
    shares = {language: _share_known(words, language) for language in spellable}
    leanings = {_first_choice(expected): 0.01, guess: 0.05, usual: 0.15}
    # Every word of "la France change" is in the English dictionary too, but they are rarer there.
    scores = {
        language: share + leanings.get(language, 0) - _RARITY_WEIGHT * _mean_rarity(words, language)
        for language, share in shares.items()
    }
    best = max(scores, key=scores.__getitem__)
    if shares[best] >= _PROBABLE or len(words) < 3:
        return best
    # Technical words lower every share, so the rest is CLD2's to decide, if it is sure.
    is_foreign = usual is None and max(shares.values()) < _FOREIGN
    guess = _guess(" ".join(words) if words[0][0] > _LAST_LATIN else text, best_effort=is_foreign)
    return guess or usual or best


def _first_choice(expected: Sequence[str]) -> str:
    return FALLBACK_LANGUAGE if FALLBACK_LANGUAGE in expected else expected[0]


def _guess(text: str, *, best_effort: bool) -> str | None:
    try:
        is_reliable, _, guesses = pycld2.detect(text, isPlainText=True, bestEffort=best_effort)
    except pycld2.error:  # it refuses unassigned code points
        return None
    return _code(guesses[0][1]) if is_reliable else None


def _share_known(words: Sequence[str], language: str) -> float:
    known = (_alphabet(language).fullmatch(word) and lexicon_of(language).look_up(word)[0].lemmas for word in words)
    return sum(map(bool, known)) / len(words)


def _mean_rarity(words: Sequence[str], language: str) -> float:
    entries = (look_up(word, word, language) for word in words)
    return fmean(entry.rarity if entry else UNLISTED for entry in entries)


@cache
def _alphabet(language: str) -> re.Pattern[str]:
    return re.compile(language_data(language, "spelling")["alphabet"] + "+", re.IGNORECASE)
