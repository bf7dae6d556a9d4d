"""The computer player: search, cube, bear-off and levels. It sees a net only through the `Nets` protocol."""

from .bearoff import Bearoff
from .cube import CubeVerdict
from .levels import LEVELS, MAX_NOISE, Level
from .nets import Nets
from .player import Bot
from .search import MAX_PLIES, RankedPlay, Search

__all__ = [
    "LEVELS",
    "MAX_NOISE",
    "MAX_PLIES",
    "Bearoff",
    "Bot",
    "CubeVerdict",
    "Level",
    "Nets",
    "RankedPlay",
    "Search",
]
