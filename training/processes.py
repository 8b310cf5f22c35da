"""Lets the processes that `torchrun` starts train one network. Each keeps a core busier than a thread would."""

import os
from collections.abc import Iterable

from torch import Tensor, distributed

RANK, COUNT = int(os.environ.get("RANK", 0)), int(os.environ.get("WORLD_SIZE", 1))


def add_up(tensors: Iterable[Tensor]) -> None:
    """Replaces each by its sum over the processes."""
    if COUNT > 1:
        if not distributed.is_initialized():
            distributed.init_process_group("gloo")
        for tensor in tensors:
            distributed.all_reduce(tensor)
