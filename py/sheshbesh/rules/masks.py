"""The rules of one step, for all points at once. The search runs these in Python, the trainer through numba."""

from .board import BAR, HOME


def movable(held: int, closed: int, die: int) -> int:
    """The points from which this die can be played, before the head and the block are considered."""
    if held >> BAR:
        return 1 << BAR & ~(closed << die)
    sources = held & ~(closed << die) & -(2 << die)
    if held >> HOME + 1 or not held:
        return sources
    if held >> die:
        return sources | held & 1 << die
    highest = 1 << die
    while not held & highest:
        highest >>= 1
    return highest


def blocks_six(held: int, guarded: int) -> bool:
    row = (held | held << 24) & guarded
    row &= row >> 1
    return (row & row >> 2 & row >> 4) != 0
