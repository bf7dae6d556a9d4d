"""Every distinct board that a roll can leave. This is the inner loop of the search.

A board is packed into one int, a byte per count, so that a step is one addition and a set removes repeats. A code
is the mover's half, plus what its hits add to the opponent's. So it serves against any opponent equally in the way.
"""

from collections.abc import Collection, Iterator
from functools import lru_cache

from .board import BAR, BOARD_SIZE, HEAD, OFF, PINNED, SIDE, Board, Dice, held_points, points_in, steps_of
from .contact import Contact
from .masks import blocks_six, movable
from .restrictions import Judged
from .steps import Guard, guards, settle_pins
from .variant import Variant

# Code -> the points that the mover holds, the blots not yet hit, and the points at or below the last source.
_Layer = dict[int, tuple[int, int, int]]
# The dice, the head's floor, and the closed points and blots within reach -> the codes that the roll can leave.
_Known = dict[tuple[int, int, int, int, int], list[int]]
_EVERY_POINT = -1

_ONE = [1 << 8 * slot for slot in range(BOARD_SIZE)]
_MOVE = [[_ONE[max(source - die, OFF)] - _ONE[source] for source in range(SIDE)] for die in range(7)]


class MoveGenerator:
    """The results of any roll on one board. Rolls share their first steps."""

    def __init__(self, variant: Variant, board: Board) -> None:
        self._variant = variant
        self._board = board
        self._code = int.from_bytes(board[:SIDE], "little")
        self._theirs = int.from_bytes(board, "little") - self._code
        self._held = held_points(board)
        self._closed, blots = variant.obstacles(board)
        self._guards = {judged: guards(variant, board, judged) for judged in Judged} if variant.blocks else {}
        self._guarded = [guard.points for guard in self._guards.get(Judged.AFTER_EACH_STEP, ())]
        self._head_lifted_by = variant.head.lifted_by if variant.head else 0
        self._is_pinned = PINNED in board[:SIDE]
        # A hit depends on the way taken, but a pin only on where the checkers end.
        self._to_pin, self._to_hit = (points_in(blots), 0) if variant.contact is Contact.PIN else ((), blots)
        self._hit = {at: _ONE[SIDE + BAR] - _ONE[SIDE + variant.opposite(at)] for at in points_in(self._to_hit)}
        self._start: _Layer = {self._code: (self._held, self._to_hit, _EVERY_POINT)}
        self._first_steps: dict[int, _Layer] = {}
        self._known = _known(variant, self._code, *self._guards.values())

    def results(self, dice: Dice) -> list[Board]:
        """In a stable order. With nothing to play, the board itself."""
        high, low = dice if dice[0] > dice[1] else dice[::-1]
        floor = self._variant.head.floor(self._board, high, low) if self._variant.head else 0
        reach = self._reach(high, low)
        case = high, low, floor, self._closed & reach, self._to_hit & reach
        if (codes := self._known.get(case)) is None:
            codes = self._known[case] = self._codes(high, low, floor)
        if not codes:
            return [self._board]
        theirs = self._theirs
        boards = [(theirs + code).to_bytes(BOARD_SIZE, "little") for code in codes]
        return list(map(self._with_pins, boards)) if self._to_pin else boards

    def _reach(self, high: int, low: int) -> int:
        """The points on which a step of this roll might try to land."""
        is_open = ~self._closed
        by_high, by_low = self._held >> high, self._held >> low
        reach = by_high | by_low | (by_high & is_open) >> low | (by_low & is_open) >> high
        if high == low:
            reach |= (reach & is_open) >> high
            reach |= (reach & is_open) >> high
        return reach

    def _codes(self, high: int, low: int, floor: int) -> list[int]:
        for endings in self._endings(high, low, floor):
            codes = sorted(endings)
            if self._guards:
                codes = self._unblocked(codes, (high, low), Judged.AT_THE_END)
                codes = self._unblocked(codes, (high, low), Judged.AT_THE_END_IF_AVOIDABLE) or codes
            if codes:
                return codes
        return []

    def _unblocked(self, codes: list[int], dice: Dice, judged: Judged) -> list[int]:
        for guarded, _ in self._guards[judged]:
            if self._may_block(dice, guarded):
                held = (held_points(code.to_bytes(BOARD_SIZE, "little")) for code in codes)
                codes = [code for code, points in zip(codes, held, strict=True) if not blocks_six(points, guarded)]
        return codes

    def _may_block(self, dice: Dice, guarded: int) -> bool:
        reach = self._held
        for die in steps_of(dice):
            reach |= reach >> die & ~1
        return blocks_six(reach, guarded)

    def _with_pins(self, board: Board) -> Board:
        counts = bytearray(board)
        settle_pins(self._variant, counts, self._to_pin)
        return bytes(counts)

    def _endings(self, high: int, low: int, floor: int) -> Iterator[Collection[int]]:
        """Where the turn could end, from the most of the roll played to the least.

        Unless their order can matter, a double's steps are taken from the highest point down, and the low die goes
        first only for the steps that it opens to the high one.
        """
        in_any_order = _EVERY_POINT if self._order_matters(high, low) else 0
        first = self._first_step(high, floor)
        if high == low:
            second = self._step(first, high, floor, in_any_order)
            third = self._step(second, high, floor, in_any_order)
            yield from (self._last_step(third, high, floor, in_any_order), third, second, first)
        else:
            other = self._first_step(low, floor)
            opened = in_any_order | ~self._sources(self._code, self._held, high, floor)
            both = self._last_step(first, low, floor, _EVERY_POINT)
            both |= self._last_step(other, high, floor, _EVERY_POINT, among=opened)
            yield from (both, first, other)

    def _order_matters(self, high: int, low: int) -> bool:
        if self._head_lifted_by and not self._held & self._head_lifted_by:
            return True
        return bool(self._guarded) and any(self._may_block((high, low), guarded) for guarded in self._guarded)

    def _first_step(self, die: int, floor: int) -> _Layer:
        if die not in self._first_steps:
            self._first_steps[die] = self._step(self._start, die, floor, _EVERY_POINT)
        return self._first_steps[die]

    def _step(self, layer: _Layer, die: int, floor: int, in_any_order: int) -> _Layer:
        moves = _MOVE[die]
        following = {}
        for code, (held, blots, below) in layer.items():
            for source in points_in(self._sources(code, held, die, floor) & (below | in_any_order)):
                after = code + moves[source]
                landing = 1 << source >> die & ~1
                if blots & landing:
                    after += self._hit[source - die]
                following[after] = (_held_after(code, held, source, die), blots & ~landing, (2 << source) - 1)
        return following

    def _last_step(self, layer: _Layer, die: int, floor: int, in_any_order: int, among: int = _EVERY_POINT) -> set[int]:
        endings: set[int] = set()
        for code, (held, blots, below) in layer.items():
            sources = self._sources(code, held, die, floor) & (below | in_any_order) & among
            if hitters := sources & blots << die:
                endings.update([code + _MOVE[die][source] + self._hit[source - die] for source in points_in(hitters)])
            endings.update(map(code.__add__, _moves_from(sources ^ hitters, die)))
        return endings

    def _sources(self, code: int, held: int, die: int, floor: int) -> int:
        sources = movable(held, self._closed, die)
        if self._is_pinned:
            # Nothing may be borne off.
            sources &= -(2 << die)
        if floor and code >> 8 * HEAD & 255 <= floor and not held & self._head_lifted_by:
            sources &= ~(1 << HEAD)
        for guarded in self._guarded:
            if blocks_six(held | sources >> die & ~1, guarded):
                for source in points_in(sources):
                    if blocks_six(_held_after(code, held, source, die), guarded):
                        sources ^= 1 << source
        return sources


@lru_cache(maxsize=4)
def _known(variant: Variant, own_half: int, *standing: tuple[Guard, ...]) -> _Known:
    """Shared, since a search meets one half against each of the opponent's replies, and few of those are in its way."""
    return {}


@lru_cache(maxsize=1 << 12)
def _moves_from(sources: int, die: int) -> tuple[int, ...]:
    return tuple(_MOVE[die][source] for source in points_in(sources))


def _held_after(code: int, held: int, source: int, die: int) -> int:
    if code >> 8 * source & 255 == 1:
        held ^= 1 << source
    return held | 1 << source >> die & ~1
