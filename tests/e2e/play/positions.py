from dataclasses import replace

from sheshbesh import BACKGAMMON, BOTTOM, Position, Rules, format_xgid
from sheshbesh.game import Cube, Phase

START = {24: 2, 13: 5, 8: 3, 6: 5}
HEAD = {24: 15}


def position(seat, mine=START, theirs=START, dice=None, variant=BACKGAMMON, score=(0, 0), cube=(1, None), **rules):
    """The ID of a position with `seat` on turn. Each side has its own numbering; the mover's score is first."""
    board = b"".join(
        bytes([15 - sum(side.values()), *(side.get(point, 0) for point in range(1, 26))]) for side in (mine, theirs)
    )
    start = Position(Rules(variant, **rules), board, seat, cube=Cube(*cube), score=by_seat(seat, *score))
    return format_xgid(replace(start, phase=Phase.PLAY, dice=dice) if dice else start)


def by_seat(seat, mine, theirs):
    return (mine, theirs) if seat == BOTTOM else (theirs, mine)
