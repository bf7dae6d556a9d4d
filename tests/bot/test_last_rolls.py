"""The cube at the end of a bear-off, against a referee that tries every play and every double by the real rules."""

import asyncio
import random
from collections import Counter
from functools import cache

import pytest

from sheshbesh.bot import LEVELS, Level
from sheshbesh.bot.match_equity import worth_of_points
from sheshbesh.engine.native import native_bot
from sheshbesh.game import BOTTOM, Cube, Double, Drop, Roll, Rules, Take, apply, end_turn, refusal
from sheshbesh.rules import HOME
from sheshbesh.rules.board import ROLL_CHANCES, ROLLS
from sheshbesh.variants import BACKGAMMON, NARDY
from tests.boards import made


def referee(start):
    """The bottom player's equities without a double, and after one is taken."""
    rules = start.rules
    worth = worth_of_points(rules, *(rules.length - points for points in start.score)) if rules.length else float

    def best(seat, worths):
        return (max if seat == BOTTOM else min)(worths)

    @cache
    def free(position):
        if result := position.result:
            return worth(result.points if result.winner == BOTTOM else -result.points)
        if refusal(position, Double()):
            return rolled(position)
        doubled = apply(position, Double())
        answered = best(1 - position.turn, [free(apply(doubled, Drop())), rolled(apply(doubled, Take()))])
        return best(position.turn, [rolled(position), answered])

    @cache
    def rolled(position):
        throws = [apply(position, Roll(*roll)) for roll in ROLLS]
        worths = [best(position.turn, [free(end_turn(throw, board)) for board in throw.results()]) for throw in throws]
        return sum(chance * each for chance, each in zip(ROLL_CHANCES, worths, strict=True))

    cash, drop = worth(start.cube.value), worth(-start.cube.value)
    taken = apply(apply(start, Double()), Take())
    return [(2 * rolled(position) - cash - drop) / (cash - drop) for position in (start, taken)]


@pytest.mark.parametrize(
    ("rules", "fields"),
    [
        (Rules(BACKGAMMON, max_cube=16), {}),
        (Rules(NARDY, max_cube=16), {"cube": Cube(2, BOTTOM)}),
        (Rules(BACKGAMMON, length=7), {"score": (2, 4)}),
        (Rules(BACKGAMMON, length=7), {"score": (4, 1), "cube": Cube(2, BOTTOM)}),
    ],
)
def test_even_the_bare_net_knows_the_worth_of_three_checkers_each(rules, fields):
    rng, bot = random.Random(1), native_bot(rules.variant, Level(0))
    for _ in range(4):
        mine, theirs = (Counter(rng.choices(range(1, HOME + 1), k=checkers)) for checkers in (3, rng.choice((2, 3))))
        position = made(mine, theirs, rules=rules, **fields)
        verdict = asyncio.run(bot.cube(position))
        # The bot plays its checkers for the fewest rolls, which is not always best.
        assert [verdict.no_double, verdict.take] == pytest.approx(referee(position), abs=0.01)


def test_a_cube_with_three_rolls_left_is_not_overrated():
    position = made({2: 4, 5: 1}, {1: 2, 2: 2, 3: 1}, rules=Rules(max_cube=16), cube=Cube(2, BOTTOM))
    no_double, take = referee(position)
    assert take - no_double > 0.1
    assert asyncio.run(native_bot(BACKGAMMON, LEVELS["hard"]).cube(position)).should_double
