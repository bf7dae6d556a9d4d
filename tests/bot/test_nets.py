"""The shipped nets are the trained ones, and neither they nor the search have got worse."""

import asyncio
import hashlib
import json
import random
from functools import cache
from itertools import islice

import numpy as np
import pytest
import torch

from sheshbesh.bot.outcomes import POINTS
from sheshbesh.bot.search import Search
from sheshbesh.engine.native import SHIPPED
from sheshbesh.formats import parse_position
from sheshbesh.game import Rules
from sheshbesh.train.checkpoint import Checkpoint
from sheshbesh.train.duel import Contest, duel, summary
from sheshbesh.train.players import named_player
from sheshbesh.train.starts import as_tensor
from sheshbesh.variants import BACKGAMMON, FEVGA, NARDY, PLAKOTO, VARIANTS
from tests.boards import read_rows, rolled_in_random_game
from tests.bridge.caller import native_outputs
from tests.referee import SETS, error_rate, losses
from tests.train.nets import WEIGHTS

MANIFEST = json.loads((SHIPPED / "manifest.json").read_text())
GAMES = pytest.mark.parametrize("game", sorted({variant.nets_name for variant in VARIANTS.values()}))
REFEREED = pytest.mark.parametrize("game", SETS)
# Rounding to int8 must never make a blunder of a play, nor on average half an error of one.
LARGEST_GAP, MEAN_GAP = 0.08, 0.01
GNUBG_0_PLY = 2.28


@GAMES
def test_the_manifest_describes_the_files_and_the_run_that_made_them(game):
    entry = MANIFEST[game]
    progress = Checkpoint.load(WEIGHTS / f"{game}.pt").progress
    assert entry["earlier_games"] + entry["games"] == progress.all_games >= 1_000_000
    assert entry["strength"]
    for name in (f"{game}.onnx", f"{game}-pruner.onnx"):
        assert hashlib.sha256((SHIPPED / name).read_bytes()).hexdigest() == entry["sha256"][name]


@GAMES
@torch.no_grad()
def test_the_quantised_nets_agree_with_the_float_ones(game):
    nets, rng = Checkpoint.load(WEIGHTS / f"{game}.pt").nets, random.Random(1)
    games = (rolled_in_random_game(Rules(VARIANTS[game]), rng) for _ in range(20))
    boards = [position.board for positions in games for position in islice(positions, 100)]
    batch, joined = as_tensor(boards), b"".join(boards)
    judge = (nets.judge(nets.encode_fully(batch)).softmax(1).numpy() - native_outputs(game, joined)) @ POINTS
    pruner = nets.pruner(nets.encode(batch)).numpy() - native_outputs(f"{game}-pruner", joined)
    for gaps in (np.abs(judge), np.abs(pruner)):
        assert 0 < gaps.max() < LARGEST_GAP
        assert gaps.mean() < MEAN_GAP


@pytest.mark.parametrize(("player", "least", "most"), [("easy", 22, 32), ("medium", 8, 13)])
def test_the_weaker_levels_rate_as_a_beginner_and_as_an_advanced_player(player, least, most):
    lost = losses(named_player(BACKGAMMON, player), read_rows(SETS["backgammon"])[::4])
    assert least <= error_rate(lost["all"]) <= most


@REFEREED
def test_the_bare_net_is_as_strong_as_its_manifest_says(game):
    [stated] = (rates["0-ply"] for name, rates in MANIFEST[game]["strength"].items() if name.endswith("error rate"))
    rate = error_rate(losses(named_player(VARIANTS[game], "0-ply"), read_rows(SETS[game]))["all"])
    # Another processor may round a near tie the other way, which moves the rate far less than the set's own noise.
    assert rate == pytest.approx(stated["value"], abs=stated["margin"] / 4)
    assert game != "backgammon" or rate < GNUBG_0_PLY


@cache
def close_calls(game):
    """Plays between which the bare net sees less than an error: a deeper search seldom overturns any other."""
    bot = named_player(VARIANTS[game], "0-ply")

    def is_close(row):
        ranked = asyncio.run(Search(parse_position(row["xgid"]), bot.nets, bot.bearoff).plays(0))
        return len(ranked) > 1 and 0.001 < ranked[0].equity - ranked[1].equity < 0.02

    return list(islice(filter(is_close, (row for row in read_rows(SETS[game]) if row["kind"] == "play")), 200))


@pytest.mark.parametrize(("shallow", "deep"), [("0-ply", "1-ply"), ("1-ply", "hard")])
@REFEREED
def test_where_two_depths_disagree_the_referee_sides_with_the_deeper(game, shallow, deep):
    rows = close_calls(game)
    theirs, ours = (losses(named_player(VARIANTS[game], name, compiled=True), rows)["play"] for name in (shallow, deep))
    gains = [other - own for other, own in zip(theirs, ours, strict=True) if other != own]
    # A search that has lost a ply disagrees nowhere, and the mean of fewer than 30 says little.
    assert len(gains) >= 30
    assert sum(gains) > 0


@pytest.mark.parametrize("variant", [NARDY, PLAKOTO, FEVGA], ids=lambda variant: variant.name)
def test_the_bare_net_routs_the_baseline(variant):
    """It takes more from it than winning every game without a mars would."""
    contest = Contest(variant, named_player(variant, "0-ply"), named_player(variant, "baseline"))
    assert summary(list(duel(lambda: contest, pairs=20, seed=1)))["points"]["value"] > 1.0
