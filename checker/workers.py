"""Spreads blocks over processes. The results and their order do not depend on how many there are."""

import os
import signal
from collections.abc import Iterator, Sequence
from typing import Any

from checker.readers.blocks import Block
from checker.work import Analyser, Task

#: Characters in a chunk. With under two chunks each, starting processes costs more than it saves.
_CHUNK = 6000
#: Windows allows no more.
_MOST_JOBS = 61
#: In a worker, the analysers of the check in progress.
_analysers: list[Analyser] = []

_Chunk = list[tuple[int, Block, str]]


def analyse_blocks(tasks: Sequence[Task], jobs: int | None) -> Iterator[list[Any]]:
    """The sentences of each task, in order. `jobs=None` uses every core."""
    analysers = list(dict.fromkeys(task.analyser for task in tasks))
    chunks = list(_chunks(tasks, analysers))
    jobs = min(jobs or _available_cores(), len(chunks) // 2, _MOST_JOBS)
    if jobs < 2:
        yield from (analyser.analyse(block, language) for analyser, block, language in tasks)
        return
    # Loaded before the fork, the models are shared. Where processes cannot fork, each loads its own.
    for analyser, language in dict.fromkeys((task.analyser, task.language) for task in tasks):
        analyser.prepare(language)
    from concurrent.futures import ProcessPoolExecutor

    pool = ProcessPoolExecutor(jobs, initializer=_start_worker, initargs=(analysers,))
    try:
        for checked in pool.map(_analyse_chunk, chunks):
            yield from checked
    finally:
        pool.shutdown(cancel_futures=True)


def _available_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _chunks(tasks: Sequence[Task], analysers: list[Analyser]) -> Iterator[_Chunk]:
    chunk: _Chunk = []
    size = 0
    for analyser, block, language in tasks:
        chunk.append((analysers.index(analyser), block, language))
        size += len(block.text)
        if size >= _CHUNK:
            yield chunk
            chunk, size = [], 0
    if chunk:
        yield chunk


def _start_worker(analysers: list[Analyser]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    _analysers[:] = analysers


def _analyse_chunk(chunk: _Chunk) -> list[list[Any]]:
    return [_analysers[analyser].analyse(block, language) for analyser, block, language in chunk]
