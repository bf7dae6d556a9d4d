"""The end of a bear-off with the cube, worked out over every roll.

Janowski's formula takes a game to change by small steps, so it overrates a cube that has only a roll or two left.
"""

from collections import defaultdict
from functools import cache, partial

from sheshbesh.rules import CHECKERS, HOME, OFF, SIDE, Board, MoveGenerator, side_of
from sheshbesh.rules.board import ROLL_CHANCES, ROLLS
from sheshbesh.variants import BACKGAMMON

from .stakes import Ladder, free_to_double

# Of each side. The work grows about fourfold with each checker more.
MOST_CHECKERS = 3

_Side = bytes


def is_short(board: Board) -> bool:
    if board[OFF] < CHECKERS - MOST_CHECKERS or board[SIDE + OFF] < CHECKERS - MOST_CHECKERS:
        return False
    return not any(board[HOME + 1 : SIDE] + board[SIDE + HOME + 1 :])


class LastRolls:
    """At one score. `ladders` are as each of the two sides sees them."""

    def __init__(self, ladders: tuple[Ladder, Ladder], beavers: bool) -> None:
        self._ladders, self._beavers = ladders, beavers
        self._known: dict[tuple[_Side, _Side, int, int, int], float] = {}

    def held(self, mine: _Side, theirs: _Side, side: int, level: int, owner: int) -> float:
        """For `side`, which rolls without a double."""
        key = mine, theirs, side, level, owner
        if key not in self._known:
            worths = [chance * self._worth(theirs, left, 1 - side, level, -owner) for left, chance in _rolled(mine)]
            self._known[key] = -sum(worths)
        return self._known[key]

    def _worth(self, mine: _Side, theirs: _Side, side: int, level: int, owner: int) -> float:
        rungs = self._ladders[side]
        if theirs[OFF] == CHECKERS:
            return rungs[level].drop
        return free_to_double(partial(self.held, mine, theirs, side), rungs, level, owner, self._beavers)


@cache
def _rolled(side: _Side) -> list[tuple[_Side, float]]:
    """What a roll may leave, and its chance. It is played for the fewest rolls, and every game bears off alike."""
    plays, left = MoveGenerator(BACKGAMMON, side + side_of({})), defaultdict[_Side, float](float)
    for roll, chance in zip(ROLLS, ROLL_CHANCES, strict=True):
        left[min((board[:SIDE] for board in plays.results(roll)), key=_mean_rolls)] += chance
    return list(left.items())


@cache
def _mean_rolls(side: _Side) -> float:
    return 0 if side[OFF] == CHECKERS else 1 + sum(chance * _mean_rolls(left) for left, chance in _rolled(side))
