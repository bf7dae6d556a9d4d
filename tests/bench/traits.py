"""How games end in the bare net's games against itself: `./build.sh bench traits`."""

import argparse

import torch

from sheshbesh.train.checkpoint import Checkpoint
from sheshbesh.train.lookahead import Lookahead
from sheshbesh.train.plays import list_plays, swapped
from sheshbesh.train.starts import as_tensor
from sheshbesh.variants import VARIANTS
from tests.train.nets import WEIGHTS


def first_players_points(look, games):
    boards, sign, points = as_tensor([look.variant.start] * games), 1, []
    rolls = look.draw_rolls(games)
    if not look.variant.rerolls_opening:
        rolls = torch.multinomial(look.roll_chances * (look.rolls[:, 0] != look.rolls[:, 1]), games, replacement=True)
    while len(boards):
        results, chances = look.best(list_plays(look.variant, boards, look.rolls[rolls[: len(boards)]]))
        over = look.are_over(results)
        points.append(sign * look.equity(chances[over]))
        boards, sign, rolls = swapped(results[~over]), -sign, look.draw_rolls(games)
    return torch.cat(points)


def share(which):
    mean = which.float().mean().item()
    return f"{mean:.1%} ± {196 * (mean * (1 - mean) / len(which)) ** 0.5:.1f}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=[name for name, game in VARIANTS.items() if not game.borrows_nets_of])
    parser.add_argument("--games", type=int, default=5000)
    options = parser.parse_args()
    torch.manual_seed(1)
    torch.set_num_threads(1)
    for name in [options.game] if options.game else dict.fromkeys(game.nets_name for game in VARIANTS.values()):
        look = Lookahead(VARIANTS[name], Checkpoint.load(WEIGHTS / f"{name}.pt").nets)
        points = first_players_points(look, options.games)
        print(f"{name}: the first player wins {share(points > 0)}, and {int((points == 0).sum())} games are drawn")
        print("  wins of 1, 2 and 3 points:", ", ".join(share(points.abs() == value) for value in (1, 2, 3)))


if __name__ == "__main__":
    main()
