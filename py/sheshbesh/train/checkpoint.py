"""A training run on disk: its settings, its progress and its float weights."""

from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from pickle import UnpicklingError
from typing import Any

import torch

from sheshbesh.variants import VARIANTS

from .growth import inherit
from .model import Nets

CHECKPOINT_VERSION = 2
_FIXED_FOR_A_RUN = ("variant", "seed", "width", "blocks", "pruner_width", "mentor_width")


@dataclass(frozen=True)
class Settings:
    variant: str
    seed: int = 1
    width: int = 384
    blocks: int = 3
    pruner_width: int = 128
    mentor_width: int = 0
    """If not 0, a judge this wide, which never ships, plays the games and sets the targets."""
    games_in_step: int = 16_384
    batch: int = 8_192
    steps_per_turn: int = 6
    buffer_turns: int = 96
    rate: float = 1e-3
    sampled_games: int = 1_000_000
    """Until this many games, targets come from the one roll played; afterwards from all 21."""
    odd_starts: float = 0.15
    most_judged: int = 4
    """How many of the pruner's favourites the judge chooses among. Fewer play sooner, and a little worse."""
    hindsight: float = 0.6
    """TD's λ: the share of the next turn's surprise that a target takes in."""

    @property
    def boards_per_ranking(self) -> int:
        """The pruner is small, and needs few rankings. A judge that has a mentor learns from them too."""
        return 4 if self.mentor_width else 16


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
    mentor: Nets | None = None

    @classmethod
    def fresh(cls, settings: Settings) -> "Checkpoint":
        torch.manual_seed(settings.seed)
        variant, wide = VARIANTS[settings.variant], settings.mentor_width
        nets = Nets(variant, settings.width, settings.blocks, settings.pruner_width)
        return cls(settings, Progress(), nets, Nets(variant, wide, settings.blocks + 1, wide // 2) if wide else None)

    @classmethod
    def after(cls, earlier: "Checkpoint", settings: Settings) -> "Checkpoint":
        """A new run whose nets begin with what an earlier one learned."""
        if earlier.settings.variant != settings.variant:
            raise ValueError(f"a run of {settings.variant} cannot start from one of {earlier.settings.variant}")
        run = cls.fresh(settings)
        inherit(run.nets, earlier.nets)
        if run.mentor:
            inherit(run.mentor, earlier.mentor or earlier.nets)
        return replace(run, progress=Progress(earlier_games=earlier.progress.all_games))

    @classmethod
    def open(cls, path: Path, variant: str, changes: dict[str, Any], start_from: Path | None = None) -> "Checkpoint":
        """The run at `path`, or a new one, with some settings changed."""
        if not path.exists():
            settings = Settings(variant, **changes)
            return cls.after(cls.load(start_from), settings) if start_from else cls.fresh(settings)
        run = cls.load(path)
        if start_from and cls.load(start_from).progress.all_games != run.progress.earlier_games:
            raise ValueError(f"{path} holds a run that did not start from {start_from}")
        settings = replace(run.settings, variant=variant, **changes)
        for name in _FIXED_FOR_A_RUN:
            if getattr(settings, name) != getattr(run.settings, name):
                raise ValueError(f"{path} holds a run whose {name} is {getattr(run.settings, name)}")
        return replace(run, settings=settings)

    @classmethod
    def load(cls, path: Path) -> "Checkpoint":
        try:
            stored = torch.load(path, map_location="cpu", weights_only=True)
        except (UnpicklingError, RuntimeError, EOFError, OSError) as error:
            raise ValueError(f"{path} cannot be read as a checkpoint") from error
        if stored["version"] > CHECKPOINT_VERSION:
            raise ValueError(f"{path} is a checkpoint of version {stored['version']}, from a later release")
        run = cls.fresh(Settings(**stored["settings"]))
        run.nets.load_state_dict(stored["weights"])
        if run.mentor:
            run.mentor.load_state_dict(stored["mentor"])
        return replace(run, progress=Progress(**stored["progress"]))

    def save(self, path: Path) -> None:
        """A kill at any moment leaves either the old file or the new one."""
        stored = {
            "version": CHECKPOINT_VERSION,
            "settings": asdict(self.settings),
            "progress": asdict(self.progress),
            "weights": {name: weights.cpu() for name, weights in self.nets.state_dict().items()},
        }
        if self.mentor:
            # It is large, and plays in half precision anyway.
            stored["mentor"] = {name: weights.cpu().half() for name, weights in self.mentor.state_dict().items()}
        path.parent.mkdir(parents=True, exist_ok=True)
        partial = path.with_suffix(".partial")
        torch.save(stored, partial)
        partial.replace(path)
