"""What keeps a GPU busy: inputs made in few passes over memory, and learning that runs beside self-play."""

from collections.abc import Callable
from functools import cache

import torch
from torch import Tensor
from torch.nn.functional import pad

Encoder = Callable[[Tensor], Tensor]

# The fast matrix kernels take only rows whose length is a multiple of this.
_ALIGNMENT = 8
_WARM_UP_STEPS = 3


@torch.no_grad()
def encoded(encode: Encoder, boards: Tensor) -> Tensor:
    """`encode(boards)` in half precision, with zeros after each row."""
    # A view would be compiled for afresh.
    boards = boards.clone()
    torch._dynamo.maybe_mark_dynamic(boards, 0)
    return _compiled()(encode, boards)


@cache
def _compiled() -> Callable[[Encoder, Tensor], Tensor]:
    def packed(encode: Encoder, boards: Tensor) -> Tensor:
        inputs = encode(boards).half()
        return pad(inputs, (0, -inputs.shape[1] % _ALIGNMENT)).contiguous()

    return torch.compile(packed, fullgraph=True)


class Background:
    """Repeats a step on a stream of its own. It is recorded, since launching its kernels outlasts running them."""

    def __init__(self, step: Callable[[], None]) -> None:
        self._step = step
        self._stream = torch.cuda.Stream()  # type: ignore[no-untyped-call]
        self._graph: torch.cuda.CUDAGraph | None = None

    def start(self, times: int) -> None:
        self._stream.wait_stream(torch.cuda.current_stream())
        with torch.cuda.stream(self._stream):
            self._graph = self._graph or self._record()
            for _ in range(times):
                self._graph.replay()

    def finish(self) -> None:
        torch.cuda.current_stream().wait_stream(self._stream)

    def _record(self) -> torch.cuda.CUDAGraph:
        for _ in range(_WARM_UP_STEPS):
            self._step()
        graph = torch.cuda.CUDAGraph()
        # Graphs recorded on one stream would share its matrix workspace.
        with torch.cuda.graph(graph, stream=self._stream):
            self._step()
        return graph
