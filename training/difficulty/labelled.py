"""The sentences that the models are fitted on, with their levels."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from checker.complexity.features import sentence_features
from checker.readers.blocks import Block
from checker.syntax.pipeline import pipeline
from checker.syntax.sentence import Sentence
from training.difficulty.pool import key_of, open_records, records, split

HERE = Path(__file__).parent
#: CEFR-SP has ten times our sentences, from one genre and of 5 to 30 words. This keeps it from outweighing them.
_CEFR_SP_WEIGHT = 0.05


class Labelled(NamedTuple):
    sentence: Sentence
    level: float
    source: str
    #: Sentences of one group stay on one side of a split.
    group: str
    weight: float


def parsed(text: str, language: str) -> list[Sentence]:
    """Plain text, one paragraph a line, as sentences that are ready to rate."""
    blocks = [Block("paragraph", " ".join(line.split()), []) for line in text.split("\n") if line.strip()]
    sentences = [sentence for block in blocks for sentence in pipeline(language).sentences(block)]
    for sentence in sentences:
        sentence.measures = sentence_features(sentence)
    return sentences


def rows(path: Path) -> list[list[str]]:
    return [line.split("\t") for line in path.read_text(encoding="utf-8").splitlines()]


def labelled_sentences(data: Path, language: str) -> list[Labelled]:
    found = []
    for text, level, source, group, weight in _labelled_texts(data, language):
        if len(sentences := parsed(text, language)) == 1:
            found.append(Labelled(sentences[0], level, source, group, weight))
    return found


def _labelled_texts(data: Path, language: str) -> Iterator[tuple[str, float, str, str, float]]:
    levels = {key: float(level) for key, level in rows(HERE / language / "corpus.tsv")}
    for record in open_records(data, language):
        for text in split(record["text"], language):
            if level := levels.pop(key_of(text), None):
                yield text, level, "model-labelled", record["id"], 1
    if levels:
        print(f"{language}: {len(levels)} labelled sentences are not in the corpus as it is now split")
    for written_level, text in rows(HERE / language / "written.tsv"):
        yield text, float(written_level), "model-labelled", text, 1
    for path in (data / "graded").glob(f"{language}_cefrsp_sentences.jsonl.xz"):
        for record in records(path):
            if record["source"] == "Wiki-Auto":  # the rest is not open
                yield record["text"], record["level"], "CEFR-SP", record["group"], _CEFR_SP_WEIGHT
