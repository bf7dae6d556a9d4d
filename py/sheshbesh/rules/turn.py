"""A play, one step at a time: what a board shows, in every legal order, with a reason for each refusal."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from .board import BAR, CHECKERS, HEAD, HOME, OFF, SIDE, Board, Dice, Step, held_points, points_in, rearmost, steps_of
from .masks import blocks_six
from .refusal import IllegalAction, Reason
from .variant import Obstacles, Variant

Route = tuple[Step, ...]


def after_step(variant: Variant, board: Board, step: Step) -> Board:
    counts = bytearray(board)
    counts[step.source] -= 1
    counts[step.target] += 1
    if hits(variant, board, step):
        counts[SIDE + variant.opposite(step.target)] -= 1
        counts[SIDE + BAR] += 1
    return bytes(counts)


def hits(variant: Variant, board: Board, step: Step) -> bool:
    return variant.has_bar and step.target != OFF and board[SIDE + variant.opposite(step.target)] == 1


@dataclass(frozen=True)
class Turn:
    """A turn under way. Undo by keeping the earlier value."""

    variant: Variant
    board: Board
    dice_left: tuple[int, ...]
    steps: Route
    _obstacles: Obstacles
    _head_floor: int
    _block_at_end: bool
    # The dice that any whole play must use: all of them, or as many as some order allows.
    _due: tuple[int, ...]

    @classmethod
    def begin(cls, variant: Variant, board: Board, dice: Dice, block_at_end: bool = False) -> "Turn":
        granted = steps_of(dice)
        floor = variant.head_floor(board, max(dice), min(dice))
        turn = cls(variant, board, granted, (), variant.obstacles(board), floor, block_at_end, ())
        # Most dice first; then the larger die before the smaller.
        for due in (*(granted[:count] for count in range(len(granted), 0, -1)), granted[-1:]):
            candidate = replace(turn, _due=due)
            if candidate._can_finish():
                return candidate
        return turn

    @property
    def is_complete(self) -> bool:
        return not self._due or self.board[OFF] == CHECKERS

    @property
    def playable_dice(self) -> tuple[int, ...]:
        """Those of `dice_left` that must still be played."""
        return () if self.is_complete else self._due

    @cached_property
    def next_steps(self) -> Route:
        return tuple(step for step in self._open_steps() if self._after(step)._can_finish())

    def step(self, step: Step) -> "Turn":
        if reason := self._step_refusal(step):
            raise IllegalAction(reason)
        return self._after(step)

    def follow(self, steps: Iterable[Step]) -> "Turn":
        turn = self
        for step in steps:
            turn = turn.step(step)
        return turn

    def routes(self, source: int) -> Iterator[Route]:
        """Every way in which the checker on `source` can move, by one die or several."""
        for step in self.next_steps:
            if step.source == source:
                yield (step,)
                for rest in self._after(step).routes(step.target):
                    yield (step, *rest)

    def move_refusal(self, source: int, target: int) -> Reason | None:
        """The rule that keeps the checker on `source` from `target`, if one does."""
        if any(route[-1].target == target for route in self.routes(source)):
            return None
        if reason := self._checker_refusal(source):
            return reason
        if target >= source:
            return Reason.BACKWARDS
        if target == OFF and sum(self.board[HOME + 1 : SIDE]) > (source > HOME):
            return Reason.NOT_ALL_HOME
        for dice in self._dice_covering(source, target):
            turn, point = self, source
            for die in dice:
                step = Step(point, die)
                if reason := turn._step_refusal(step):
                    return reason
                turn, point = turn._after(step), step.target
        return Reason.NO_SUCH_DIE

    def steps_to(self, result: Board) -> Route | None:
        """Steps that finish the turn on this board, if any do."""
        if self.is_complete:
            return () if self.board == result and self._can_finish() else None
        for step in self._open_steps():
            # Checkers only move down, so a step is of use only while too many stand at or above its source.
            if sum(self.board[step.source : SIDE]) > sum(result[step.source : SIDE]):
                rest = self._after(step).steps_to(result)
                if rest is not None:
                    return (step, *rest)
        return None

    def _dice_covering(self, source: int, target: int) -> Iterator[tuple[int, ...]]:
        for count in range(1, len(self.dice_left) + 1):
            for dice in (self.dice_left[::-1][:count], self.dice_left[:count]):
                if max(source - sum(dice), OFF) == target:
                    yield dice

    def _open_steps(self) -> Iterator[Step]:
        for die in dict.fromkeys(self.playable_dice):
            for source in points_in(held_points(self.board)):
                if not self._board_refusal(Step(source, die)):
                    yield Step(source, die)

    def _can_finish(self) -> bool:
        if self.is_complete:
            return not self._blocks(self.board)
        return any(self._after(step)._can_finish() for step in self._open_steps())

    def _after(self, step: Step) -> "Turn":
        return replace(
            self,
            board=after_step(self.variant, self.board, step),
            dice_left=_without(self.dice_left, step.die),
            steps=(*self.steps, step),
            _due=_without(self._due, step.die),
        )

    def _step_refusal(self, step: Step) -> Reason | None:
        if self.dice_left and step.die not in self.dice_left:
            return Reason.NO_SUCH_DIE
        if reason := self._board_refusal(step):
            return reason
        after = self._after(step)
        if step.die in self._due and after._can_finish():
            return None
        if self._block_at_end and self._blocks(after.board):
            return Reason.BLOCK_OF_SIX
        return Reason.PLAY_MORE_DICE if step.die in self._due else Reason.LARGER_DIE

    def _checker_refusal(self, source: int) -> Reason | None:
        if not self.dice_left:
            return Reason.NO_DICE_LEFT
        if not (OFF < source <= BAR and self.board[source]):
            return Reason.NO_CHECKER
        if self.board[BAR] and source != BAR:
            return Reason.ENTER_FIRST
        if source == HEAD and self.board[HEAD] <= self._head_floor:
            return Reason.HEAD_LIMIT
        return None

    def _board_refusal(self, step: Step) -> Reason | None:
        """What forbids a step whatever comes after it."""
        if reason := self._checker_refusal(step.source):
            return reason
        if self._obstacles.closed >> step.target & 1:
            return Reason.POINT_CLOSED
        if step.target == OFF and rearmost(self.board) > HOME:
            return Reason.NOT_ALL_HOME
        if step.die > step.source and rearmost(self.board) > step.source:
            return Reason.HIGHER_CHECKER
        if self._obstacles.guarded and not self._block_at_end:
            return Reason.BLOCK_OF_SIX if self._blocks(after_step(self.variant, self.board, step)) else None
        return None

    def _blocks(self, board: Board) -> bool:
        return bool(self._obstacles.guarded) and blocks_six(held_points(board), self._obstacles.guarded)


def _without(dice: tuple[int, ...], die: int) -> tuple[int, ...]:
    if die not in dice:
        return dice
    at = dice.index(die)
    return dice[:at] + dice[at + 1 :]
