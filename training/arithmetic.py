"""Half precision, which is several times as fast on a CPU that has matrix units, and slower on any other."""

import torch

HAS_MATRIX_UNITS = bool(torch.cpu.get_capabilities().get("amx_bf16"))


def fast_arithmetic() -> torch.autocast:
    return torch.autocast("cpu", torch.bfloat16, enabled=HAS_MATRIX_UNITS)
