"""A match as the page holds it: a record, and the seeds of its dice."""

from dataclasses import dataclass
from typing import NamedTuple

from sheshbesh.formats import FormatError, NewerRecord, format_record, parse_record
from sheshbesh.game import Action, NextGame, Phase, Position, Record, Roll, apply
from sheshbesh.rules import Dice, IllegalAction
from sheshbesh.rules.board import ROLLS

from .errors import BadInput
from .messages import State

_REMEMBERED = 64


class Moment(NamedTuple):
    before: Position
    action: Action
    after: Position


@dataclass(frozen=True)
class Progress:
    """Where a record's actions have led."""

    position: Position
    game: int = 1
    moments: tuple[Moment, ...] = ()
    """Those of this game."""
    tally: tuple[int, ...] = (0,) * 2 * len(ROLLS)
    """A count for each of ROLLS: the bottom seat's, then the top's."""

    @property
    def rolls(self) -> list[Dice]:
        return [(action.first, action.second) for _, action, _ in self.moments if isinstance(action, Roll)]

    def after(self, action: Action) -> "Progress":
        position = apply(self.position, action)
        if isinstance(action, NextGame):
            return Progress(position, self.game + 1, tally=self.tally)
        tally = self._tallied((action.first, action.second)) if isinstance(action, Roll) else self.tally
        return Progress(position, self.game, (*self.moments, Moment(self.position, action, position)), tally)

    def _tallied(self, dice: Dice) -> tuple[int, ...]:
        # An opening roll belongs to neither seat, and is never played as a double.
        if self.position.phase is Phase.OPENING:
            return self.tally
        at = self.position.turn * len(ROLLS) + ROLLS.index((max(dice), min(dice)))
        return (*self.tally[:at], self.tally[at] + 1, *self.tally[at + 1 :])


# Replaying a long match for every step would be slow. This only saves time: any state can be read without it.
_replayed: dict[str, tuple[Record, Progress]] = {}


@dataclass(frozen=True)
class Match:
    record: Record
    progress: Progress
    seeds: tuple[str, ...]

    @classmethod
    def begin(cls, start: Position, seed: str | None) -> "Match":
        # Through the stored form, so that the match is from the first what a reload will make of it.
        return cls.from_state({"record": format_record(Record(start)), "seeds": [seed] if seed else []})

    @classmethod
    def from_state(cls, state: State) -> "Match":
        text = state["record"]
        record, progress = _remember(text, _replayed.get(text) or _replay(text))
        if len(state["seeds"]) not in (0, progress.game):
            raise BadInput("damaged-record", f"{len(state['seeds'])} seeds for {progress.game} games")
        return cls(record, progress, tuple(state["seeds"]))

    def to_state(self) -> State:
        text = format_record(self.record)
        _remember(text, (self.record, self.progress))
        return {"record": text, "seeds": list(self.seeds)}

    @property
    def position(self) -> Position:
        return self.progress.position

    def after(self, action: Action, fresh_seed: str) -> "Match":
        seeds = (*self.seeds, fresh_seed) if self.seeds and isinstance(action, NextGame) else self.seeds
        return Match(Record(self.record.start, (*self.record.actions, action)), self.progress.after(action), seeds)


def read_record(text: str) -> Record:
    try:
        return parse_record(text)
    except NewerRecord as error:
        raise BadInput("newer-record", error) from error
    except FormatError as error:
        raise BadInput("damaged-record", error) from error


def _replay(text: str) -> tuple[Record, Progress]:
    record = read_record(text)
    progress = Progress(record.start)
    for number, action in enumerate(record.actions, 1):
        try:
            progress = progress.after(action)
        except IllegalAction as error:
            raise BadInput("damaged-record", f"action {number} is illegal: {error.reason}") from error
    return record, progress


def _remember(text: str, replayed: tuple[Record, Progress]) -> tuple[Record, Progress]:
    _replayed.pop(text, None)
    _replayed[text] = replayed
    if len(_replayed) > _REMEMBERED:
        del _replayed[next(iter(_replayed))]
    return replayed
