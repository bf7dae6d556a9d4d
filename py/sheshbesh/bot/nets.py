"""How the bot sees its nets. Boards go in joined end to end, each as a play has left it, its maker's half first."""

from collections.abc import Sequence
from typing import Protocol


class Nets(Protocol):
    async def judge(self, boards: bytes) -> Sequence[float]:
        """Six chances a board, in the order of `outcomes.POINTS`."""

    async def screen(self, boards: bytes) -> Sequence[float]:
        """The pruner's score for each board: rough, quick, and comparable only among the plays of one roll."""
