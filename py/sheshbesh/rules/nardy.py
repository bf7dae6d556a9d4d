"""Long nardy: the sides chase each other round the board, and one checker closes a point."""

from .board import CHECKERS, HEAD, OFF, SIDE, Board, rearmost, side_of
from .variant import Obstacles, Variant

HALF_WAY = 12


def opposite(point: int) -> int:
    return point - HALF_WAY if point > HALF_WAY else point + HALF_WAY


def obstacles(board: Board) -> Obstacles:
    closed = leader = 0
    for point in range(HEAD, OFF, -1):
        if board[SIDE + point]:
            closed |= 1 << opposite(point)
            leader = point
    # The opponent's point q is bit q + 12 of a board written twice round.
    ahead_of_leader = 0 if board[SIDE + OFF] else ((1 << leader) - 2) << HALF_WAY
    return Obstacles(closed, 0, ahead_of_leader)


def head_floor(board: Board, high: int, low: int) -> int:
    """One may leave; on the first turn two, with the doubles that the opponent's head would cut short."""
    if board[HEAD] == CHECKERS and high == low and high in (3, 4, 6):
        return CHECKERS - 2
    return board[HEAD] - 1 if board[HEAD] else 0


def has_contact(board: Board) -> bool:
    return max(rearmost(board), rearmost(board[SIDE:])) > HALF_WAY


def win_value(board: Board) -> int:
    return 1 if board[SIDE + OFF] else 2


NARDY = Variant(
    name="nardy",
    id_prefix="NARDY",
    start=side_of({HEAD: CHECKERS}) * 2,
    has_bar=False,
    has_house_rules=True,
    cube_by_default=False,
    opposite=opposite,
    obstacles=obstacles,
    head_floor=head_floor,
    has_contact=has_contact,
    win_value=win_value,
    best_win=win_value,
)
