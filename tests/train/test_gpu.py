"""A GPU must compute what a CPU does. These run only where there is one."""

import copy
import random

import pytest
import torch

from sheshbesh.train.checkpoint import Checkpoint
from sheshbesh.train.lookahead import Lookahead
from sheshbesh.train.run import best_device
from sheshbesh.train.starts import as_tensor
from sheshbesh.variants import BACKGAMMON, FEVGA, NARDY, PLAKOTO
from tests.boards import any_board
from tests.train.nets import WEIGHTS

pytestmark = pytest.mark.skipif(best_device().type != "cuda", reason="needs a GPU")


@pytest.mark.parametrize("variant", [BACKGAMMON, NARDY, PLAKOTO, FEVGA], ids=lambda variant: variant.name)
def test_plays_inputs_and_values_are_those_of_the_cpu(variant):
    rng = random.Random(1)
    boards = as_tensor([any_board(variant, rng) for _ in range(1000)])
    nets = Checkpoint.load(WEIGHTS / f"{variant.name}.pt").nets
    moved = copy.deepcopy(nets).cuda()
    cpu, gpu = Lookahead(variant, nets), Lookahead(variant, moved)
    here, there = cpu.every_roll(boards), gpu.every_roll(boards.cuda())
    assert torch.equal(there.every_result().cpu(), here.every_result())

    inputs = moved.encode_fully(boards.cuda()).float().cpu()
    assert torch.allclose(inputs[:, : nets.patterns.count], nets.encode_fully(boards), rtol=1e-3, atol=1e-4)

    gaps = gpu.equity(gpu.best(there)[1]).cpu() - cpu.equity(cpu.best(here)[1])
    assert gaps.abs().mean() < 0.01
