"""How well the bot plays. A weaker level holds mistaken opinions of which points matter, and holds them every game."""

from dataclasses import dataclass
from hashlib import shake_128
from math import exp, sqrt, tanh

from sheshbesh.rules import Board
from sheshbesh.rules.board import BOARD_SIZE

from .outcomes import Chances, winning
from .search import MAX_PLIES, RankedPlay

MAX_NOISE = 1.0
# Nobody much minds the difference between three checkers on a point and four.
_SHAPES = 4
# An opinion from -1 to 1 of having no, one, two or more checkers on each point. Any fixed, patternless numbers do.
_OPINIONS = [byte / 127.5 - 1 for byte in shake_128(b"opinions").digest(BOARD_SIZE * _SHAPES)]


@dataclass(frozen=True)
class Level:
    plies: int
    noise: float = 0.0
    """The most by which a play is overrated or underrated, in equity. No choice then loses more than twice this."""

    def __post_init__(self) -> None:
        if not 0 <= self.plies <= MAX_PLIES:
            raise ValueError(f"the depth is from 0 to {MAX_PLIES} plies, not {self.plies}")
        if not 0 <= self.noise <= MAX_NOISE:
            raise ValueError(f"the noise is from 0 to {MAX_NOISE}, not {self.noise}")


LEVELS = {"easy": Level(0, 0.56), "medium": Level(0, 0.26), "hard": Level(2)}


def favourite(plays: list[RankedPlay], before: Board, noise: float) -> RankedPlay:
    """The play that looks best to a player with these opinions."""
    # Opinions count for less when the game is all but decided, or they would outweigh every real difference.
    win = winning(plays[0].chances)
    sway = noise * sqrt(max(4 * win * (1 - win), 0))
    standing = _opinion(before)
    return max(plays, key=lambda play: play.equity + sway * tanh((_opinion(play.board) - standing) / 3))


def misjudged(chances: Chances, board: Board, noise: float) -> Chances:
    """The chances as they look to that player, for the cube."""
    odds = exp(3 * noise * tanh(_opinion(board) / 6))
    skewed = [chance * odds for chance in chances[:3]] + list(chances[3:])
    return [chance / sum(skewed) for chance in skewed]


def _opinion(board: Board) -> float:
    return sum(
        _OPINIONS[slot * _SHAPES + min(count, _SHAPES - 1)] - _OPINIONS[slot * _SHAPES]
        for slot, count in enumerate(board)
    )
