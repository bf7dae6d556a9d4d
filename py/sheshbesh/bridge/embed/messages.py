"""The messages of embedded boards."""

from typing import Literal, TypedDict

from sheshbesh.bridge.messages import GameEvent, Step

CubeAnswer = Literal["no double", "double", "double take", "double drop", "too good", "take", "drop", "beaver"]


class PuzzleRequest(TypedDict):
    position: str
    answer: str


class Solution(TypedDict):
    text: str
    result: str
    """Equal for every spelling: the ID that a play leaves, or the cube answer."""
    steps: list[Step]


class Puzzle(TypedDict):
    choices: list[CubeAnswer]
    """Empty for a checker question."""
    solutions: list[Solution]


class ReplayRequest(TypedDict):
    position: str
    plays: str


class Frame(TypedDict):
    """One turn or cube action of a replay."""

    position: str
    """The ID that it leaves."""
    events: list[GameEvent]
    comment: str


class Calls(TypedDict):
    puzzle: tuple[PuzzleRequest, Puzzle]
    replay: tuple[ReplayRequest, list[Frame]]
