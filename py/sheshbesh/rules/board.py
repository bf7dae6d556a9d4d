"""The board: 52 counts, the mover's 26 and then the opponent's, each side in its own numbering.

Where checkers can be pinned, both sides may have a count on one point, and the one underneath is `PINNED`.
A set of points is an int with bit p set for point p.
"""

from functools import lru_cache
from typing import NamedTuple

Board = bytes
Dice = tuple[int, int]

OFF = 0
HOME = 6
HEAD = 24
BAR = 25
SIDE = 26
BOARD_SIZE = 2 * SIDE
CHECKERS = 15
# One checker, with a flag above the four bits that any count fits in.
PINNED = 0b1_0001

FACES = range(1, 7)
ROLLS = tuple((high, low) for high in FACES for low in range(1, high + 1))
ROLL_CHANCES = tuple((1 if high == low else 2) / 36 for high, low in ROLLS)


class Step(NamedTuple):
    """One checker moved by one die."""

    source: int
    die: int

    @property
    def target(self) -> int:
        return max(self.source - self.die, OFF)


Route = tuple[Step, ...]


def side_of(checkers: dict[int, int]) -> bytes:
    """One side's 26 counts from its checkers by point. The rest are off."""
    off = CHECKERS - sum(map(count, checkers.values()))
    return bytes([off, *(checkers.get(point, 0) for point in range(1, SIDE))])


def swap(board: Board) -> Board:
    return board[SIDE:] + board[:SIDE]


def count(checkers: int) -> int:
    """One of a board's counts, without the flag of a pin."""
    return checkers & CHECKERS


def pips(side: bytes) -> int:
    return sum(point * count(side[point]) for point in range(1, SIDE))


def rearmost(side: bytes) -> int:
    """The highest occupied point, or OFF when none is."""
    return len(side[:SIDE].rstrip(b"\0")) - 1


_DIGIT_IF_HELD = bytes(b"01"[0 < count < PINNED] for count in range(256))


def held_points(board: Board) -> int:
    """Where the mover has a checker that is not pinned."""
    return int(board[BAR:OFF:-1].translate(_DIGIT_IF_HELD), 2) << 1


@lru_cache(maxsize=1 << 12)
def points_in(points: int) -> tuple[int, ...]:
    """The members of a set of points, highest first."""
    return tuple(point for point in range(BAR, OFF, -1) if points >> point & 1)


def steps_of(dice: Dice) -> tuple[int, ...]:
    """The die of each step that a roll grants, the larger first."""
    high, low = max(dice), min(dice)
    return (high,) * 4 if high == low else (high, low)
