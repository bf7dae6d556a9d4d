"""Print the long nardy referee set: plays from self-play, valued by rollouts. It takes 15 minutes of one core."""

import argparse
import json
import random
from itertools import islice
from pathlib import Path

import torch

from sheshbesh.formats import format_board, format_xgid
from sheshbesh.train.checkpoint import Checkpoint
from sheshbesh.train.lookahead import Lookahead
from sheshbesh.train.rollout import roll_out
from sheshbesh.train.run import best_device
from sheshbesh.train.starts import as_tensor
from sheshbesh.variants import NARDY
from tests.bench.decisions import decisions

ROLLED_OUT = 6
NEAR = 0.08
BATCH = 25


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--checkpoint", type=Path, default=Path("weights/nardy.pt"))
    parser.add_argument("--positions", type=int, default=300)
    parser.add_argument("--trials", type=int, default=72)
    parser.add_argument("--skip", type=int, default=0, help="Rows to leave out, to resume or to share the work.")
    options = parser.parse_args()
    look = Lookahead(NARDY, Checkpoint.load(options.checkpoint).nets.to(best_device()))
    chosen = list(islice(decisions(look, random.Random(1)), options.positions))
    for done in range(options.skip, options.positions, BATCH):
        torch.manual_seed(done)
        batch = chosen[done : done + BATCH]
        near = [[board for equity, board in ranked[:ROLLED_OUT] if ranked[0][0] - equity < NEAR] for _, ranked in batch]
        boards = as_tensor([board for boards in near for board in boards]).to(look.device)
        groups = torch.tensor([group for group, boards in enumerate(near) for _ in boards], device=look.device)
        points = roll_out(look, boards, groups, options.trials).split([len(boards) for boards in near])
        for (position, ranked), trials in zip(batch, points, strict=True):
            print(json.dumps(row(position, ranked, trials), separators=(",", ":")), flush=True)


def row(position, ranked, trials):
    """Plays that were not rolled out keep their distance, by the bare net, from its favourite."""
    means = trials.mean(1).tolist()
    values = means + [means[0] + equity - ranked[0][0] for equity, _ in ranked[len(means) :]]
    losses = {
        format_board(NARDY, board, position.turn): round(max(max(means) - value, 0), 4)
        for value, (_, board) in zip(values, ranked, strict=True)
    }
    noise = (trials[0] - trials[:2][-1]).std().item() / trials.shape[1] ** 0.5
    return {"kind": "play", "xgid": format_xgid(position), "loss": losses, "noise": round(noise, 4)}


if __name__ == "__main__":
    main()
