"""The training loop."""

import random
import time
from collections.abc import Iterator
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

import torch

from sheshbesh.variants import VARIANTS

from .checkpoint import Checkpoint, Progress
from .hindsight import Hindsight
from .learner import BOARDS_PER_RANKING, Learner
from .lookahead import Lookahead
from .selfplay import SelfPlay
from .starts import start_pool

_TURNS_TO_MIX = 80
_WARM_UP_TURNS = 30
_DECAY_SHARE = 0.8
_STARTS_PER_GAME = 10


@dataclass(frozen=True)
class Budget:
    """A run ends at whichever comes first, counting from its very start. The learning rate falls to zero there."""

    games: float
    seconds: float

    def spent(self, progress: Progress) -> float:
        return max(progress.games / self.games, progress.seconds / self.seconds)


def best_device() -> torch.device:
    return torch.device("cuda" if torch.cuda.is_available() and find_spec("numba_cuda") else "cpu")


def train(run: Checkpoint, budget: Budget, path: Path, save_every: float = 30) -> Iterator[Progress]:
    """Plays and learns, yielding after each turn. The weights after the sampled games get a file of their own."""
    settings, progress, variant = run.settings, run.progress, VARIANTS[run.settings.variant]
    # A resumed run must not replay the dice that it began with.
    torch.manual_seed(settings.seed + progress.positions)
    rng = random.Random(settings.seed + progress.positions)
    lookahead = Lookahead(variant, run.players().to(best_device()), settings.most_judged)
    starts = start_pool(variant, settings.odd_starts, rng, _STARTS_PER_GAME * settings.games_in_step)
    learner = Learner(run.nets.to(best_device()), settings)
    games = SelfPlay(lookahead, starts, settings.games_in_step, 1 if settings.mentor else BOARDS_PER_RANKING)
    hindsight = Hindsight(settings.hindsight)

    # A pupil learns verdicts, not targets, so it needs neither one roll's nor all rolls'.
    sampled_games = 0 if settings.mentor else settings.sampled_games
    turns, saved_at = 0, progress.seconds
    started = time.monotonic() - progress.seconds
    while budget.spent(progress) < 1:
        sampling = progress.games < sampled_games
        lessons, outlook, finished = games.play_turn(every_roll=not sampling and not settings.mentor)
        progress.games += int(finished)
        progress.positions += settings.games_in_step
        progress.seconds = time.monotonic() - started
        turns += 1

        settled = hindsight.revise(lessons, outlook)
        learner.finish()
        if settled:
            learner.remember(settled)
        lookahead.follow()

        if sampling and progress.games >= sampled_games:
            run.save(path.with_stem(f"{path.stem}-sampled"))
        if progress.seconds - saved_at >= save_every or budget.spent(progress) >= 1:
            judge_loss, pruner_loss = learner.losses.tolist()
            progress.curve.append((progress.games, judge_loss, pruner_loss))
            run.save(path)
            saved_at = progress.seconds

        # Games begin together, so a resumed run sees only openings at first.
        if (learning := turns - hindsight.turns - min(settings.buffer_turns, _TURNS_TO_MIX)) > 0:
            rise, fall = learning / _WARM_UP_TURNS, (1 - budget.spent(progress)) / _DECAY_SHARE
            steps = max(1, settings.steps_per_turn // 3) if sampling else settings.steps_per_turn
            learner.learn(steps, settings.rate * max(0, min(1, rise, fall)))
        yield progress
