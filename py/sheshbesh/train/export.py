"""Writes a run's nets as ONNX graphs that take raw boards.

The last layer of each stays float: it is tiny, and rounding it would cost more than rounding all the others. So does
the pruner's second.
"""

import hashlib
import json
import random
from dataclasses import asdict
from pathlib import Path
from typing import Any, cast

import numpy as np
import onnx
import torch
from numpy.typing import NDArray
from onnx import ModelProto
from onnx.reference import ReferenceEvaluator
from torch import Tensor

from sheshbesh.bot.outcomes import POINTS
from sheshbesh.rules.board import BOARD_SIZE
from sheshbesh.variants import VARIANTS

from .checkpoint import Checkpoint
from .graph import Graph
from .lookahead import Lookahead
from .model import Nets, Pruner
from .rounding import INT8_STEPS
from .selfplay import SelfPlay
from .starts import start_pool

MANIFEST_VERSION = 1
_SAMPLE_GAMES, _SAMPLE_TURNS = 128, 100
# Half of int8's range, which takes an eighth off the judge's download.
_JUDGE_STEPS = 63


def export(run: Checkpoint, folder: Path) -> None:
    """Writes both nets, and the run's entry in the manifest. Measured strength stays only with the same nets."""
    variant, title = run.settings.variant, f"Sheshbesh {run.settings.variant}, {run.progress.all_games} games"
    sample = _sample(run)
    files = {
        f"{variant}.onnx": _judge(run.nets, sample, title).SerializeToString(),
        f"{variant}-pruner.onnx": _pruner(run.nets, sample, f"{title}, pruner").SerializeToString(),
    }
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        (folder / name).write_bytes(content)

    path = folder / "manifest.json"
    manifest: dict[str, Any] = json.loads(path.read_text()) if path.exists() else {"version": MANIFEST_VERSION}
    hashes = {name: hashlib.sha256(content).hexdigest() for name, content in files.items()}
    earlier = manifest.get(variant, {})
    manifest[variant] = {
        "games": run.progress.games,
        "earlier_games": run.progress.earlier_games,
        "positions": run.progress.positions,
        "seconds": round(run.progress.seconds),
        "settings": asdict(run.settings) | {"mentor": Path(run.settings.mentor).name},
        "sha256": hashes,
        "strength": earlier["strength"] if earlier.get("sha256") == hashes else {},
    }
    path.write_text(json.dumps(manifest, indent=2) + "\n")


def read_pruner(path: Path) -> Pruner:
    """An exported pruner, with its weights as they were rounded."""
    model = onnx.load(path)
    run = ReferenceEvaluator(model).run(None, {"boards": np.zeros((1, BOARD_SIZE), np.uint8)}, intermediate=True)
    values = cast("dict[str, NDArray[np.float32]]", run)
    layers = [node.input[1:] for node in model.graph.node if node.op_type == "Gemm"]
    # The first layer's weights, before `Graph.of_counts` mixes them.
    layers[0][0] = next(node.input[0] for node in model.graph.node if node.op_type == "Reshape")
    weights = [torch.tensor(values[name].T) for layer in layers for name in layer]
    pruner = Pruner(len(weights[0]))
    pruner.load_state_dict(dict(zip(pruner.state_dict(), weights, strict=True)))
    return pruner


def _sample(run: Checkpoint) -> Tensor:
    """The results of good plays and of random ones, half of them in games from made-up boards."""
    variant = VARIANTS[run.settings.variant]
    torch.manual_seed(run.settings.seed)
    starts = start_pool(variant, 0.5, random.Random(run.settings.seed), _SAMPLE_TURNS * 10)
    games = SelfPlay(Lookahead(variant, run.nets), starts, _SAMPLE_GAMES)
    turns = [games.play_turn(every_roll=False)[0].candidates for _ in range(_SAMPLE_TURNS)]
    return torch.cat(turns)[:, [0, -1]].flatten(0, 1)


def _judge(nets: Nets, sample: Tensor, title: str) -> ModelProto:
    # With pins, a rounded first layer or half the range for the rest is out by a blunder's worth on some boards.
    is_delicate = nets.patterns.has_pins
    graph, net = Graph(sample, INT8_STEPS if is_delicate else _JUDGE_STEPS), nets.judge
    first = graph.float_linear if is_delicate else graph.linear
    stream = graph.op("Relu", first(graph.patterns(nets.patterns), net.first))
    for (inner, outer), bias in zip(net.squares, net.biases, strict=True):
        inputs = stream if net.plain else graph.normalised(stream, len(bias))
        hidden = graph.op("Relu", graph.layer(inputs, inner, graph.constant(bias.detach().numpy())))
        stream = graph.layer(hidden if net.plain else graph.op("Mul", hidden, hidden), outer, stream)
    graph.op("Softmax", graph.float_linear(graph.op("Relu", stream), net.last))
    return graph.model(title, "chances", len(POINTS))


def _pruner(nets: Nets, sample: Tensor, title: str) -> ModelProto:
    graph, net = Graph(sample), nets.pruner
    hidden = graph.op("Relu", graph.of_counts(nets.features, net.first))
    graph.float_linear(graph.op("Relu", graph.float_linear(hidden, net.second)), net.last)
    return graph.model(title, "scores", 1)
