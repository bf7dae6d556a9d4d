from pathlib import Path

from sheshbesh.train.checkpoint import Checkpoint, Settings
from sheshbesh.train.lookahead import Lookahead

WEIGHTS = Path(__file__).parents[2] / "weights"


def untrained(variant):
    return Lookahead(variant, Checkpoint.fresh(Settings(variant.name, width=8, blocks=1, pruner_width=8)).nets)
