import json
import os
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from sheshbesh.cli import app
from tests.boards import DATA

MATCH = str(DATA / "short-match.mat")


def run(*arguments, stdin=None):
    return CliRunner().invoke(app, arguments, input=stdin)


def test_convert_writes_a_file_that_gives_the_same_json():
    match = json.loads(run("convert", MATCH, "--to", "json").stdout)
    assert match["games"][0]["actions"][0] == {
        "player": 0,
        "action": "play",
        "dice": [3, 1],
        "play": "6/3 6/5",
        "position": "XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:3:10",
    }
    assert (
        json.loads(run("convert", "-", "--to", "json", stdin=run("convert", MATCH, "--to", "mat").stdout).stdout)
        == match
    )


@pytest.mark.parametrize("command", ["convert", "review"])
def test_an_unreadable_file_gets_its_line_and_no_output(command):
    result = run(command, "-", stdin=(DATA / "short-match.mat").read_text().replace("24/23", "24/x"))
    assert (result.exit_code, result.stdout) == (1, "")
    assert result.stderr.startswith("error: line 14:")


def test_review_rates_both_players_and_finds_the_blunder():
    match = json.loads(run("review", MATCH, "--json", "--plies", "1").stdout)
    first = match["games"][0]["actions"][0]
    assert (first["best"], first["mark"], first["lost"] > 0.2) == ("8/5 6/5", "blunder", True)
    assert [rating > 0 for rating in match["ratings"]] == [True, True]


def test_the_best_answer_to_a_double_is_the_takers():
    match = json.loads(run("review", MATCH, "--json", "--plies", "0").stdout)
    double, drop = match["games"][0]["actions"][-2:]
    assert (double["best"] in ("no-double", "double-take"), drop["best"]) == (True, "take")


def test_a_name_that_the_terminal_cannot_show_does_not_stop_a_review():
    text = (DATA / "short-match.mat").read_text().replace("Ann", "Аня")
    command = [sys.executable, "-c", "from sheshbesh.cli import main; main()", "review", "-", "--plies", "0"]
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    assert b"???" in subprocess.run(command, input=text.encode(), env=environment, capture_output=True).stdout


def test_a_name_is_no_markup_in_the_table():
    text = (DATA / "short-match.mat").read_text().replace("Ann", "[red]A")
    assert "[red]A" in run("review", "-", "--plies", "0", stdin=text).stdout
