import base64
import hashlib
import shutil

import pytest

from tests.e2e.harness import serving
from tests.e2e.player import Player

BOT_TO_PLAY = {
    "backgammon": "XGID=-b----E-C---eE---c-e----B-:0:0:-1:31:0:0:0:0:0",
    "nardy": "NARDY=------------o-----------O-:0:0:-1:31:0:0:0:0:0",
}
INSTALL_UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const worker = registration.installing ?? registration.waiting;
  while (worker.state === "installing") await new Promise(resolve => (worker.onstatechange = resolve));
  return worker.state;
}"""


@pytest.fixture
def browser_context_args(browser_context_args):
    return browser_context_args | {"service_workers": "allow"}


@pytest.fixture
def server(site_folder):
    with serving(site_folder) as server:
        yield server


def first_visit(page, server):
    player = Player(page, server.url)
    page.goto(server.url)
    page.wait_for_function("navigator.serviceWorker.controller")
    return player


def test_after_one_visit_both_games_and_every_page_work_offline(page, server):
    player = first_visit(page, server)
    problems = page.context.new_cdp_session(page).send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {problem["errorId"] for problem in problems} <= {"in-incognito"}

    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    server.broken.add("/")
    # One game in the page that is still open, whose worker is older than the offline copy, and one after a load.
    player.dialog.get_by_text("More options").click()
    player.dialog.locator("[name=position]").fill(BOT_TO_PLAY["nardy"])
    player.press("Play")
    page.wait_for_function("heard.some(({ name }) => name === 'play')")
    player.follow_link(BOT_TO_PLAY["backgammon"], "hard")
    assert len(player.heard("play")) == 1
    for name, title in {"history": "History", "dice": "Dice statistics", "check": "Check the dice"}.items():
        page.goto(f"{server.url}{name}.html")
        page.get_by_role("heading", name=title, exact=True).wait_for()


def next_release(folder, copy):
    """The same site with another index.html, as the build would list it."""

    def digest():
        return base64.b64encode(hashlib.sha256(index.read_bytes()).digest()).decode()

    shutil.copytree(folder, copy)
    index, worker = copy / "index.html", copy / "sw.js"
    before = digest()
    index.write_text(index.read_text().replace("<html", '<html data-release="next"'))
    worker.write_text(worker.read_text().replace(before, digest()))
    return copy


def test_an_update_is_taken_whole_and_only_after_the_last_tab_closes(page, server, site_folder, tmp_path):
    first_visit(page, server)
    server.folder = next_release(site_folder, tmp_path / "next")

    # In the middle of a deployment the host has the new list of files, but an old file.
    index = (server.folder / "index.html").read_bytes()
    shutil.copy(site_folder / "index.html", server.folder)
    assert page.evaluate(INSTALL_UPDATE) == "redundant"

    (server.folder / "index.html").write_bytes(index)
    assert page.evaluate(INSTALL_UPDATE) == "installed"
    page.reload()
    assert page.locator("html").get_attribute("data-release") is None

    # An address outside the site's scope can watch without holding the old release.
    page.goto(server.url.removesuffix("/") + "-outside")
    page.evaluate(
        "async scope => { window.registration = await navigator.serviceWorker.getRegistration(scope) }", server.url
    )
    page.wait_for_function("!registration.waiting && registration.active.state === 'activated'")
    page.goto(server.url)
    assert page.locator("html").get_attribute("data-release") == "next"
