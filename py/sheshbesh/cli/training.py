"""The commands that need the `train` extra. They import it only when run, since torch takes seconds to load."""

import math
from dataclasses import asdict
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Option

from .common import Game, console, progress_bar

if TYPE_CHECKING:
    from sheshbesh.train.checkpoint import Checkpoint
    from sheshbesh.train.run import Budget

_NEW_RUN = "For a new run"


def require_train_extra() -> None:
    if missing := [name for name in ("torch", "numba", "onnx", "onnxscript") if not find_spec(name)]:
        console.print(f"This needs {', '.join(missing)}: install sheshbesh with its extra, [train].", markup=False)
        raise typer.Exit(1)


def train(
    game: Annotated[Game, Option(help="The game to learn.")] = Game["backgammon"],
    games: Annotated[int, Option(min=1, help="Stop when the run has played this many games in all.")] = 1_000_000,
    minutes: Annotated[float, Option(min=0.001, help="Stop when the run has taken this long in all.")] = math.inf,
    checkpoint: Annotated[Path | None, Option(dir_okay=False, show_default="weights/GAME.pt")] = None,
    threads: Annotated[int, Option(min=1, help="CPU threads.")] = 1,
    start_from: Annotated[
        Path | None,
        Option(exists=True, dir_okay=False, help="Begin with this checkpoint's nets.", rich_help_panel=_NEW_RUN),
    ] = None,
    seed: Annotated[int | None, Option(rich_help_panel=_NEW_RUN)] = None,
    width: Annotated[int | None, Option(min=4, rich_help_panel=_NEW_RUN)] = None,
    blocks: Annotated[int | None, Option(min=1, rich_help_panel=_NEW_RUN)] = None,
    pruner_width: Annotated[int | None, Option(min=4, rich_help_panel=_NEW_RUN)] = None,
    mentor: Annotated[str | None, Option(metavar="FILE", help="Learn from this checkpoint's larger nets.")] = None,
    games_in_step: Annotated[int | None, Option(min=1)] = None,
    batch: Annotated[int | None, Option(min=4, help="Boards in a gradient step.")] = None,
    steps_per_turn: Annotated[int | None, Option(min=1)] = None,
    buffer_turns: Annotated[int | None, Option(min=1)] = None,
    rate: Annotated[float | None, Option(min=0, help="The peak learning rate.")] = None,
    sampled_games: Annotated[int | None, Option(min=0, help="Games before targets cover all 21 rolls.")] = None,
    odd_starts: Annotated[float | None, Option(min=0, max=1, help="The share of games from made-up boards.")] = None,
    most_judged: Annotated[int | None, Option(min=1, max=4, help="Plays judged for each of all rolls.")] = None,
    hindsight: Annotated[float | None, Option(min=0.01, max=0.99, help="How far targets look ahead: TD's λ.")] = None,
) -> None:
    """Learn by self-play, on a GPU if there is one. An existing checkpoint is resumed, with its own settings."""
    given = {name: value for name, value in locals().items() if value is not None}
    require_train_extra()
    import torch

    from sheshbesh.train.checkpoint import Checkpoint, Settings
    from sheshbesh.train.run import Budget

    torch.set_num_threads(threads)
    path = checkpoint or Path("weights", f"{game}.pt")
    changes = {name: given[name] for name in asdict(Settings(game.value)) if name in given}
    try:
        _learn(Checkpoint.open(path, game.value, changes, start_from), Budget(games, 60 * minutes), path)
    except ValueError as error:
        raise typer.BadParameter(str(error)) from error


def _learn(state: "Checkpoint", budget: "Budget", path: Path) -> None:
    from sheshbesh.train import run

    game, so_far = state.settings.variant, state.progress
    if budget.spent(so_far) >= 1:
        spent = f"{so_far.games:,} games in {so_far.seconds / 60:.1f} minutes"
        console.print(f"{path} has had {spent} already. Raise --games or --minutes to go on.", markup=False)
        return
    console.print(f"Training {game} on {run.best_device()} from game {so_far.games:,}, into {path}")
    reported = len(so_far.curve)
    with progress_bar() as bar:
        task = bar.add_task("Self-play", total=1)
        for progress in run.train(state, budget, path):
            bar.update(task, completed=budget.spent(progress), description=f"{progress.games:,} games")
            for played, judge, pruner in progress.curve[reported:]:
                console.print(f"{progress.seconds:.0f} s: {played:,} games, loss {judge:.3g}, pruner {pruner:.3g}")
            reported = len(progress.curve)


def export(
    checkpoint: Annotated[Path, typer.Argument(exists=True, dir_okay=False)],
    folder: Annotated[Path, typer.Argument(file_okay=False, help="py/sheshbesh/nets holds the shipped ones.")],
) -> None:
    """Write a checkpoint's nets as int8 ONNX, with their manifest."""
    require_train_extra()
    from sheshbesh.train.checkpoint import Checkpoint
    from sheshbesh.train.export import export as export_nets

    try:
        export_nets(Checkpoint.load(checkpoint), folder)
    except ValueError as error:
        raise typer.BadParameter(str(error)) from error
