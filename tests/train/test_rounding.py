import numpy as np
import pytest

from sheshbesh.train.rounding import INT8_STEPS, rounded


def errors(weights, inputs):
    """Of the outputs on unseen inputs: with our rounding, and with each weight rounded by itself."""
    steps, input_scales, output_scales = rounded(weights, inputs[::2], INT8_STEPS)
    step = np.abs(weights).max(0) / INT8_STEPS
    ways = steps * input_scales * output_scales, np.rint(weights / step) * step
    return [np.abs(inputs[1::2] @ (way - weights)).mean() for way in ways]


@pytest.fixture
def normal():
    rng = np.random.default_rng(1)
    return lambda *shape: rng.standard_normal(shape, np.float32)


def test_weights_make_up_for_each_other_where_inputs_go_together(normal):
    ours, plain = errors(normal(64, 32), normal(2000, 8) @ normal(8, 64))
    assert ours < plain / 3


def test_a_rare_input_with_large_weights_does_not_coarsen_the_rest(normal):
    weights, inputs = normal(64, 32), normal(2000, 64)
    weights[0] *= 50
    inputs[:, 0] = 0
    ours, plain = errors(weights, inputs)
    assert ours < plain / 3


def test_a_layer_that_is_never_used_stays_finite(normal):
    steps, input_scales, output_scales = rounded(0 * normal(4, 3), 0 * normal(10, 4), INT8_STEPS)
    assert not (steps * input_scales * output_scales).any()
