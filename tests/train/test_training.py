import json
import math
import random
import shutil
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


def test_a_net_learns_from_its_mentor_far_sooner_than_by_itself(tmp_path):
    rows, rates = read_rows(SETS["backgammon"])[::8], []
    torch.set_num_threads(1)
    for name, mentor in (("alone", ""), ("taught", str(WEIGHTS / "backgammon.pt"))):
        path = tmp_path / f"{name}.pt"
        run = Checkpoint.open(path, "backgammon", MINIATURE | {"mentor": mentor, "rate": 5e-3})
        list(train(run, Budget(300, math.inf), path))
        rates.append(rate_of_plays(Checkpoint.load(path).nets, rows))
    alone, taught = rates
    assert taught < 0.75 * alone


@pytest.mark.parametrize(
    ("mentor", "cause"), [("fevga.pt", "from one of fevga"), ("none.pt", "mentor, .*none.pt, is missing")]
)
def test_a_mentor_must_be_a_checkpoint_of_the_same_game(tmp_path, mentor, cause):
    with pytest.raises(ValueError, match=cause):
        Checkpoint.open(tmp_path / "run.pt", "backgammon", {"mentor": str(WEIGHTS / mentor)}).players()
    assert command("train", "--checkpoint", tmp_path / "run.pt", "--mentor", WEIGHTS / mentor).exit_code == 2


def test_a_new_run_takes_the_nets_and_the_shape_of_the_one_it_starts_from(tmp_path):
    shipped = WEIGHTS / "fevga.pt"
    earlier, run = Checkpoint.load(shipped), Checkpoint.open(tmp_path / "run.pt", "fevga", {"rate": 0.5}, shipped)
    run.save(tmp_path / "saved.pt")
    run, rng = Checkpoint.load(tmp_path / "saved.pt"), random.Random(1)
    inputs = run.nets.encode_fully(as_tensor([any_board(FEVGA, rng) for _ in range(50)]))
    assert torch.equal(run.nets.judge(inputs), earlier.nets.judge(inputs))
    assert (run.settings.rate, run.progress.games, run.progress.all_games) == (0.5, 0, earlier.progress.all_games)

    with pytest.raises(ValueError, match="whose width is 128"):
        Checkpoint.open(tmp_path / "run.pt", "fevga", {"width": 32}, shipped)
    with pytest.raises(ValueError, match="whose variant is fevga"):
        Checkpoint.open(tmp_path / "run.pt", "nardy", {}, shipped)


def test_a_run_that_diverges_says_so_and_leaves_its_last_sound_weights(tmp_path):
    path = tmp_path / "run.pt"
    run = Checkpoint.open(path, "backgammon", MINIATURE | {"rate": 1e4})
    with pytest.raises(ValueError, match="overflowed"):
        list(train(run, Budget(10_000, math.inf), path, save_every=0))
    assert all(weights.isfinite().all() for weights in Checkpoint.load(path).nets.parameters())


def test_a_run_that_has_had_its_games_says_so(tmp_path):
    path = shutil.copy(WEIGHTS / "fevga.pt", tmp_path)
    assert "--games" in command("train", "--game", "fevga", "--checkpoint", path).stderr


def test_a_run_is_resumed_only_with_the_start_that_it_had(tmp_path):
    path, start = tmp_path / "run.pt", WEIGHTS / "fevga.pt"
    run = Checkpoint.open(path, "fevga", {}, start)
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
