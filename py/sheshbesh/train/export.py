"""Writes a run's nets as ONNX graphs that take raw boards.

Weights are int8 with a scale for each output, and the runtime turns them back into floats as it loads. Quantising the
activations as well would make a board's value depend on the rest of its batch.
"""

import hashlib
import json
from dataclasses import asdict
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnx import ModelProto, NodeProto, TensorProto, helper, numpy_helper
from torch import Tensor, nn

from sheshbesh.bot.outcomes import POINTS
from sheshbesh.rules.board import BOARD_SIZE

from .checkpoint import Checkpoint
from .model import FEATURES, INPUTS, Judge, Pruner

MANIFEST_VERSION = 1


class _Graph:
    def __init__(self) -> None:
        self._nodes: list[NodeProto] = []
        self._constants: list[TensorProto] = []

    def op(self, kind: str, *inputs: str, **attributes: Any) -> str:
        self._nodes.append(helper.make_node(kind, inputs, [f"n{len(self._nodes)}"], **attributes))
        return str(self._nodes[-1].output[0])

    def constant(self, values: NDArray[Any]) -> str:
        self._constants.append(numpy_helper.from_array(values, f"c{len(self._constants)}"))
        return self._constants[-1].name

    def features(self) -> str:
        looked_up = self.op("Gather", self.constant(FEATURES.numpy()), self.op("Cast", "boards", to=TensorProto.INT32))
        return self.op("Reshape", looked_up, self.constant(np.array([-1, INPUTS], np.int64)))

    def layer(self, inputs: str, weight: Tensor, added: str) -> str:
        floats = weight.detach().numpy().T
        scales = np.abs(floats).max(0).clip(min=1e-12) / np.float32(127)
        stored = self.op("Cast", self.constant(np.rint(floats / scales).astype(np.int8)), to=TensorProto.FLOAT)
        return self.op("Gemm", inputs, self.op("Mul", stored, self.constant(scales)), added)

    def linear(self, inputs: str, layer: nn.Linear) -> str:
        return self.layer(inputs, layer.weight, self.constant(layer.bias.detach().numpy()))

    def model(self, name: str, output: str, width: int) -> ModelProto:
        boards = helper.make_tensor_value_info("boards", TensorProto.UINT8, ["n", BOARD_SIZE])
        self._nodes[-1].output[0] = output
        outputs = helper.make_tensor_value_info(output, TensorProto.FLOAT, ["n", width])
        graph = helper.make_graph(self._nodes, name, [boards], [outputs], self._constants)
        return helper.make_model(graph, opset_imports=[helper.make_opsetid("", 17)], ir_version=8)


def export(run: Checkpoint, folder: Path) -> None:
    """Writes both nets, and the run's entry in the manifest. Measured strength stays only with the same nets."""
    variant, title = run.settings.variant, f"Sheshbesh {run.settings.variant}, {run.progress.games} games"
    files = {
        f"{variant}.onnx": _judge(run.nets.judge, title).SerializeToString(),
        f"{variant}-pruner.onnx": _pruner(run.nets.pruner, f"{title}, pruner").SerializeToString(),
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
        "positions": run.progress.positions,
        "seconds": round(run.progress.seconds),
        "settings": asdict(run.settings),
        "sha256": hashes,
        "strength": earlier["strength"] if earlier.get("sha256") == hashes else {},
    }
    path.write_text(json.dumps(manifest, indent=2) + "\n")


def _judge(net: Judge, title: str) -> ModelProto:
    graph = _Graph()
    stream = graph.op("Relu", graph.linear(graph.features(), net.first))
    for (inner, outer), bias in zip(net.squares, net.biases, strict=True):
        hidden = graph.op("Relu", graph.layer(stream, inner, graph.constant(bias.detach().numpy())))
        stream = graph.layer(hidden, outer, stream)
    graph.op("Softmax", graph.linear(graph.op("Relu", stream), net.last))
    return graph.model(title, "chances", len(POINTS))


def _pruner(net: Pruner, title: str) -> ModelProto:
    graph = _Graph()
    hidden = graph.op("Relu", graph.linear(graph.features(), net.first))
    graph.linear(graph.op("Relu", graph.linear(hidden, net.second)), net.last)
    return graph.model(title, "scores", 1)
