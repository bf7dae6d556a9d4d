"""Builds an ONNX graph, a layer at a time.

Weights are int8 with scales, and the runtime turns them back into floats as it loads. Quantising the
activations as well would make a board's value depend on the rest of its batch.
"""

from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from onnx import ModelProto, NodeProto, TensorProto, helper, numpy_helper
from onnxruntime import InferenceSession, SessionOptions
from torch import Tensor, nn

from sheshbesh.rules.board import BOARD_SIZE

from .patterns import Patterns
from .rounding import INT8_STEPS, rounded

_OPSET = 18
_ERRORS_ONLY = 3
# That of torch's `layer_norm`.
_EPSILON = 1e-5


class Graph:
    """Its input is `boards`. `sample` holds some that it might meet, for which its weights are rounded."""

    def __init__(self, sample: Tensor, steps: int = INT8_STEPS) -> None:
        self._sample, self._steps = sample, steps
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
        stored = self._rounded(layer.weight, features[self._sample.long()].flatten(1).numpy())
        mixed = self.op("MatMul", mix, self.op("Reshape", stored, by_slot))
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
        return self.op("Gemm", inputs, self._rounded(weight, self._on_sample(inputs)), added)

    def linear(self, inputs: str, layer: nn.Linear) -> str:
        return self.layer(inputs, layer.weight, self.constant(layer.bias.detach().numpy()))

    def float_linear(self, inputs: str, layer: nn.Linear) -> str:
        weight, bias = (self.constant(values.detach().numpy()) for values in (layer.weight.T, layer.bias))
        return self.op("Gemm", inputs, weight, bias)

    def normalised(self, inputs: str, width: int) -> str:
        """ONNX has an operator for this, but it is slow in WebAssembly."""
        mean = self.constant(np.full((width, 1), 1 / width, np.float32))
        centred = self.op("Sub", inputs, self.op("MatMul", inputs, mean))
        variance = self.op(
            "Gemm", self.op("Mul", centred, centred), mean, self.constant(np.array(_EPSILON, np.float32))
        )
        return self.op("Mul", centred, self.op("Reciprocal", self.op("Sqrt", variance)))

    def model(self, name: str, output: str, width: int) -> ModelProto:
        self._nodes[-1].output[0] = output
        return self._up_to(name, output, width)

    def _up_to(self, name: str, output: str, width: int | None) -> ModelProto:
        boards = helper.make_tensor_value_info("boards", TensorProto.UINT8, ["n", BOARD_SIZE])
        outputs = helper.make_tensor_value_info(output, TensorProto.FLOAT, ["n", width])
        graph = helper.make_graph(self._nodes, name, [boards], [outputs], self._constants)
        return helper.make_model(graph, opset_imports=[helper.make_opsetid("", _OPSET)], ir_version=8)

    def _on_sample(self, output: str) -> NDArray[np.float32]:
        options = SessionOptions()
        # It would warn of constants that only later layers use.
        options.log_severity_level = _ERRORS_ONLY
        session = InferenceSession(self._up_to("sample", output, None).SerializeToString(), options)
        return np.asarray(session.run(None, {"boards": self._sample.numpy()})[0])

    def _rounded(self, weight: Tensor, inputs: NDArray[np.float32]) -> str:
        steps, input_scales, output_scales = rounded(weight.detach().numpy().T, inputs, self._steps)
        floats = self.op("Cast", self.constant(steps), to=TensorProto.FLOAT)
        return self.op("Mul", self.op("Mul", floats, self.constant(input_scales)), self.constant(output_scales))
