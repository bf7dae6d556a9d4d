import gzip
import json
import re
from itertools import islice

import numpy as np
import pytest
from playwright.sync_api import expect

from sheshbesh import parse_position
from tests.bridge.caller import native_outputs
from tests.e2e.harness import ROOT, expose_engine, serving
from tests.e2e.player import Player

OPENING = "XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:0:0"
# The runtimes differ only in how they round floats.
LARGEST_GAP = 1e-4


@pytest.fixture(scope="module")
def engine_page(browser, browser_context_args, site, site_folder):
    with browser.new_context(**browser_context_args) as context:
        page = context.new_page()
        page.goto(f"{site}check.html")
        expose_engine(page, site_folder)
        yield page


@pytest.mark.parametrize("net", ["backgammon", "backgammon-pruner", "nardy", "nardy-pruner"])
def test_a_net_gives_in_the_browser_what_it_gives_natively(engine_page, net):
    with gzip.open(ROOT / "tests/data/random-cases.jsonl.gz", "rt") as lines:
        positions = [parse_position(json.loads(line)["position"]) for line in islice(lines, 0, None, 2)]
    boards = b"".join(position.board for position in positions if net.startswith(position.variant.name))
    native = native_outputs(net, boards).ravel()
    in_browser = engine_page.evaluate(
        "async ([net, boards]) => JSON.stringify(await engine.ask('net', { net, boards: JSON.parse(boards) }))",
        [net, json.dumps(list(boards))],
    )
    gaps = np.abs(np.array(json.loads(in_browser)) - native)
    assert len(boards) > 512 * 52  # More than the page gives the runtime at once.
    assert native.std() > 0.05
    assert gaps.max() < LARGEST_GAP


def test_no_module_imports_the_workers_entry_which_webkit_would_run_twice(site_folder):
    [entry] = site_folder.glob("assets/worker-*.js")
    importing = re.compile(rf"(from|import)\W+{re.escape(entry.name)}")
    assert [path.name for path in site_folder.glob("assets/*.js") if importing.search(path.read_text())] == []


def test_an_abandoned_search_is_dropped_and_the_worker_goes_on(engine_page):
    script = """async start => {
      const { state } = await engine.ask("start", { start });
      await engine.ask("bot", { state, level: "easy" });
      const stop = new AbortController();
      const search = engine.ask("bot", { state, level: "hard" }, stop.signal).catch(error => error.name);
      stop.abort();
      return [await search, (await engine.ask("bot", { state, level: "hard" })).kind, engine.status.kind];
    }"""
    assert engine_page.evaluate(script, OPENING) == ["AbortError", "play", "ready"]


def test_failed_downloads_and_a_dead_worker_cost_a_retry_and_not_the_game(page, site_folder):
    with serving(site_folder) as server:
        player = Player(page, server.url)
        alert = player.table.get_by_role("alert")
        server.broken |= {"pyodide.asm.wasm", "ort-wasm", ".onnx"}
        page.goto(f"{server.url}?position={OPENING}&level=easy")
        expect(alert).to_contain_text("A download failed")
        server.broken.remove("pyodide.asm.wasm")
        player.use("retry")

        # The first steps need nothing of the bot.
        player.wait("move")
        player.tap(8, 5)
        assert player.shown()[0][5] == 1
        page.workers[-1].evaluate("setTimeout(() => close())")
        expect(alert).to_contain_text("stopped unexpectedly")
        player.use("retry")
        player.wait("move")
        player.tap(6, 5)
        player.wait("confirm")
        player.use("confirm")

        expect(alert).to_contain_text("A download failed")
        server.broken.clear()
        player.use("retry")
        page.wait_for_function("heard.filter(({ name }) => name === 'play').length === 2")
        assert player.heard("play")[0]["play"] == "8/5 6/5"
