"""Writes a run's nets as ONNX graphs that take raw boards.

Weights are int8 with a scale for each output, and the runtime turns them back into floats as it loads. Quantising the
activations as well would make a board's value depend on the rest of its batch. The last layer stays float: it is tiny,
and rounding it would cost more than rounding all the others. So does the pruner's second.
"""

import hashlib
import json
from dataclasses import asdict
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import torch
from numpy.typing import NDArray
from onnx import ModelProto, NodeProto, TensorProto, helper, numpy_helper
from torch import Tensor, nn

from sheshbesh.bot.outcomes import POINTS
from sheshbesh.rules.board import BOARD_SIZE

from .checkpoint import Checkpoint
from .model import Judge, Pruner
from .patterns import Patterns

MANIFEST_VERSION = 1
_OPSET = 18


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

    def of_counts(self, features: Tensor, layer: nn.Linear) -> str:
        """The layer, on `features[count]` for each count. Looking those up is slow in WebAssembly.

        Each feature is straight but for a few bends, so it is a mix of the count capped at each bend. The runtime
        folds that mix into the weights as it loads.
        """
        bends = [count for count, change in enumerate(features.diff(n=2, dim=0), 1) if change.any()]
        capped = np.minimum(np.arange(len(features))[:, None], [*bends, len(features)])
        mix = self.constant(np.linalg.lstsq(capped, features.numpy(), rcond=None)[0].astype(np.float32))
        counts = self.op("Cast", "boards", to=TensorProto.FLOAT)
        inputs = [self.op("Clip", counts, "", self.constant(np.array(bend, np.float32))) for bend in bends]
        by_slot, flat = (
            self.constant(np.array([*rows, layer.out_features], np.int64)) for rows in ([BOARD_SIZE, -1], [-1])
        )
        bias = self.constant(layer.bias.detach().numpy())
        mixed = self.op("MatMul", mix, self.op("Reshape", self._rounded(layer.weight), by_slot))
        weight = self.op("Reshape", self.op("Transpose", mixed, perm=[1, 0, 2]), flat)
        return self.op("Gemm", self.op("Concat", *inputs, counts, axis=1), weight, bias)

    def patterns(self, patterns: Patterns) -> str:
        example = torch.zeros(3, BOARD_SIZE, dtype=torch.uint8)
        program = torch.onnx.export(
            patterns.eval(), (example,), dynamic_shapes=[{0: "n"}], opset_version=_OPSET, dynamo=True, verbose=False
        )
        assert program
        traced = program.model_proto.graph
        # Their metadata holds stack traces, with the paths of whoever exported them.
        for part in (*traced.node, *traced.initializer):
            part.ClearField("metadata_props")
        self._nodes += traced.node
        self._constants += traced.initializer
        return str(traced.output[0].name)

    def layer(self, inputs: str, weight: Tensor, added: str) -> str:
        return self.op("Gemm", inputs, self._rounded(weight), added)

    def linear(self, inputs: str, layer: nn.Linear) -> str:
        return self.layer(inputs, layer.weight, self.constant(layer.bias.detach().numpy()))

    def float_linear(self, inputs: str, layer: nn.Linear) -> str:
        weight, bias = (self.constant(values.detach().numpy()) for values in (layer.weight.T, layer.bias))
        return self.op("Gemm", inputs, weight, bias)

    def model(self, name: str, output: str, width: int) -> ModelProto:
        boards = helper.make_tensor_value_info("boards", TensorProto.UINT8, ["n", BOARD_SIZE])
        self._nodes[-1].output[0] = output
        outputs = helper.make_tensor_value_info(output, TensorProto.FLOAT, ["n", width])
        graph = helper.make_graph(self._nodes, name, [boards], [outputs], self._constants)
        return helper.make_model(graph, opset_imports=[helper.make_opsetid("", _OPSET)], ir_version=8)

    def _rounded(self, weight: Tensor) -> str:
        floats = weight.detach().numpy().T
        scales = np.abs(floats).max(0).clip(min=1e-12) / np.float32(127)
        stored = self.op("Cast", self.constant(np.rint(floats / scales).astype(np.int8)), to=TensorProto.FLOAT)
        return self.op("Mul", stored, self.constant(scales))


def export(run: Checkpoint, folder: Path) -> None:
    """Writes both nets, and the run's entry in the manifest. Measured strength stays only with the same nets."""
    variant, title = run.settings.variant, f"Sheshbesh {run.settings.variant}, {run.progress.all_games} games"
    files = {
        f"{variant}.onnx": _judge(run.nets.patterns, run.nets.judge, title).SerializeToString(),
        f"{variant}-pruner.onnx": _pruner(run.nets.features, run.nets.pruner, f"{title}, pruner").SerializeToString(),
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
        "settings": asdict(run.settings),
        "sha256": hashes,
        "strength": earlier["strength"] if earlier.get("sha256") == hashes else {},
    }
    path.write_text(json.dumps(manifest, indent=2) + "\n")


def read_pruner(path: Path) -> Pruner:
    """An exported pruner, with its weights as they were rounded."""
    arrays = [torch.tensor(numpy_helper.to_array(constant)) for constant in onnx.load(path).graph.initializer]
    *_, first_bias, first, first_scales, second, second_bias, last, last_bias = arrays
    weights = (first * first_scales).T, first_bias, second.T, second_bias, last.T, last_bias
    pruner = Pruner(len(first_bias))
    pruner.load_state_dict(dict(zip(pruner.state_dict(), weights, strict=True)))
    return pruner


def _judge(patterns: Patterns, net: Judge, title: str) -> ModelProto:
    graph = _Graph()
    # Rounded, the first layer of a game with pins is out by a blunder's worth on some boards.
    first = graph.float_linear if patterns.has_pins else graph.linear
    stream = graph.op("Relu", first(graph.patterns(patterns), net.first))
    for (inner, outer), bias in zip(net.squares, net.biases, strict=True):
        hidden = graph.op("Relu", graph.layer(stream, inner, graph.constant(bias.detach().numpy())))
        stream = graph.layer(hidden, outer, stream)
    graph.op("Softmax", graph.float_linear(graph.op("Relu", stream), net.last))
    return graph.model(title, "chances", len(POINTS))


def _pruner(features: Tensor, net: Pruner, title: str) -> ModelProto:
    graph = _Graph()
    hidden = graph.op("Relu", graph.of_counts(features, net.first))
    graph.float_linear(graph.op("Relu", graph.float_linear(hidden, net.second)), net.last)
    return graph.model(title, "scores", 1)
