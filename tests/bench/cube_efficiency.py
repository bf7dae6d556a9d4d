"""Fits Janowski's cube efficiency to cubeful self-play: `./build.sh bench cube_efficiency --game nardy`.

The bare net plays games out. Each is then replayed from every turn, with the cube in the middle and on either side,
both players doubling and taking as the efficiency says. The fit is the share of a perfectly timed cube's worth that
they really collect, from positions with contact. It is fed back until it settles.
"""

import argparse

import numpy as np
import torch

from sheshbesh.bot.outcomes import POINTS
from sheshbesh.bot.stakes import CENTRED, MINE, THEIRS, Estimate, ladder
from sheshbesh.game import MAX_CUBE
from sheshbesh.train.checkpoint import Checkpoint
from sheshbesh.train.lookahead import Lookahead
from sheshbesh.train.plays import list_plays, swapped
from sheshbesh.train.starts import as_tensor
from sheshbesh.variants import VARIANTS
from tests.train.nets import WEIGHTS

# Reversed, they are the other player's view.
OWNERS = (MINE, CENTRED, THEIRS)
RUNGS = ladder(float, 1, MAX_CUBE)


def turns(look, count):
    """For each turn, the games still on and what their players know before the roll. Each result comes last."""
    boards, games = as_tensor([look.variant.start] * count), torch.arange(count)
    while len(games):
        results, chances = look.best(list_plays(look.variant, boards, look.rolls[look.draw_rolls(len(games))]))
        over, chances = look.are_over(results), chances.flip(1).double().numpy()
        estimates = (Estimate(RUNGS, row, 1.0) for row in chances.tolist())
        live = np.array([[estimate.worth(0, owner) for owner in OWNERS] for estimate in estimates])
        contact = np.array([look.variant.has_contact(board.tobytes()) for board in results.numpy()])
        yield games.numpy(), (chances @ POINTS)[:, None], live, contact, over.numpy()
        boards, games = swapped(results[~over]), games[~over]


def fit(played, count, efficiency):
    """The fitted efficiency and its 95% margin, when the players go by `efficiency`."""
    cubeful, cubeless = np.zeros((count, len(OWNERS))), np.zeros((count, 1))
    products, squares = np.zeros(count), np.zeros(count)
    for games, dead, live, contact, over in reversed(played):
        held = np.where(over[:, None], dead, -cubeful[games, ::-1])
        cubeless[games] = np.where(over[:, None], dead, -cubeless[games])
        promise = (live - dead) * (contact & ~over)[:, None]
        products[games] += (promise * (held - cubeless[games])).sum(1)
        squares[games] += (promise**2).sum(1)

        believed = dead + efficiency * (live - dead)
        taken = 2 * believed[:, -1:]
        doubles = (np.minimum(taken, 1) > believed) & ~over[:, None] & [owner != THEIRS for owner in OWNERS]
        cubeful[games] = np.where(doubles, np.where(taken < 1, 2 * held[:, -1:], 1), held)
    fitted = products.sum() / squares.sum()
    return fitted, 1.96 * np.linalg.norm(products - fitted * squares) / squares.sum()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=("backgammon", "nardy"), default="nardy")
    parser.add_argument("--games", type=int, default=10_000)
    options = parser.parse_args()
    torch.manual_seed(1)
    torch.set_num_threads(1)
    look = Lookahead(VARIANTS[options.game], Checkpoint.load(WEIGHTS / f"{options.game}.pt").nets)
    played, efficiency = list(turns(look, options.games)), 0.5
    for _ in range(4):
        fitted, margin = fit(played, options.games, efficiency)
        print(f"Playing by {efficiency:.3f} collects {fitted:.3f} ± {margin:.3f}")
        efficiency = fitted


if __name__ == "__main__":
    main()
