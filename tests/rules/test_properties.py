import random

import pytest

from sheshbesh.game import Rules
from sheshbesh.rules import BACKGAMMON, CHECKERS, NARDY, OFF, IllegalAction, Results, Step, Turn
from tests.boards import any_board, any_dice, nearly_blocking, rolled_in_random_game
from tests.rules import naive

GAMES = pytest.mark.parametrize(
    "rules", [Rules(BACKGAMMON), Rules(NARDY), Rules(NARDY, block_at_end=True)], ids=["backgammon", "nardy", "house"]
)


def samples(rules, count, seed):
    """Boards and dice from one random game, and made up. No play leads to a board that holds an illegal block."""
    rng = random.Random(seed)
    yield from ((position.board, position.dice) for position in rolled_in_random_game(rules, rng))
    for _ in range(count):
        board = nearly_blocking(rng) if rules.variant is NARDY and rng.random() < 0.4 else any_board(rules.variant, rng)
        if rules.variant is BACKGAMMON or not naive.illegal_block(board[:26], board[26:]):
            yield board, any_dice(rng)


def finished(turn):
    if turn.is_complete:
        return {turn.steps: turn.board}
    assert turn.next_steps, "a step led to a dead end"
    return {steps: board for step in turn.next_steps for steps, board in finished(turn.step(step)).items()}


@GAMES
def test_the_generator_equals_the_naive_one(rules):
    for board, dice in samples(rules, 400, seed=1):
        listed = Results(rules.variant, board, rules.block_at_end).of(dice)
        assert sorted(listed) == sorted(naive.results(rules.variant.name, board, dice, rules.block_at_end))


@GAMES
def test_step_by_step_offers_every_legal_order_and_reaches_the_same_results(rules):
    for board, dice in samples(rules, 150, seed=2):
        if dice[0] == dice[1] and sum(map(bool, board[1:26])) > 6:
            continue
        offered = finished(Turn.begin(rules.variant, board, dice, rules.block_at_end))
        assert offered == naive.plays(rules.variant.name, board, dice, rules.block_at_end)
        assert set(offered.values()) == set(Results(rules.variant, board, rules.block_at_end).of(dice))


@GAMES
def test_a_step_that_is_not_offered_is_refused(rules):
    for board, dice in samples(rules, 50, seed=3):
        turn = Turn.begin(rules.variant, board, dice, rules.block_at_end)
        for step in {Step(source, die) for source in range(27) for die in (*dice, 1)} - set(turn.next_steps):
            with pytest.raises(IllegalAction):
                turn.step(step)


@GAMES
def test_one_generator_serves_every_roll(rules):
    for board, _ in samples(rules, 30, seed=4):
        shared = Results(rules.variant, board, rules.block_at_end)
        for dice in ((6, 6), (6, 3), (3, 3), (1, 3)):
            assert shared.of(dice) == Results(rules.variant, board, rules.block_at_end).of(dice[::-1])


def test_the_samples_reach_the_hard_corners():
    """Or the properties above would hold for want of trying."""
    nardy = list(samples(Rules(NARDY), 400, seed=1))
    assert sum(Results(NARDY, board).of(dice) != Results(NARDY, board, True).of(dice) for board, dice in nardy) >= 3
    turns = [Turn.begin(BACKGAMMON, board, dice) for board, dice in samples(Rules(), 400, seed=1)]
    assert sum(0 < len(turn.playable_dice) < len(turn.dice_left) for turn in turns) >= 10
    assert sum(turn.board[OFF] >= CHECKERS - 2 for turn in turns) >= 10
