"""Finds where a sentence can come apart, and names the words there for patterns to test.

Patterns cannot say that a phrase is one unbroken stretch, and all that moves or splits must be one.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from checker.rules.patterns import Match
from checker.syntax.sentence import SUBJECTS, Sentence

_MARKS = (",", ";", ":", "—")
_SIBLINGS = ("conj", "parataxis")


class Site(NamedTuple):
    names: tuple[str, ...]
    find: Callable[[Sentence], Iterator[Match]]


def children(s: Sentence, head: int, *relations: str) -> list[int]:
    return [word for word in s.children[head] if s.base_relations[word] in relations]


def subject_of(s: Sentence, verb: int) -> list[int]:
    """A clause's subject, or that of the clause that it continues."""
    while not (own := children(s, verb, *SUBJECTS)) and s.base_relations[verb] == "conj":
        verb = s.heads[verb]
    return own[:1]


def is_enclosed(s: Sentence, word: int) -> bool:
    return s.in_brackets[word] or s.in_quotes[word]


def _content(s: Sentence, words: Sequence[int]) -> list[int]:
    return [word for word in words if s.tags[word] != "PUNCT" and s.is_word[word]]


def _front(s: Sentence, verb: int) -> list[int]:
    """The heads of what stands before a clause's subject and verb."""
    core = min([verb, *children(s, verb, *SUBJECTS, "expl", "aux", "cop")])
    fronted = children(s, verb, "obl", "advcl", "advmod", "nmod", "parataxis", "ccomp", "xcomp", "acl")
    return [word for word in fronted if word < core]


def _tails(s: Sentence) -> Iterator[Match]:
    root, words = s.top_down[0], _content(s, s.indices)
    for start in s.indices[2:-2]:
        mark = [start - 1] if s.lower[start - 1] in _MARKS else []
        if is_enclosed(s, start - 1) or is_enclosed(s, start) or not (mark or s.tags[start] in ("CCONJ", "SCONJ")):
            continue
        left, right = [word for word in words if word < start], [word for word in words if word >= start]
        if not left or not right or s.tags[start] == "PUNCT" or (not mark and s.tags[start - 1] == "CCONJ"):
            continue
        tops = [word for word in right if s.heads[word] < start]
        is_clean = root < start and all(s.heads[word] < start for word in left)
        second = tops[:1] if is_clean and all(s.base_relations[word] in _SIBLINGS for word in tops[1:]) else []
        # The clause that the tail follows, which is the root's unless another stands between.
        first = max([root, *(word for word in children(s, root, *_SIBLINGS) if word < start and _has_verb(s, word))])
        yield {
            "first": [first],
            "front": sorted({*_front(s, root), *_front(s, first)}),
            "subject": subject_of(s, first),
            "left": left,
            "edge": [word for word in (left[-1], *s.ancestors(left[-1])) if word < start],
            "mark": mark,
            "link": [start],
            "second": second,
            "second_front": [word for top in second for word in _front(s, top) if word != start],
            "others": tops[1:],
            "right": right,
        }


def _has_verb(s: Sentence, word: int) -> bool:
    return s.tags[word] in ("VERB", "AUX") or bool(children(s, word, "cop", *SUBJECTS))


_TAIL = ("first", "front", "subject", "left", "edge", "mark", "link", "second", "second_front", "others", "right")
SITES = {
    "anywhere": Site((), lambda _: iter([{}])),
    "tail": Site(_TAIL, _tails),
}
