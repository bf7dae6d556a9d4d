"""One ply of search for thousands of boards at once, without a cube."""

import copy
from collections.abc import Callable
from typing import NamedTuple

import torch
from torch import Tensor, nn

from sheshbesh.bot.outcomes import POINTS
from sheshbesh.bot.tree import Filter
from sheshbesh.rules import Variant
from sheshbesh.rules.board import ROLL_CHANCES, ROLLS

from . import kernels
from .incremental import pruner_scores
from .launch import launch
from .model import CPU_CHUNK, Nets, fast_dtype
from .plays import Plays, list_plays, rows

SHORTLIST = 4
# A play that the pruner puts this far behind its favourite is seldom the best: leaving it out costs 0.001 a turn.
_UNLIKELY = 0.03
THOROUGH = Filter(16, 0.12)
_CHUNK = {"cpu": CPU_CHUNK, "cuda": 1 << 20}


class Contenders(NamedTuple):
    """Three tables [items, shortlist], and the results and chances of the plays that were judged."""

    plays: Tensor
    equities: Tensor
    places: Tensor
    results: Tensor
    chances: Tensor

    def highest(self, scores: Tensor) -> tuple[Tensor, Tensor]:
        """The result and the chances of each item's play with the highest score."""
        choice = self.places.gather(1, scores.argmax(1, keepdim=True)).flatten()
        return rows(self.results, choice), self.chances[choice]


class Lookahead:
    """Plays with a frozen copy of the nets, in half precision where that is faster."""

    def __init__(self, variant: Variant, nets: Nets, most_judged: int = SHORTLIST) -> None:
        self.variant, self._hasty = variant, Filter(most_judged, _UNLIKELY)
        self.device = nets.features.device
        self.points = torch.tensor(POINTS, dtype=torch.float32, device=self.device)
        self.rolls = torch.tensor(ROLLS, device=self.device)
        self.roll_chances = torch.tensor(ROLL_CHANCES, device=self.device)
        self._nets, self._dtype = nets, fast_dtype(self.device)
        self._judge, self._pruner = (copy.deepcopy(net).to(self._dtype) for net in (nets.judge, nets.pruner))
        for net in (self._judge, self._pruner):
            net.last.float()
        self.follow()

    def follow(self) -> None:
        """Takes up what the nets have learned."""
        self._judge.load_state_dict(self._nets.judge.state_dict())
        self._pruner.load_state_dict(self._nets.pruner.state_dict())

    def draw_rolls(self, count: int) -> Tensor:
        """Indices into `rolls`."""
        return torch.multinomial(self.roll_chances, count, replacement=True)

    def every_roll(self, boards: Tensor) -> Plays:
        """Item `roll * len(boards) + board`: neighbouring GPU threads then have like amounts of work."""
        return list_plays(self.variant, boards, self.rolls.repeat_interleave(len(boards), 0))

    def shortlist(self, plays: Plays, count: int) -> tuple[Tensor, Tensor]:
        """Indices [items, count] of the plays that the pruner likes best, and their scores."""
        if self.device.type == "cpu":
            scores = pruner_scores(self._nets.pruner, plays)
        else:
            scores = self._run(self._pruner, self._nets.encode, plays.every_result()).flatten()
        chosen = plays.best_scoring(scores, count)
        return chosen, scores[chosen]

    def chances(self, results: Tensor) -> Tensor:
        """[..., 6] for boards [..., 52]; exact where the game is over."""
        boards = results.flatten(0, -2)
        chances = self._run(self._judge, self._nets.encode_fully, boards).softmax(1)
        launch(kernels.variant_kernels(self.variant).settle, len(boards), boards, chances)
        return chances.view(*results.shape[:-1], -1)

    def are_over(self, results: Tensor) -> Tensor:
        are_over = torch.empty(len(results), dtype=torch.bool, device=self.device)
        launch(kernels.variant_kernels(self.variant).mark_over, len(results), results, are_over)
        return are_over

    def contenders(self, plays: Plays, pruning: Filter) -> Contenders:
        """Judges those of each item's plays that the pruner lets through."""
        most, margin = pruning.most, pruning.margin
        shortlist, scores = self.shortlist(plays, max(most, SHORTLIST))
        listed = torch.arange(shortlist.shape[1], device=self.device) < plays.counts[:, None].clamp(max=most)
        # Written so that every item keeps a play, even when a run has diverged and its scores are not numbers.
        judged = (listed & ~(scores < scores[:, :1] - margin)).nonzero(as_tuple=True)
        results = plays.results(shortlist[judged])
        chances = self.chances(results)
        equities, places = torch.full_like(scores, -torch.inf), torch.empty_like(shortlist)
        equities[judged], places[judged] = self.equity(chances), torch.arange(len(results), device=self.device)
        return Contenders(shortlist, equities, places, results, chances)

    def best(self, plays: Plays) -> tuple[Tensor, Tensor]:
        """Each item's best result, and its chances."""
        contenders = self.contenders(plays, self._hasty)
        return contenders.highest(contenders.equities)

    def luck(self, boards: Tensor, rolled: Tensor) -> Tensor:
        """What each board's roll adds to its chances. Haste will do, since luck comes to nothing on average."""
        by_roll = self.best(self.every_roll(boards))[1]
        return by_roll[rolled * len(boards) + torch.arange(len(boards), device=self.device)] - self.over_rolls(by_roll)

    def equity(self, chances: Tensor) -> Tensor:
        return (chances * self.points).sum(-1)

    def over_rolls(self, values: Tensor) -> Tensor:
        """The mean over the rolls of values [rolls * boards, n], laid out as `every_roll` lays them."""
        return (values.view(len(ROLLS), -1, values.shape[1]) * self.roll_chances[:, None, None]).sum(0)

    @torch.no_grad()
    def _run(self, net: nn.Module, encode: Callable[[Tensor], Tensor], boards: Tensor) -> Tensor:
        chunks = torch.split(boards, _CHUNK[self.device.type])
        return torch.cat([net(encode(chunk).to(self._dtype)).float() for chunk in chunks])
