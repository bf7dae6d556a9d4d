"""From results back to the plays that reach them."""

from sheshbesh.rules import Board

from .actions import Play
from .position import Position


def play_to(position: Position, result: Board) -> Play:
    """A play that leaves one of `position.results()`."""
    steps = position.begin_turn().steps_to(result)
    assert steps is not None, "the generator and the step-by-step view disagree"
    return Play(steps)


def legal_plays(position: Position) -> list[Play]:
    """One play for each distinct result. With nothing to play, one that is empty."""
    return [play_to(position, result) for result in position.results()]
