"""The legal plays of thousands of rolls at once."""

from typing import NamedTuple

import torch
from torch import Tensor

from sheshbesh.rules import SIDE, Variant

from .kernels import shortlist, variant_kernels
from .launch import launch


class Plays(NamedTuple):
    """Paths end to end. Item i has `counts[i]` of them, from `starts[i]`, on the board `origins[i % len(origins)]`."""

    variant: Variant
    origins: Tensor
    paths: Tensor
    starts: Tensor
    counts: Tensor

    def results(self, indices: Tensor) -> Tensor:
        """The boards [..., 52] that the paths at these indices leave."""
        items = torch.searchsorted(self.starts, indices.flatten(), right=True) - 1
        boards = rows(self.origins, items % len(self.origins))
        launch(variant_kernels(self.variant).make_play, len(boards), self.paths[indices.flatten()], boards)
        return boards.view(*indices.shape, -1)

    def best_scoring(self, scores: Tensor, count: int) -> Tensor:
        """Indices [items, count] of each item's highest scores, in order. Its first play fills any gaps."""
        chosen = self.starts.new_empty(len(self.starts), count)
        launch(shortlist, len(chosen), scores, self.starts, self.counts, chosen)
        return chosen

    def every_result(self) -> Tensor:
        return self.results(torch.arange(len(self.paths), device=self.paths.device))


def list_plays(variant: Variant, boards: Tensor, dice: Tensor) -> Plays:
    """Item i plays `dice[i]` on `boards[i % len(boards)]`. Now and then a result is listed twice."""
    kernel, items = variant_kernels(variant).list_plays, len(dice)
    counts = dice.new_empty(items)
    # With room for a single path, the first pass only counts.
    launch(kernel, items, boards, dice, torch.zeros_like(counts), dice.new_empty(1), counts)
    starts, paths = counts.cumsum(0) - counts, dice.new_empty(int(counts.sum()))
    launch(kernel, items, boards, dice, starts, paths, counts)
    return Plays(variant, boards, paths, starts, counts)


def swapped(boards: Tensor) -> Tensor:
    return boards.roll(SIDE, -1)


def rows(boards: Tensor, indices: Tensor) -> Tensor:
    """`boards[indices]`, copied four counts at a time."""
    return boards.view(torch.int32)[indices].view(torch.uint8)
