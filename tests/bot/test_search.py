import asyncio
import math
import random
from itertools import count, islice

import pytest

from sheshbesh.bot import LEVELS, Bot, Level, Search
from sheshbesh.bot.coach import Analyst
from sheshbesh.bot.evaluator import Evaluator
from sheshbesh.bot.outcomes import expected
from sheshbesh.bot.search import REPLIES
from sheshbesh.bot.tree import Filter
from sheshbesh.engine.native import NativeNets, native_bot, shipped_bearoff
from sheshbesh.formats import parse_position
from sheshbesh.game import Double, Rules, end_turn
from sheshbesh.rules import MoveGenerator, swap
from sheshbesh.rules.board import BOARD_SIZE, ROLL_CHANCES, ROLLS
from sheshbesh.variants import BACKGAMMON, NARDY
from tests.boards import made, rolled_in_random_game

START = {24: 2, 13: 5, 8: 3, 6: 5}
GAMES = pytest.mark.parametrize("variant", [BACKGAMMON, NARDY], ids=lambda variant: variant.name)


class Counting(NativeNets):
    judged = 0

    async def judge(self, boards):
        self.judged += len(boards) // BOARD_SIZE
        return await super().judge(boards)


def ranked(position, plies, always=(), **options):
    search = Search(position, NativeNets(position.variant), shipped_bearoff(), **options)
    return asyncio.run(search.plays(plies, always))


def cubeless_positions(variant, how_many):
    return islice(rolled_in_random_game(Rules(variant, max_cube=1), random.Random(1)), 0, 4 * how_many, 4)


@GAMES
@pytest.mark.parametrize(("pruning", "mean_gap"), [(Filter(9999, math.inf), 1e-5), (REPLIES[0], 0.01)])
def test_one_ply_equals_trying_every_reply_and_comes_close_when_pruned(variant, pruning, mean_gap, monkeypatch):
    monkeypatch.setattr("sheshbesh.bot.search.REPLIES", [pruning])
    evaluator, gaps = Evaluator(variant, NativeNets(variant), shipped_bearoff()), []
    for position in cubeless_positions(variant, 10):
        play = ranked(position, 1, always=position.results()[:1])[0]
        replies = MoveGenerator(variant, swap(play.board))
        best = [max(map(expected, asyncio.run(evaluator.chances(replies.results(roll))))) for roll in ROLLS]
        gaps.append(abs(play.equity + sum(map(float.__mul__, ROLL_CHANCES, best))))
    assert sum(gaps) / len(gaps) < mean_gap


def test_every_result_is_ranked_once_with_the_deepest_first():
    position = made(START, START, (2, 1))
    plays = ranked(position, 2)
    assert sorted(play.board for play in plays) == sorted(position.results())
    assert [play.plies for play in plays] == sorted((play.plies for play in plays), reverse=True)
    assert (plays[0].plies, plays[-1].plies) == (2, 0)


def test_a_search_that_is_asked_again_answers_as_a_new_one_would_and_repeats_no_work():
    position, nets = made(START, START, (2, 1)), NativeNets(BACKGAMMON)
    search, worst = Search(position, nets, shipped_bearoff()), [ranked(position, 0)[-1].board]
    for plies, always in ((2, ()), (1, ()), (2, worst), (0, ())):
        again, afresh = asyncio.run(search.plays(plies, always)), ranked(position, plies, always)
        assert [(play.board, play.plies) for play in again] == [(play.board, play.plies) for play in afresh]
        assert [play.equity for play in again] == pytest.approx([play.equity for play in afresh], abs=1e-5)
    search.model = None
    assert asyncio.run(search.plays(2, worst))[0].plies == 2


def test_a_named_result_is_searched_in_full_however_bad():
    position = made(START, START, (3, 1))
    worst = ranked(position, 0)[-1].board
    assert {play.board: play.plies for play in ranked(position, 2, [worst])}[worst] == 2


def test_out_of_time_it_answers_with_what_it_has():
    position, checks = made(START, START, (2, 1)), count()
    assert ranked(position, 2, out_of_time=lambda: True) == ranked(position, 0)
    hurried = ranked(position, 2, out_of_time=lambda: next(checks) >= 2)
    assert [play.plies for play in hurried[:3]] == [1, 1, 0]


def test_an_error_from_the_nets_cancels_the_search():
    class Cancelling(NativeNets):
        async def screen(self, boards):
            raise InterruptedError

    with pytest.raises(InterruptedError):
        asyncio.run(Search(made(START, START, (2, 1)), Cancelling(BACKGAMMON), shipped_bearoff()).plays(2))


@GAMES
def test_a_weak_level_errs_the_same_way_each_time_and_within_its_bound(variant):
    easy, lost = native_bot(variant, LEVELS["easy"]), []
    for position in cubeless_positions(variant, 25):
        equities = {play.board: play.equity for play in ranked(position, 0)}
        choice = asyncio.run(easy.result(position))
        assert choice == asyncio.run(easy.result(position))
        lost.append(max(equities.values()) - equities[choice])
    assert 0 < max(lost) <= LEVELS["easy"].noise


@pytest.mark.parametrize(("plies", "noise"), [(-1, 0), (4, 0), (0, -0.1), (0, 2), (0, float("nan"))])
def test_a_custom_level_has_limits(plies, noise):
    with pytest.raises(ValueError, match="is from 0 to"):
        Level(plies, noise)


def test_the_cube_decision_after_a_searched_play_is_recalled_and_is_the_same():
    position, nets = made(START, START, (2, 1), Rules(length=5), score=(2, 0)), Counting(BACKGAMMON)
    analyst = Analyst(nets, shipped_bearoff())
    following = end_turn(position, asyncio.run(analyst.plays(position, 2))[0].board)
    before = nets.judged
    recalled = asyncio.run(analyst.cube(following, 2))
    assert nets.judged == before + 1
    afresh = asyncio.run(Analyst(nets, shipped_bearoff()).cube(following, 2))
    assert (recalled.no_double, recalled.take) == pytest.approx((afresh.no_double, afresh.take), abs=1e-5)


def test_a_board_is_judged_once_however_often_it_is_met():
    nets, (first, second, third) = Counting(BACKGAMMON), made(START, START, (2, 1)).results()[:3]
    evaluator = Evaluator(BACKGAMMON, nets, shipped_bearoff())
    earlier = asyncio.run(evaluator.chances([first, second, first]))
    later = asyncio.run(evaluator.chances([third, second]))
    assert nets.judged == 3
    assert earlier[0] == earlier[2] != earlier[1] == later[1] != later[0]


def test_expert_spends_its_third_ply_only_on_a_cube_that_is_near_a_double():
    def judged(position, level):
        nets = Counting(BACKGAMMON)
        asyncio.run(Bot(nets, shipped_bearoff(), LEVELS[level]).act(position))
        return nets.judged

    even, ahead = made(START, START), made({7: 1, 6: 4, 5: 4, 4: 3}, {9: 1, 6: 5, 5: 4, 4: 3})
    assert judged(even, "expert") == judged(even, "hard")
    assert judged(ahead, "expert") > 2 * judged(ahead, "hard")


def test_a_noisy_level_of_three_plies_makes_the_double_that_it_believes_in():
    position = parse_position("XGID=--a-BaDBB---cC---bbd-bB---:0:0:1:00:0:0:0:0:6")
    sober, noisy = (Bot(NativeNets(BACKGAMMON), shipped_bearoff(), Level(3, noise)) for noise in (0, 1))
    assert asyncio.run(sober.act(position)) is None
    assert asyncio.run(noisy.act(position)) == Double()
