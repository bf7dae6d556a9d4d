"""What the cube and the levels need to know of each game. docs/bot.md says where the figures come from."""

from dataclasses import dataclass

from sheshbesh.rules import Variant
from sheshbesh.variants import BACKGAMMON, FEVGA, NARDY, PLAKOTO, TAVLA


@dataclass(frozen=True)
class Traits:
    """The defaults play any game soundly. An entry in `_MEASURED` only refines them."""

    win_shares: tuple[float, float, float] = (0.75, 0.25, 0.0)
    """How a win from the start divides into single, double and triple, with no cube."""
    cube_efficiency: float = 0.7
    """Janowski's index while there is contact: 0 if a cube is worthless, 1 if every double comes just in time."""
    habit_weight: float = 1.0
    """The share of a level's noise that applies, so that a level errs about as much in every game."""
    rung: int = 60
    """The rating points between one level and the next."""


_MEASURED = {
    BACKGAMMON: Traits((0.72, 0.267, 0.013), cube_efficiency=0.68),
    NARDY: Traits((0.77, 0.23, 0.0), cube_efficiency=0.83, habit_weight=0.82, rung=80),
    TAVLA: Traits((0.72, 0.28, 0.0)),
    PLAKOTO: Traits((0.58, 0.42, 0.0), rung=50),
    FEVGA: Traits((0.83, 0.17, 0.0), rung=100),
}


def traits(variant: Variant) -> Traits:
    return _MEASURED.get(variant, Traits())
