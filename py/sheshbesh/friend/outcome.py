"""Who won. Only a claim on time can look different from the two seats."""

from typing import Literal, NamedTuple

from .clock import deadline
from .entries import Claim
from .log import Line, Log


class Outcome(NamedTuple):
    winner: int | None
    how: Literal["played", "time", "conceded", "disputed"]


def outcome(log: Log, me: int) -> Outcome | None:
    endings = sorted(filter(None, log.endings), key=lambda line: line.index)
    for ending in endings:
        seat = ending.entry.seat
        if not isinstance(ending.entry.act, Claim):
            return Outcome(1 - seat, "conceded")
        if seat == me or _was_late(log, me, ending):
            return Outcome(seat, "time")
    if (winner := log.ledger.position.match_winner) is not None:
        return Outcome(winner, "played")
    return Outcome(None, "disputed") if endings else None


def _was_late(log: Log, me: int, claim: Line) -> bool:
    due_by = deadline(log, me, claim.index)
    assert due_by is not None, "the ledger allows a claim only against a running clock"
    finished = next((line for line in log.lines[claim.index :] if line.ledger.due != me), claim)
    return finished.time > due_by
