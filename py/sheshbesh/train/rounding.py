"""Rounds a layer's weights to small whole numbers, so that its outputs move as little as they can.

Inputs rise and fall together, so the weights not yet rounded can make up for most of each error. The method is GPTQ's
(Frantar and others, 2022).
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]

INT8_STEPS = 127
# Keeps weights near their values where the sample says little, as for a count that it never shows.
_CAUTION = 0.001
_TINY = 1e-12


class Rounded(NamedTuple):
    """The weights [in, out] are the product of these."""

    steps: NDArray[np.int8]
    input_scales: Floats
    output_scales: Floats


def rounded(weights: Floats, inputs: Floats, most_steps: int) -> Rounded:
    """For weights [in, out] that meet inputs like these [n, in]."""
    # A few inputs have far larger weights than the rest, and would coarsen every output's steps.
    input_scales = np.sqrt(np.square(weights).mean(1, keepdims=True)) + _TINY
    output_scales = np.abs(weights / input_scales).max(0) / most_steps + _TINY
    moments = (inputs.T @ inputs).astype(np.float64)
    moments += np.eye(len(moments)) * (_CAUTION * moments.diagonal().mean() + _TINY)
    # The strongest inputs go first, while there are many others left to make up for them.
    order = np.argsort(-moments.diagonal())
    shares = np.linalg.cholesky(np.linalg.inv(moments[np.ix_(order, order)])).T
    wanted, steps = weights.astype(np.float64), np.empty_like(weights, np.int8)
    for row, share in zip(order, shares / shares.diagonal()[:, None], strict=True):
        step = input_scales[row] * output_scales
        steps[row] = np.rint(wanted[row] / step).clip(-INT8_STEPS, INT8_STEPS)
        wanted[order] -= np.outer(share, wanted[row] - steps[row] * step)
    return Rounded(steps, input_scales, output_scales)
