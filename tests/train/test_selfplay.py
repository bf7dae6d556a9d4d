import pytest
import torch

from sheshbesh.train.checkpoint import Checkpoint
from sheshbesh.train.lookahead import Lookahead
from sheshbesh.train.rollout import roll_out
from sheshbesh.train.selfplay import SelfPlay
from sheshbesh.train.starts import as_tensor
from sheshbesh.variants import BACKGAMMON
from tests.boards import made
from tests.train.nets import WEIGHTS, untrained


@pytest.mark.parametrize("every_roll", [False, True])
@pytest.mark.parametrize(("theirs", "points"), [({6: 14}, -1), ({6: 15}, -2), ({20: 1, 6: 14}, -3)])
def test_a_lesson_is_labelled_from_the_side_that_has_just_played(theirs, points, every_roll):
    look, position = untrained(BACKGAMMON), made({1: 2}, theirs)
    lessons, _, finished = SelfPlay(look, as_tensor([position.board]), games=4).play_turn(every_roll)
    assert finished == 4
    assert bytes(lessons.boards[0].tolist()) == position.seen_by(1)
    assert look.equity(lessons.chances).tolist() == pytest.approx([points] * 4)


@pytest.mark.parametrize(("every_roll", "rearmost", "ended"), [(True, 7, 6), (True, 24, 0), (False, 7, 6)])
def test_most_games_stop_at_the_race(every_roll, rearmost, ended):
    start = as_tensor([made({rearmost: 5, 6: 10}, {7: 5, 6: 10}).board])
    assert SelfPlay(untrained(BACKGAMMON), start, games=8).play_turn(every_roll)[2] == ended


def test_targets_count_the_good_plays_that_the_pruner_overlooks():
    torch.manual_seed(1)
    nets = Checkpoint.load(WEIGHTS / "backgammon.pt").nets
    torch.nn.init.zeros_(nets.pruner.last.weight)
    hasty, careful = Lookahead(BACKGAMMON, nets, most_judged=1), Lookahead(BACKGAMMON, nets, most_judged=100)
    # Only the checker in front can hit.
    board = as_tensor([made({24: 1, 10: 1}, {19: 1, 2: 1}).board])
    overlooked, true = (look.equity(look.over_rolls(look.best(look.every_roll(board))[1])) for look in (hasty, careful))
    lessons, _, _ = SelfPlay(hasty, board, games=4000).play_turn(every_roll=True)
    assert true - overlooked > 0.1
    assert -hasty.equity(lessons.chances).mean() == pytest.approx(true.item(), abs=0.02)


def test_rollouts_make_the_good_plays_that_the_pruner_overlooks():
    torch.manual_seed(1)
    nets = Checkpoint.load(WEIGHTS / "backgammon.pt").nets
    torch.nn.init.zeros_(nets.pruner.last.weight)
    left = as_tensor([made({24: 1, 10: 1}, {19: 1, 2: 1}).seen_by(1)])
    hasty, careful = (roll_out(Lookahead(BACKGAMMON, nets, most), left, torch.tensor([0]), 2000) for most in (1, 100))
    assert hasty.mean() == pytest.approx(careful.mean().item(), abs=0.05)


def test_half_precision_keeps_the_small_differences_between_large_outputs(monkeypatch):
    monkeypatch.setattr("sheshbesh.train.lookahead.fast_dtype", lambda device: torch.bfloat16)
    nets, board = Checkpoint.load(WEIGHTS / "backgammon.pt").nets, as_tensor([BACKGAMMON.start])
    before = Lookahead(BACKGAMMON, nets).chances(board)
    nets.judge.last.bias.data += 100
    assert torch.allclose(Lookahead(BACKGAMMON, nets).chances(board), before, atol=1e-4)
