"""The chances of a board without search: exact where the game is over or the bear-off table reaches, else the net's."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from sheshbesh.rules import Board, Variant

from .bearoff import Bearoff
from .nets import Nets
from .outcomes import POINTS, Chances, certain, without_triples

# A search at 2-ply judges about half as many boards, and comes to one in five of them by more than one way.
_REMEMBERED = 4000


@dataclass(frozen=True)
class Evaluator:
    variant: Variant
    nets: Nets
    bearoff: Bearoff
    _seen: dict[Board, Chances] = field(default_factory=dict, init=False, repr=False, compare=False)

    async def chances(self, boards: Sequence[Board]) -> list[Chances]:
        """Of the side that has just played."""
        found: dict[Board, Chances] = {}
        unknown = []
        for board in dict.fromkeys(boards):
            if chances := self._seen.get(board) or self._exact(board):
                found[board] = chances
            else:
                unknown.append(board)
        if unknown:
            found.update(zip(unknown, await self._judged(unknown), strict=True))
        if len(self._seen) > _REMEMBERED:
            self._seen.clear()
        self._seen.update(found)
        return list(map(found.__getitem__, boards))

    async def screen(self, boards: Sequence[Board]) -> Sequence[float]:
        return list(await self.nets.screen(b"".join(boards))) if boards else []

    async def _judged(self, boards: Sequence[Board]) -> Iterator[Chances]:
        outputs = iter(await self.nets.judge(b"".join(boards)))
        judged = zip(*[outputs] * len(POINTS), strict=True)
        return map(without_triples, judged) if self.variant.best_win(self.variant.start) < max(POINTS) else judged

    def _exact(self, board: Board) -> Chances | None:
        points = self.variant.points_won(board)
        return self.bearoff.chances(board) if points is None else certain(points)
