"""Random taps, drags, keys, resizes, reloads and worker kills must never break a game."""

import random
import time
from dataclasses import replace

from sheshbesh import BOTTOM, TOP
from sheshbesh.formats import parse_record
from sheshbesh.game import Phase
from sheshbesh.rules import Step
from tests.e2e.harness import TIMEOUT_MS
from tests.e2e.player import BAR, OFF, Player

# Each of the settings gets at least so many rounds of events, and more until its game has got somewhere:
# stray undos can hold up one turn for hundreds of events.
ROUND, FEWEST_ROUNDS, MOST_ROUNDS = 25, 20, 200
FEWEST_ACTIONS = 10
WEIGHTS = {"tap": 300, "drag": 150, "key": 150, "button": 150, "move": 400, "resize": 12, "reload": 4, "kill": 4}
SIZES = [(360, 640), (640, 360), (900, 600), (600, 600)]
KEYS = ["Enter", "Enter", "Space", "Escape", "Backspace", "ArrowLeft", "ArrowDown", "ArrowUp", "u", "s", "b", "m", "7"]
SETTINGS = [
    {"variant": "backgammon", "opponent": "easy", "speed": "fast", "autoRoll": True, "input": "smart"},
    {"variant": "nardy", "opponent": "human", "input": "one-tap", "playForced": True, "clockwise": True},
    {"variant": "backgammon", "opponent": "human", "beavers": True, "finishRace": True},
    {"variant": "nardy", "opponent": "easy", "blockAtEnd": True, "colour": "dark"},
]

NO_LINKS = "addEventListener('click', event => event.target.closest?.('a') && event.preventDefault(), true)"
# The middle of each element, in the table or the shadow roots under it, that matches the first selector to match any.
PLACES = """selectors => {
  const table = document.querySelector("#table").shadowRoot;
  const roots = [table, table.querySelector(".board").shadowRoot];
  const matches = selectors.map(selector => roots.flatMap(root => [...root.querySelectorAll(selector)]));
  return (matches.find(found => found.length) ?? [])
    .map(element => element.getBoundingClientRect())
    .map(({ x, y, width, height }) => [x + width / 2, y + height / 2]);
}"""
STORED = """() => new Promise(resolve => {
  indexedDB.open("sheshbesh").onsuccess = ({ target: { result: database } }) => {
    database.transaction("matches").objectStore("matches").get(history.state.match).onsuccess = ({ target }) => {
      database.close();
      resolve(target.result);
    };
  };
})"""


class Monkey:
    def __init__(self, player, seed):
        self.player = player
        self.page = player.page
        self.random = random.Random(seed)
        # Apart from the choice of places, so that the page's timing cannot change which events come.
        self.plan = random.Random(seed)
        self.tried = set()

    def play_round(self):
        for event in self.plan.choices(list(WEIGHTS), list(WEIGHTS.values()), k=ROUND):
            getattr(self, event)()
            self.tried.add(event)

    def anywhere(self):
        """Below the menu's button, which leads away from the game under test."""
        size = self.page.viewport_size
        return self.random.uniform(0, size["width"] - 1), self.random.uniform(90, size["height"] - 1)

    def any_of(self, *selectors):
        return self.random.choice(self.page.evaluate(PLACES, list(selectors)) or [self.anywhere()])

    def tap(self):
        how = self.random.choice([{}, {}, {"button": "right"}, {"click_count": 2}])
        self.page.mouse.click(*self.anywhere(), **how)

    def drag(self):
        self.page.mouse.move(*self.any_of("[aria-label$='can move']"))
        self.page.mouse.down()
        self.page.mouse.move(*self.anywhere())
        # Now and then the next event finds the checker still in the hand.
        if self.random.random() < 0.9:
            self.page.mouse.up()

    def key(self):
        self.page.keyboard.press(self.random.choice(KEYS))

    def button(self):
        """Take back is left to stray taps, or a game would go back as fast as it goes on."""
        self.page.mouse.click(*self.any_of("[data-control][aria-disabled=false]:not(.back)"))

    def move(self):
        """A tap where it helps, so that games get somewhere."""
        useful = ("[aria-label$='can be reached']", "[aria-label$='can move']", ".primary[aria-disabled=false]")
        self.page.mouse.click(*self.any_of(*useful))

    def resize(self):
        width, height = self.random.choice(SIZES)
        self.page.set_viewport_size({"width": width, "height": height})

    def reload(self):
        self.page.reload()
        self.player.wait()

    def kill(self):
        self.page.workers[-1].evaluate("setTimeout(() => close())")
        self.close_dialog()
        self.player.control("retry").dispatch_event("click")
        self.player.settle()

    def close_dialog(self):
        self.page.evaluate("document.querySelector('dialog').close()")

    def check(self, settings):
        """The table asks for something, and the stored record replays to the board on the screen."""
        player = self.player
        self.page.mouse.up()
        player.settle()
        player.wait()
        # Marks would hide the checkers from a look at the pixels.
        player.point(1).dispatch_event("keydown", {"key": "Escape"})
        player.check_picture()
        shown = player.shown()
        # The last save may still be on its way to the disk.
        deadline = time.monotonic() + TIMEOUT_MS / 1000
        while replayed(stored := self.page.evaluate(STORED), settings) != shown and time.monotonic() < deadline:
            pass
        assert replayed(stored, settings) == shown
        return len(parse_record(stored["state"]["record"]).actions)


def replayed(stored, settings):
    """The white and the black checkers of a stored match, as the page should show them."""
    now = parse_record(stored["state"]["record"]).replay()
    if now.phase is Phase.PLAY:
        steps = [Step(step["source"], step["die"]) for step in stored["steps"]]
        now = replace(now, board=now.begin_turn().follow(steps).board)
    sharing = settings["opponent"] == "human" and now.phase not in (Phase.OPENING, Phase.OVER)
    colours = (TOP, BOTTOM) if settings.get("colour") == "dark" else (BOTTOM, TOP)
    return tuple(checkers(now, seat, now.actor if sharing else BOTTOM) for seat in colours)


def checkers(position, seat, viewer):
    """A seat's counts by the viewer's numbers."""
    return {
        point if seat == viewer or point in (OFF, BAR) else position.variant.opposite(point): count
        for point, count in enumerate(position.side(seat))
        if count
    }


def test_two_thousand_random_events(page, site):
    page.add_init_script(NO_LINKS)
    player = Player(page, site).start()
    monkey = Monkey(player, seed=65)
    for settings in SETTINGS:
        player.reset(format="session", cube=True, **settings)
        player.open_menu_anew()
        player.press("Play")
        player.wait()
        rounds = actions = length = 0
        while rounds < FEWEST_ROUNDS or actions < FEWEST_ACTIONS:
            assert rounds < MOST_ROUNDS, f"the game is stuck with {settings}"
            monkey.play_round()
            before, length = length, monkey.check(settings)
            actions += max(length - before, 0)
            rounds += 1
            monkey.close_dialog()
    assert monkey.tried == set(WEIGHTS)
