"""One side's copy of the log: the entries, with their signatures and the times at which it learned of them."""

from dataclasses import dataclass, replace
from functools import cached_property

from sheshbesh.game import Action, Position, Record, Resign, Roll

from .codes import match_id
from .entries import Ending, Entry, Letter
from .invitation import HOST, Invitation
from .ledger import Ledger, put
from .refusal import Cause, Rejected

MAX_ENTRIES = 50_000


@dataclass(frozen=True)
class Line:
    index: int
    entry: Entry
    signature: bytes
    """Empty if a later entry of the same letter bears it."""
    time: int
    """When it arrived or left, by the clock here."""
    ledger: Ledger
    """After the entry."""
    delay: int = 0
    """Seconds for which the other says that they could reach no relay with it."""


@dataclass(frozen=True)
class Log:
    invitation: Invitation
    lines: tuple[Line, ...] = ()
    endings: tuple[Line | None, Line | None] = (None, None)
    """Each seat's. An ending may cross the other seat's move, so it hangs beside the chain, and both are kept."""

    @cached_property
    def match(self) -> str:
        return match_id(self.invitation)

    @property
    def ledger(self) -> Ledger:
        return self.before(len(self.lines))

    @property
    def is_over(self) -> bool:
        return self.ledger.due is None or any(self.endings)

    @property
    def extent(self) -> str:
        """Two honest copies are equal if their extents are."""
        return f"{len(self.lines)}:" + "".join(str(seat) for seat, ending in enumerate(self.endings) if ending)

    def before(self, index: int) -> Ledger:
        return self.lines[index - 1].ledger if index else Ledger.begin(self.invitation)

    def reach(self, seat: int, end: int | None = None) -> int:
        """The index after this seat's last line, among the first `end`."""
        end = len(self.lines) if end is None else end
        return next((index + 1 for index in reversed(range(end)) if self.lines[index].entry.seat == seat), 0)

    def holds(self, index: int, entry: Entry) -> bool:
        known = (self.endings[entry.seat], *self.lines[index : index + 1])
        return any(line and (line.index, line.entry) == (index, entry) for line in known)

    def continues(self, earlier: "Log") -> bool:
        tips = filter(None, (*earlier.lines[-1:], *earlier.endings))
        return all(
            self.holds(tip.index, tip.entry) and self.before(tip.index).head == earlier.before(tip.index).head
            for tip in tips
        )

    def adding(self, index: int, entry: Entry, signature: bytes, time: int, delay: int = 0) -> "Log":
        """Judges everything but the signature."""
        if self.endings[entry.seat] or index < self.reach(entry.seat):
            raise Rejected(Cause.TWO_ACTIONS)
        line = Line(index, entry, signature, time, self.before(index).after(entry), delay)
        if isinstance(entry.act, Ending):
            return replace(self, endings=put(self.endings, entry.seat, line))
        if index >= MAX_ENTRIES:
            raise Rejected(Cause.TOO_LONG, f"a log has at most {MAX_ENTRIES:,} entries")
        return replace(self, lines=(*self.lines, line))

    def letter(self, seat: int) -> Letter | None:
        """All that the other can lack of this seat's. The seats write in turn, so that is its last run and no more."""
        ending = self.endings[seat]
        end = ending.index if ending else self.reach(seat)
        run = (*self.lines[self.reach(1 - seat, end) : end], *([ending] if ending else []))
        return Letter(self.match, run[0].index, tuple(line.entry for line in run), run[-1].signature) if run else None

    def record(self, bottom: int, end: int | None = None) -> Record:
        """The first `end` lines as an ordinary record, with this seat at the bottom."""
        actions: list[Action] = []
        start = Position.opening(self.invitation.terms.rules)
        position = start
        for line in self.lines[:end]:
            is_opening = position is start or position.result is not None
            actions += (action if bottom == HOST else _turned(action, is_opening) for action in line.ledger.actions)
            position = line.ledger.position if line.ledger.actions else position
        return Record(start, tuple(actions))


def _turned(action: Action, is_opening: bool) -> Action:
    match action:
        case Roll(first, second) if is_opening:
            return Roll(second, first)
        case Resign(seat, value):
            return Resign(1 - seat, value)
    return action
