"""The bot, thinking through the host's nets. It is never given the seeds."""

from collections.abc import Sequence
from dataclasses import dataclass

from sheshbesh.bot import LEVELS, Bearoff, Bot, Level
from sheshbesh.game import Action, Resign

from . import messages
from .errors import BadInput
from .host import Host, run_net
from .match import Progress

DEFAULT_SECONDS = 5.0

_bearoff: Bearoff | None = None


@dataclass(frozen=True)
class HostNets:
    host: Host
    variant: str

    async def judge(self, boards: bytes) -> Sequence[float]:
        return await run_net(self.host, self.variant, boards)

    async def screen(self, boards: bytes) -> Sequence[float]:
        return await run_net(self.host, f"{self.variant}-pruner", boards)


async def choose(progress: Progress, request: messages.BotRequest, host: Host) -> Action | None:
    """None means that the bot rolls. The time limit runs from when the nets are ready."""
    global _bearoff
    position, level = progress.position, _read_level(request["level"])
    table = await host.load(position.variant.name)
    _bearoff = _bearoff or Bearoff(table.to_bytes())
    deadline = host.seconds() + request.get("seconds", DEFAULT_SECONDS)
    bot = Bot(HostNets(host, position.variant.name), _bearoff, level, lambda: host.seconds() > deadline)
    has_offered = any(isinstance(action, Resign) and action.seat == position.actor for _, action, _ in progress.moments)
    return await bot.act(position, may_resign=not has_offered)


def _read_level(level: messages.LevelName | messages.CustomLevel) -> Level:
    if isinstance(level, str):
        if level not in LEVELS:
            raise BadInput("bad-level", f"the levels are {', '.join(LEVELS)}, not {level!r}")
        return LEVELS[level]
    try:
        return Level(level["plies"], level["noise"])
    except ValueError as error:
        raise BadInput("bad-level", error) from error
