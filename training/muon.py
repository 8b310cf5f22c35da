"""The Muon optimiser. PyTorch's own always works in bfloat16, which many CPUs only emulate."""

from collections.abc import Sequence

import torch
from torch import Tensor

from training.arithmetic import fast_arithmetic
from training.processes import COUNT, RANK, add_up


class Muon:
    """Momentum whose update is made nearly orthogonal, so that rare directions learn as fast as common ones."""

    def __init__(self, matrices: Sequence[Tensor], decay: float) -> None:
        self._matrices = [(matrix, torch.zeros_like(matrix)) for matrix in sorted(matrices, key=Tensor.numel)]
        self._decay = decay

    @torch.no_grad()
    def step(self, rate: float) -> None:
        updates = []
        for index, (matrix, momentum) in enumerate(self._matrices):
            assert matrix.grad is not None
            momentum.lerp_(matrix.grad, 0.1)
            # This is costly, so processes share it out.
            is_own = index % COUNT == RANK
            update = _orthogonalised(matrix.grad.lerp(momentum, 0.9)) if is_own else torch.zeros_like(matrix)
            updates.append(update.float().contiguous())
        add_up(updates)
        for (matrix, _), update in zip(self._matrices, updates, strict=True):
            matrix.mul_(1 - rate * self._decay).sub_(update, alpha=rate * 0.2 * max(matrix.shape) ** 0.5)


@fast_arithmetic()
def _orthogonalised(matrix: Tensor) -> Tensor:
    """Newton-Schulz iteration, with Keller Jordan's coefficients."""
    is_tall = matrix.shape[0] > matrix.shape[1]
    x = (matrix.T if is_tall else matrix) / (matrix.norm() + 1e-7)
    for _ in range(4):
        gram = x @ x.T
        x = torch.addmm(x, torch.addmm(gram, gram, gram, beta=-4.775, alpha=2.0315), x, beta=3.4445)
    return x.T if is_tall else x
