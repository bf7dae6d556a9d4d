"""Dice that neither player chooses: a roll is the hash of a share from each, and both shares were promised earlier."""

import hashlib
import hmac
from itertools import permutations, product

from sheshbesh.rules import Dice

SHARE_BYTES = 16
PROMISE_BYTES = 24
_ROLLS = tuple(product(range(1, 7), range(1, 7)))
# A tie would only be rolled again, at the price of two more messages.
_OPENINGS = tuple(permutations(range(1, 7), 2))


def share(secret: str, number: int) -> bytes:
    """A seat's shares follow from its secret, so that there is nothing else to store."""
    return hmac.digest(bytes.fromhex(secret), b"sheshbesh share %d" % number, "sha256")[:SHARE_BYTES]


def promise(key: bytes, share: bytes) -> bytes:
    """The seat's key is part of it, so that nobody can copy the other's promise and then echo their share."""
    return hashlib.sha256(b"sheshbesh promise" + key + share).digest()[:PROMISE_BYTES]


def roll(host_share: bytes, guest_share: bytes, opening: bool) -> Dice:
    rolls = _OPENINGS if opening else _ROLLS
    number = int.from_bytes(hashlib.sha256(b"sheshbesh roll" + host_share + guest_share).digest())
    return rolls[number % len(rolls)]
