"""TD(λ): a lesson is held back, and takes in a share of each surprise that follows it in its game.

A misjudgement that only shows many turns later, as of a holding game, is then unlearned far sooner. Where targets are
means over all rolls, the surprises hold no luck, and so add little noise.
"""

from collections import deque

from .selfplay import Lessons, Outlook

_LAMBDA = 0.6


class Hindsight:
    TURNS = 8

    def __init__(self) -> None:
        self._held: deque[tuple[Lessons, Outlook]] = deque()

    def revise(self, lessons: Lessons, outlook: Outlook) -> Lessons | None:
        """Takes a turn, and gives back the one from `TURNS` before."""
        self._held.append((lessons, outlook))
        if len(self._held) <= self.TURNS:
            return None
        chances = lessons.chances
        for earlier, (expected, goes_on) in reversed(list(self._held)[:-1]):
            chances = earlier.chances + _LAMBDA * goes_on[:, None] * (chances - expected).flip(1)
        chances = chances.clamp(min=0)
        return self._held.popleft()[0]._replace(chances=chances / chances.sum(1, keepdim=True))
