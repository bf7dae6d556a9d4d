"""Starting Python takes seconds, so most tests share one page, and set up their position through its menu."""

import pytest

from sheshbesh import BOTTOM, TOP
from tests.e2e.harness import TIMEOUT_MS
from tests.e2e.player import Player

DESKTOP = {"width": 1000, "height": 640}
TWO_PLAYERS = {"opponent": "human", "manualDice": True}


@pytest.fixture(scope="package")
def shared(browser, browser_context_args, site):
    context = browser.new_context(**browser_context_args, viewport=DESKTOP, has_touch=True, reduced_motion="reduce")
    context.set_default_timeout(TIMEOUT_MS)
    faults = []
    context.on("weberror", lambda report: faults.append(report.error.stack))
    yield Player(context.new_page(), site, **TWO_PLAYERS).start(), faults
    context.close()


@pytest.fixture
def player(shared):
    """Two people at one board, with their own dice, so that a test controls both seats and every roll."""
    player, faults = shared
    faults.clear()
    player.page.set_viewport_size(DESKTOP)
    player.reset(**TWO_PLAYERS)
    yield player
    assert not faults


@pytest.fixture(params=[BOTTOM, TOP], ids=["bottom", "top"])
def seat(request):
    return request.param
