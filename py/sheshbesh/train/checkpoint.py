"""A training run on disk: its settings, its progress and its float weights."""

from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from pickle import UnpicklingError
from typing import Any

import torch

from sheshbesh.variants import VARIANTS

from .model import Nets

CHECKPOINT_VERSION = 3
_SHAPE = ("variant", "width", "blocks", "pruner_width", "plain")


@dataclass(frozen=True)
class Settings:
    variant: str
    seed: int = 1
    width: int = 384
    blocks: int = 3
    pruner_width: int = 128
    plain: bool = False
    """The judge's kind of block, which every checkpoint before version 3 has."""
    mentor: str = ""
    """The path of another run, whose nets then play the games. This run learns their verdicts."""
    games_in_step: int = 16_384
    batch: int = 8_192
    steps_per_turn: int = 6
    buffer_turns: int = 96
    rate: float = 1e-3
    sampled_games: int = 1_000_000
    """Until this many games, targets come from the one roll played; afterwards from all 21."""
    odd_starts: float = 0.15
    most_judged: int = 4
    """How many of the pruner's favourites are judged in the mean over all rolls. Fewer are quicker, and noisier."""
    hindsight: float = 0.6
    """TD's λ: the share of the next turn's surprise that a target takes in."""


@dataclass
class Progress:
    games: int = 0
    positions: int = 0
    seconds: float = 0.0
    curve: list[tuple[int, float, float]] = field(default_factory=list)
    """Games so far, and the judge's and the pruner's loss, at each save."""
    earlier_games: int = 0
    """Those of the runs whose nets this one started from."""

    @property
    def all_games(self) -> int:
        return self.earlier_games + self.games


@dataclass
class Checkpoint:
    settings: Settings
    progress: Progress
    nets: Nets

    @classmethod
    def fresh(cls, settings: Settings) -> "Checkpoint":
        torch.manual_seed(settings.seed)
        nets = Nets(VARIANTS[settings.variant], settings.width, settings.blocks, settings.pruner_width, settings.plain)
        return cls(settings, Progress(), nets)

    @classmethod
    def open(cls, path: Path, variant: str, changes: dict[str, Any], start_from: Path | None = None) -> "Checkpoint":
        """The run at `path`, or a new one, with some settings changed."""
        changes = changes | {"variant": variant}
        if path.exists():
            run = cls.load(path)
            if start_from and cls.load(start_from).progress.all_games != run.progress.earlier_games:
                raise ValueError(f"{path} holds a run that did not start from {start_from}")
            _refuse_changes(path, run.settings, changes, *_SHAPE, "seed")
            return replace(run, settings=replace(run.settings, **changes))
        if not start_from:
            return cls.fresh(Settings(**changes))
        earlier = cls.load(start_from)
        _refuse_changes(start_from, earlier.settings, changes, *_SHAPE)
        shape = {name: getattr(earlier.settings, name) for name in _SHAPE}
        return cls(Settings(**shape | changes), Progress(earlier_games=earlier.progress.all_games), earlier.nets)

    @classmethod
    def load(cls, path: Path) -> "Checkpoint":
        try:
            stored = torch.load(path, map_location="cpu", weights_only=True)
        except (UnpicklingError, RuntimeError, EOFError, OSError) as error:
            raise ValueError(f"{path} cannot be read as a checkpoint") from error
        if stored["version"] > CHECKPOINT_VERSION:
            raise ValueError(f"{path} is a checkpoint of version {stored['version']}, from a later release")
        run = cls.fresh(Settings(**{"plain": True} | stored["settings"]))
        run.nets.load_state_dict(stored["weights"])
        return replace(run, progress=Progress(**stored["progress"]))

    def players(self) -> Nets:
        """The nets that play the run's games: its mentor's, or else its own."""
        if not self.settings.mentor:
            return self.nets
        if not Path(self.settings.mentor).is_file():
            raise ValueError(f"the run's mentor, {self.settings.mentor}, is missing: say where it is with --mentor")
        mentor = self.load(Path(self.settings.mentor))
        if mentor.settings.variant != self.settings.variant:
            raise ValueError(f"a run of {self.settings.variant} cannot learn from one of {mentor.settings.variant}")
        return mentor.nets

    def save(self, path: Path) -> None:
        """A kill at any moment leaves either the old file or the new one."""
        if not all(weights.isfinite().all() for weights in self.nets.parameters()):
            raise ValueError(f"the weights have overflowed, so {path} is left as it was: try a lower rate")
        stored = {
            "version": CHECKPOINT_VERSION,
            "settings": asdict(self.settings),
            "progress": asdict(self.progress),
            "weights": {name: weights.cpu() for name, weights in self.nets.state_dict().items()},
        }
        path.parent.mkdir(parents=True, exist_ok=True)
        partial = path.with_suffix(".partial")
        torch.save(stored, partial)
        partial.replace(path)


def _refuse_changes(path: Path, settings: Settings, changes: dict[str, Any], *fixed: str) -> None:
    for name in fixed:
        value = getattr(settings, name)
        if changes.get(name, value) != value:
            way_round = "" if name in ("variant", "seed") else ": a new run of another shape can have it as --mentor"
            raise ValueError(f"{path} holds a run whose {name} is {value}{way_round}")
