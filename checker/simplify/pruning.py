"""The lossy mode of Baranova and Elipasheva: complicating structures go, or all that lies below a depth."""

from collections.abc import Collection
from itertools import groupby

from checker.simplify.notions import those
from checker.simplify.typesetting import Item
from checker.syntax.sentence import Sentence

_PAIRS = {"(": ")", "[": "]", "«": "»", '"': '"'}
_SETTING_OFF = (",", "—")


def without_complications(s: Sentence) -> list[Item]:
    """Brackets go, and so do the phrases of `$complicating` that marks set off. A condition stays."""
    gone: set[int] = set()
    for is_inside, run in groupby(s.indices, s.in_brackets.__getitem__):
        # One token in brackets is a label or a reference, as in "paragraph (a)".
        if is_inside and len(words := list(run)) > 1 and not s.in_quotes[words[0]] and not those(s, "condition", words):
            gone.update(words)
    for head in those(s, "complicating", s.indices):
        words = s.phrase(head)
        is_set_off = (not words[0] or s.lower[words[0] - 1] in _SETTING_OFF) and not any(s.is_word[words[-1] + 1 :][:1])
        if is_set_off and not s.in_quotes[head] and not those(s, "condition", words) and s.top_down[0] not in words:
            gone.update(words)
    return _kept(s, gone)


def cut_at(s: Sentence, depth: int) -> list[Item]:
    """The root is at depth 0. Articles, prepositions, negations and the like stay with their word."""
    deep = {word for word in s.indices if s.depths[word] > depth} - {*those(s, "clinging", s.indices)}
    return _kept(s, {word for word in s.descend(deep) if s.tags[word] != "PUNCT"})


def _kept(s: Sentence, gone: Collection[int]) -> list[Item]:
    """The rest, without the marks that only set off or enclosed what has gone."""
    kept: list[int] = []
    for word in (word for word in s.indices if word not in gone):
        follows_gap = word - 1 != (kept[-1] if kept else -1)
        previous = s.lower[kept[-1]] if kept else ","
        if follows_gap and _PAIRS.get(previous) == s.lower[word]:
            kept.pop()
        elif follows_gap and previous in (*_SETTING_OFF, ";", ":", "/", "-") and not s.is_word[word]:
            opens_clause = word + 1 in s.indices and s.tags[word + 1] in ("CCONJ", "SCONJ")
            del kept[-1:]
            if s.lower[word] not in _SETTING_OFF or (kept and (opens_clause or _closes_front(s, kept[-1]))):
                kept.append(word)
        else:
            kept.append(word)
    return [*kept]


def _closes_front(s: Sentence, word: int) -> bool:
    """Whether the word ends a phrase that stands before the main clause, and so needs its comma."""
    top = [word, *s.ancestors(word)][-2:][0]
    return s.base_relations[top] in ("advcl", "obl") and top < s.top_down[0]
