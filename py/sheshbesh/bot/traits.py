"""What the cube and the levels need to know of each game. docs/bot.md says how the figures were measured."""

from dataclasses import dataclass

from sheshbesh.rules import BACKGAMMON, NARDY


@dataclass(frozen=True)
class Traits:
    win_shares: tuple[float, float, float]
    """How a win from the start divides into single, double and triple, with no cube."""
    cube_efficiency: float
    """Janowski's index while there is contact: 0 if a cube is worthless, 1 if every double comes just in time."""
    noise_scale: float
    """Evens out the levels, since the plays of a roll lie closer together in one game than in another."""


TRAITS = {
    BACKGAMMON: Traits((0.72, 0.267, 0.013), 0.68, 1.0),
    NARDY: Traits((0.85, 0.15, 0.0), 0.72, 1.0),
}
