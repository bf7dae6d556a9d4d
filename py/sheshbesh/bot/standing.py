"""A player's rating against the ladder, by Glickman's Glicko system. docs/opponents.md has the formula."""

from dataclasses import dataclass
from math import log, sqrt

from sheshbesh.rules import Series, Variant

from .levels import LEVELS
from .traits import traits

EASY_RATING = 1200
# Hard leaves so little to gain that a third ply is worth a small part of a rung.
_EXPERT_LEAD = 1
_FIRST_DEVIATION = 120.0
# Without a floor, the rating would stop following a player who improves.
_LEAST_DEVIATION = 60.0
_ODDS_PER_POINT = log(10) / 400


def level_ratings(choice: Variant | Series) -> dict[str, int]:
    """From the weakest up. The rungs of a series are the mean of its games'."""
    easy = list(LEVELS).index("easy")
    games = choice.games if isinstance(choice, Series) else (choice,)
    rung = round(sum(traits(game).rung for game in games) / len(games))
    ratings = {name: EASY_RATING + rung * (place - easy) for place, name in enumerate(LEVELS)}
    return ratings | {"expert": ratings["hard"] + _EXPERT_LEAD}


@dataclass(frozen=True)
class Standing:
    rating: float = EASY_RATING
    deviation: float = _FIRST_DEVIATION
    """How unsure the rating is, and so how far a result moves it."""

    def after(self, opponent: float, won: bool | None, length: int = 1) -> "Standing":
        """The opponent's rating counts as certain. As on FIBS, a lead grows with the root of a match's length.

        `won` is None for a draw, which is half a win.
        """
        score = 0.5 if won is None else float(won)
        slope = _ODDS_PER_POINT * sqrt(length)
        expected = 1 / (1 + 10 ** ((opponent - self.rating) * sqrt(length) / 400))
        variance = 1 / (1 / self.deviation**2 + slope**2 * expected * (1 - expected))
        return Standing(self.rating + slope * variance * (score - expected), max(sqrt(variance), _LEAST_DEVIATION))

    def next_opponent(self, choice: Variant | Series) -> str:
        """The level whose rating is nearest."""
        ratings = level_ratings(choice)
        return min(ratings, key=lambda name: abs(ratings[name] - self.rating))
