"""TD(λ): a lesson is held back, and takes in a share of each surprise that follows it in its game.

A misjudgement that only shows many turns later, as of a holding game, is then unlearned far sooner. Where targets are
means over all rolls, the surprises hold no luck, and so add little noise.
"""

import math
from collections import deque

from .selfplay import Lessons, Outlook

# A lesson waits until a surprise would count for less than this.
_FAINTEST = 0.02


class Hindsight:
    def __init__(self, share: float) -> None:
        self._share = share
        self.turns = math.ceil(math.log(_FAINTEST, share))
        self._held: deque[tuple[Lessons, Outlook]] = deque()

    def revise(self, lessons: Lessons, outlook: Outlook) -> Lessons | None:
        """Takes a turn, and gives back the one from `turns` before."""
        self._held.append((lessons, outlook))
        if len(self._held) <= self.turns:
            return None
        chances = lessons.chances
        for earlier, (expected, goes_on) in reversed(list(self._held)[:-1]):
            chances = earlier.chances + self._share * goes_on[:, None] * (chances - expected).flip(1)
        chances = chances.clamp(min=0)
        return self._held.popleft()[0]._replace(chances=chances / chances.sum(1, keepdim=True))
