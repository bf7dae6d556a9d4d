"""A start and the actions since: all that needs storing."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate

from .actions import Action
from .position import Position
from .referee import apply


@dataclass(frozen=True)
class Record:
    start: Position
    actions: tuple[Action, ...] = ()

    def positions(self) -> Iterator[Position]:
        """The start, then the position after each action. Raises IllegalAction at the first that is illegal."""
        return accumulate(self.actions, apply, initial=self.start)

    def replay(self) -> Position:
        *_, last = self.positions()
        return last
