"""Every distinct board that a roll can leave. This is the inner loop of the search.

A board is packed into one int, a byte per count, so that a step is one addition and a set removes repeats.
"""

from collections.abc import Collection, Iterator

from .board import BAR, BOARD_SIZE, HEAD, OFF, SIDE, Board, Dice, held_points, points_in
from .masks import blocks_six, movable
from .variant import Variant

# Packed board -> the points that the mover holds, and the blots not yet hit.
_Layer = dict[int, tuple[int, int]]

_ONE = [1 << 8 * slot for slot in range(BOARD_SIZE)]
_MOVE = [[_ONE[max(source - die, OFF)] - _ONE[source] for source in range(SIDE)] for die in range(7)]


class Results:
    """The results of any roll on one board. Rolls share their first steps."""

    def __init__(self, variant: Variant, board: Board, block_at_end: bool = False) -> None:
        self._variant = variant
        self._board = board
        self._closed, blots, guarded = variant.obstacles(board)
        self._guarded, self._guarded_at_end = (0, guarded) if block_at_end else (guarded, 0)
        self._hit = {point: _ONE[SIDE + BAR] - _ONE[SIDE + variant.opposite(point)] for point in points_in(blots)}
        self._start: _Layer = {int.from_bytes(board, "little"): (held_points(board), blots)}
        self._first_steps: dict[int, _Layer] = {}

    def of(self, dice: Dice) -> list[Board]:
        """In a stable order. With nothing to play, the board itself."""
        for codes in self._endings(max(dice), min(dice)):
            boards = [code.to_bytes(BOARD_SIZE, "little") for code in sorted(codes)]
            if self._guarded_at_end:
                boards = [board for board in boards if not blocks_six(held_points(board), self._guarded_at_end)]
            if boards:
                return boards
        return [self._board]

    def _endings(self, high: int, low: int) -> Iterator[Collection[int]]:
        """Where the turn could end, from the most of the roll played to the least."""
        floor = self._variant.head_floor(self._board, high, low)
        first = self._first_step(high, floor)
        if high == low:
            second = self._step(first, high, floor)
            third = self._step(second, high, floor)
            yield from (self._last_step(third, high, floor), third, second, first)
        else:
            other = self._first_step(low, floor)
            yield from (self._last_step(first, low, floor) | self._last_step(other, high, floor), first, other)

    def _first_step(self, die: int, floor: int) -> _Layer:
        if die not in self._first_steps:
            self._first_steps[die] = self._step(self._start, die, floor)
        return self._first_steps[die]

    def _step(self, layer: _Layer, die: int, floor: int) -> _Layer:
        moves = _MOVE[die]
        following = {}
        for code, (held, blots) in layer.items():
            for source in points_in(self._sources(code, held, die, floor)):
                after = code + moves[source]
                landing = 1 << source >> die & ~1
                if blots & landing:
                    after += self._hit[source - die]
                following[after] = (_held_after(code, held, source, die), blots & ~landing)
        return following

    def _last_step(self, layer: _Layer, die: int, floor: int) -> set[int]:
        moves = _MOVE[die]
        endings = set()
        for code, (held, blots) in layer.items():
            sources = self._sources(code, held, die, floor)
            hitters = sources & blots << die
            endings.update([code + moves[source] for source in points_in(sources ^ hitters)])
            if hitters:
                endings.update([code + moves[source] + self._hit[source - die] for source in points_in(hitters)])
        return endings

    def _sources(self, code: int, held: int, die: int, floor: int) -> int:
        sources = movable(held, self._closed, die)
        if floor and code >> 8 * HEAD & 255 <= floor:
            sources &= ~(1 << HEAD)
        if self._guarded and blocks_six(held | sources >> die & ~1, self._guarded):
            for source in points_in(sources):
                if blocks_six(_held_after(code, held, source, die), self._guarded):
                    sources ^= 1 << source
        return sources


def _held_after(code: int, held: int, source: int, die: int) -> int:
    if code >> 8 * source & 255 == 1:
        held ^= 1 << source
    return held | 1 << source >> die & ~1
