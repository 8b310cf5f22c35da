"""Spreads blocks over processes. The results and their order do not depend on how many there are."""

import os
import signal
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor

from checker.engine import Checked, Engine, Task
from checker.readers.blocks import Block

#: Characters in a chunk. With under two chunks each, starting processes costs more than it saves.
_CHUNK = 6000
#: In a worker, the engines of the check in progress.
_engines: list[Engine] = []

_Chunk = list[tuple[int, Block, str]]


def check_blocks(tasks: Sequence[Task], jobs: int | None) -> Iterator[list[Checked]]:
    """The sentences of each task, in order. `jobs=None` uses every core."""
    engines = list(dict.fromkeys(task.engine for task in tasks))
    chunks = list(_chunks(tasks, engines))
    jobs = min(jobs or _available_cores(), len(chunks) // 2)
    if jobs < 2:
        yield from (engine.check(block, language) for engine, block, language in tasks)
        return
    # Loaded before the fork, the models are shared. Where processes cannot fork, each loads its own.
    for engine, language in dict.fromkeys((task.engine, task.language) for task in tasks):
        engine.prepare(language)
    pool = ProcessPoolExecutor(jobs, initializer=_start_worker, initargs=(engines,))
    try:
        for checked in pool.map(_check_chunk, chunks):
            yield from checked
    finally:
        pool.shutdown(cancel_futures=True)


def _available_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _chunks(tasks: Sequence[Task], engines: list[Engine]) -> Iterator[_Chunk]:
    chunk: _Chunk = []
    size = 0
    for engine, block, language in tasks:
        chunk.append((engines.index(engine), block, language))
        size += len(block.text)
        if size >= _CHUNK:
            yield chunk
            chunk, size = [], 0
    if chunk:
        yield chunk


def _start_worker(engines: list[Engine]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    _engines[:] = engines


def _check_chunk(chunk: _Chunk) -> list[list[Checked]]:
    return [_engines[engine].check(block, language) for engine, block, language in chunk]
