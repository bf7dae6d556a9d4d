import torch

from sheshbesh.bot.outcomes import POINTS
from sheshbesh.train.losses import disagreement, misranking


def test_a_pruner_pays_for_a_wrong_order_and_for_drifting():
    equities = torch.tensor([[0.1, 0.05, -0.2]])
    right = misranking(equities, equities)
    assert misranking(equities.flip(1), equities) > 100 * right
    assert misranking(equities + 30, equities) > 100 * right


def test_a_pupil_pays_less_for_an_error_that_all_plays_share():
    points, verdicts = torch.tensor(POINTS), torch.full((1, 2, 6), 1 / 6)
    right, shared, differing = (
        disagreement(torch.tensor(errors)[None, :, None] * points, verdicts, points)
        for errors in ((0.0, 0.0), (0.01, 0.01), (0.01, -0.01))
    )
    assert abs(right) < 1e-6 < shared < differing / 5
