"""The bot as a coach: it judges decisions, rates players, compares plays and rolls positions out."""

from .analyst import Analyst
from .facts import Fact, Topic, advantages
from .judgement import (
    DEFAULT_PLIES,
    CubeAction,
    Judgement,
    judge,
    judge_cube,
    judge_play,
    judged_moves,
    may_double,
    proper_action,
)
from .rating import Band, Loss, Mark, Rating, Tally
from .rollout import Rollout, roll_out

__all__ = [
    "DEFAULT_PLIES",
    "Analyst",
    "Band",
    "CubeAction",
    "Fact",
    "Judgement",
    "Loss",
    "Mark",
    "Rating",
    "Rollout",
    "Tally",
    "Topic",
    "advantages",
    "judge",
    "judge_cube",
    "judge_play",
    "judged_moves",
    "may_double",
    "proper_action",
    "roll_out",
]
