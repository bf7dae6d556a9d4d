"""`duel`: two players, paired dice."""

import json
import re
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from sheshbesh.bot import LEVELS, MAX_PLIES, Level
from sheshbesh.bot.evaluator import Evaluator
from sheshbesh.bot.tree import GrowerMaker
from sheshbesh.rules import VARIANTS, Variant
from sheshbesh.train import duel as duels
from sheshbesh.train.baseline import Baseline

from .common import Game, progress_bar
from .native import SHIPPED, NativeNets, native_bot, shipped_bearoff
from .training import require_train_extra

_PLAYERS = (
    f"easy, medium, hard, 0-ply to {MAX_PLIES}-ply, or baseline. Add @FOLDER for nets other than the shipped ones."
)


@dataclass(frozen=True)
class _Entry:
    """What a worker process needs in order to seat the players."""

    game: str
    first: str
    second: str
    luck: bool

    def __call__(self) -> duels.Contest:
        variant = VARIANTS[self.game]
        judge = None
        if self.luck:
            judge = _compiled(variant, SHIPPED)(
                variant, Evaluator(variant, NativeNets(variant), shipped_bearoff()), False
            )
        first, second = (named_player(variant, name, compiled=True) for name in (self.first, self.second))
        return duels.Contest(variant, first, second, judge)


def duel(
    first: Annotated[str, Argument(help=_PLAYERS)] = "hard",
    second: Annotated[str, Argument(help="Its opponent, in the same words.")] = "baseline",
    game: Game = Game.nardy,
    games: Annotated[int, Option(min=2, help="In all; each set of dice is played twice.")] = 2000,
    seed: int = 1,
    jobs: Annotated[int, Option(min=1, help="Processes.")] = 1,
    luck: Annotated[bool, Option(help="Also give the points with the luck of the dice taken out.")] = False,
) -> None:
    """Play paired games without a cube, and print the first player's results with their 95% intervals."""
    require_train_extra()
    entry, pairs = _Entry(game.value, first, second, luck), (games + 1) // 2
    entry()
    with progress_bar() as bar:
        results = list(bar.track(duels.duel(entry, pairs, seed, jobs), pairs, description="Playing"))
    print(json.dumps({"game": game, "players": [first, second]} | duels.summary(results)))


def named_player(variant: Variant, description: str, compiled: bool = False) -> duels.Player:
    name, _, folder = description.partition("@")
    if name == "baseline":
        return Baseline()
    level = Level(int(name[0])) if re.fullmatch(f"[0-{MAX_PLIES}]-ply", name) else LEVELS.get(name)
    if level is None:
        raise typer.BadParameter(f"{name!r} is not a player. Choose {_PLAYERS}")
    nets = Path(folder) if folder else SHIPPED
    try:
        bot = native_bot(variant, level, nets)
    except OSError as error:
        raise typer.BadParameter(f"cannot read {error.filename}: {error.strerror}") from error
    return replace(bot, grower=_compiled(variant, nets)) if compiled and level.plies else bot


def _compiled(variant: Variant, folder: Path) -> GrowerMaker:
    import torch

    from sheshbesh.train.compiled import CompiledGrower
    from sheshbesh.train.export import read_pruner

    torch.set_num_threads(1)
    return partial(CompiledGrower, pruner=read_pruner(folder / f"{variant.name}-pruner.onnx"))
