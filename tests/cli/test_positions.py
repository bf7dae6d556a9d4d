import json

import pytest
from typer.testing import CliRunner

from sheshbesh.cli import app

OPENING = "XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:0:6"
SHUT_OUT = "XGID=------E-D---fE-----eb--b-A:0:0:1:52:0:0:0:0:6"


def run(*arguments, stdin=None):
    result = CliRunner().invoke(app, arguments, input=stdin)
    return result.exit_code, [json.loads(line) for line in result.stdout.splitlines()]


def test_plays_lists_each_result_once():
    status, [answer] = run("plays", OPENING)
    assert (status, len(answer["plays"])) == (0, 16)
    assert {"play": "8/5 6/5", "board": "-b---BD-B---eE---c-e----B-"} in answer["plays"]


def test_with_no_legal_play_there_is_one_empty_entry():
    assert run("plays", SHUT_OUT) == (0, [{"plays": [{"play": "", "board": SHUT_OUT[5:31]}]}])


def test_the_board_is_not_flipped_for_the_top_player():
    answer = {"play": "8/5 6/5", "board": "-b----E-C---eE---b-db---B-"}
    assert run("best", OPENING.replace(":1:31", ":-1:31")) == (0, [answer])


@pytest.mark.parametrize("options", [(), ("--level", "easy"), ("--plies", "0")])
def test_without_dice_best_gives_the_cube_decision(options):
    assert run("best", *options, OPENING.replace(":31:", ":00:")) == (0, [{"double": False, "take": True}])


def test_a_bad_line_gets_an_error_and_the_rest_go_on():
    status, answers = run("best", stdin=f"{OPENING}\nXGID=nonsense\n\xff\n{SHUT_OUT}\n".encode("latin-1"))
    assert (status, [next(iter(answer)) for answer in answers]) == (1, ["play", "error", "error", "play"])


def test_a_list_saved_on_windows_reads_the_same():
    assert run("plays", stdin=f"\ufeff{OPENING} \r\n\r\n{SHUT_OUT}".encode()) == run("plays", OPENING, SHUT_OUT)


def test_plays_needs_dice():
    assert run("plays", OPENING.replace(":31:", ":00:")) == (1, [{"error": "dice: the position has no dice to play"}])
