"""The sentences that the models are fitted on, with their levels."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from checker.complexity.features import sentence_features
from checker.readers.blocks import Block
from checker.syntax.pipeline import pipeline
from checker.syntax.sentence import Sentence
from training.difficulty.pool import key_of, open_records, split

HERE = Path(__file__).parent


class Labelled(NamedTuple):
    text: str
    level: float
    source: str
    #: Sentences of one group stay on one side of a split.
    group: str


def parsed(text: str, language: str) -> list[Sentence]:
    """Plain text, one paragraph a line, as sentences that are ready to rate."""
    blocks = [Block("paragraph", " ".join(line.split()), []) for line in text.split("\n") if line.strip()]
    sentences = [sentence for block in blocks for sentence in pipeline(language).sentences(block)]
    for sentence in sentences:
        sentence.measures = sentence_features(sentence)
    return sentences


def rows(path: Path) -> list[list[str]]:
    return [line.split("\t") for line in path.read_text(encoding="utf-8").splitlines()]


def corpus_sentences(data: Path, language: str) -> Iterator[Labelled]:
    levels = {key: float(level) for key, level in rows(HERE / language / "corpus.tsv")}
    for _, record in open_records(data, language):
        for text in split(record["text"], language):
            if level := levels.pop(key_of(text), None):
                yield Labelled(text, level, "corpus", record["id"])
