"""Many games in step. Each turn teaches the judge the value of a board, and the pruner the order of some plays."""

from typing import NamedTuple

import torch
from torch import Tensor

from sheshbesh.rules import SIDE, Variant, side_of

from .lookahead import THOROUGH, Contenders, Lookahead
from .plays import Plays, list_plays, swapped

# How far, in equity, a game's players stray from the best play. The targets are of best play whatever is played.
_TEMPERATURES = (0.003, 0.003, 0.02, 0.02, 0.08)
CANDIDATES = 6
# An untrained net can hit and be hit for ever.
_LONGEST_GAME = 400
# Races are soon learned, so only one game in so many plays its race out.
_GAMES_PER_RACE = 4


class Lessons(NamedTuple):
    """Boards with their target chances, and the results of some rolls' plays with the chances that the judge gives."""

    boards: Tensor
    chances: Tensor
    candidates: Tensor
    verdicts: Tensor


class Outlook(NamedTuple):
    """What the judge made of each game's chosen play, and whether the game goes on from it."""

    chances: Tensor
    goes_on: Tensor


class SelfPlay:
    def __init__(self, lookahead: Lookahead, starts: Tensor, games: int, boards_per_ranking: int = 1) -> None:
        self._look, self._boards_per_ranking = lookahead, boards_per_ranking
        self._is_race = _races_by_rearmost(lookahead.variant).to(lookahead.device)
        self._starts = starts.to(lookahead.device)
        self._index = torch.arange(games, device=lookahead.device)
        self._boards = self._fresh_boards()
        self._turns = torch.zeros_like(self._index)
        self._temperatures = torch.tensor(_TEMPERATURES, device=lookahead.device)[self._index % len(_TEMPERATURES)]

    def play_turn(self, every_roll: bool) -> tuple[Lessons, Outlook, Tensor]:
        """The lessons of one turn in each game, where it leaves them, and how many games it ended.

        The target for a board is the value after the roll that came or, at 21 times the cost, the mean over all rolls.
        """
        look, boards, games = self._look, self._boards, len(self._index)
        rolled = look.draw_rolls(games)
        plays = list_plays(look.variant, boards, look.rolls[rolled])
        contenders = look.contenders(plays, THOROUGH)
        target = contenders.highest(contenders.equities)[1]
        if every_roll:
            # The hasty mean by itself would underrate the side whose good plays the pruner misses.
            target -= look.luck(boards, rolled)

        gumbel = -torch.empty_like(contenders.equities).exponential_().log()
        results, chances = contenders.highest(contenders.equities + gumbel * self._temperatures[:, None])
        finished = self._advance(results)
        outlook = Outlook(chances, self._turns > 0)

        candidates = self._to_rank(plays, contenders)
        return Lessons(swapped(boards), target.flip(1), candidates, look.chances(candidates)), outlook, finished

    def _to_rank(self, plays: Plays, contenders: Contenders) -> Tensor:
        """The results of the best plays, and of one at random, which shows what the pruner overlooks."""
        ranked = self._index[: -(-len(self._index) // self._boards_per_ranking)]
        # Being stable, the sort leaves the plays that were not judged in the pruner's order.
        order = contenders.equities[ranked].argsort(dim=1, descending=True, stable=True)
        best = contenders.plays[ranked].gather(1, order[:, : CANDIDATES - 1])
        pick = torch.randint(1 << 30, (len(ranked), 1), device=ranked.device) % plays.counts[ranked, None]
        return plays.results(torch.cat([best, plays.starts[ranked, None] + pick], 1))

    def _advance(self, results: Tensor) -> Tensor:
        ended = self._look.are_over(results) | self._races(results) & (self._index % _GAMES_PER_RACE > 0)
        restart = ended | (self._turns >= _LONGEST_GAME)
        self._boards = torch.where(restart[:, None], self._fresh_boards(), swapped(results))
        self._turns = torch.where(restart, 0, self._turns + 1)
        return ended.sum()

    def _races(self, boards: Tensor) -> Tensor:
        rearmost = ((boards.view(-1, 2, SIDE) > 0) * torch.arange(SIDE, device=boards.device)).amax(2)
        return self._is_race[rearmost.unbind(1)]

    def _fresh_boards(self) -> Tensor:
        return self._starts[torch.randint_like(self._index, len(self._starts))]


def _races_by_rearmost(variant: Variant) -> Tensor:
    sides = [side_of({point: 1}) for point in range(SIDE)]
    return torch.tensor([[not variant.direction.has_contact(mine + theirs) for theirs in sides] for mine in sides])
