"""Redraws the app's icons and the README's screenshot: `./build.sh screenshot`."""

import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.e2e.harness import ROOT, build_site, chromium_options, serving
from tests.e2e.player import Player

PUBLIC = ROOT / "web/public"
ICON_SIZES = (180, 192, 512)
MIDDLE_GAME = "XGID=-a--BBD-B--AcC---bbc-bb-A-:1:1:1:43:2:3:0:7:6"


def draw_icons(browser):
    for size in ICON_SIZES:
        page = browser.new_page(viewport={"width": size, "height": size})
        page.goto((PUBLIC / "icon.svg").as_uri())
        page.screenshot(path=PUBLIC / f"icon-{size}.png")


def draw_screenshot(browser, site):
    page = browser.new_page(viewport={"width": 1200, "height": 720}, color_scheme="dark", locale="en-US")
    player = Player(page, site).follow_link(MIDDLE_GAME, "hard")
    player.tap(13)
    assert player.marked("can be reached")
    page.screenshot(path=ROOT / "docs/screenshot.png")


def main():
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser = playwright.chromium.launch(**chromium_options())
        draw_icons(browser)
        with serving(build_site(Path(folder))) as server:
            draw_screenshot(browser, server.url)


if __name__ == "__main__":
    main()
