"""Runs a kernel over a batch of torch tensors, on the device that holds them."""

from collections.abc import Callable
from functools import cache
from typing import Any

import numba
from torch import Tensor

from .kernels import Array, Kernel

_THREADS_PER_BLOCK = 128
# No kernel allocates, and counting references to their arrays would double their time.
_CPU_OPTIONS: dict[str, Any] = {"_nrt": False, "fastmath": True, "error_model": "numpy"}


def launch(kernel: Kernel, items: int, *tensors: Tensor) -> None:
    if not items:
        return
    if tensors[0].is_cuda:
        from numba import cuda

        arrays = tuple(cuda.as_cuda_array(tensor, sync=False) for tensor in tensors)
        _for_gpu(kernel)[-(-items // _THREADS_PER_BLOCK), _THREADS_PER_BLOCK](items, arrays)
    else:
        _for_cpu(kernel)(items, tuple(tensor.numpy() for tensor in tensors))


@cache
def _for_cpu(kernel: Kernel) -> Callable[[int, tuple[Array, ...]], None]:
    compiled = numba.njit(kernel, **_CPU_OPTIONS)

    def each_item(items: int, arrays: tuple[Array, ...]) -> None:
        for item in range(items):
            compiled(item, *arrays)

    compiled_loop: Kernel = numba.njit(each_item, **_CPU_OPTIONS)
    return compiled_loop


@cache
def _for_gpu(kernel: Kernel) -> Any:
    from numba import cuda

    compiled = cuda.jit(device=True)(kernel)

    def one_item(items: int, arrays: tuple[Array, ...]) -> None:
        item = cuda.grid(1)
        if item < items:
            compiled(item, *arrays)

    return cuda.jit(one_item)
