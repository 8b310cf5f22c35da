"""Blocks become the parsed sentences that rules and features read."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import pairwise

from checker.readers.blocks import Block
from checker.syntax.grammar import grammar
from checker.syntax.lexicon import split_features
from checker.syntax.parse import Parse
from checker.syntax.sentence import Sentence
from checker.syntax.splitting import sentence_starts
from checker.syntax.tokens import CODE, Token, tokenizer

#: Parses one sentence, given as levelled words.
Parser = Callable[[Sequence[str]], Parse]


class Pipeline:
    """Tokens and sentence breaks are always ours. Trees come from the block, or else from `parser`."""

    def __init__(self, language: str, parser: Parser) -> None:
        self._language = language
        self._parser = parser

    def sentences(self, block: Block) -> Iterator[Sentence]:
        tokenize = tokenizer(self._language)
        if block.given:
            tokens = [Token(w.start, w.end, tokenize.norm(block.text[w.start : w.end])) for w in block.given]
            _, _, lemmas, tags, features, heads, relations = map(list, zip(*block.given, strict=True))
            yield sentence_of(block, self._language, tokens, Parse(tags, features, lemmas, heads, relations))
            return
        tokens = tokenize(block.text, block.code)
        starts = sentence_starts(tokens)
        for number, (start, end) in enumerate(pairwise([*starts, len(tokens)]), 1):
            parse = self._parser([token.norm for token in tokens[start:end]])
            yield sentence_of(block, self._language, tokens[start:end], parse, number, len(starts))


def sentence_of(
    block: Block, language: str, tokens: Sequence[Token], parse: Parse, number: int = 1, count: int = 1
) -> Sentence:
    """The sentence that is `number` of `count` in its block."""
    heads = [head if head != word and 0 <= head < len(tokens) else -1 for word, head in enumerate(parse.heads)]
    return Sentence(
        block,
        grammar(language),
        tokens,
        [
            block.text[t.start : t.end] if t.norm == CODE else lemma
            for t, lemma in zip(tokens, parse.lemmas, strict=True)
        ],
        parse.tags,
        list(map(split_features, parse.features)),
        heads,
        ["root" if head < 0 else relation for head, relation in zip(heads, parse.relations, strict=True)],
        number,
        count,
    )


@cache
def pipeline(language: str, model: str | None = None) -> Pipeline:
    """With the shipped parser, or with the spaCy pipeline that `model` names."""
    # Imported late: a run that the cache answers needs neither, and spaCy alone takes longer than checking a page.
    if model is None:
        from checker.syntax.network import network_of

        return Pipeline(language, network_of(language))
    from checker.syntax.spacy_models import spacy_parser

    return Pipeline(language, spacy_parser(model, language))
