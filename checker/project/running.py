"""Gets each task's result: from the cache, or else from the workers."""

from collections.abc import Callable, Sequence
from typing import Any

from checker.project.cache import Store, key_of
from checker.work import Task
from checker.workers import analyse_blocks

#: Receives the characters done and their total.
Progress = Callable[[int, int], None]


def results_of(
    tasks: Sequence[Task], store: Store | None, jobs: int | None, on_progress: Progress | None = None
) -> list[list[Any]]:
    """Each task's sentences. A block that is in `store`, or that repeats another, is not parsed."""
    keys = list(map(key_of, tasks))
    by_key = dict(zip(keys, tasks, strict=True))
    known = store.get({key: task.analyser.restore for key, task in by_key.items()}) if store is not None else {}
    missing = {key: task for key, task in by_key.items() if key not in known}
    done, total = 0, sum(len(task.block.text) for task in missing.values())
    fresh = {}
    for (key, task), sentences in zip(missing.items(), analyse_blocks(list(missing.values()), jobs), strict=True):
        fresh[key] = sentences
        done += len(task.block.text)
        if on_progress:
            on_progress(done, total)
    if store and fresh:
        store.put(fresh)
    known |= fresh
    return [known[key] for key in keys]
