"""The search tree: under each board, the best reply to each of the 21 rolls."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from sheshbesh.rules import Board, MoveGenerator, Variant, swap
from sheshbesh.rules.board import ROLL_CHANCES, ROLLS

from .evaluator import Evaluator
from .outcomes import Chances, expected
from .stakes import Estimate

# The plays of one board can take half a megabyte, and a page never gives memory back.
_BOARDS_AT_ONCE = 7


@dataclass(slots=True)
class Node:
    board: Board
    """As a play has left it: the other side rolls next."""
    chances: Chances
    """Of the side that has just played, without search."""
    is_over: bool = False
    replies: Sequence["Node"] = ()
    estimate: Estimate | None = None

    def searched_chances(self) -> Chances:
        if not self.replies:
            return self.chances
        outcomes = zip(*(reply.searched_chances() for reply in self.replies), strict=True)
        return [sum(map(float.__mul__, ROLL_CHANCES, column)) for column in outcomes][::-1]

    def unvalued(self) -> "Node":
        """A copy for another stake or score, since a node remembers its worth at one."""
        return Node(self.board, self.chances, self.is_over, [reply.unvalued() for reply in self.replies])

    def seen_through(self, bias: Callable[[Chances], Chances]) -> "Node":
        """The same tree, with a bias on every chance of the side that has just played."""
        replies = [reply.seen_through(lambda chances: bias(chances[::-1])[::-1]) for reply in self.replies]
        return Node(self.board, bias(self.chances), self.is_over, replies)

    def leaves(self, depth: int) -> list["Node"]:
        """The unfinished games this many plies down."""
        if self.is_over:
            return []
        return [leaf for reply in self.replies for leaf in reply.leaves(depth - 1)] if depth else [self]


@dataclass(frozen=True)
class Filter:
    """Keeps at most `most` of the best, and none that is further behind than `margin`."""

    most: int
    margin: float

    def keep(self, scores: Sequence[float]) -> list[int]:
        floor = max(scores) - self.margin
        close = [index for index, score in enumerate(scores) if score >= floor]
        return sorted(close, key=scores.__getitem__, reverse=True)[: self.most]


_Question = tuple[Variant, Board, tuple[float, ...], Filter]
_Replies = list[tuple[Board, Chances]]


class Recall:
    """The latest replies that the nets found. The search of a play holds the next turn's cube decision and luck."""

    # Two turns' searches at 2-ply, in about 2 MB.
    _MOST = 256

    def __init__(self) -> None:
        self.replies: dict[_Question, _Replies] = {}

    def add(self, found: dict[_Question, _Replies]) -> None:
        self.replies |= found
        for oldest in list(self.replies)[: -self._MOST]:
            del self.replies[oldest]


@dataclass(frozen=True)
class Grower:
    variant: Variant
    evaluator: Evaluator
    recall: Recall = field(default_factory=Recall)

    async def nodes(self, boards: Sequence[Board]) -> list[Node]:
        return list(map(self._node, boards, await self.evaluator.chances(boards)))

    async def grow(self, leaves: Sequence[Node], weights: Chances, pruning: Filter) -> None:
        """Gives each leaf its replies: those best by `weights` among the plays that the pruner lets through."""
        questions = [(self.variant, leaf.board, tuple(weights), pruning) for leaf in leaves]
        known = {question: self.recall.replies.get(question) for question in questions}
        new = [question for question, replies in known.items() if replies is None]
        shortlists = await self.shortlists([swap(board) for _, board, _, _ in new], pruning)
        judged = iter(await self.evaluator.chances([board for boards in shortlists for board in boards]))
        best = [
            max(zip(boards, judged, strict=False), key=lambda pair: expected(pair[1], weights)) for boards in shortlists
        ]
        found = {question: best[index * len(ROLLS) : (index + 1) * len(ROLLS)] for index, question in enumerate(new)}
        self.recall.add(found)
        for leaf, question in zip(leaves, questions, strict=True):
            leaf.replies = [self._node(*reply) for reply in known[question] or found[question]]

    def _node(self, board: Board, chances: Chances) -> Node:
        return Node(board, chances, self.variant.points_won(board) is not None)

    async def shortlists(self, boards: Sequence[Board], pruning: Filter) -> list[list[Board]]:
        """For each board and then each roll, the results that the pruner lets through."""
        parts = (boards[start : start + _BOARDS_AT_ONCE] for start in range(0, len(boards), _BOARDS_AT_ONCE))
        return [shortlist for part in parts for shortlist in await self._screened(part, pruning)]

    async def _screened(self, boards: Sequence[Board], pruning: Filter) -> list[list[Board]]:
        generators = [MoveGenerator(self.variant, board) for board in boards]
        choices = [generator.results(roll) for generator in generators for roll in ROLLS]
        scores = await self.evaluator.screen([board for choice in choices if len(choice) > 1 for board in choice])
        start, shortlists = 0, []
        for choice in choices:
            if len(choice) > 1:
                kept = pruning.keep(scores[start : start + len(choice)])
                start += len(choice)
                shortlists.append([choice[index] for index in kept])
            else:
                shortlists.append(choice)
        return shortlists


GrowerMaker = Callable[[Variant, Evaluator], Grower]
