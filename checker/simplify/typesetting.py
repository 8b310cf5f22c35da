"""Sets kept and new words as a sentence: its spaces, capitals, elision and apostrophes."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from checker.syntax.inflection import Unsure
from checker.syntax.joining import contracted, joined
from checker.syntax.lexicon import lexicon_of
from checker.syntax.sentence import Sentence
from checker.syntax.tokens import CODE, tokenizer
from checker.ud import FUNCTION_TAGS

_NO_SPACE_BEFORE = (",", ".", ")", "]")
#: These keep the space that the writer gave them, as French has one.
_OWN_SPACE = (":", ";", "!", "?", "»")
_NAME_TAGS = ("PROPN", "X")


class New(NamedTuple):
    """Words that the sentence does not have."""

    text: str
    #: The token whose place and markup they take.
    replaces: int = -1


#: A token of the old sentence, by its index, or new words.
Item = int | New


class Word(NamedTuple):
    """One token of a new sentence."""

    space: str
    text: str
    #: The token of the old sentence that it keeps or replaces, or -1.
    origin: int
    is_new: bool


def typeset(s: Sentence, items: Sequence[Item], apostrophe: str) -> list[Word]:
    words = list(_words(s, items))
    if words[0].origin != 0 or words[0].is_new:
        words = [w._replace(text=uncapitalised(s, 0)) if w.origin == 0 and not w.is_new else w for w in words]
        if s.tokens[0].norm[0].isupper() or not s.tokens[0].norm[0].isalpha():
            words[0] = words[0]._replace(text=_capitalised(s, words[0]))
    for place in reversed(range(1, len(words))):
        left, right = words[place - 1 : place + 1]
        if left.is_new or right.is_new or left.origin + 1 != right.origin:
            words[place - 1 : place + 1] = _meeting(s, left, right)
    words[0] = words[0]._replace(space="")
    return [word._replace(text=word.text.replace("'", apostrophe)) if word.is_new else word for word in words]


def uncapitalised(s: Sentence, word: int) -> str:
    """A word as it is written inside a sentence."""
    text = s.text([word])
    if word or not text[0].isupper() or s.lower[word] == CODE or s.tags[word] in _NAME_TAGS:
        return text
    if text[1:] != text[1:].lower() or (text == "I" and s.tags[word] == "PRON"):
        return text
    if s.tags[word] not in (*FUNCTION_TAGS, "VERB", "ADV") and (
        not _is_known(s, word) or s.tokens[1].norm[0].isupper() or f" {text}" in s.block.text.replace(f". {text}", "")
    ):
        raise Unsure  # it may be a name
    return text[0].lower() + text[1:]


def _words(s: Sentence, items: Sequence[Item]) -> Iterator[Word]:
    for item in items:
        if isinstance(item, int):
            space = s.block.text[s.tokens[item - 1].end : s.tokens[item].start] if item else " "
            yield Word(space, s.text([item]), item, False)
            continue
        end = -1
        tokens = tokenizer(s.grammar.language)(item.text)
        for token in tokens:
            origin = item.replaces if token is tokens[-1] else -1
            yield Word(
                item.text[end : token.start] if end > 0 else " ", item.text[token.start : token.end], origin, True
            )
            end = token.end


def _capitalised(s: Sentence, word: Word) -> str:
    text = word.text
    if not word.is_new and s.lower[word.origin] == CODE:
        return text
    if not text[0].isalpha():
        raise Unsure
    if text[0].islower() and not word.is_new:
        is_name = s.tags[word.origin] in _NAME_TAGS or not text.islower()
        if is_name or (s.tags[word.origin] not in FUNCTION_TAGS and not _is_known(s, word.origin)):
            raise Unsure  # a command or a product may be spelt with a small letter
    return text[0].upper() + text[1:]


def _is_known(s: Sentence, word: int) -> bool:
    return bool(lexicon_of(s.grammar.language).look_up(s.lower[word])[0].lemmas)


def _meeting(s: Sentence, left: Word, right: Word) -> list[Word]:
    """Two words that did not stand side by side."""
    language = s.grammar.language
    if right.text in _NO_SPACE_BEFORE or left.text in ("(", "["):
        return [left, right._replace(space="")]
    is_attached = right.is_new and not right.space and not left.text.endswith(("'", "’"))
    if right.text in _OWN_SPACE or is_attached or (right.text[0] in "-'’" and right.text[1:].isalpha()):
        return [left, right]
    text, space, _ = joined(language, left.text, right.text, {} if left.is_new else s.features[left.origin])
    if text != left.text:
        left = left._replace(text=text, is_new=True)
    is_article = right.is_new or s.tags[right.origin] == "DET"
    if is_article and (one := contracted(language, left.text, right.text)):
        return [left._replace(text=one, is_new=True)]
    return [left, right._replace(space=space)]
