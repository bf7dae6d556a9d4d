"""Larger nets that begin by giving the answers of smaller ones.

The old units keep their weights and ignore the new ones. Those stay random, so they have something to offer at once.
"""

import torch
from torch import Tensor

from .model import Nets


@torch.no_grad()
def inherit(nets: Nets, earlier: Nets) -> None:
    pairs = list(zip(nets.parameters(), earlier.parameters(), strict=True))
    if any(size < old_size for new, old in pairs for size, old_size in zip(new.shape, old.shape, strict=True)):
        raise ValueError("a run's nets cannot be narrower or shallower than those that it starts from")
    blocks, _, width, _ = earlier.judge.squares.shape
    for new, old in pairs:
        if new is nets.judge.squares:
            new[:blocks, :, :width] = 0
            # A new block adds nothing to the old units.
            new[blocks:, -1, :width] = 0
        else:
            new[: len(old)] = 0
        _corner(new, old).copy_(old)


def _corner(whole: Tensor, part: Tensor) -> Tensor:
    return whole[tuple(slice(size) for size in part.shape)]
