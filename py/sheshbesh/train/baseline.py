"""The fixed long nardy opponent. It must never change, so that figures stay comparable."""

from itertools import groupby

from sheshbesh.game import Position
from sheshbesh.rules import BAR, HEAD, HOME, OFF, Board, Variant


class Baseline:
    async def result(self, position: Position) -> Board:
        # On a tie, fewer checkers on the highest point where the results differ.
        return max(
            position.results(),
            key=lambda board: (score(position.variant, board), [-count for count in board[BAR:OFF:-1]]),
        )


def score(variant: Variant, board: Board) -> int:
    outside = range(HOME + 1, BAR)
    along_their_route = (board[variant.opposite(point)] > 0 for point in range(1, BAR))
    longest_run = max((len(list(run)) for held, run in groupby(along_their_route) if held), default=0)
    return (
        20 * board[OFF]
        + 4 * sum(board[point] > 0 for point in outside)
        + 3 * longest_run
        - 6 * board[HEAD]
        - sum(board[point] * (point - HOME) for point in outside)
    )
