"""Backgammon starts where technique decides: a prime to walk home, a late hit to contain, a deep back game.

Self-play seldom gets there, and a net that cannot walk a prime home never learns that one is worth building. Every
prime that is walked home passes the places nearer home, so those are learned first, and give the others their value.
"""

import random
from collections import Counter

from sheshbesh.rules import BAR, CHECKERS, HEAD, HOME, Board
from sheshbesh.rules.board import side_of
from sheshbesh.variants import BACKGAMMON

FULL_PRIME = 6
# The front of a prime that leaves room for a checker before it, and has its rear on the board.
PRIME_FRONTS = range(2, HEAD - FULL_PRIME + 2)

_Side = Counter[int]


def primed(rng: random.Random, front: int | None = None, length: int | None = None) -> Board:
    """The mover's prime runs back from `front`, and traps up to three checkers."""
    front = front or rng.choice(PRIME_FRONTS)
    length = length or rng.choice((FULL_PRIME, FULL_PRIME, 5, 4))
    prime = range(front, front + length)
    mine = Counter(dict.fromkeys(prime, 2))
    behind = range(max(front - 1, 1), min(prime.stop + HOME, HEAD) + 1)
    mine.update(rng.choices(behind if rng.random() < 0.7 else range(1, BAR), k=CHECKERS - mine.total()))
    theirs = _trapped(mine, front, rng.choice((1, 1, 1, 2, 2, 3)), rng)
    return _board(mine, _with_home_board(theirs, mine, rng))


def containing(rng: random.Random) -> Board:
    """The mover has hit a late shot, and has checkers all round the board with which to hold it back."""
    mine = Counter(dict.fromkeys(rng.sample(range(3, 10), rng.randint(0, 4)), 2))
    mine.update(rng.choices(range(HOME - 1, HEAD - 2), k=CHECKERS - mine.total()))
    theirs = _trapped(mine, HOME, rng.choice((1, 1, 2)), rng)
    return _board(mine, _with_home_board(theirs, mine, rng))


def back_game(rng: random.Random) -> Board:
    """The mover holds two to four points in the home board that the opponent is filling."""
    anchors = rng.sample(range(HEAD - 4, BAR), rng.choice((2, 2, 3, 4)))
    mine = Counter(dict.fromkeys(anchors, 2))
    mine.update(rng.choices(anchors, k=rng.randint(0, 3)))
    mine.update(rng.choices((4, 5, 5, 6, 6, 6, 7, 8, 8, 9, 11, 13, 13, 15), k=CHECKERS - mine.total()))
    free = _free(mine, range(2, rng.randint(9, 14)))
    theirs = Counter(dict.fromkeys(rng.sample(free, min(len(free), 5)), 2))
    theirs.update(rng.choices(free, k=CHECKERS - theirs.total()))
    return _board(mine, theirs)


def _trapped(mine: _Side, front: int, checkers: int, rng: random.Random) -> _Side:
    return Counter(rng.choices([BAR, *_free(mine, range(BACKGAMMON.opposite(front) + 1, BAR))], k=checkers))


def _with_home_board(theirs: _Side, mine: _Side, rng: random.Random) -> _Side:
    """Adds the other checkers: crashed or still holding points, and some perhaps borne off."""
    left = CHECKERS - theirs.total()
    left -= rng.randint(1, left) if rng.random() < 0.3 else 0
    free = _free(mine, range(1, BAR))[: rng.choice((2, 2, 3, 3, 4, 5, 6, 8))]
    return theirs + Counter(rng.choices(free, k=left))


def _free(mine: _Side, points: range) -> list[int]:
    """Those of the opponent's points where the mover has no checker."""
    return [point for point in points if not mine[BACKGAMMON.opposite(point)]]


def _board(mine: _Side, theirs: _Side) -> Board:
    return side_of(mine) + side_of(theirs)
