"""Applies transformations to a sentence in turn, and keeps each result that passes the checks."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from checker.readers.blocks import Block
from checker.rules.patterns import Match
from checker.rules.rule import Violation
from checker.simplify.checks import difficulty, is_balanced, is_well_formed, keeps_facts
from checker.simplify.pieces import Draft, Piece, text_of
from checker.simplify.sites import SITES
from checker.simplify.transformations import Transformation, transformations
from checker.simplify.typesetting import Item, Unsure, Word, typeset
from checker.syntax.pipeline import Pipeline
from checker.syntax.sentence import Sentence
from checker.syntax.tokens import CODE

#: These bound the work. The tree of a longer sentence is not to be trusted anyway.
_MOST_TOKENS, _MOST_CANDIDATES = 150, 12
#: Levels differ by this much between two parses of nearly the same words.
_NOISE = 0.15


class _Parsed(NamedTuple):
    sentence: Sentence
    #: One for each token.
    pieces: list[Piece]


def rewrite(
    sentence: Sentence,
    violations: Sequence[Violation],
    syntax: Pipeline,
    prune: bool = False,
    depth: int | None = None,
) -> Draft | None:
    if sentence.block.kind == "heading" or len(sentence.tokens) > _MOST_TOKENS or not is_balanced(sentence):
        return None
    rewriter = _Rewriter(sentence, violations, syntax)
    parts = rewriter.simplified(_Parsed(sentence, _pieces(sentence)))
    level = max(difficulty(part.sentence) for part in parts) if rewriter.changes else 0
    if not rewriter.changes:
        return None
    pieces = [p if place else p._replace(space=" ") for part in parts for place, p in enumerate(part.pieces)]
    return Draft([pieces[0]._replace(space=""), *pieces[1:]], list(dict.fromkeys(rewriter.changes)), level)


def _pieces(s: Sentence) -> list[Piece]:
    ends = [s.tokens[0].start, *(token.end for token in s.tokens)]
    text = s.block.text
    return [
        Piece(text[end : t.start], text[t.start : t.end], t.start, t.end)
        for end, t in zip(ends, s.tokens, strict=False)
    ]


class _Rewriter:
    def __init__(self, sentence: Sentence, violations: Sequence[Violation], syntax: Pipeline) -> None:
        self._syntax = syntax
        self._broken = {violation.rule for violation in violations if violation.severity != "suggestion"}
        self._apostrophe = "’" if "’" in sentence.block.text else "'"
        self._candidates_left = _MOST_CANDIDATES
        self.changes: list[str] = []

    def simplified(self, old: _Parsed) -> list[_Parsed]:
        for transformation, match, sentences in self._candidates(old.sentence):
            if not self._candidates_left:
                break
            try:
                new = self._checked(old, transformation, match, sentences)
            except Unsure:
                continue
            self.changes.append(transformation.id)
            return [part for sentence in new for part in self.simplified(sentence)]
        return [old]

    def _candidates(self, s: Sentence) -> Iterator[tuple[Transformation, Match, list[list[Item]]]]:
        sites: dict[str, list[Match]] = {}
        for transformation in transformations(s.grammar.language):
            if s.words < transformation.words and self._broken.isdisjoint(transformation.answers):
                continue
            if transformation.site not in sites:
                sites[transformation.site] = list(SITES[transformation.site].find(s))
            for match in transformation.matches(s, sites[transformation.site]):
                try:
                    yield transformation, match, transformation.operation(s, match)
                except Unsure:
                    continue

    def _checked(
        self, old: _Parsed, transformation: Transformation, match: Match, sentences: list[list[Item]]
    ) -> list[_Parsed]:
        s = old.sentence
        typed = [typeset(s, items, self._apostrophe) for items in sentences]
        if any(sum(word.text[0].isalnum() for word in words) < transformation.shortest for words in typed):
            raise Unsure
        self._candidates_left -= 1
        parts = [self._parsed(old, words) for words in typed]
        new = [part.sentence for part in parts]
        # Where the two parses disagree on the main verbs, one of them is wrong.
        heads = {-1, s.top_down[0], *match.get("second", s.indices)} if match.get("second") else {-1, *s.indices}
        if (
            all(words[part.top_down[0]].origin in heads for words, part in zip(typed, new, strict=True))
            and all(map(is_well_formed, new))
            and keeps_facts(s, new)
            and max(map(difficulty, new)) <= difficulty(s) + _NOISE
        ):
            return parts
        raise Unsure

    def _parsed(self, old: _Parsed, words: Sequence[Word]) -> _Parsed:
        s, pieces = old.sentence, [word.piece(old.pieces) for word in words]
        spans, end = [], 0
        for piece in pieces:
            start = end + len(piece.space)
            spans.append((start, end := start + len(piece.text)))
        code = [span for span, w in zip(spans, words, strict=True) if not w.is_new and s.lower[w.origin] == CODE]
        new = next(self._syntax.sentences(Block(s.block.kind, text_of(pieces), [], code)))
        if [token[:2] for token in new.tokens] != spans:
            raise Unsure  # it does not read as one sentence of these words
        return _Parsed(new, pieces)
