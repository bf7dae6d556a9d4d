import asyncio
import json
import random
import tempfile
from functools import partial

import pytest
from typer.testing import CliRunner

from sheshbesh.cli import app
from sheshbesh.game import Position, Roll, Rules, apply, end_turn
from sheshbesh.rules import Step
from sheshbesh.train import duel as duels
from sheshbesh.train.baseline import Baseline, score
from sheshbesh.variants import NARDY, PLAKOTO, VARIANTS
from tests.boards import made


def duel(*arguments):
    return CliRunner().invoke(app, ["duel", *arguments])


def test_the_baselines_formula():
    # Three points above the 6-point; 2, 1 and 24 run on along the opponent's route; 13 and 12 do not.
    board = made({24: 2, 13: 1, 12: 1, 2: 1, 1: 9}, {}).board
    assert score(NARDY, board) == 20 * 1 + 4 * 3 + 3 * 3 - 6 * 2 - (2 * 18 + 7 + 6)


def test_the_plakoto_baselines_formula():
    # A pin of their 20-point, a point made, and two blots in reach of their 10-point, which is my 15.
    pinning = made({24: 1, 17: 1, 8: 13}, {20: 1, 10: 14}, (3, 1), Rules(PLAKOTO))
    board = pinning.begin_turn().step(Step(8, 3)).board
    assert score(PLAKOTO, board) == (4 + 3 * 20) + 4 - (4 * 24 + 17) - (18 + 11 + 12 * 2)


def test_on_a_tie_the_baseline_clears_the_highest_point():
    position = made({20: 3, 16: 3, 15: 3, 14: 3, 19: 3}, {6: 15}, (1, 1), Rules(NARDY))
    best = max(score(NARDY, board) for board in position.results())
    tied = [board for board in position.results() if score(NARDY, board) == best]
    assert len(tied) > 1
    assert asyncio.run(Baseline().result(position)) == min(tied, key=lambda board: board[24:0:-1])


@pytest.mark.parametrize("game", VARIANTS)
def test_two_baselines_finish_their_game(game):
    dice, position = random.Random(1), Position.opening(Rules(VARIANTS[game], max_cube=1))
    for _ in range(500):
        position = apply(position, Roll(dice.randint(1, 6), dice.randint(1, 6)))
        if position.dice:
            position = end_turn(position, asyncio.run(Baseline().result(position)))
        if position.result:
            break
    assert position.result


def test_a_player_against_itself_comes_out_exactly_even():
    figures = json.loads(duel("baseline", "baseline", "--games", "6").stdout)
    assert (figures["games"], figures["wins"]["value"], figures["points"]) == (6, 0.5, {"value": 0, "margin": 0})


def test_the_same_seed_gives_the_same_duel():
    first, again = (duel("0-ply", "easy", "--games", "10", "--seed", "7").stdout for _ in range(2))
    assert json.loads(first) == json.loads(again)


def noted_contest(folder):
    tempfile.mkdtemp(dir=folder)
    return duels.Contest(NARDY, Baseline(), Baseline())


def test_each_process_seats_its_players_once(tmp_path):
    assert len(list(duels.duel(partial(noted_contest, tmp_path), pairs=5, seed=1, jobs=2))) == 5
    assert len(list(tmp_path.iterdir())) in (1, 2)


def test_an_unknown_player_is_named():
    refused = duel("hardest")
    assert (refused.exit_code, "'hardest' is not a player" in refused.stderr) == (2, True)
