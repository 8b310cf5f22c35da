"""Spreads blocks over processes. The results and their order do not depend on how many there are."""

import os
import signal
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import cache

from checker.engine import Checked, Engine, Settings
from checker.readers.blocks import Block

Task = tuple[Block, str]

#: Characters in a chunk. Below four chunks, starting processes costs more than it saves.
_CHUNK = 6000
#: The engine of the check in progress. Forked workers inherit it, with its models loaded.
_inherited: list[Engine] = []


def available_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def check_blocks(engine: Engine, tasks: Sequence[Task], jobs: int | None) -> Iterator[list[Checked]]:
    """The sentences of each (block, language), in order."""
    chunks = list(_chunks(tasks))
    jobs = min(jobs or available_cores(), len(chunks) // 2)
    if jobs < 2:
        yield from (list(engine.check(*task)) for task in tasks)
        return
    for language in dict.fromkeys(language for _, language in tasks):
        engine.prepare(language)
    _inherited[:] = [engine]
    pool = ProcessPoolExecutor(jobs, initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN))
    try:
        for checked in pool.map(_check_chunk, [engine.settings] * len(chunks), chunks):
            yield from checked
    finally:
        pool.shutdown(cancel_futures=True)
        _inherited.clear()


def _chunks(tasks: Sequence[Task]) -> Iterator[Sequence[Task]]:
    start = size = 0
    for end, (block, _) in enumerate(tasks, 1):
        size += len(block.text)
        if size >= _CHUNK or end == len(tasks):
            yield tasks[start:end]
            start, size = end, 0


@cache
def _worker_engine(settings: Settings) -> Engine:
    return next((engine for engine in _inherited if engine.settings == settings), None) or Engine(settings)


def _check_chunk(settings: Settings, chunk: Sequence[Task]) -> list[list[Checked]]:
    return [list(_worker_engine(settings).check(*task)) for task in chunk]
