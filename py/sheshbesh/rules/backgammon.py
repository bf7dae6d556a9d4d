"""Backgammon: the sides move towards each other, and a lone checker can be hit."""

from .board import BAR, HOME, OFF, SIDE, Board, rearmost, side_of
from .variant import Obstacles, Variant


def opposite(point: int) -> int:
    return BAR - point


def obstacles(board: Board) -> Obstacles:
    closed = blots = 0
    for point in range(1, BAR):
        checkers = board[SIDE + point]
        if checkers == 1:
            blots |= 1 << opposite(point)
        elif checkers:
            closed |= 1 << opposite(point)
    return Obstacles(closed, blots, 0)


def head_floor(board: Board, high: int, low: int) -> int:
    return 0


def has_contact(board: Board) -> bool:
    return rearmost(board) > opposite(rearmost(board[SIDE:]))


def win_value(board: Board) -> int:
    if board[SIDE + OFF]:
        return 1
    for point in range(opposite(HOME), BAR + 1):
        if board[SIDE + point]:
            return 3
    return 2


def best_win(board: Board) -> int:
    value = win_value(board)
    return 3 if value == 2 and has_contact(board) else value


BACKGAMMON = Variant(
    name="backgammon",
    id_prefix="XGID",
    start=side_of({24: 2, 13: 5, 8: 3, 6: 5}) * 2,
    has_bar=True,
    has_house_rules=False,
    cube_by_default=True,
    opposite=opposite,
    obstacles=obstacles,
    head_floor=head_floor,
    has_contact=has_contact,
    win_value=win_value,
    best_win=best_win,
)
