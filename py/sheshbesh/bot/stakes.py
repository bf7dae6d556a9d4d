"""What each outcome is worth at each level of the cube, and Janowski's estimate of a position from its chances.

Worth is zero-sum: points in a session, and 2 * (chance of winning the match) - 1 in a match.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from .outcomes import POINTS, Chances

# Redoubles further off than this move a take point by less than a thousandth.
_LEVELS_AHEAD = 5
_WIN, _LOSS = POINTS.index(1), POINTS.index(-1)


class Rung(NamedTuple):
    """One value of the cube, as one seat sees it."""

    worth: Sequence[float]
    may_double: bool
    may_be_doubled: bool

    @property
    def cash(self) -> float:
        return self.worth[_WIN]

    @property
    def drop(self) -> float:
        return self.worth[_LOSS]

    def reversed(self) -> "Rung":
        return Rung([-worth for worth in self.worth[::-1]], self.may_be_doubled, self.may_double)


Ladder = Sequence[Rung]
"""The cube's present value, then each double of it."""


def ladder(worth: Callable[[int], float], cube: int, limit: int, gammons_count: bool = True) -> Ladder:
    """`worth` values the points won or lost. One double is always included, even where nobody may offer it."""
    rungs: list[Rung] = []
    while len(rungs) < 2 or rungs[-1].may_double or rungs[-1].may_be_doubled:
        single_only = not rungs and not gammons_count
        open_above = 2 * cube <= limit and len(rungs) + 1 < _LEVELS_AHEAD
        rungs.append(
            Rung(
                [worth(cube * (points // abs(points) if single_only else points)) for points in POINTS],
                open_above and worth(2 * cube) > worth(cube),
                open_above and worth(-2 * cube) < worth(-cube),
            )
        )
        cube *= 2
    return rungs


# Who may turn the cube next, as the player on roll sees it. Negated, it is the other player's view.
MINE, CENTRED, THEIRS = 1, 0, -1


class Estimate:
    """The worth of a position without search: a blend of a dead cube's and a perfectly timed one's.

    With perfect timing, worth runs in straight lines through four points: a sure loss, the take point, the cash point
    and a sure win. Each rung's take and cash points follow from the lines of the rung above.
    """

    __slots__ = ("_efficiency", "_lines", "_rungs", "_win")

    def __init__(self, rungs: Ladder, chances: Chances, efficiency: float) -> None:
        a, b, c, d, e, f = chances
        # A side with no chances at all counts as winning single games.
        a, f = a + 1e-9, f + 1e-9
        self._win = win = a + b + c
        loss = d + e + f
        self._rungs, self._efficiency = rungs, efficiency
        self._lines: list[tuple[float, float, float, float, float, float]] = []
        won = lost = take_point = drop = cash_point = cash = 0.0
        for (u, v, w, x, y, z), may_double, may_be_doubled in reversed(rungs):
            sure_win, sure_loss = (a * u + b * v + c * w) / win, (d * x + e * y + f * z) / loss
            high = (take_point + (u - drop) * (1 - take_point) / (won - drop), u) if may_double else (1, sure_win)
            low = (cash_point * (z - lost) / (cash - lost), z) if may_be_doubled else (0, sure_loss)
            won, lost, (take_point, drop), (cash_point, cash) = sure_win, sure_loss, low, high
            self._lines.append((lost, take_point, drop, cash_point, cash, won))
        self._lines.reverse()

    def worth(self, level: int, owner: int) -> float:
        """If the player on roll does not double now."""
        win = self._win
        lost, take_point, drop, cash_point, cash, won = self._lines[level]
        if owner == MINE:
            take_point, drop = 0, lost
        elif owner == THEIRS:
            cash_point, cash = 1, won
        if win < take_point:
            live = lost + (drop - lost) * win / take_point
        elif win > cash_point and cash_point < 1:
            live = cash + (won - cash) * (win - cash_point) / (1 - cash_point)
        else:
            live = drop + (cash - drop) * (win - take_point) / (cash_point - take_point)
        dead = lost + (won - lost) * win
        worth = dead + (live - dead) * self._efficiency
        rung = self._rungs[level]
        if rung.may_be_doubled and not rung.may_double and owner != MINE:
            # With nothing more to lose, the opponent will not wait for a good moment.
            return min(worth, max(self.worth(level + 1, MINE), drop))
        return worth
