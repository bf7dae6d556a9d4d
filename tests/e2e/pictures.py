"""Redraws the app's icons and the README's screenshot: `./build.sh screenshot`."""

from playwright.sync_api import sync_playwright

from tests.e2e.harness import ROOT, chromium_options

PUBLIC = ROOT / "web/public"
ICON_SIZES = (180, 192, 512)


def draw_icons(browser):
    for size in ICON_SIZES:
        page = browser.new_page(viewport={"width": size, "height": size})
        page.goto((PUBLIC / "icon.svg").as_uri())
        page.screenshot(path=PUBLIC / f"icon-{size}.png")


def main():
    with sync_playwright() as playwright:
        draw_icons(playwright.chromium.launch(**chromium_options()))


if __name__ == "__main__":
    main()
