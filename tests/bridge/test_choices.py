import gzip
import json
from itertools import islice
from pathlib import Path

import pytest

from sheshbesh import BACKGAMMON, NARDY, Position, Rules, format_xgid, parse_position
from sheshbesh.game import Phase
from sheshbesh.rules.board import side_of
from tests.bridge.caller import Refused, Table

START = {24: 2, 13: 5, 8: 3, 6: 5}


@pytest.fixture(params=[0, 1], ids=["bottom", "top"])
def table(request):
    def set_up(mine, theirs, dice, variant=BACKGAMMON):
        position = Position(Rules(variant), side_of(mine) + side_of(theirs), request.param, Phase.PLAY, dice)
        return Table(format_xgid(position))

    return set_up


def written(steps):
    return " ".join(f"{step['source']}/{step['target']}{'*' * step['hit']}" for step in steps)


def ways(table, source, target):
    routes = table.view["routes"]
    return {written(route["steps"]) for route in routes if (route["source"], route["target"]) == (source, target)}


def test_routes_that_differ_by_a_hit_are_both_offered_and_others_once(table):
    at = table({13: 2, 8: 2}, {15: 1, 1: 2}, (3, 1))
    assert ways(at, 13, 9) == {"13/10* 10/9", "13/12 12/9"}
    assert len(ways(at, 8, 4)) == 1


def test_either_die_may_bear_off_the_same_checker(table):
    routes = table({2: 3}, {1: 1}, (6, 4)).view["routes"]
    assert [[step["die"] for step in route["steps"]] for route in routes] == [[6], [4]]


def test_dice_are_used_left_or_unplayable(table):
    at = table({24: 1}, {13: 2}, (4, 4))
    at.type("24/20")
    assert [die["state"] for die in at.view["dice"]] == ["used", "left", "unplayable", "unplayable"]


def test_the_winning_step_completes_the_play_with_a_die_left_over(table):
    at = table({2: 1}, {1: 1}, (6, 1))
    at.type("2/off")
    assert at.view["complete"]
    assert not at.view["routes"]


def test_a_point_is_made_with_the_fewest_dice(table):
    assert {pair["target"] for pair in table(START, START, (3, 1)).view["pairs"]} == {5}
    pairs = {pair["target"]: written(pair["steps"]) for pair in table(START, START, (2, 2)).view["pairs"]}
    assert pairs[4] == "6/4 6/4"
    assert pairs[9] == "13/11 11/9 13/11 11/9"


def test_the_tray_takes_two_off(table):
    pairs = {pair["target"]: pair["steps"] for pair in table({6: 2, 3: 2}, {1: 1}, (6, 3)).view["pairs"]}
    assert sorted(step["source"] for step in pairs[0]) == [3, 6]


def test_taking_back_an_earlier_hit_returns_the_blot(table):
    at = table({13: 2, 8: 2}, {15: 1, 1: 2}, (3, 1))
    theirs = at.view["sides"][1 - at.view["turn"]]
    at.type("13/10 8/7")
    at.show(next(back["steps"] for back in at.view["takebacks"] if (back["source"], back["target"]) == (10, 13)))
    assert written(at.steps) == "8/7"
    assert at.view["sides"][1 - at.view["turn"]] == theirs


def test_an_entry_cannot_be_taken_back_from_under_a_later_step(table):
    at = table({25: 1, 13: 2}, {1: 2}, (3, 2))
    at.type("bar/22 13/11")
    assert [(back["source"], back["target"]) for back in at.view["takebacks"]] == [(11, 13)]


def test_a_play_is_forced_only_with_one_result(table):
    assert written(table({24: 1}, {6: 2}, (6, 5)).view["forced"]) == "24/18 18/13"
    assert table(START, START, (6, 5)).view["forced"] is None


def test_a_typed_move_may_be_a_part_the_rest_or_a_whole_new_play(table):
    at = table(START, START, (3, 1))
    at.type("8/5")
    assert not at.view["complete"]
    at.type("6/5")
    assert written(at.steps) == "8/5 6/5"
    at.type("24/23 13/10")
    assert written(at.steps) == "24/23 13/10"


@pytest.mark.parametrize(
    ("text", "reason"),
    [("13/9", "ambiguous-play"), ("13/7", "no-such-die"), ("5/4", "no-checker"), ("?", "bad-notation")],
)
def test_a_typed_move_is_refused_with_its_cause(table, text, reason):
    with pytest.raises(Refused, match=reason):
        table({13: 2}, {15: 1, 13: 1}, (3, 1)).type(text)


def test_why_names_the_rule(table):
    at = table({25: 1, 13: 2}, {6: 2}, (6, 1))
    assert at.about_turn("why", source=13, target=None) == "enter-first"
    assert at.about_turn("why", source=25, target=19) == "point-closed"
    assert at.about_turn("why", source=25, target=None) is None
    at = table({24: 14, 20: 1}, {24: 15}, (2, 1), NARDY)
    at.type("24/22")
    assert at.about_turn("why", source=24, target=None) == "head-limit"


def test_the_routes_reach_every_legal_result_and_no_other():
    with gzip.open(Path(__file__).parents[1] / "data/random-cases.jsonl.gz", "rt") as lines:
        cases = [json.loads(line) for line in islice(lines, 0, None, 20)]
    for case in (case for case in cases if len(case["boards"]) < 30):
        at, seen, results = Table(case["position"]), set(), set()
        pending = [[]]
        while pending:
            at.show(pending.pop())
            board = bytes(at.view["sides"][0] + at.view["sides"][1])
            if at.view["complete"]:
                results.add(board)
            if (key := (board, str(at.view["dice"]))) not in seen:
                seen.add(key)
                pending += [at.steps + route["steps"] for route in at.view["routes"]]
        assert results == set(parse_position(case["position"]).results()), case["position"]
