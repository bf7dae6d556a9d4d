import asyncio
from itertools import pairwise

import pytest

from sheshbesh.bot import LEVELS
from sheshbesh.bot.coach import Analyst
from sheshbesh.bot.standing import Standing, level_ratings
from sheshbesh.engine.native import NativeNets, shipped_bearoff
from sheshbesh.variants import BACKGAMMON, NARDY
from tests.bench.ladder import choices, decisions, losses
from tests.referee import error_rate

GAMES = pytest.mark.parametrize("variant", [BACKGAMMON, NARDY], ids=lambda variant: variant.name)


@GAMES
def test_each_level_errs_less_than_the_one_below(variant):
    found = asyncio.run(decisions(Analyst(NativeNets(variant), shipped_bearoff()), variant, 400, seed=2))
    rows = [losses(plays, choices(position, plays)) for position, plays in found]
    rates = [error_rate([row[name] for row in rows]) for name in rows[0]]
    assert len(rates) == len(LEVELS) - 2
    assert all(weaker > stronger > 0 for weaker, stronger in pairwise(rates))


def test_a_result_moves_the_rating_as_glicko_does():
    # By hand: q = 0.0057565, E = 0.64006, 1/d² = q²E(1 - E) = 7.634e-6, and 1/200² + 1/d² = 1/175.05².
    won, lost = (Standing(1500, 200).after(1400, result) for result in (True, False))
    assert (won.rating, lost.rating, won.deviation) == pytest.approx((1563.5, 1387.1, 175.05), abs=0.05)


def test_a_long_match_counts_for_more_than_a_game():
    assert Standing().after(1200, True, 7).rating > Standing().after(1200, True).rating > Standing().rating


@GAMES
def test_results_lead_from_easy_to_either_end_of_the_ladder(variant):
    assert Standing().next_opponent(variant) == "easy"
    for won, end in ((True, "expert"), (False, "pip")):
        standing = Standing()
        for _ in range(40):
            standing = standing.after(level_ratings(variant)[standing.next_opponent(variant)], won)
        assert standing.next_opponent(variant) == end
