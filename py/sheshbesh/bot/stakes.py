"""What each outcome is worth at each level of the cube, and Janowski's estimate of a position from its chances.

Worth is zero-sum: points in a session, and 2 * (chance of winning the match) - 1 in a match.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from .outcomes import POINTS, Chances

# Each rung costs time at every leaf. Redoubles further off than this are summed up by a formula.
_LEVELS_AHEAD = 5
_SINGLES_ONLY = tuple(1 if points > 0 else -1 for points in POINTS)


@dataclass(frozen=True, slots=True)
class Rung:
    """One value of the cube, as one seat sees it."""

    worth: Sequence[float]
    """Of each outcome, in the order of `POINTS`."""
    cash: float
    """The worth of winning the stake once, as when the opponent drops a double."""
    drop: float
    """The worth of losing it once."""
    may_double: bool
    may_be_doubled: bool
    goes_on: bool = False
    """The ladder stops here to save time, though both sides could double again."""

    def reversed(self) -> "Rung":
        """As the other seat sees it."""
        worth = [-worth for worth in self.worth[::-1]]
        return Rung(worth, -self.drop, -self.cash, self.may_be_doubled, self.may_double, self.goes_on)


Ladder = Sequence[Rung]
"""The cube's present value, then each double of it."""


def ladder(worth: Callable[[int], float], cube: int, limit: int, gammons_count: bool = True) -> Ladder:
    """`worth` values the points won or lost. One double is always included, even where nobody may offer it."""
    rungs: list[Rung] = []
    while len(rungs) < 2 or rungs[-1].may_double or rungs[-1].may_be_doubled:
        # By the Jacoby rule, gammons count only once the cube is turned.
        multiples = POINTS if gammons_count or rungs else _SINGLES_ONLY
        cash, drop = worth(cube), worth(-cube)
        i_gain, they_gain = 2 * cube <= limit and worth(2 * cube) > cash, 2 * cube <= limit and worth(-2 * cube) < drop
        is_top = len(rungs) + 1 == _LEVELS_AHEAD
        rungs.append(
            Rung(
                [worth(cube * multiple) for multiple in multiples],
                cash,
                drop,
                may_double=i_gain and not is_top,
                may_be_doubled=they_gain and not is_top,
                goes_on=is_top and i_gain and they_gain,
            )
        )
        cube *= 2
    return rungs


# Who may turn the cube next, as the player on roll sees it. Negated, it is the other player's view.
MINE, CENTRED, THEIRS = 1, 0, -1

Held = Callable[[int, int], float]
"""The worth of rolling without a double, given the cube's level and its owner."""


def free_to_double(held: Held, rungs: Ladder, level: int, owner: int, beavers: bool) -> float:
    """The worth of the better of doubling and rolling, if the opponent gives the best answer."""
    rolled, rung = held(level, owner), rungs[level]
    if owner == THEIRS or not rung.may_double or rolled >= rung.cash:
        return rolled
    doubled = min(held(level + 1, THEIRS), rung.cash)
    if beavers and doubled > rolled and rungs[level + 1].may_be_doubled:
        doubled = min(doubled, held(level + 2, THEIRS))
    return max(rolled, doubled)


@dataclass(slots=True)
class _Line:
    """Worth against the chance of winning, at one rung, if both sides time their doubles perfectly.

    It runs straight from a sure loss to the take point, on to the cash point, and on to a sure win. Where a side may
    not double, the bend that its double would make lies at the end of the line.
    """

    sure_loss: float
    take_point: float
    drop: float
    cash_point: float
    cash: float
    sure_win: float


# Nobody may double at a ladder's top rung, so its line takes nothing from this one.
_ABOVE_THE_TOP = _Line(0, 0, 0, 0, 0, 0)
# Added to each side's single wins, so that a side with no chances at all counts as winning single games.
_TRACE = 1e-9


class Estimate:
    """The worth of a position without search: a blend of a dead cube's and a perfectly timed one's.

    The search makes one for each leaf, so the arithmetic is written out: a call for each formula would slow the bot.
    """

    __slots__ = ("_efficiency", "_lines", "_rungs", "_win")

    def __init__(self, rungs: Ladder, chances: Chances, efficiency: float) -> None:
        single_win, gammon_win, backgammon_win, backgammon_loss, gammon_loss, single_loss = chances
        single_win, single_loss = single_win + _TRACE, single_loss + _TRACE
        win = single_win + gammon_win + backgammon_win
        loss = backgammon_loss + gammon_loss + single_loss

        # From the top down, since whether to take a double depends on the line of the rung above.
        lines, above = [], _ABOVE_THE_TOP
        for rung in reversed(rungs):
            cash, gammon_won, backgammon_won, backgammon_lost, gammon_lost, drop = rung.worth
            sure_win = (single_win * cash + gammon_win * gammon_won + backgammon_win * backgammon_won) / win
            sure_loss = (backgammon_loss * backgammon_lost + gammon_loss * gammon_lost + single_loss * drop) / loss
            if rung.goes_on:
                # Janowski's points for a cube that can be turned for ever.
                recube = (cash - drop) / 4
                slope = sure_win - sure_loss + recube
                take_point, cash_point = (drop - sure_loss + recube) / slope, (cash - sure_loss) / slope
                above = _Line(sure_loss, take_point, drop, cash_point, cash, sure_win)
                lines.append(above)
                continue
            if rung.may_double:
                # Where the doubled game, with the cube theirs, is worth as much as their drop.
                share = (cash - above.drop) / (above.sure_win - above.drop)
                cash_point = above.take_point + share * (1.0 - above.take_point)
            else:
                cash_point, cash = 1.0, sure_win
            if rung.may_be_doubled:
                # Where the doubled game, with the cube mine, is worth as much as my drop.
                take_point = above.cash_point * (drop - above.sure_loss) / (above.cash - above.sure_loss)
            else:
                take_point, drop = 0.0, sure_loss
            above = _Line(sure_loss, take_point, drop, cash_point, cash, sure_win)
            lines.append(above)
        lines.reverse()
        self._rungs, self._lines, self._win, self._efficiency = rungs, lines, win, efficiency

    def worth(self, level: int, owner: int) -> float:
        """If the player on roll does not double now."""
        win, line = self._win, self._lines[level]
        sure_loss, sure_win = line.sure_loss, line.sure_win
        # Only a side with access to the cube bends the line.
        take_point, drop = (0.0, sure_loss) if owner == MINE else (line.take_point, line.drop)
        cash_point, cash = (1.0, sure_win) if owner == THEIRS else (line.cash_point, line.cash)
        if win < take_point:
            live = sure_loss + (drop - sure_loss) * win / take_point
        elif win > cash_point and cash_point < 1.0:
            live = cash + (sure_win - cash) * (win - cash_point) / (1.0 - cash_point)
        else:
            live = drop + (cash - drop) * (win - take_point) / (cash_point - take_point)
        dead = sure_loss + (sure_win - sure_loss) * win
        worth = dead + (live - dead) * self._efficiency
        rung = self._rungs[level]
        if rung.may_be_doubled and not rung.may_double and owner != MINE:
            # With nothing more to lose, the opponent will not wait for a good moment.
            return min(worth, max(self.worth(level + 1, MINE), drop))
        return worth
