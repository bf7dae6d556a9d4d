"""Which of two close players chooses better: `./build.sh bench disputes 3-ply hard`.

A duel spends its games on plays that both would make. This rolls out only those on which they differ, without a cube.
"""

import argparse
import asyncio
import random
from itertools import islice
from pathlib import Path

import torch

from sheshbesh.train.checkpoint import Checkpoint
from sheshbesh.train.lookahead import Lookahead
from sheshbesh.train.players import named_player
from sheshbesh.train.rollout import roll_out
from sheshbesh.train.starts import as_tensor
from sheshbesh.variants import VARIANTS
from tests.bench.decisions import decisions
from tests.referee import error_rate, margin

DECISIONS_A_REPORT = 250


def gains(look, choices, trials):
    """What the first of each pair of results gains over the second."""
    disputes = [pair for pair in choices if pair[0] != pair[1]]
    if not disputes:
        return [0.0] * len(choices)
    boards = as_tensor([board for pair in disputes for board in pair])
    first, second = roll_out(look, boards, torch.arange(len(boards)) // 2, trials).mean(1).view(-1, 2).T
    return (first - second).tolist() + [0.0] * (len(choices) - len(disputes))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("players", nargs=2)
    parser.add_argument("--game", choices=VARIANTS, default="backgammon")
    parser.add_argument("--decisions", type=int, default=6000)
    parser.add_argument("--trials", type=int, default=108)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    variant = VARIANTS[options.game]
    players = [named_player(variant, name, compiled=True) for name in options.players]
    look = Lookahead(variant, Checkpoint.load(Path("weights", f"{variant.nets_name}.pt")).nets)
    torch.manual_seed(options.seed)
    source, gained = islice(decisions(look, random.Random(options.seed)), options.decisions), []
    while positions := [position for position, _ in islice(source, DECISIONS_A_REPORT)]:
        choices = [[asyncio.run(player.result(position)) for player in players] for position in positions]
        gained += gains(look, choices, options.trials)
        print(
            f"They differ on {sum(map(bool, gained))} of {len(gained)} plays."
            f" The first's error rate is lower by {error_rate(gained):.3f} ± {margin(gained):.3f}",
            flush=True,
        )


if __name__ == "__main__":
    main()
