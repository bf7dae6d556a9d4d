"""Where self-play games begin. Good play seldom reaches back games, deep primes or wrecked boards, but people do."""

import random
from collections.abc import Sequence
from itertools import count, islice

import torch
from torch import Tensor

from sheshbesh.rules import BAR, CHECKERS, HEAD, OFF, SIDE, Board, Contact, Variant
from sheshbesh.rules.board import BOARD_SIZE, held_points, swap
from sheshbesh.rules.masks import blocks_six

from .primes import back_game, containing, primed


def as_tensor(boards: Sequence[Board]) -> Tensor:
    return torch.frombuffer(bytearray(b"".join(boards)), dtype=torch.uint8).view(-1, BOARD_SIZE)


def start_pool(variant: Variant, odd_share: float, rng: random.Random, size: int = 20_000) -> Tensor:
    makers = [_scattered, _set_back] + [_technical] * (2 if variant.contact is Contact.HIT else 0)
    made = (rng.choice(makers)(variant, rng) for _ in count())
    odd = list(islice((board for board in made if _could_arise(variant, board)), round(size * odd_share)))
    return as_tensor(odd + [variant.start] * (size - len(odd)))


def _scattered(variant: Variant, rng: random.Random) -> Board:
    """Both sides in clumps, anywhere."""
    counts = bytearray(BOARD_SIZE)
    for own in (0, SIDE):
        left = CHECKERS if rng.random() < 0.8 else rng.randint(1, CHECKERS)
        counts[own + OFF] = CHECKERS - left
        _drop_in_clumps(variant, counts, own, left, rng.uniform(1, HEAD), rng)
    return bytes(counts)


def _set_back(variant: Variant, rng: random.Random) -> Board:
    """The start, with some of one side's checkers far behind and some of the other's well on."""
    counts = bytearray(variant.start)
    for own, centre in ((0, rng.uniform(19, HEAD)), (SIDE, rng.uniform(3, 9))):
        lifted = rng.randint(2, 8)
        for _ in range(lifted):
            counts[own + rng.choices(range(SIDE), counts[own : own + SIDE])[0]] -= 1
        _drop_in_clumps(variant, counts, own, lifted, centre, rng)
    return bytes(counts) if rng.random() < 0.5 else swap(bytes(counts))


def _technical(variant: Variant, rng: random.Random) -> Board:
    board = rng.choice((primed, primed, containing, back_game))(rng)
    return board if rng.random() < 0.5 else swap(board)


def _drop_in_clumps(
    variant: Variant, counts: bytearray, own: int, checkers: int, centre: float, rng: random.Random
) -> None:
    free = [point for point in range(1, BAR) if not counts[SIDE - own + variant.opposite(point)]]
    reach = rng.uniform(1.5, 8)
    weights = [1 / (1 + ((point - centre) / reach) ** 4) for point in free]
    while checkers:
        clump = min(checkers, rng.choice((1, 2, 2)))
        counts[own + rng.choices(free, weights)[0]] += clump
        checkers -= clump


def _could_arise(variant: Variant, board: Board) -> bool:
    views = board, swap(board)
    return not any(_has_illegal_block(variant, seen) or _left_too_soon(variant, seen) for seen in views)


def _has_illegal_block(variant: Variant, board: Board) -> bool:
    return any(blocks_six(held_points(board), rule.guarded(board)) for rule in variant.blocks)


def _left_too_soon(variant: Variant, board: Board) -> bool:
    head = variant.head
    if not head or not head.lifted_by or held_points(board) & head.lifted_by:
        return False
    return board[HEAD] < head.floor(board, 2, 1)
