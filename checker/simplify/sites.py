"""Finds where a sentence can come apart, and names the words there for patterns to test.

Patterns cannot say that a phrase is one unbroken stretch, and all that moves or splits must be one.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from checker.rules.patterns import Match
from checker.syntax.sentence import SUBJECTS, Sentence

_MARKS = (",", ";", ":", "—")
#: Before an aside.
_MOST_COMMAS = 2
_SIBLINGS = ("conj", "parataxis")


class Site(NamedTuple):
    names: list[str]
    find: Callable[[Sentence], Iterator[Match]]


def children(s: Sentence, head: int, *relations: str) -> list[int]:
    return [word for word in s.children[head] if s.base_relations[word] in relations]


def is_enclosed(s: Sentence, word: int) -> bool:
    return s.in_brackets[word] or s.in_quotes[word]


def subject_of(s: Sentence, verb: int) -> list[int]:
    """A clause's subject, or that of the clause that it continues."""
    while not (own := children(s, verb, *SUBJECTS)) and s.base_relations[verb] == "conj":
        if any(s.relations[word] in ("expl", "expl:subj") for word in s.children[verb]):
            return []
        verb = s.heads[verb]
    return own[:1]


def _content(s: Sentence, words: Sequence[int]) -> list[int]:
    return [word for word in words if s.tags[word] != "PUNCT" and s.is_word[word]]


def _front(s: Sentence, verb: int) -> list[int]:
    """The heads of what stands before a clause's subject and verb."""
    core = min([verb, *children(s, verb, *SUBJECTS, "expl", "aux", "cop")])
    fronted = children(s, verb, "obl", "advcl", "advmod", "nmod", "parataxis", "ccomp", "xcomp", "acl", "obj", "iobj")
    return [word for word in fronted if word < core]


def _edge(s: Sentence, end: int) -> list[int]:
    """The phrases that are still open where the token `end` comes, from the innermost."""
    last = max((word for word in _content(s, s.indices[:end]) if not s.in_brackets[word]), default=0)
    return [word for word in (last, *s.ancestors(last)) if word < end]


def _tails(s: Sentence) -> Iterator[Match]:
    """Each last part of the sentence that opens after a mark or with a conjunction."""
    root, words = s.top_down[0], _content(s, s.indices)
    for start in s.indices[2:-2]:
        mark = [start - 1] if s.lower[start - 1] in _MARKS else []
        is_linked = s.tags[start] in ("CCONJ", "SCONJ") and s.tags[start - 1] != "CCONJ"
        if is_enclosed(s, start - 1) or is_enclosed(s, start) or s.tags[start] == "PUNCT" or not (mark or is_linked):
            continue
        left, right = [word for word in words if word < start], [word for word in words if word >= start]
        if not left or not right:
            continue
        tops = [word for word in right if s.heads[word] < start]
        is_clean = root < start and all(s.heads[word] < start for word in left)
        second = tops[:1] if is_clean and all(s.base_relations[word] in _SIBLINGS for word in tops[1:]) else []
        # The clause that the tail follows is the root's, unless another stands between.
        clauses = [word for word in children(s, root, *_SIBLINGS) if word < start and _is_clause(s, word)]
        first = max([root, *clauses])
        yield {
            "left": left,
            "first": [first],
            "front": sorted({*_front(s, root), *_front(s, first)}),
            "subject": subject_of(s, first),
            "edge": _edge(s, start),
            "mark": mark,
            "link": [start],
            "right": right,
            "second": second,
            "second_front": [word for top in second for word in _front(s, top) if word != start],
            "others": tops[1:],
        }


def _is_clause(s: Sentence, word: int) -> bool:
    has_verb = s.tags[word] in ("VERB", "AUX") or bool(children(s, word, "cop", *SUBJECTS))
    return has_verb and not is_enclosed(s, word)


def _asides(s: Sentence) -> Iterator[Match]:
    """Each phrase that commas set off before the main verb: at the very start, or straight after the subject."""
    root = s.top_down[0]
    commas = [word for word in s.indices[:root] if s.lower[word] == "," and not is_enclosed(s, word)]
    subject = children(s, root, "nsubj")[:1]
    for start in (0, *(comma + 1 for comma in commas[:_MOST_COMMAS])):
        for end in (comma for comma in commas if comma > start):
            inside = _content(s, s.indices[start:end])
            tops = [word for word in inside if not start <= s.heads[word] < end]
            if len(tops) != 1 or _content(s, sorted(s.descend(tops))) != inside:
                continue
            own = _content(s, sorted({*s.descend(subject)} - {*inside}))
            if start and (not own or own != _content(s, s.indices[own[0] : start])):
                continue
            yield {
                "first": [root],
                "subject": subject,
                "subject_words": own,
                "front": [word for word in _front(s, root) if word not in inside],
                "edge": [word for word in _edge(s, start) if word in own] if start else subject,
                "link": [start],
                "inside": inside,
                "second": tops,
                "mark": [end],
                "right": _content(s, s.indices[end:]),
            }


_SHARED = "first front subject edge mark link right second"
SITES = {
    "anywhere": Site([], lambda _: iter([{}])),
    "tail": Site(f"{_SHARED} left second_front others".split(), _tails),
    "aside": Site(f"{_SHARED} inside subject_words".split(), _asides),
}
