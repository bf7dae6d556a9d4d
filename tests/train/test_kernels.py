import asyncio
import random
from itertools import islice

import pytest
import torch

from sheshbesh.formats import parse_position
from sheshbesh.game import Rules
from sheshbesh.rules import HEAD, SIDE, MoveGenerator, side_of
from sheshbesh.rules.board import PINNED
from sheshbesh.train.checkpoint import Checkpoint, Settings
from sheshbesh.train.incremental import pruner_scores
from sheshbesh.train.players import named_player
from sheshbesh.train.plays import list_plays
from sheshbesh.train.rollout import roll_out
from sheshbesh.train.starts import as_tensor
from sheshbesh.variants import BACKGAMMON, FEVGA, NARDY, PLAKOTO
from tests.boards import any_board, any_dice, made, nearly_blocking, read_rows, rolled_in_random_game
from tests.train.nets import untrained

GAMES = pytest.mark.parametrize("variant", [BACKGAMMON, NARDY, PLAKOTO, FEVGA], ids=lambda variant: variant.name)


@GAMES
def test_the_compiled_generator_equals_the_products(variant):
    rng = random.Random(1)
    boards = [any_board(variant, rng) for _ in range(2000)] + [variant.start] * 100
    boards += [nearly_blocking(rng) for _ in range(1000 * (variant is NARDY))]
    dice = [any_dice(rng) for _ in boards]
    for case in read_rows("tavli-cases.jsonl.gz"):
        if case["position"].startswith(variant.id_tag):
            position = parse_position(case["position"])
            boards.append(position.board)
            dice.append(position.dice)
    plays = list_plays(variant, as_tensor(boards), torch.tensor(dice))
    for board, roll, listed in zip(boards, dice, plays.every_result().split(plays.counts.tolist()), strict=True):
        assert set(map(bytes, listed.tolist())) == set(MoveGenerator(variant, board).results(roll))


@GAMES
@torch.no_grad()
def test_scoring_step_by_step_equals_scoring_each_board(variant):
    rng = random.Random(1)
    nets = Checkpoint.fresh(Settings(variant.name, width=8, blocks=1, pruner_width=32)).nets
    boards = as_tensor([any_board(variant, rng) for _ in range(500)])
    plays = list_plays(variant, boards, torch.tensor([any_dice(rng) for _ in range(1000)]))
    whole = nets.pruner(nets.encode(plays.every_result())).flatten()
    assert whole.std() > 1e-3
    assert torch.allclose(pruner_scores(nets.pruner, plays), whole, atol=1e-5)


@GAMES
def test_hard_plays_in_a_duel_as_it_does_anywhere(variant):
    plain, compiled = (named_player(variant, "hard", compiled) for compiled in (False, True))
    assert plain.grower is not compiled.grower
    for position in islice(rolled_in_random_game(Rules(variant), random.Random(1)), 0, 100, 17):
        assert asyncio.run(compiled.result(position)) == asyncio.run(plain.result(position))
        ours, theirs = (asyncio.run(bot.cube(position)).chances for bot in (plain, compiled))
        assert ours == pytest.approx(theirs, abs=1e-5)


@pytest.mark.parametrize(("theirs", "points"), [({1: 1, 9: 13}, 0), ({9: 14}, 2)])
def test_a_pinned_mother_ends_a_game_of_self_play(theirs, points):
    look, board = untrained(PLAKOTO), as_tensor([side_of({1: 1, 9: 13}) + side_of(theirs)])
    board[0, HEAD], board[0, SIDE + HEAD] = PINNED * (1 in theirs), PINNED
    assert look.are_over(board).tolist() == [True]
    assert look.equity(look.chances(board)).item() == points


def test_a_rollout_gives_the_true_value_whatever_the_net_believes():
    # The opponent bears off from the 6-point with 27 rolls of 36, and otherwise loses.
    torch.manual_seed(1)
    points = roll_out(untrained(BACKGAMMON), as_tensor([made({1: 1}, {6: 1}).board]), torch.tensor([0]), trials=4000)
    assert points.mean().item() == pytest.approx(-0.5, abs=0.05)
