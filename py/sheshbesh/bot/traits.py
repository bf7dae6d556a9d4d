"""What the cube needs to know of each game. docs/bot.md says where the figures come from."""

from dataclasses import dataclass

from sheshbesh.rules import BACKGAMMON, NARDY


@dataclass(frozen=True)
class Traits:
    win_shares: tuple[float, float, float]
    """How a win from the start divides into single, double and triple, with no cube."""
    cube_efficiency: float
    """Janowski's index while there is contact: 0 if a cube is worthless, 1 if every double comes just in time."""


TRAITS = {
    BACKGAMMON: Traits((0.72, 0.267, 0.013), 0.68),
    NARDY: Traits((0.77, 0.23, 0.0), 0.72),
}
