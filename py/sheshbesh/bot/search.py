"""Ranks plays and judges the cube, one ply deeper at a time, so that there is always an answer to stop on."""

from collections.abc import Callable, Collection
from dataclasses import dataclass

from sheshbesh.game import Position
from sheshbesh.rules import Board, swap

from .bearoff import Bearoff
from .cube import CubeModel, CubeVerdict
from .evaluator import Evaluator
from .gammon_race import GammonRace
from .nets import Nets
from .outcomes import Chances, expected, losing_gammon, winning
from .race import distance_left
from .tree import Filter, Grower, GrowerMaker, Node

MAX_PLIES = 3
# Which plays go on to each further ply.
_CANDIDATES = (Filter(6, 0.08), Filter(3, 0.03), Filter(2, 0.015))
# Which replies the pruner hands to the judge at each ply.
REPLIES = (Filter(4, 0.12), Filter(3, 0.06), Filter(2, 0.04))

# A game is decided when one side's chance is below this. Plays closer than this are then told apart by counting.
_NEGLIGIBLE = 0.002
# Whether a gammon is saved turns on single pips, which the nets blur. More plays then go on to the first two plies.
_SAVING_THE_GAMMON = (Filter(8, 0.3), Filter(5, 0.2))


@dataclass(frozen=True)
class RankedPlay:
    board: Board
    equity: float
    """With the cube, scaled so that winning the present stake is 1."""
    chances: Chances
    plies: int


class Search:
    """The search of one position. To cancel it, raise from a call to the nets."""

    def __init__(
        self,
        position: Position,
        nets: Nets,
        bearoff: Bearoff,
        out_of_time: Callable[[], bool] = lambda: False,
        grower: GrowerMaker = Grower,
    ) -> None:
        self._position = position
        self._bearoff = bearoff
        self._out_of_time = out_of_time
        self._grower = grower(position.rules.game, Evaluator(position.variant, nets, bearoff))
        self.model = CubeModel(position)
        # Each result's tree, and its worth at each depth so far: a review asks again, for the play that was made.
        self._nodes: dict[Board, Node] = {}
        self._by_depth: dict[Board, list[RankedPlay]] = {}

    async def plays(self, plies: int, always: Collection[Board] = ()) -> list[RankedPlay]:
        """Every result, the deepest searched first and then by equity.

        A play with no rival is not searched further, unless some results are named that `always` go to full depth.
        """
        results = self._position.results()
        if plies and (len(results) > 1 or always) and (counted := self._counted(results, plies)):
            return counted
        if not self._nodes:
            self._nodes = {node.board: node for node in await self._grower.nodes(results)}
            self._by_depth = {board: [self._ranked(node, 0)] for board, node in self._nodes.items()}
        ranking = self._sorted([depths[0] for depths in self._by_depth.values()])
        for ply in range(plies):
            boards = dict.fromkeys([*self._candidates([play for play in ranking if play.plies == ply], ply), *always])
            if len(boards) == 1 and not always:
                break
            deeper = []
            for board in boards:
                if not (play := await self._one_ply_deeper(board, ply)):
                    break
                deeper.append(play)
            searched = {play.board for play in deeper}
            ranking = self._sorted(deeper) + [play for play in ranking if play.board not in searched]
            if len(deeper) < len(boards):
                break
        return ranking

    async def cube(self, plies: int, misjudge: Callable[[Chances], Chances] | None = None) -> CubeVerdict:
        """The decision of the player on turn, before the roll."""
        root = await self.tree(plies)
        return self.model.verdict(root.seen_through(misjudge) if misjudge else root)

    async def tree(self, plies: int) -> Node:
        """What follows from the coming roll."""
        [root] = await self._grower.nodes([swap(self._position.board)])
        for ply in range(plies):
            if not await self._deepen(root, ply, side=0):
                break
        return root

    def _counted(self, results: list[Board], plies: int) -> list[RankedPlay]:
        """A race to save the gammon that can be worked out needs no search. Empty for any other position."""
        variant = self._position.variant
        chances = GammonRace(variant, self._bearoff).chances(self._position.board, results) or ()
        nodes = map(Node, results, chances, [variant.points_won(board) is not None for board in results])
        return self._sorted([self._ranked(node, plies) for node in nodes])

    def _candidates(self, rivals: list[RankedPlay], ply: int) -> list[Board]:
        """The plays that go on to the next ply."""
        leader, filters, counted = rivals[0], list(_CANDIDATES), []
        if not _in_doubt(winning(leader.chances)):
            counted = [leader, min(rivals, key=self._distance_left)]
            if _in_doubt(losing_gammon(leader.chances)):
                filters[:2] = _SAVING_THE_GAMMON
        kept = sorted(filters[ply].keep([play.equity for play in rivals]))
        return [play.board for play in [*(rivals[index] for index in kept), *counted]]

    async def _one_ply_deeper(self, board: Board, ply: int) -> RankedPlay | None:
        """None if time ran out first."""
        node, depths = self._nodes[board], self._by_depth[board]
        if len(depths) == ply + 1:
            if not await self._deepen(node, ply, side=1):
                return None
            depths.append(self._ranked(node, ply + 1))
        return depths[ply + 1]

    async def _deepen(self, node: Node, ply: int, side: int) -> bool:
        """Adds a ply under a node where `side` is to roll. False if time ran out first."""
        # Growing one reply's leaves at a time keeps each call to the nets short.
        for branch in node.leaves(max(ply - 1, 0)):
            if self._out_of_time():
                return False
            await self._grower.grow(branch.leaves(min(ply, 1)), self.model.weights((side + ply) % 2), REPLIES[ply])
        return True

    def _ranked(self, node: Node, plies: int) -> RankedPlay:
        return RankedPlay(node.board, self.model.after_play(node), node.searched_chances(), plies)

    def _sorted(self, plays: list[RankedPlay]) -> list[RankedPlay]:
        # When the cube will end the game whatever is played, the better play is still the one with better chances.
        plays = sorted(plays, key=lambda play: play.equity + 1e-4 * expected(play.chances), reverse=True)
        if not plays or _in_doubt(winning(plays[0].chances)):
            return plays
        tied = sum(play.equity > plays[0].equity - _NEGLIGIBLE for play in plays)
        return sorted(plays[:tied], key=self._distance_left) + plays[tied:]

    def _distance_left(self, play: RankedPlay) -> tuple[float, ...]:
        is_won = (self._position.variant.points_won(play.board) or 0) > 0
        return not is_won, *distance_left(self._position.variant, play.board, self._bearoff)


def _in_doubt(chance: float) -> bool:
    return _NEGLIGIBLE < chance < 1 - _NEGLIGIBLE
