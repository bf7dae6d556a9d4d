"""Plays boards out to the end many times with the bare net, without a cube."""

import torch
from torch import Tensor

from .lookahead import THOROUGH, Lookahead
from .plays import list_plays, swapped


def roll_out(look: Lookahead, results: Tensor, groups: Tensor, trials: int) -> Tensor:
    """Points [results, trials] for whoever left each result, less the luck of every roll on the way.

    Results with the same number in `groups` get the same dice.
    """
    boards = results.repeat_interleave(trials, 0)
    streams = (groups[:, None] * trials + torch.arange(trials, device=look.device)).flatten()
    games = torch.arange(len(boards), device=look.device)
    points = torch.zeros(len(boards), device=look.device)
    equities, sign = look.equity(look.chances(boards)), 1
    while True:
        over = look.are_over(boards)
        points[games[over]] += sign * equities[over]
        boards, games, sign = swapped(boards[~over]), games[~over], -sign
        if not len(games):
            return points.view(-1, trials)
        rolled = look.draw_rolls(int(streams.max()) + 1)[streams[games]]
        points[games] -= sign * look.equity(look.luck(boards, rolled))
        contenders = look.contenders(list_plays(look.variant, boards, look.rolls[rolled]), THOROUGH)
        boards, chances = contenders.highest(contenders.equities)
        equities = look.equity(chances)
