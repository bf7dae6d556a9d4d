"""Paired games, by default without a cube: each set of dice is played twice, with the seats swapped."""

import random
import statistics
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from functools import lru_cache, partial
from typing import NamedTuple, Protocol
from uuid import UUID, uuid4

from sheshbesh.bot.outcomes import POINTS, expected
from sheshbesh.bot.tree import Filter, Grower
from sheshbesh.engine.workers import Workers
from sheshbesh.game import BOTTOM, Phase, Position, Roll, Rules, apply, end_turn
from sheshbesh.rules import Board, Variant, swap
from sheshbesh.rules.board import ROLLS

LUCK_PRUNING = Filter(3, 0.06)


class Player(Protocol):
    async def result(self, position: Position) -> Board: ...


@dataclass(frozen=True)
class Contest:
    variant: Variant
    first: Player
    second: Player
    luck_judge: Grower | None = None


class Pair(NamedTuple):
    """The first player's means over two games."""

    wins: float
    points: float
    luck: float


class Mean(NamedTuple):
    value: float
    margin: float
    """Half the width of the 95% interval."""

    @classmethod
    def of(cls, samples: Sequence[float]) -> "Mean":
        spread = statistics.stdev(samples) if len(samples) > 1 else 0.0
        return cls(round(statistics.fmean(samples), 4), round(1.96 * spread / len(samples) ** 0.5, 4))


PlayGame = Callable[[Contest, tuple[Player, Player], str], Awaitable[tuple[int, float]]]


def duel(
    set_up: Callable[[], Contest], pairs: int, seed: int, jobs: int = 1, play_game: PlayGame | None = None
) -> Iterator[Pair]:
    """Each process calls `set_up` once. The pairs do not depend on how many processes play them."""
    seeds = (f"{seed}/{pair}" for pair in range(pairs))
    with closing(Workers(jobs)) as workers:
        yield from workers.map(partial(_play_pair, _Seating(set_up), play_game or _play_cubeless), seeds)


def summary(pairs: Sequence[Pair]) -> dict[str, object]:
    figures = {
        "wins": Mean.of([pair.wins for pair in pairs]),
        "points": Mean.of([pair.points for pair in pairs]),
    }
    if any(pair.luck for pair in pairs):
        figures["pointsWithoutLuck"] = Mean.of([pair.points - pair.luck for pair in pairs])
    return {"games": 2 * len(pairs)} | {name: mean._asdict() for name, mean in figures.items()}


@dataclass(frozen=True)
class _Seating:
    """A process is sent a new copy with each pair. The copies are equal, though those of a `partial` are not."""

    set_up: Callable[[], Contest] = field(compare=False)
    duel: UUID = field(default_factory=uuid4)


@lru_cache(1)
def _contest(seating: _Seating) -> Contest:
    return seating.set_up()


async def _play_pair(seating: _Seating, play_game: PlayGame, seed: str) -> Pair:
    contest = _contest(seating)
    at_bottom, luck_at_bottom = await play_game(contest, (contest.first, contest.second), seed)
    at_top, luck_at_top = await play_game(contest, (contest.second, contest.first), seed)
    return Pair(((at_bottom > 0) + (at_top < 0)) / 2, (at_bottom - at_top) / 2, (luck_at_bottom - luck_at_top) / 2)


async def _play_cubeless(contest: Contest, players: tuple[Player, Player], seed: str) -> tuple[int, float]:
    """The bottom player's points, and how many of them the dice gave. The opening roll's luck cancels in a pair."""
    dice = random.Random(seed)
    position, luck = Position.opening(Rules(contest.variant, max_cube=1)), 0.0
    while not position.result:
        opening = position.phase is Phase.OPENING
        position = apply(position, Roll(dice.randint(1, 6), dice.randint(1, 6)))
        if position.dice:
            if contest.luck_judge and not opening:
                luck += _sign(position.turn) * await _luck(contest.luck_judge, position)
            position = end_turn(position, await players[position.turn].result(position))
    return position.result.points_for(BOTTOM), luck


async def _luck(judge: Grower, position: Position) -> float:
    """How much better this roll is than the average one. Its mean is zero, however poor the judge."""
    assert position.dice
    [node] = await judge.nodes([swap(position.board)])
    await judge.grow([node], POINTS, LUCK_PRUNING)
    rolled = node.replies[ROLLS.index((max(position.dice), min(position.dice)))]
    return expected(rolled.chances) + expected(node.searched_chances())


def _sign(seat: int) -> int:
    return 1 if seat == BOTTOM else -1
