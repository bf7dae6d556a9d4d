"""One ply of search for thousands of boards at once, without a cube."""

import copy
from typing import NamedTuple

import torch
from torch import Tensor, nn

from sheshbesh.bot.outcomes import POINTS
from sheshbesh.rules import SIDE, Variant
from sheshbesh.rules.board import ROLL_CHANCES, ROLLS

from . import kernels
from .launch import launch
from .model import Nets, fast_dtype

SHORTLIST = 4
# A play that the pruner puts this far behind its favourite is hardly ever the best.
_HOPELESS = 0.08
_CHUNK = {"cpu": 1 << 10, "cuda": 1 << 20}


class Plays(NamedTuple):
    """The results of many rolls, end to end. Item i has `counts[i]` of them, from `starts[i]`."""

    boards: Tensor
    starts: Tensor
    counts: Tensor


def swapped(boards: Tensor) -> Tensor:
    return boards.roll(SIDE, -1)


def rows(boards: Tensor, indices: Tensor) -> Tensor:
    """`boards[indices]`, copied four counts at a time."""
    return boards.view(torch.int32)[indices].view(torch.uint8)


def list_plays(variant: Variant, boards: Tensor, dice: Tensor) -> Plays:
    """Item i plays `dice[i]` on `boards[i % len(boards)]`. Now and then a result is listed twice."""
    work, items = kernels.variant_kernels(variant), len(dice)
    counts = dice.new_empty(items)
    # With room for a single path, the first pass only counts.
    launch(work.list_plays, items, boards, dice, torch.zeros_like(counts), dice.new_empty(1), counts)
    starts, total = counts.cumsum(0) - counts, int(counts.sum())
    paths = dice.new_empty(total)
    launch(work.list_plays, items, boards, dice, starts, paths, counts)
    results = rows(boards, torch.repeat_interleave(counts, output_size=total) % len(boards))
    launch(work.make_play, total, paths, results)
    return Plays(results, starts, counts)


class Lookahead:
    """Plays with a frozen copy of the nets, in half precision where that is faster."""

    def __init__(self, variant: Variant, nets: Nets) -> None:
        self.variant = variant
        self.device = nets.features.device
        self.points = torch.tensor(POINTS, dtype=torch.float32, device=self.device)
        self.rolls = torch.tensor(ROLLS, device=self.device)
        self.roll_chances = torch.tensor(ROLL_CHANCES, device=self.device)
        self._nets = copy.deepcopy(nets).requires_grad_(False).to(fast_dtype(self.device))

    def follow(self, nets: Nets) -> None:
        self._nets.load_state_dict(nets.state_dict())

    def draw_rolls(self, count: int) -> Tensor:
        """Indices into `rolls`."""
        return torch.multinomial(self.roll_chances, count, replacement=True)

    def every_roll(self, boards: Tensor) -> Plays:
        """Item `roll * len(boards) + board`: neighbouring GPU threads then have like amounts of work."""
        return list_plays(self.variant, boards, self.rolls.repeat_interleave(len(boards), 0))

    def shortlist(self, plays: Plays) -> tuple[Tensor, Tensor]:
        """Indices [items, SHORTLIST] of the plays that the pruner likes best, and their scores."""
        scores = self._run(self._nets.pruner, plays.boards).flatten()
        chosen = plays.starts.new_empty(len(plays.starts), SHORTLIST)
        launch(kernels.shortlist, len(chosen), scores, plays.starts, plays.counts, chosen)
        return chosen, scores[chosen]

    def chances(self, results: Tensor) -> Tensor:
        """[..., 6] for boards [..., 52]; exact where the game is over."""
        boards = results.flatten(0, -2)
        chances = self._run(self._nets.judge, boards).softmax(1)
        launch(kernels.variant_kernels(self.variant).settle, len(boards), boards, chances)
        return chances.view(*results.shape[:-1], -1)

    def best(self, plays: Plays) -> tuple[Tensor, Tensor]:
        """Each item's best result, and its chances."""
        shortlist, scores = self.shortlist(plays)
        listed = torch.arange(SHORTLIST, device=self.device) < plays.counts[:, None]
        contenders = (listed & (scores > scores[:, :1] - _HOPELESS)).nonzero(as_tuple=True)
        results = rows(plays.boards, shortlist[contenders])
        chances = self.chances(results)
        equities, places = torch.full_like(scores, -torch.inf), torch.empty_like(shortlist)
        equities[contenders], places[contenders] = self.equity(chances), torch.arange(len(results), device=self.device)
        choice = places.gather(1, equities.argmax(1, keepdim=True)).flatten()
        return rows(results, choice), chances[choice]

    def equity(self, chances: Tensor) -> Tensor:
        return (chances * self.points).sum(-1)

    def over_rolls(self, values: Tensor) -> Tensor:
        """The mean over the rolls of values [rolls * boards, n], laid out as `every_roll` lays them."""
        return (values.view(len(ROLLS), -1, values.shape[1]) * self.roll_chances[:, None, None]).sum(0)

    @torch.no_grad()
    def _run(self, net: nn.Module, boards: Tensor) -> Tensor:
        chunks = torch.split(boards, _CHUNK[self.device.type])
        return torch.cat([net(self._encode(chunk)).float() for chunk in chunks])

    def _encode(self, boards: Tensor) -> Tensor:
        """`Nets.encode`, with each count's four half-precision features copied as a single wide number."""
        features = self._nets.features
        if features.dtype == torch.float32:
            return self._nets.encode(boards)
        table = features.view(torch.int64).flatten()
        values = table.new_empty(boards.numel())
        launch(kernels.look_up, len(values), table, boards.flatten(), values)
        return values.view(features.dtype).view(len(boards), -1)
