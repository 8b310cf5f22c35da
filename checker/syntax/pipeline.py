"""Blocks become `Doc`s, and `Doc`s the sentences that rules and features read."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import pairwise

import spacy
from spacy.attrs import DEP, HEAD, LEMMA, MORPH, POS
from spacy.language import Language
from spacy.tokens import Doc
from spacy.vocab import Vocab

from checker.errors import CxcheckError
from checker.readers.blocks import Block
from checker.syntax.component import Parser, with_parses
from checker.syntax.grammar import grammar
from checker.syntax.lexicon import split_features
from checker.syntax.network import Parse
from checker.syntax.sentence import Sentence
from checker.syntax.splitting import sentence_starts
from checker.syntax.tokens import CODE, Token, tokenizer

#: Labels of spaCy's English models, which would make every rule miss in silence.
_NOT_UD = {"pobj", "dobj", "nsubjpass", "sb", "nk"}


@cache
def load_model(name: str) -> Language:
    """A user's spaCy pipeline, by package name or folder."""
    try:
        nlp = spacy.load(name, exclude=["ner"])
    except Exception as error:  # loading runs the pipeline's own code, which may raise anything
        raise CxcheckError(f"--model {name}: cannot load this spaCy pipeline: {error}") from error
    if not any("token.dep" in nlp.get_pipe_meta(pipe).assigns for pipe in nlp.pipe_names):
        raise CxcheckError(f"--model {name}: this pipeline has no dependency parser")
    if _NOT_UD & {label for labels in nlp.pipe_labels.values() for label in labels}:
        raise CxcheckError(f"--model {name}: this pipeline's labels are not Universal Dependencies")
    return nlp


class Pipeline:
    """Tokens and sentence breaks are always ours. Trees come from the block, `model` or the shipped parser."""

    def __init__(self, language: str, model: Language | None = None) -> None:
        self._language = language
        self._model = model
        self._vocab = model.vocab if model else Vocab()
        self._string: Callable[[int], str] = cache(lambda key: self._vocab.strings[int(key)])
        self._parser = Parser(language)

    def sentences(self, block: Block) -> Iterator[Sentence]:
        tokenize = tokenizer(self._language)
        if block.given:
            tokens = [Token(w.start, w.end, tokenize.norm(block.text[w.start : w.end])) for w in block.given]
            starts = [0]
        else:
            tokens = tokenize(block.text, block.code)
            starts = sentence_starts(tokens)
        columns = self._doc(block, tokens, starts).to_array([POS, MORPH, LEMMA, DEP, HEAD]).reshape(-1, 5)
        tags, features, lemmas, relations = (list(map(self._string, column)) for column in columns.T[:4].tolist())
        for word, token in enumerate(tokens):
            if token.norm == CODE:
                lemmas[word] = block.text[token.start : token.end]
        offsets = columns[:, 4].astype("int64").tolist()
        for start, end in pairwise([*starts, len(tokens)]):
            heads = [word + offset for word, offset in enumerate(offsets[start:end])]
            yield Sentence(
                block,
                grammar(self._language),
                tokens[start:end],
                lemmas[start:end],
                tags[start:end],
                list(map(split_features, features[start:end])),
                [head if head != word and 0 <= head < end - start else -1 for word, head in enumerate(heads)],
                ["root" if relation == "ROOT" else relation for relation in relations[start:end]],
            )

    def _doc(self, block: Block, tokens: Sequence[Token], starts: list[int]) -> Doc:
        words = [token.norm for token in tokens]
        if block.given:
            _, _, lemmas, tags, features, heads, relations = map(list, zip(*block.given, strict=True))
            return with_parses(Doc(self._vocab, words), [Parse(tags, features, lemmas, heads, relations)])
        if self._model is None:
            return self._parser.annotate(Doc(self._vocab, words), words, starts)
        name, opening = grammar(self._language).code_name, set(starts)
        shown = [name if word == CODE else word for word in words]
        return self._model(Doc(self._vocab, shown, sent_starts=[word in opening for word in range(len(words))]))
