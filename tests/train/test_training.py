import json
import math
import random
from itertools import takewhile

import pytest
import torch
from typer.testing import CliRunner

from sheshbesh.bot import Level
from sheshbesh.cli import app
from sheshbesh.engine.native import native_bot
from sheshbesh.formats import format_board, parse_position
from sheshbesh.train.checkpoint import Checkpoint
from sheshbesh.train.export import export
from sheshbesh.train.lookahead import Lookahead
from sheshbesh.train.run import Budget, train
from sheshbesh.train.starts import as_tensor
from sheshbesh.variants import BACKGAMMON, FEVGA
from tests.boards import any_board, read_rows
from tests.referee import SETS, error_rate, losses
from tests.train.nets import WEIGHTS

MINIATURE = {"width": 32, "blocks": 1, "pruner_width": 16, "games_in_step": 64, "batch": 128, "buffer_turns": 16}


def command(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)))


def test_a_miniature_run_learns_resumes_and_exports(tmp_path):
    path, rows = tmp_path / "run.pt", read_rows(SETS["backgammon"])[::8]
    run = Checkpoint.open(path, "backgammon", MINIATURE | {"rate": 5e-3, "sampled_games": 380})
    export(run, tmp_path / "before")
    torch.set_num_threads(1)
    # Abandoned without a last save, as by a kill.
    list(takewhile(lambda progress: progress.games < 20, train(run, Budget(400, math.inf), path, save_every=0)))
    saved = Checkpoint.load(path).progress.games

    resumed = command("train", "--games", 400, "--checkpoint", path)
    assert saved >= 20
    assert f"from game {saved}," in resumed.stderr
    assert 380 <= Checkpoint.load(tmp_path / "run-sampled.pt").progress.games < 400

    assert command("export", path, tmp_path / "after").exit_code == 0
    manifest = json.loads((tmp_path / "after/manifest.json").read_text())["backgammon"]
    assert (manifest["games"] >= 400, manifest["settings"]["width"]) == (True, 32)
    before, after = (
        error_rate(losses(native_bot(BACKGAMMON, Level(0), tmp_path / nets), rows)["play"])
        for nets in ("before", "after")
    )
    assert after < 0.6 * before


def test_a_net_learns_from_its_mentor_and_both_are_resumed(tmp_path):
    path, rows = tmp_path / "run.pt", read_rows(SETS["backgammon"])[::8]
    run = Checkpoint.open(path, "backgammon", MINIATURE | {"mentor_width": 48, "rate": 5e-3})
    before = [rate_of_plays(nets, rows) for nets in (run.nets, run.mentor)]
    torch.set_num_threads(1)
    list(train(run, Budget(300, math.inf), path))
    resumed = Checkpoint.open(path, "backgammon", {})
    for nets, untrained in zip((resumed.nets, resumed.mentor), before, strict=True):
        assert rate_of_plays(nets, rows) < 0.6 * untrained


def test_larger_nets_start_with_the_answers_of_those_they_grew_from(tmp_path):
    shipped, sizes = WEIGHTS / "fevga.pt", {"width": 160, "blocks": 2, "pruner_width": 80, "mentor_width": 192}
    earlier, run = Checkpoint.load(shipped), Checkpoint.open(tmp_path / "run.pt", "fevga", sizes, shipped)
    rng = random.Random(1)
    boards = as_tensor([any_board(FEVGA, rng) for _ in range(50)])
    for nets in (run.nets, run.mentor):
        for net, inputs in (("judge", nets.encode_fully(boards)), ("pruner", nets.encode(boards))):
            assert torch.allclose(getattr(nets, net)(inputs), getattr(earlier.nets, net)(inputs), atol=1e-3)
    assert (run.progress.games, run.progress.all_games) == (0, earlier.progress.all_games)

    with pytest.raises(ValueError, match="narrower or shallower"):
        Checkpoint.open(tmp_path / "run.pt", "fevga", {"width": 32}, shipped)
    with pytest.raises(ValueError, match="nardy cannot start from one of fevga"):
        Checkpoint.open(tmp_path / "run.pt", "nardy", sizes, shipped)


def test_a_run_is_resumed_only_with_the_start_that_it_had(tmp_path):
    path, start = tmp_path / "run.pt", WEIGHTS / "fevga.pt"
    run = Checkpoint.open(path, "fevga", {"width": 128, "blocks": 1, "pruner_width": 64}, start)
    run.progress.games = 7
    run.save(path)
    assert Checkpoint.open(path, "fevga", {}, start).progress.games == 7
    with pytest.raises(ValueError, match="holds a run that did not start from"):
        Checkpoint.open(path, "fevga", {}, WEIGHTS / "plakoto.pt")


def rate_of_plays(nets, rows):
    look, lost = Lookahead(BACKGAMMON, nets), []
    for row in filter(lambda row: row["kind"] == "play", rows):
        position = parse_position(row["xgid"])
        results = list(position.results())
        best = results[look.equity(look.chances(as_tensor(results))).argmax()]
        lost.append(row["loss"][format_board(BACKGAMMON, best, position.turn)])
    return error_rate(lost)


def test_a_run_keeps_its_shape_and_a_damaged_checkpoint_is_left_alone(tmp_path):
    path = tmp_path / "run.pt"
    Checkpoint.open(path, "nardy", MINIATURE).save(path)
    with pytest.raises(ValueError, match="whose variant is nardy"):
        Checkpoint.open(path, "backgammon", {})
    path.write_bytes(b"not weights")
    assert command("train", "--checkpoint", path).exit_code == 2
    assert path.read_bytes() == b"not weights"
