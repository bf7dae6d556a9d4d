import random

import pytest

from sheshbesh.formats import format_record, parse_record
from sheshbesh.game import (
    Accept,
    Beaver,
    Double,
    Drop,
    NextGame,
    Position,
    Record,
    Reject,
    Resign,
    Roll,
    Rules,
    Take,
    apply,
    play_to,
    refusal,
)
from sheshbesh.rules import BAR, CHECKERS, NARDY, SIDE

RARE = (Double(), Drop(), Beaver(), Resign(0), Resign(1, 2), Accept())


def any_action(position, rng):
    """Mostly one that gets on with the game; now and then any at all, legal or not."""
    if rng.random() < 0.08:
        return rng.choice(RARE)
    usual = (Reject(), Take(), NextGame(), Roll(rng.randint(1, 6), rng.randint(1, 6)))
    action = next((action for action in usual if not refusal(position, action)), None)
    return action or play_to(position, rng.choice(position.results()))


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    "rules",
    [
        Rules(length=7),
        Rules(single_game=True, jacoby=True, beavers=True),
        Rules(NARDY, length=3, max_cube=1),
        Rules(NARDY, length=5, reroll_opening=True, block_at_end=True),
    ],
)
def test_a_whole_match_keeps_its_checkers_and_its_score_and_replays_from_its_record(rules, seed):
    rng, position, actions, won = random.Random(seed), Position.opening(rules), [], [0, 0]
    while position.match_winner is None:
        action = any_action(position, rng)
        if refusal(position, action):
            continue
        position = apply(position, action)
        actions.append(action)
        board = position.board
        assert sum(board[:SIDE]) == sum(board[SIDE:]) == CHECKERS
        assert not any(board[point] and board[SIDE + rules.variant.opposite(point)] for point in range(1, BAR))
        if position.result:
            won[position.result.winner] += position.result.points
        assert position.score == tuple(won)
    assert parse_record(format_record(Record(Position.opening(rules), tuple(actions)))).replay() == position
