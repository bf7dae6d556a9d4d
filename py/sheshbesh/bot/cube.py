"""The worth of a searched tree with the cube in play, at one position's score."""

from dataclasses import dataclass
from functools import partial

from sheshbesh.game import Position
from sheshbesh.rules import CHECKERS, OFF, SIDE, Board, pips, swap
from sheshbesh.rules.board import ROLL_CHANCES

from .last_rolls import LastRolls, is_short
from .match_equity import worth_of_points
from .outcomes import Chances, certain, expected
from .stakes import CENTRED, MINE, THEIRS, Estimate, Ladder, free_to_double, ladder
from .traits import traits
from .tree import Node

_PIPS_A_ROLL = 49 / 6


@dataclass(frozen=True)
class CubeVerdict:
    """Equities of the player on turn, scaled so that cashing the present stake is 1."""

    no_double: float
    take: float
    drop: float
    beaver: float | None
    """What it is worth to play on after a beaver, where the rules allow one."""
    available: bool
    chances: Chances
    free: bool = False
    """Whether a loss costs the same doubled or not, as it does for the trailer after the Crawford game."""
    plies: int | None = None
    """How deep the coach searched it."""

    @property
    def doubled(self) -> float:
        """After the opponent's best answer."""
        return min(self.take, self.drop, self.take if self.beaver is None else max(self.beaver, -2 * self.drop))

    @property
    def should_double(self) -> bool:
        if self.should_take:
            return self.available and (self.free or self.doubled > self.no_double + 1e-6)
        # Where a sure cash equals playing on, get it over with.
        return self.available and self.doubled > self.no_double - 1e-6

    @property
    def should_take(self) -> bool:
        return self.take <= self.drop

    @property
    def should_beaver(self) -> bool:
        return self.doubled < min(self.take, self.drop)

    @property
    def too_good(self) -> bool:
        return not self.should_take and not self.should_double and self.available


class CubeModel:
    """Values nodes for one position's score and cube. A `side` is 0 for the player on turn there, 1 for the other."""

    def __init__(self, position: Position) -> None:
        rules, turn = position.rules, position.turn
        away, their_away = (rules.length - position.score[seat] for seat in (turn, 1 - turn))
        worth = worth_of_points(rules, away, their_away) if rules.length else float
        rungs = ladder(worth, position.cube.value, 1 if position.crawford else rules.cube_limit, position.gammons_count)
        self._ladders: tuple[Ladder, Ladder] = (rungs, [rung.reversed() for rung in rungs])
        self._owner = {None: CENTRED, turn: MINE}.get(position.cube.owner, THEIRS)
        self._beavers = rules.beavers
        self._efficiency = _efficiency(position)
        self._estimates: list[dict[Chances, Estimate]] = [{}, {}]
        self._last_rolls = LastRolls(self._ladders, rules.beavers)
        # Where the cube is sure to be turned, or gammons wait for it, checkers are played for the doubled stake.
        one_sided = rungs[0].may_double != rungs[0].may_be_doubled
        turned_soon = one_sided and self._owner != (THEIRS if rungs[0].may_double else MINE)
        self._playing_level = int(turned_soon or (not position.gammons_count and rungs[0].may_double))

    def weights(self, side: int) -> Chances:
        """What each outcome is worth to a side, for choosing its plays inside the search."""
        return self._ladders[side][self._playing_level].worth

    def equity_of_points(self, points: int) -> float:
        """The equity, for the player on turn, of winning or losing so many times the present stake."""
        return self._normalised(expected(certain(points), self._ladders[0][0].worth))

    def after_play(self, node: Node) -> float:
        """The equity of the player on turn, who has just left this node."""
        return self._normalised(-self._worth(node, 1, 0, -self._owner))

    def verdict(self, node: Node) -> CubeVerdict:
        """For the player on turn, about to roll at this node."""
        rungs = self._ladders[0]
        may_beaver = self._beavers and rungs[1].may_be_doubled
        return CubeVerdict(
            no_double=self._normalised(self._held(node, 0, 0, self._owner)),
            take=self._normalised(self._held(node, 0, 1, THEIRS)),
            drop=1.0,
            beaver=self._normalised(self._held(node, 0, 2, THEIRS)) if may_beaver else None,
            available=rungs[0].may_double and self._owner != THEIRS,
            chances=node.searched_chances()[::-1],
            free=rungs[1].drop == rungs[0].drop,
        )

    def restated(self, equity: float, other: "CubeModel", side: int) -> float:
        """An equity of `other`, a later moment of this game with `side` on turn, for this player and this stake."""
        rung = other._ladders[0][0]
        worth = (rung.cash + rung.drop + equity * (rung.cash - rung.drop)) / 2
        return self._normalised(-worth if side else worth)

    def match_chance(self, equity: float) -> float:
        """In a match, the chance of winning it that an equity of the player on turn stands for."""
        rung = self._ladders[0][0]
        return (1 + (rung.cash + rung.drop + equity * (rung.cash - rung.drop)) / 2) / 2

    def _normalised(self, worth: float) -> float:
        rung = self._ladders[0][0]
        return (2 * worth - rung.cash - rung.drop) / (rung.cash - rung.drop)

    def _worth(self, node: Node, side: int, level: int, owner: int) -> float:
        """For `side`, about to roll at this node and free to double first."""
        if node.is_over or owner == THEIRS:
            return self._held(node, side, level, owner)
        return free_to_double(partial(self._held, node, side), self._ladders[side], level, owner, self._beavers)

    def _held(self, node: Node, side: int, level: int, owner: int) -> float:
        """For `side`, rolling at this node without a double."""
        if node.replies:
            other, theirs = 1 - side, -owner
            return -sum(
                [
                    chance * self._worth(reply, other, level, theirs)
                    for chance, reply in zip(ROLL_CHANCES, node.replies, strict=True)
                ]
            )
        rung = self._ladders[side][level]
        if node.is_over or not (rung.may_double or rung.may_be_doubled):
            return expected(node.chances[::-1], rung.worth)
        if node.estimate is None:
            if is_short(node.board):
                return self._last_rolls.held(node.board[SIDE:], node.board[:SIDE], side, level, owner)
            node.estimate = self._estimate(side, tuple(node.chances))
        return node.estimate.worth(level, owner)

    def _estimate(self, side: int, chances: tuple[float, ...]) -> Estimate:
        """Shared by the nodes of one board, which a search may reach in several ways."""
        known = self._estimates[side]
        if chances not in known:
            known[chances] = Estimate(self._ladders[side], chances[::-1], self._efficiency)
        return known[chances]


def _efficiency(position: Position) -> float:
    if position.variant.has_contact(position.board):
        return traits(position.variant).cube_efficiency
    # The shorter the race, the more one roll can overshoot the cash point. GNU Backgammon's manual gives this line.
    in_a_race = min(max(0.55 + 0.00125 * pips(position.board), 0.6), 0.7)
    # Under seven rolls or so it is lower still. This line is fitted to a two-sided table.
    return min(in_a_race, 0.17 + 0.06 * (_rolls_left(position.board) + _rolls_left(swap(position.board))) / 2)


def _rolls_left(board: Board) -> float:
    """Roughly. A bear-off wastes about seven pips, and a roll takes off two checkers."""
    return max((pips(board) + 7) / _PIPS_A_ROLL, (CHECKERS - board[OFF]) / 2)
