"""The two nets. Each reads the board that a play has left, from the side of whoever made it."""

import torch
from torch import Tensor, nn
from torch.nn.functional import embedding, layer_norm, linear, pad, relu

from sheshbesh.bot.outcomes import POINTS
from sheshbesh.rules import Contact, Variant
from sheshbesh.rules.board import BOARD_SIZE, CHECKERS, PINNED

from . import gpu
from .patterns import Patterns

_FEATURES_OF_A_COUNT = 4
INPUTS = BOARD_SIZE * _FEATURES_OF_A_COUNT
# So many boards' inputs stay in a core's cache while they are computed.
CPU_CHUNK = 1 << 10


def count_features(variant: Variant) -> Tensor:
    """What each count becomes: at least one, two and three checkers, and how many more. A pin takes the third place."""
    if variant.contact is Contact.PIN:
        free = [[n >= 1, n >= 2, 0, max(n - 2, 0) / 4] for n in range(PINNED)]
        return torch.tensor([*free, [0, 0, 1, 0]])
    return torch.tensor([[n >= 1, n >= 2, n >= 3, max(n - 3, 0) / 4] for n in range(CHECKERS + 1)])


def fast_dtype(device: torch.device) -> torch.dtype:
    """Half precision is three times as fast on a CPU that has it, and far slower on one that has not."""
    if device.type == "cuda":
        return torch.float16
    return torch.bfloat16 if torch.cpu.get_capabilities().get("avx512_bf16") else torch.float32


class Judge(nn.Module):
    """Logits of the six outcomes, from residual blocks of two layers each.

    Unless it is `plain`, a block normalises its input and squares its hidden units. Those can then multiply two facts,
    such as a shot and what it would cost, and the same weights learn more.
    """

    def __init__(self, inputs: int, width: int, blocks: int, plain: bool) -> None:
        super().__init__()
        self.plain = plain
        self.first = nn.Linear(inputs, width)
        # One tensor, so that the optimiser treats all the square layers in a single batch.
        self.squares = nn.Parameter(torch.randn(blocks, 2, width, width) * (0.5 / width) ** 0.5)
        self.biases = nn.Parameter(torch.zeros(blocks, width))
        self.last = nn.Linear(width, len(POINTS))

    def forward(self, features: Tensor) -> Tensor:
        first = self.first.weight
        if features.is_cuda:
            first = pad(first, (0, features.shape[1] - first.shape[1]))
        stream = _rectified(features, first, self.first.bias)
        for (inner, outer), bias in zip(self.squares, self.biases, strict=True):
            if self.plain:
                hidden = _rectified(stream, inner, bias)
            else:
                hidden = _rectified(layer_norm(stream, stream.shape[1:]), inner, bias)
                hidden = hidden * hidden
            stream = stream.addmm(hidden, outer.T) if torch.is_grad_enabled() else stream.addmm_(hidden, outer.T)
        # Were this normalised too, nothing would hold the stream within half precision's range.
        return _in_full_precision(relu(stream), self.last)


class Pruner(nn.Module):
    """A cheap score that ranks the plays of one roll. Its differences are on the scale of equity."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.first = nn.Linear(INPUTS, width)
        self.second = nn.Linear(width, width // 4)
        self.last = nn.Linear(width // 4, 1)

    def forward(self, features: Tensor) -> Tensor:
        hidden = _rectified(features, self.first.weight, self.first.bias)
        hidden = _rectified(hidden, self.second.weight, self.second.bias)
        return _in_full_precision(hidden, self.last)


class Nets(nn.Module):
    features: Tensor

    def __init__(self, variant: Variant, width: int, blocks: int, pruner_width: int, plain: bool) -> None:
        super().__init__()
        self.patterns = Patterns(variant)
        self.judge = Judge(self.patterns.count, width, blocks, plain)
        self.pruner = Pruner(pruner_width)
        self.register_buffer("features", count_features(variant), persistent=False)

    def encode(self, boards: Tensor) -> Tensor:
        """The pruner's inputs."""
        return gpu.encoded(self._counts, boards) if boards.is_cuda else self._counts(boards)

    def encode_fully(self, boards: Tensor) -> Tensor:
        """The judge's inputs."""
        if boards.is_cuda:
            return gpu.encoded(self.patterns, boards)
        if len(boards) <= CPU_CHUNK:
            return self.patterns.forward(boards)
        return torch.cat([self.patterns.forward(chunk).t() for chunk in torch.split(boards, CPU_CHUNK)], 1).t()

    def _counts(self, boards: Tensor) -> Tensor:
        return embedding(boards.int(), self.features).flatten(1)


def _in_full_precision(inputs: Tensor, layer: nn.Linear) -> Tensor:
    """Close plays differ by less than half precision can tell."""
    with torch.autocast(inputs.device.type, enabled=False):
        return linear(inputs.float(), layer.weight, layer.bias)


def _rectified(inputs: Tensor, weight: Tensor, bias: Tensor) -> Tensor:
    if torch.is_grad_enabled():
        return relu(linear(inputs, weight, bias))
    # Self-play is bound by memory traffic, and this form writes each layer once.
    return torch._addmm_activation(bias, inputs, weight.T)
