"""What is legal on the board, in each game."""

from .backgammon import BACKGAMMON
from .board import BAR, CHECKERS, HEAD, HOME, OFF, SIDE, Board, Dice, Step, pips, rearmost, swap
from .nardy import NARDY
from .refusal import IllegalAction, Reason
from .results import Results
from .turn import Route, Turn, after_step, hits
from .variant import Variant

VARIANTS = {variant.name: variant for variant in (BACKGAMMON, NARDY)}

__all__ = [
    "BACKGAMMON",
    "BAR",
    "CHECKERS",
    "HEAD",
    "HOME",
    "NARDY",
    "OFF",
    "SIDE",
    "VARIANTS",
    "Board",
    "Dice",
    "IllegalAction",
    "Reason",
    "Results",
    "Route",
    "Step",
    "Turn",
    "Variant",
    "after_step",
    "hits",
    "pips",
    "rearmost",
    "swap",
]
