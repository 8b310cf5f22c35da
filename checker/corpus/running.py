"""Takes texts through the cache and the workers, a batch at a time, so that memory stays flat."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import Any, NamedTuple

from checker.corpus.texts import Text
from checker.project.cache import Store
from checker.project.running import Progress, results_of
from checker.readers.blocks import Block
from checker.work import Analyser, Task

#: Characters in a batch, with each block counted as a little longer than it is.
BATCH = 1_000_000
_BLOCK_COST = 100
#: Progress is counted in these parts of a text.
_STEPS = 1000


class Found(NamedTuple):
    """An analyser's value for one sentence, and where the sentence is."""

    text: Text
    block: Block
    sentence: Any

    @property
    def line(self) -> int:
        return self.text.line(self.block, self.sentence.start)

    @property
    def quoted(self) -> str:
        return self.block.text[self.sentence.start : self.sentence.end]


@dataclass
class Runner:
    store: Store | None = None
    jobs: int | None = 1
    on_progress: Progress | None = None

    def sentences(self, texts: Iterable[Text], count: int, analyser: Analyser) -> Iterator[Found]:
        """`count` is how many texts to expect."""
        done = 0.0
        for batch in _batches(texts):
            share = sum(len(block.text) / text.size for text, block in batch)

            def report(part: int, whole: int, before: float = done, share: float = share) -> None:
                if self.on_progress:
                    self.on_progress(int(_STEPS * (before + share * part / (whole or 1))), _STEPS * count)

            tasks = [Task(analyser, block, text.language) for text, block in batch]
            for (text, block), results in zip(batch, results_of(tasks, self.store, self.jobs, report), strict=True):
                yield from (Found(text, block, sentence) for sentence in results)
            report(1, 1)
            done += share

    def documents(self, texts: Iterable[Text], count: int, analyser: Analyser) -> Iterator[tuple[Text, list[Found]]]:
        for text, found in groupby(self.sentences(texts, count, analyser), key=lambda found: found.text):
            yield text, list(found)


def _batches(texts: Iterable[Text]) -> Iterator[list[tuple[Text, Block]]]:
    batch: list[tuple[Text, Block]] = []
    size = 0
    for text in texts:
        for block in text.blocks:
            batch.append((text, block))
            size += len(block.text) + _BLOCK_COST
            if size >= BATCH:
                yield batch
                batch, size = [], 0
    if batch:
        yield batch
