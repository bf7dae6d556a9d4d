"""What the nets are asked to get right."""

import torch
from torch import Tensor
from torch.nn.functional import kl_div

# Plays are told apart once they differ by about this much equity.
_RANKING_SCALE = 0.04
# A play this far behind the best seldom needs its worth known.
_RELEVANCE_SCALE = 0.15
# How much a pupil cares to order plays as its mentor does, beside valuing them.
_ORDER_WEIGHT = 0.02
# Only the differences of scores matter, so they would drift until half precision and int8 blurred those.
_DRIFT_WEIGHT = 0.001


def divergence(logits: Tensor, target: Tensor) -> Tensor:
    return _divergences(logits, target).mean()


def misranking(scores: Tensor, equities: Tensor) -> Tensor:
    """How far a pruner is from the judge's equities [rolls, plays]."""
    return _disorder(scores, equities) + _DRIFT_WEIGHT * scores.square().mean()


def disagreement(logits: Tensor, verdicts: Tensor, points: Tensor) -> Tensor:
    """How far a pupil is from its mentor's chances [rolls, plays, outcomes].

    An error that all of a roll's plays share changes no choice, so the few weights are spent mostly on the others.
    """
    logits = logits.view_as(verdicts)
    own, mentors = ((chances * points).sum(2) for chances in (logits.softmax(2), verdicts))
    misjudged = torch.sum(_divergences(logits, verdicts) * (mentors / _RELEVANCE_SCALE).softmax(1), 1).mean()
    return misjudged + _ORDER_WEIGHT * _disorder(own, mentors)


def _disorder(scores: Tensor, equities: Tensor) -> Tensor:
    """How differently the scores and the equities [rolls, plays] would choose each roll's play."""
    return divergence(scores.view_as(equities) / _RANKING_SCALE, (equities / _RANKING_SCALE).softmax(1))


def _divergences(logits: Tensor, target: Tensor) -> Tensor:
    return kl_div(logits.log_softmax(-1), target, reduction="none").sum(-1)
