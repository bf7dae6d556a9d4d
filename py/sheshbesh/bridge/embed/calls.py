"""The calls of `messages.Calls`."""

from sheshbesh.bridge.dispatch import Call
from sheshbesh.bridge.errors import BadInput
from sheshbesh.bridge.host import Host
from sheshbesh.formats import FormatError, parse_position
from sheshbesh.game import Position

from . import messages
from .puzzle import read_puzzle
from .replay import read_replay


async def puzzle(request: messages.PuzzleRequest, host: Host) -> messages.Puzzle:
    return read_puzzle(_read_position(request["position"]), request["answer"])


async def replay(request: messages.ReplayRequest, host: Host) -> list[messages.Frame]:
    return read_replay(_read_position(request["position"]), request["plays"])


CALLS: dict[str, Call] = {"puzzle": puzzle, "replay": replay}


def _read_position(text: str) -> Position:
    try:
        return parse_position(text)
    except FormatError as error:
        raise BadInput("bad-position", error) from error
