import pytest
import torch

from sheshbesh.train.hindsight import Hindsight
from sheshbesh.train.selfplay import Lessons, Outlook


def chances(win):
    return torch.tensor([[win, 0, 0, 0, 0, 1 - win]])


def first_lesson(surprise_at, ends_at=None):
    """Every turn is judged even, but for one where the side that has just played turns out to have 60%."""
    hindsight = Hindsight(0.6)
    for turn in range(hindsight.turns + 1):
        lessons = Lessons(torch.tensor([turn]), chances(0.6 if turn == surprise_at else 0.5), None, None)
        settled = hindsight.revise(lessons, Outlook(chances(0.5), torch.tensor([turn != ends_at])))
    assert settled.boards == 0
    return settled.chances[0, 0].item()


def test_a_surprise_fades_with_distance_and_changes_sides_each_turn():
    assert [first_lesson(turn) for turn in range(3)] == pytest.approx([0.6, 0.5 - 0.06, 0.5 + 0.036])


def test_nothing_is_learned_from_the_next_game():
    assert first_lesson(2, ends_at=1) == pytest.approx(0.5)
