"""How well the bot plays. A weaker level has a beginner's habits, and keeps them from game to game."""

from dataclasses import dataclass
from hashlib import shake_128
from math import exp, sqrt, tanh

from sheshbesh.rules import BAR, HOME, SIDE, Board, Variant
from sheshbesh.rules.board import BOARD_SIZE, PINNED, count

from .outcomes import Chances, winning
from .search import MAX_PLIES, RankedPlay
from .traits import traits

MAX_NOISE = 1.0
# Nobody much minds the difference between three checkers on a point and four.
_SHAPES = 4
# A liking from -1 to 1 for no, one, two or more checkers on each point. Any fixed, patternless numbers do.
_QUIRKS = [byte / 127.5 - 1 for byte in shake_128(b"opinions").digest(BOARD_SIZE * _SHAPES)]


@dataclass(frozen=True)
class Level:
    plies: int
    noise: float = 0.0
    """The most by which a play is overrated or underrated beside the best, in equity. No choice loses more."""

    def __post_init__(self) -> None:
        if not 0 <= self.plies <= MAX_PLIES:
            raise ValueError(f"the depth is from 0 to {MAX_PLIES} plies, not {self.plies}")
        if not 0 <= self.noise <= MAX_NOISE:
            raise ValueError(f"the noise is from 0 to {MAX_NOISE}, not {self.noise}")


LEVELS = {
    "pip": Level(0, 1.0),
    "dot": Level(0, 0.82),
    "bolt": Level(0, 0.67),
    "cog": Level(0, 0.54),
    "easy": Level(0, 0.44),
    "fez": Level(0, 0.35),
    "anchor": Level(0, 0.26),
    "medium": Level(0, 0.18),
    "prime": Level(0, 0.1),
    "hard": Level(2),
    "expert": Level(3),
}
"""The ladder, from the weakest up. `./build.sh bench ladder` measures its steps."""


def favourite(plays: list[RankedPlay], variant: Variant, noise: float) -> RankedPlay:
    """The play that looks best to a player with these habits. `plays` begins with the best."""
    # Habits count for less when the game is all but decided, or they would outweigh every real difference.
    win = winning(plays[0].chances)
    sway = noise * traits(variant).habit_weight * sqrt(max(4 * win * (1 - win), 0))
    standard = _appeal(plays[0].board)
    return max(plays, key=lambda play: play.equity + sway * tanh(_appeal(play.board) - standard))


def misjudged(chances: Chances, board: Board, noise: float) -> Chances:
    """The chances as they look to that player, for the cube. Even the weakest can tell a won game from a lost one."""
    odds = exp(2 * tanh(2 * noise) * tanh(_quirks(board) / 6))
    skewed = [chance * odds for chance in chances[:3]] + list(chances[3:])
    return [chance / sum(skewed) for chance in skewed]


def _appeal(board: Board) -> float:
    """A beginner piles checkers up and makes few new points, hurries them home, shies from a hit, and grabs any pin."""
    points_in_use = sum(map(bool, board[1:BAR]))
    at_home, hit, pinned = sum(map(count, board[: HOME + 1])), board[SIDE + BAR], board[SIDE:].count(PINNED)
    return 0.75 * (at_home - points_in_use - hit + 2 * pinned) + 0.25 * _quirks(board)


def _quirks(board: Board) -> float:
    shapes = (min(count(checkers), _SHAPES - 1) for checkers in board)
    return sum(_QUIRKS[slot * _SHAPES + shape] - _QUIRKS[slot * _SHAPES] for slot, shape in enumerate(shapes))
