"""A person at the game page: real clicks and keys in, and what a screen reader is told out."""

import json
import os
import re
import time
from functools import cached_property
from urllib.parse import urlencode

from sheshbesh import BOTTOM, legal_plays, parse_position
from tests.e2e.dice import reseed, seed_new_page

# Nothing is done for the player, so that a test makes every roll and step itself.
BY_HAND = {"input": "two-taps", "autoRoll": False, "playForced": False}
QUICK = {"version": 1, "speed": "instant", "sound": False} | BY_HAND
# A value that makes no sense gives the default.
AS_SHIPPED = dict.fromkeys(BY_HAND)
EVENTS = ("ready", "play", "refused", "gameover", "error")
BAR, OFF = 25, 0
# Playwright's own way is to ask for every frame, which costs far more.
POLLING_MS = 10

# Settings are only seeded, so that those a test changes outlive a reload.
PREPARE = """([settings, names]) => {
  localStorage["sheshbesh.settings"] ??= JSON.stringify(settings);
  window.heard = [];
  for (const name of names) {
    document.addEventListener(`sheshbesh-${name}`, ({ detail }) => heard.push({ name, ...detail }));
  }
}"""

SETTLED = """board => new Promise(resolve => {
  const check = () => (board.ariaBusy === "true" ? setTimeout(check, 2) : resolve());
  check();
})"""

# Every input so far has been dealt with. Until then, the table may still show what it awaited before.
IDLE = "document.querySelector('#table')?.shadowRoot?.querySelector('.board')?.ariaBusy !== 'true'"
AWAITED = f"""wanted => {{
  const {{ awaits }} = document.querySelector("#table")?.dataset ?? {{}};
  return (wanted.length === 0 || wanted.includes(awaits)) && {IDLE} && awaits;
}}"""

# A read queues behind the write in progress, so two that agree have none between them.
SAVED = """async () => {
  const result = request => new Promise(resolve => (request.onsuccess = () => resolve(request.result)));
  const database = await result(indexedDB.open("sheshbesh"));
  const read = () => result(database.transaction("matches").objectStore("matches").getAll()).then(JSON.stringify);
  while ((await read()) !== (await read()));
  database.close();
}"""

PAINTED = """() => {
  const board = document.querySelector("#table").shadowRoot.querySelector(".board").shadowRoot;
  const canvas = board.querySelectorAll("canvas")[1];
  const frame = canvas.getBoundingClientRect();
  const copy = new OffscreenCanvas(frame.width, frame.height).getContext("2d", { willReadFrequently: true });
  copy.drawImage(canvas, 0, 0, frame.width, frame.height);
  const sides = [[], []];
  for (let point = 1; point <= 24; point++) {
    const box = board.querySelector(`[data-point="${point}"]`).getBoundingClientRect();
    const [x, y] = [box.x - frame.x, box.y - frame.y];
    const width = Math.min(box.width, box.height);
    const foot = (start, length, whole) => start + (start < whole / 4 ? 0.8 * width : length - 0.8 * width);
    const [atX, atY] = box.height > box.width
      ? [x + width / 2, foot(y, box.height, frame.height)]
      : [foot(x, box.width, frame.width), y + width / 2];
    const patch = copy.getImageData(atX - width / 8, atY - width / 8, width / 4, width / 4).data;
    const mean = channel => patch.reduce((sum, value, at) => sum + (at % 4 === channel) * value, 0) * 4 / patch.length;
    if (mean(3) > 250) sides[mean(1) > 128 ? 0 : 1].push(point);
  }
  return sides;
}"""


