"""A progress bar on standard error, for runs that last long enough to need one."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rich.progress import Progress

_SHOW_AFTER = 1.5
_REDRAW_EVERY = 0.1


@contextmanager
def progress_bar() -> Iterator[Callable[[int, int], None] | None]:
    """A callback that takes the work done and its total. None unless standard error is a terminal."""
    next_drawing = time.monotonic() + _SHOW_AFTER
    with ExitStack() as stack:

        @cache
        def bar() -> "Progress":
            from rich.console import Console
            from rich.progress import Progress

            progress = Progress(console=Console(stderr=True), transient=True, auto_refresh=False)
            progress.add_task("cxcheck")
            return stack.enter_context(progress)

        def draw(done: int, total: int) -> None:
            nonlocal next_drawing
            if time.monotonic() >= next_drawing:
                next_drawing = time.monotonic() + _REDRAW_EVERY
                bar().update(bar().task_ids[0], completed=done, total=total, refresh=True)

        yield draw if sys.stderr.isatty() else None
