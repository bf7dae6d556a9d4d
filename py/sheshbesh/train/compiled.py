"""The bot's own search, with its inner loop on the trainer's kernels. Duels are then several times as quick."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import islice

import torch

from sheshbesh.bot.tree import Filter, Grower
from sheshbesh.rules import Board
from sheshbesh.rules.board import BOARD_SIZE, ROLLS

from .incremental import pruner_scores
from .model import Pruner
from .plays import list_plays
from .starts import as_tensor


@dataclass(frozen=True)
class CompiledGrower(Grower):
    """Knows no house rules. `pruner` must have the weights of the evaluator's."""

    pruner: Pruner = field(kw_only=True)

    async def shortlists(self, boards: Sequence[Board], pruning: Filter) -> list[list[Board]]:
        if not boards:
            return []
        origins = as_tensor(boards).repeat_interleave(len(ROLLS), 0)
        plays = list_plays(self.variant, origins, torch.tensor(ROLLS).repeat(len(boards), 1))
        scores = pruner_scores(self.pruner, plays)
        # Twice as many as are wanted, since a result may be listed twice.
        best = plays.best_scoring(scores, 2 * pruning.most)
        close = scores[best] >= scores[best[:, :1]] - pruning.margin
        joined = plays.results(best[close]).numpy().tobytes()
        results = (joined[start : start + BOARD_SIZE] for start in range(0, len(joined), BOARD_SIZE))
        return [list(dict.fromkeys(islice(results, count)))[: pruning.most] for count in close.sum(1).tolist()]
