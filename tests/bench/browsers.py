"""A few turns of each game in Firefox and in WebKitGTK: `./build.sh bench browsers [firefox] [webkit]`.

See docs/browsers.md for what to install.
"""

import shutil
import sys
import tempfile
from pathlib import Path

from selenium import webdriver
from selenium.common.exceptions import JavascriptException, TimeoutException
from selenium.webdriver.support.wait import WebDriverWait

from sheshbesh import legal_plays, parse_position
from tests.e2e.harness import build_site, serving

TURNS = 3
STARTS = ("XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:0:0", "NARDY=------------o-----------O-:0:0:1:31:0:0:0:0:0")
TABLE = 'document.querySelector("#table")'
BOARD = f'{TABLE}.shadowRoot.querySelector(".board")'


def program(*names):
    return next(filter(None, map(shutil.which, names)), None) or sys.exit(f"{names[0]} is needed on PATH.")


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit():
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), webdriver.WebKitGTKService(program("WebKitWebDriver")))


class Visitor:
    def __init__(self, driver):
        self.driver = driver

    def value(self, expression):
        return self.driver.execute_script(f"return {expression}")

    def until(self, expression):
        waiting = WebDriverWait(self.driver, 45, poll_frequency=0.1, ignored_exceptions=[JavascriptException])
        try:
            return waiting.until(lambda _: self.value(expression))
        except TimeoutException:
            shown = self.value(f"{TABLE}.shadowRoot.firstElementChild.innerText")
            sys.exit(f"Gave up on {expression}. The table says: {shown}")

    def wait(self, *wanted):
        return self.until(f"{list(wanted)}.find(name => name === {TABLE}.dataset.awaits)")

    def click(self, host, selector):
        """With the mouse, on whatever lies in the middle of that element."""
        box = self.value(f"{host}.shadowRoot.querySelector('{selector}').getBoundingClientRect().toJSON()")
        actions = webdriver.ActionChains(self.driver, duration=0)
        actions.w3c_actions.pointer_action.move_to_location(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        actions.click().perform()

    def position(self):
        return parse_position(self.value(f"{TABLE}.dataset.position"))

    def play_turn(self):
        """Ends when the bot has replied and our next dice are rolled."""
        before = self.position()
        for step in legal_plays(before)[0].steps:
            for point in (step.source, step.target):
                self.click(BOARD, f'[data-point="{point}"]')
                self.until(f"{BOARD}.ariaBusy !== 'true'")
        if self.wait("confirm", "roll") == "confirm":
            self.click(TABLE, '[data-control="confirm"]')
            self.wait("roll")
        assert self.position().board != before.board
        self.click(TABLE, '[data-control="roll"]')
        self.wait("move", "confirm")


def check(driver, site):
    visitor = Visitor(driver)
    driver.set_window_size(1100, 800)
    for start in STARTS:
        driver.get(f"{site}?position={start}&level=hard")
        visitor.wait("move")
        for _ in range(TURNS):
            visitor.play_turn()
        reached = visitor.position()
        driver.refresh()
        visitor.wait("move", "confirm")
        assert visitor.position() == reached


def main():
    browsers = {"firefox": firefox, "webkit": webkit}
    with tempfile.TemporaryDirectory() as folder, serving(build_site(Path(folder))) as server:
        for name in sys.argv[1:] or browsers:
            with browsers[name]() as driver:
                check(driver, server.url)
                version = driver.capabilities["browserVersion"]
                print(f"{name} {version}: {TURNS} turns of each game against Hard, and a reload, worked")


if __name__ == "__main__":
    main()
