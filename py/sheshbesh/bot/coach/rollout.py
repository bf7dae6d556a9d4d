"""Plays a board out many times with the bare net and no cube, taking the luck of every roll out of each result."""

from collections.abc import Sequence
from hashlib import sha256
from math import sqrt
from typing import NamedTuple

from sheshbesh.bot.cube import CubeModel
from sheshbesh.bot.outcomes import POINTS, Chances, expected, winning
from sheshbesh.bot.tree import Filter
from sheshbesh.game import Position
from sheshbesh.rules import Board, swap
from sheshbesh.rules.board import ROLLS

from .analyst import Analyst

_SHORTLIST = Filter(3, 0.06)
_THROWS = [ROLLS.index((max(one, other), min(one, other))) for one in range(1, 7) for other in range(1, 7)]


class Sums(NamedTuple):
    total: float = 0.0
    squares: float = 0.0

    def plus(self, sample: float) -> "Sums":
        return Sums(self.total + sample, self.squares + sample * sample)

    def interval(self, trials: int) -> tuple[float, float]:
        """The mean, and half the width of its 95% interval. It takes two trials or more."""
        mean = self.total / trials
        variance = max(self.squares - trials * mean * mean, 0.0) / (trials - 1)
        return mean, _deviations_95(trials - 1) * sqrt(variance / trials)


def _deviations_95(freedom: int) -> float:
    """Student's t by its series, within 3% from three degrees of freedom on."""
    return 1.96 + 2.372 / freedom + 2.823 / freedom**2


class Rollout(NamedTuple):
    """The trials so far, for the player on turn. Equity is cubeless, and counts gammons as the score does."""

    trials: int = 0
    win: Sums = Sums()
    equity: Sums = Sums()


async def roll_out(analyst: Analyst, position: Position, play: Board | None, so_far: Rollout, trials: int) -> Rollout:
    """Adds trials after a play or, with None, from before the roll. Trial n has the same dice for every play."""
    model = CubeModel(position)
    values = [model.equity_of_points(points) for points in POINTS]
    numbers = range(so_far.trials, so_far.trials + trials)
    win, equity = so_far.win, so_far.equity
    for outcome in await _outcomes(analyst, position, play, numbers):
        win, equity = win.plus(winning(outcome)), equity.plus(expected(outcome, values))
    return Rollout(numbers.stop, win, equity)


async def _outcomes(analyst: Analyst, position: Position, play: Board | None, trials: Sequence[int]) -> list[Chances]:
    """All trials go in step, so that the nets get large batches."""
    model, grower = CubeModel(position), analyst.grower(position)
    nodes = await grower.nodes([play or swap(position.board)] * len(trials))
    roller = 1 if play else 0
    outcomes = {trial: _for_player(node.chances, 1 - roller) for trial, node in zip(trials, nodes, strict=True)}
    games, turn = dict(zip(trials, nodes, strict=True)), 0
    while games := {trial: node for trial, node in games.items() if not node.is_over}:
        await grower.grow(list(games.values()), model.weights(roller), _SHORTLIST)
        for trial, node in games.items():
            # The result less each roll's luck is the first estimate plus each correction that a look ahead makes.
            looked, guessed = (_for_player(chances, 1 - roller) for chances in (node.searched_chances(), node.chances))
            outcomes[trial] = [
                sum_ + new - old for sum_, new, old in zip(outcomes[trial], looked, guessed, strict=True)
            ]
        games = {trial: node.replies[_roll(trial, turn)] for trial, node in games.items()}
        roller, turn = 1 - roller, turn + 1
    return list(outcomes.values())


def _for_player(chances: Chances, side: int) -> Chances:
    return chances[::-1] if side else chances


def _roll(trial: int, turn: int) -> int:
    return _THROWS[int.from_bytes(sha256(f"{trial}/{turn}".encode()).digest()[:8]) % len(_THROWS)]
