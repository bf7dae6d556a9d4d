"""What tells one game from another."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from .board import Board


class Obstacles(NamedTuple):
    """What the opponent's checkers mean to the mover. It holds for a whole turn."""

    closed: int
    blots: int
    # Points where six in a row are forbidden. Point p is bit p or bit p + 24, so that a row may cross from 1 to 24.
    guarded: int


@dataclass(frozen=True, eq=False, repr=False)
class Variant:
    name: str
    id_prefix: str
    start: Board
    has_bar: bool
    has_house_rules: bool
    cube_by_default: bool

    opposite: Callable[[int], int]
    """The opponent's number for a point."""
    obstacles: Callable[[Board], Obstacles]
    head_floor: Callable[[Board, int, int], int]
    """How many checkers must stay on the 24-point through this turn, given its dice."""
    has_contact: Callable[[Board], bool]
    """Whether either side can still get in the other's way."""
    win_value: Callable[[Board], int]
    """The mover's points, were its last checker off now."""
    best_win: Callable[[Board], int]
    """The most that the mover could still win."""

    def __repr__(self) -> str:
        return f"<Variant {self.name}>"
