"""Everything that a player can submit. Only a resignation names its seat: the rest come from `Position.actor`."""

from dataclasses import dataclass

from sheshbesh.rules import Step


@dataclass(frozen=True)
class Roll:
    """In the opening roll the first die is the bottom player's, and the second the top player's."""

    first: int
    second: int


@dataclass(frozen=True)
class Play:
    steps: tuple[Step, ...] = ()


@dataclass(frozen=True)
class Double:
    pass


@dataclass(frozen=True)
class Take:
    pass


@dataclass(frozen=True)
class Drop:
    pass


@dataclass(frozen=True)
class Beaver:
    pass


@dataclass(frozen=True)
class Resign:
    """An offer to lose a single game (1), a gammon or mars (2), or a backgammon (3)."""

    seat: int
    value: int = 1


@dataclass(frozen=True)
class Accept:
    """Accept a resignation."""


@dataclass(frozen=True)
class Reject:
    """Refuse a resignation."""


@dataclass(frozen=True)
class NextGame:
    pass


Action = Roll | Play | Double | Take | Drop | Beaver | Resign | Accept | Reject | NextGame
