import pytest
from hypothesis import Phase, find, given, settings
from hypothesis import strategies as st

from sheshbesh.game import Rules
from sheshbesh.rules import CHECKERS, OFF, SIDE, IllegalAction, MoveGenerator, Reason, Step, Turn, swap
from sheshbesh.variants import BACKGAMMON, FEVGA, NARDY, PLAKOTO
from tests.rules import naive
from tests.strategies import boards, first_checker_out, hemmed_in, nearly_blocking, nearly_walled, pinned, rolls

HOUSE = Rules(NARDY, block_at_end=True)
# Tavla's moves are backgammon's.
RULES = {game.name: Rules(game) for game in (BACKGAMMON, NARDY, PLAKOTO, FEVGA)} | {"house": HOUSE}
GAMES = pytest.mark.parametrize("rules", RULES.values(), ids=RULES)
THOROUGH = settings(max_examples=300)


def rolled(variant):
    """A board and its dice. No play leads to a board that holds an illegal block."""
    cases = st.tuples(boards(variant), rolls) | st.tuples(hemmed_in(variant), rolls)
    if variant is BACKGAMMON:
        return cases
    if variant is PLAKOTO:
        return cases | st.tuples(pinned(), rolls)
    if variant is FEVGA:
        return cases | nearly_walled() | st.tuples(first_checker_out(), rolls)
    return (cases | nearly_blocking()).filter(lambda case: not naive.illegal_block(case[0][:SIDE], case[0][SIDE:]))


def few_orders(variant):
    """Those whose every order of steps can be listed quickly."""
    return rolled(variant).filter(lambda case: case[1][0] != case[1][1] or sum(map(bool, case[0][1:SIDE])) <= 6)


def finished(turn):
    if turn.is_complete:
        return {turn.steps: turn.board}
    assert turn.next_steps, "a step led to a dead end"
    return {steps: board for step in turn.next_steps for steps, board in finished(turn.step(step)).items()}


def moves_tried(turn):
    sources = [point for point in range(1, SIDE) if turn.board[point]]
    return [(source, target) for source in (*sources, 13) for target in (None, *range(SIDE))]


@GAMES
@THOROUGH
@given(st.data())
def test_the_generator_equals_the_naive_one(rules, data):
    board, dice = data.draw(rolled(rules.variant))
    listed = MoveGenerator(rules.game, board).results(dice)
    assert sorted(listed) == sorted(naive.results(rules.variant.name, board, dice, rules.block_at_end))


@GAMES
@given(st.data())
def test_step_by_step_offers_every_legal_order_and_reaches_the_same_results(rules, data):
    board, dice = data.draw(few_orders(rules.variant))
    offered = finished(Turn.begin(rules.game, board, dice))
    assert offered == naive.plays(rules.variant.name, board, dice, rules.block_at_end)
    assert set(offered.values()) == set(MoveGenerator(rules.game, board).results(dice))


@GAMES
@THOROUGH
@given(st.data())
def test_every_refusal_gives_a_reason_that_the_naive_rules_hold_true(rules, data):
    board, dice = data.draw(few_orders(rules.variant))
    case = rules.variant.name, board, dice, rules.block_at_end
    legal = naive.plays(*case)
    play = data.draw(st.sampled_from(sorted(legal)))
    made = play[: data.draw(st.just(0) | st.integers(0, len(play)))]
    turn = Turn.begin(rules.game, board, dice).follow(Step(*step) for step in made)
    for source, target in moves_tried(turn):
        assert turn.move_refusal(source, target) in naive.true_reasons(*case, made, source, target, legal)


@GAMES
@given(st.data())
def test_a_step_that_is_not_offered_is_refused(rules, data):
    board, dice = data.draw(rolled(rules.variant))
    turn = Turn.begin(rules.game, board, dice)
    for step in {Step(source, die) for source in range(27) for die in (*dice, 1)} - set(turn.next_steps):
        with pytest.raises(IllegalAction):
            turn.step(step)


@GAMES
@given(st.data())
def test_one_generator_serves_every_roll(rules, data):
    board, _ = data.draw(rolled(rules.variant))
    shared = MoveGenerator(rules.game, board)
    for dice in ((6, 6), (6, 3), (3, 3), (1, 3)):
        assert shared.results(dice) == MoveGenerator(rules.game, board).results(dice[::-1])


@GAMES
@given(st.data())
def test_what_is_shared_between_boards_holds_after_each_of_the_opponents_replies(rules, data):
    board, dice = data.draw(few_orders(rules.variant))
    replies = MoveGenerator(rules.game, swap(board)).results(data.draw(rolls))
    for replied in map(swap, replies[:: len(replies) // 8 + 1]):
        if rules.variant is NARDY and naive.illegal_block(replied[:SIDE], replied[SIDE:]):
            continue
        listed = MoveGenerator(rules.game, replied).results(dice)
        assert sorted(listed) == sorted(naive.results(rules.variant.name, replied, dice, rules.block_at_end))


def refuses_with(reason):
    def is_met(variant, board, dice):
        turn = Turn.begin(variant, board, dice)
        return any(turn.move_refusal(*move) is reason for move in moves_tried(turn))

    return is_met


def the_house_rule_matters(variant, board, dice):
    return MoveGenerator(variant, board).results(dice) != MoveGenerator(HOUSE.game, board).results(dice)


@pytest.mark.parametrize(
    ("variant", "is_met"),
    [
        (NARDY, the_house_rule_matters),
        (NARDY, refuses_with(Reason.BLOCK_OF_SIX)),
        (NARDY, refuses_with(Reason.PLAY_MORE_DICE)),
        (PLAKOTO, refuses_with(Reason.PINNED_THERE)),
        (PLAKOTO, refuses_with(Reason.BEAR_OFF_PINNED)),
        (FEVGA, refuses_with(Reason.FIRST_CHECKER)),
        (FEVGA, refuses_with(Reason.OWN_WALL)),
        (FEVGA, refuses_with(Reason.SMOTHERING)),
        (BACKGAMMON, refuses_with(Reason.LARGER_DIE)),
        (BACKGAMMON, refuses_with(Reason.HIGHER_CHECKER)),
        (BACKGAMMON, lambda variant, board, dice: board[OFF] >= CHECKERS - 2),
    ],
)
def test_the_strategies_reach_the_hard_corners(variant, is_met):
    """Or the properties above would hold for want of trying."""
    unshrunk = settings(THOROUGH, phases=[Phase.generate])
    assert find(rolled(variant), lambda case: is_met(variant, *case), settings=unshrunk)