class Player:
    """`person` tells apart the dice and keys of people in one test. With None, they are truly random."""

    def __init__(self, page, site, person="player", **settings):
        self.page = page
        self.site = site
        self.table = page.locator("#table")
        self.status = page.get_by_role("status")
        self.dialog = page.get_by_role("dialog")
        page.add_init_script(f"({PREPARE})({json.dumps([QUICK | settings, EVENTS])})")
        self.person = person
        # Benchmarks measure the worker as it ships.
        if person and "PYTEST_CURRENT_TEST" in os.environ:
            seed_new_page(page, person)

    def start(self):
        """Starts a game from the menu, with the options in the settings."""
        self.page.goto(self.site)
        self.press("Play")
        self.wait()
        return self

    def set_up(self, position):
        """Starts from a position, without loading the page again."""
        self.open_menu_anew()
        self.dialog.get_by_text("More options").click()
        self.dialog.locator("[name=position]").fill(position)
        self.press("Play")
        self.page.wait_for_function("heard.some(({ name }) => name === 'ready')")
        return self

    def open_menu_anew(self):
        """Goes to the menu of a new game from wherever the page is, and forgets what was heard."""
        self.page.evaluate("document.querySelector('dialog').close()")
        self.open_menu("New game")
        self.page.evaluate("heard.length = 0")

    def follow_link(self, position, level="easy"):
        self.page.goto(f"{self.site}?{urlencode({'position': position, 'level': level})}")
        self.wait()
        return self

    def prefer(self, **settings):
        """As if changed in another tab."""
        script = """settings => {
          const key = "sheshbesh.settings";
          localStorage[key] = JSON.stringify({ ...JSON.parse(localStorage[key]), ...settings });
          dispatchEvent(new StorageEvent("storage", { key }));
        }"""
        self.page.evaluate(script, settings)

    def reset(self, **settings):
        self.page.evaluate("localStorage['sheshbesh.settings'] = '{}'")
        self.prefer(**QUICK | settings)
        self.load_dice()

    def load_dice(self, *rolls):
        """The next game to begin has these rolls first, such as "31": three at most, since a seed must be found."""
        reseed(self.page, self.person, *rolls)

    def wait(self, *wanted):
        """Waits until the table needs a person, for one of these things if any are named, and says for what."""
        return self.page.wait_for_function(AWAITED, arg=list(wanted), polling=POLLING_MS).json_value()

    @property
    def position(self):
        """Before any pending steps."""
        return parse_position(self.table.get_attribute("data-position"))

    def heard(self, name):
        return self.page.evaluate("name => heard.filter(event => event.name === name)", name)

    def point(self, number):
        """The table's: a dialog may show a board of its own."""
        return self.table.locator(f'[data-point="{number}"]')

    def control(self, name):
        return self.page.locator(f'[data-control="{name}"]')

    def centre(self, number):
        return centre_of(self.point(number).bounding_box())

    def dice(self):
        """The middle of the mover's half, where their dice lie."""
        position = self.position
        corners = (1, 19) if position.actor == BOTTOM or position.variant.name == "nardy" else (7, 13)
        (x0, y0), (x1, y1) = map(self.centre, corners)
        return (x0 + x1) / 2, (y0 + y1) / 2

    def tap(self, *points, button="left"):
        for number in points:
            self.page.mouse.click(*self.centre(number), button=button)

    def drag(self, source, target):
        """Between points, or to a place given in pixels."""
        mouse = self.page.mouse
        mouse.move(*self.centre(source))
        mouse.down()
        mouse.move(*(self.centre(target) if isinstance(target, int) else target), steps=2)
        mouse.up()

    def touch(self, kind, *places):
        """One event of a finger on the screen: touchStart, touchMove or touchEnd."""
        self._screen.send(
            "Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y} for x, y in places]}
        )

    @cached_property
    def _screen(self):
        return self.page.context.new_cdp_session(self.page)

    def use(self, name):
        self.control(name).click()
        # What waits for a second try may fail again.
        if name != "retry":
            self.settle()

    def double_click(self, place, between=lambda: None):
        """The two clicks bear times 60 ms apart, however long the machine or `between` takes."""
        (x, y), now = place, time.time()
        for count in (1, 2):
            for kind in ("mousePressed", "mouseReleased"):
                event = {"type": kind, "x": x, "y": y, "button": "left", "clickCount": count}
                self._screen.send("Input.dispatchMouseEvent", event | {"timestamp": now + 0.06 * (count - 2)})
            if count == 1:
                between()

    def press(self, label):
        self.dialog.get_by_role("button", name=label, exact=True).click()

    def choose(self, label):
        """A radio button or a switch."""
        self.dialog.get_by_label(label, exact=True).click()

    def choose_game(self, name):
        self.page.locator(".game-chooser > button").click()
        self.page.locator("#game-list").get_by_role("button", name=re.compile(f"^{name}")).click()

    def open_menu(self, label):
        self.page.get_by_role("button", name="Menu").click()
        self.press(label)

    def type(self, text):
        field = self.page.locator("input[name=move]")
        field.fill(text)
        field.press("Enter")
        self.settle()

    def roll(self, dice):
        """Enters the players' own dice."""
        self.wait("roll", "dice")
        self.type(dice)
        return self.wait()

    def play_turn(self, drag=False):
        """Makes the legal play that leaves the rearmost checkers furthest on, and confirms it."""
        plays = legal_plays(self.position)
        play = max(plays, key=lambda play: sorted(step.source for step in play.steps))
        for step in play.steps:
            (self.drag if drag else self.tap)(step.source, step.target)
            if drag:
                self.settle()
        self.wait("confirm")
        self.use("confirm")

    def settle(self):
        """Waits until every input so far has been dealt with."""
        self.page.wait_for_function(IDLE, polling=POLLING_MS)

    def finish_saving(self):
        """A test can leave a page within a millisecond of an action, sooner than any person."""
        self.settle()
        self.page.evaluate(SAVED)

    def shown(self):
        """The white and the black checkers on each spot, in the numbering of the player at the board."""
        self.settle()
        labels = self.table.locator("[data-point]:not([hidden])").evaluate_all(
            "buttons => buttons.map(button => [+button.dataset.point, button.ariaLabel])"
        )
        return tuple(
            {point: int(found[1]) for point, label in labels if (found := re.search(rf"(\d+) {colour}", label))}
            for colour in ("white", "black")
        )

    def check_picture(self):
        """The canvas has a checker of the right colour at the foot of just those points that are said to hold one."""
        said = [sorted(side.keys() - {BAR, OFF}) for side in self.shown()]
        self.page.wait_for_function(f"said => JSON.stringify(({PAINTED})()) === JSON.stringify(said)", arg=said)

    def marked(self, hint):
        self.settle()
        buttons = self.table.locator(f'[data-point][aria-label$="{hint}"]')
        return set(buttons.evaluate_all("buttons => buttons.map(button => +button.dataset.point)"))


def centre_of(box):
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
