"""Hard's time per play in Chromium, against native GNU Backgammon at 2-ply: `./build.sh bench thinking`.

GNU Backgammon always plays backgammon. Any other game that is named is timed against our own backgammon. The benchmark
also checks that the page's answers are those of `sheshbesh best`. It needs `gnubg`.
"""

import argparse
import asyncio
import json
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path
from statistics import mean

from playwright.sync_api import sync_playwright

from sheshbesh import Play, apply, format_xgid, parse_play, parse_position
from sheshbesh.bot import LEVELS, Search
from sheshbesh.engine.native import NativeNets, native_analyst, shipped_bearoff
from sheshbesh.rules import Step
from sheshbesh.variants import VARIANTS
from tests.bench.ladder import decisions
from tests.boards import read_rows
from tests.e2e.harness import build_site, chromium_options, expose_engine, serving
from tests.gnubg import GNUBG, run_gnubg
from tests.referee import SETS

# Plays that the native search values this closely count as a tie.
TIE = 0.005

GNUBG_SCRIPT = """
import json, time, gnubg
context = {"cubeful": 1, "plies": 2, "deterministic": 1, "prune": 1, "noise": 0.0}
gnubg.command("set confirm new off")
seconds = []
for position in %r:
    gnubg.command("set xgid " + position)
    start = time.perf_counter()
    assert gnubg.findbestmove(gnubg.board(), gnubg.cubeinfo(), context)
    seconds.append(time.perf_counter() - start)
print("SECONDS", json.dumps(seconds), flush=True)
"""

THINK = """async ([start, level]) => {
  const { state } = await engine.ask("start", { start });
  const began = performance.now();
  const { steps } = await engine.ask("bot", { state, level });
  return [(performance.now() - began) / 1000, steps];
}"""


def positions_of(game, count):
    """Checker plays, evenly spaced through the game's referee set or, without one, through self-play."""
    if game in SETS:
        plays = [row["xgid"] for row in read_rows(SETS[game]) if row["kind"] == "play"]
    else:
        found = asyncio.run(decisions(native_analyst(VARIANTS[game]), VARIANTS[game], 10 * count, seed=1))
        plays = [format_xgid(position) for position, _ in found]
    return [plays[index * len(plays) // count] for index in range(count)]


def gnubg_seconds(positions, folder):
    # It asks whether to swap the players whenever the top one is on roll.
    output = run_gnubg(GNUBG_SCRIPT % positions, folder, answers="y\n" * len(positions))
    return json.loads(output.partition("SECONDS")[2].splitlines()[0])


def page_answers(positions, level, site):
    with serving(site) as server, sync_playwright() as playwright:
        page = playwright.chromium.launch(**chromium_options()).new_page()
        page.goto(f"{server.url}check.html")
        expose_engine(page, site)
        page.evaluate(THINK, [positions[0], level])  # Loads Python and the nets.
        answers = [page.evaluate(THINK, [position, level]) for position in positions]
    plays = [Play(tuple(Step(step["source"], step["die"]) for step in steps)) for _, steps in answers]
    return [seconds for seconds, _ in answers], plays


def command_plays(positions, level):
    command = [Path(sys.executable).with_name("sheshbesh"), "best", "--level", level, *positions]
    return [json.loads(line)["play"] for line in subprocess.check_output(command, text=True).splitlines()]


def disagreement(level, position, page_play, command_play):
    """How much worse the native search thinks the page's play; None if the two plays are the same."""
    if apply(position, page_play) == apply(position, parse_play(position, command_play)):
        return None
    search = Search(position, NativeNets(position.variant), shipped_bearoff(), lambda: False)
    ranked = asyncio.run(search.plays(LEVELS[level].plies))
    board = position.begin_turn().follow(page_play.steps).board
    return abs(ranked[0].equity - next(play.equity for play in ranked if play.board == board))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=300)
    parser.add_argument("--game", choices=VARIANTS, nargs="+", default=[])
    parser.add_argument("--level", choices=["hard", "expert"], default="hard")
    options = parser.parse_args()
    if not GNUBG:
        sys.exit("This benchmark needs gnubg.")
    with tempfile.TemporaryDirectory() as folder:
        site, positions = build_site(Path(folder, "site")), positions_of("backgammon", options.positions)
        theirs = mean(gnubg_seconds(positions, Path(folder)))
        print(f"GNU Backgammon 2-ply, native: {1000 * theirs:.0f} ms a play, over {len(positions)} positions")
        ours = measure("backgammon", options.level, positions, site, theirs, "GNU Backgammon's")
        for game in options.game:
            measure(game, options.level, positions_of(game, options.positions), site, ours, "our backgammon's")


def measure(game, level, positions, site, yardstick, whose):
    """Prints a game's figures, and returns its mean time."""
    seconds, plays = page_answers(positions, level, site)
    ours, slowest = mean(seconds), mean(sorted(seconds)[-max(1, len(seconds) // 100) :])
    print(f"{level.title()}'s {game} in Chromium: {1000 * ours:.0f} ms, {ours / yardstick:.2f} times {whose}")
    print(f"  Slowest 1%: {1000 * slowest:.0f} ms, {slowest / ours:.1f} times its mean", flush=True)

    compared = map(partial(disagreement, level), map(parse_position, positions), plays, command_plays(positions, level))
    gaps = [gap for gap in compared if gap is not None]
    ties = sum(gap <= TIE for gap in gaps)
    print(
        f"  Against `sheshbesh best`: {len(positions) - len(gaps)} the same, {ties} tied within {TIE}, "
        f"{len(gaps) - ties} different; largest gap {max(gaps, default=0):.4f}"
    )
    return ours


if __name__ == "__main__":
    main()
