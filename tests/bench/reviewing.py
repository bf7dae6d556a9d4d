"""How soon a review shows results, and how it grows with the match: `./build.sh bench reviewing`."""

import argparse
import tempfile
import time
from dataclasses import replace
from pathlib import Path

from playwright.sync_api import sync_playwright

from sheshbesh.formats.match import format_mat
from sheshbesh.game import Rules
from tests.bench.speed import Bench, renderer_megabytes
from tests.matches import bot_match


def repeated(match, times):
    """Its games over and over, as one session."""
    games = []
    for number, game in enumerate(match.games * times, 1):
        games.append(replace(game, number=number, score=games[-1].final_score if games else (0, 0)))
    return replace(match, rules=Rules(), games=tuple(games))


def review(bench, match, plies):
    """In a new browser, with the file picked as soon as the page shows."""
    with bench.visit() as (page, server):
        page.goto(f"{server.url}review.html")
        began = time.perf_counter()
        page.set_input_files("input", {"name": "m.mat", "mimeType": "text/plain", "buffer": format_mat(match).encode()})
        page.locator(".verdict .badge").first.wait_for()
        first = time.perf_counter() - began
        page.on("dialog", lambda question: question.accept())
        page.get_by_label("Depth").select_option(label=f"{plies}-ply")
        began = time.perf_counter()
        page.wait_for_function("!document.querySelector('.progress')", polling=100, timeout=0)
        return first, time.perf_counter() - began, renderer_megabytes(page)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--plies", type=int, default=0, help="The shallower, the more any overhead shows.")
    plies = parser.parse_args().plies
    match, rows = bot_match(Rules(length=7), seed=1), []
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        bench = Bench(playwright, Path(folder))
        for times in (1, 10):
            rows.append(review(bench, repeated(match, times), plies))
            moves = times * sum(len(game.moves) for game in match.games)
            print(
                "{} moves: first verdict after {:.1f} s (target 5), all in {:.1f} s, {:.0f} MB".format(moves, *rows[-1])
            )
    (_, time_one, memory_one), (_, time_ten, memory_ten) = rows
    print(f"Ten times the match: {time_ten / time_one:.1f} times the time, {memory_ten / memory_one:.2f} the memory")


if __name__ == "__main__":
    main()
