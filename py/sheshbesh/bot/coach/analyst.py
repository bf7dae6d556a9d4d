"""The questions that the coach puts to the search."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from functools import partial

from sheshbesh.bot.bearoff import Bearoff
from sheshbesh.bot.cube import CubeModel, CubeVerdict
from sheshbesh.bot.evaluator import Evaluator
from sheshbesh.bot.nets import Nets
from sheshbesh.bot.search import RankedPlay, Search
from sheshbesh.bot.tree import Filter, Grower, Node, Recall
from sheshbesh.game import Phase, Position
from sheshbesh.rules import Board, swap
from sheshbesh.rules.board import ROLL_CHANCES, ROLLS

SHORTLIST = Filter(4, 0.12)


@dataclass(frozen=True)
class Analyst:
    nets: Nets
    bearoff: Bearoff
    recall: Recall = field(default_factory=Recall)

    async def plays(self, position: Position, plies: int, always: Collection[Board] = ()) -> list[RankedPlay]:
        return await self.search(position).plays(plies, always)

    async def leading_plays(self, position: Position, plies: int, count: int) -> list[RankedPlay]:
        """So many of the best, all searched to the same depth, so that their equities compare."""
        leaders = (await self.plays(position, min(plies, 1)))[:count]
        return (await self.plays(position, plies, [play.board for play in leaders]))[:count]

    async def every_play(
        self, position: Position, plies: int, leaders: int, always: Collection[Board] = ()
    ) -> list[RankedPlay]:
        """By equity. Searched in full are so many leaders, those named, and any that would otherwise come first."""
        ranking = await self.plays(position, min(plies, 1))
        searched: list[Board] = []
        wanted = [*(play.board for play in ranking[:leaders]), *always]
        while wanted:
            searched += wanted
            ranking = await self.plays(position, plies, searched)
            wanted = [play.board for play in ranking if play.plies < plies and play.equity > ranking[0].equity]
        return [ranking[0], *sorted(ranking[1:], key=lambda play: -play.equity)]

    async def best_of_each_roll(self, position: Position, plies: int) -> list[tuple[Position, RankedPlay]]:
        """The position with each of the 21 `ROLLS`, and its best play."""
        rolled = [replace(position, phase=Phase.PLAY, dice=roll) for roll in ROLLS]
        return [(each, (await self.leading_plays(each, plies, 1))[0]) for each in rolled]

    async def tree(self, position: Position, plies: int) -> Node:
        return await self.search(position).tree(plies)

    async def cube(self, position: Position, plies: int) -> CubeVerdict:
        return replace(await self.search(position).cube(plies), plies=plies)

    async def luck(self, position: Position, opening: bool) -> float:
        """The equity that this roll gains over the average one. An opening roll might have been the opponent's.

        Where the starter rolls afresh, that roll is like any other, and winning the start is not counted.
        """
        assert position.dice
        equities = await self._equities_by_roll(position)
        rolled = equities[ROLLS.index((max(position.dice), min(position.dice)))]
        if not opening or position.rules.game.rerolls_opening:
            return rolled - sum(map(float.__mul__, ROLL_CHANCES, equities))
        theirs = await self._equities_by_roll(replace(position, board=swap(position.board), turn=1 - position.turn))
        leads = [own - other for own, other, (high, low) in zip(equities, theirs, ROLLS, strict=True) if high != low]
        return rolled - sum(leads) / (2 * len(leads))

    def grower(self, position: Position) -> Grower:
        evaluator = Evaluator(position.variant, self.nets, self.bearoff)
        return Grower(position.rules.game, evaluator, self.recall)

    def search(self, position: Position) -> Search:
        return Search(position, self.nets, self.bearoff, grower=partial(Grower, recall=self.recall))

    async def _equities_by_roll(self, position: Position) -> list[float]:
        model, grower = CubeModel(position), self.grower(position)
        [node] = await grower.nodes([swap(position.board)])
        await grower.grow([node], model.weights(0), SHORTLIST)
        return [model.after_play(reply) for reply in node.replies]
