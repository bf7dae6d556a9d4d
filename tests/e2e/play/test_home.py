"""Home, the ladder and the result screen."""

import json

from playwright.sync_api import expect

from sheshbesh import BOTTOM
from tests.e2e.harness import axe_violations
from tests.e2e.languages import LANGUAGES
from tests.e2e.play.positions import position
from tests.e2e.player import OFF, Player

# 6-1 takes both checkers off, unless the 1 is wasted.
NEARLY_WON = position(BOTTOM, {6: 1, 1: 1}, {1: 1}, dice=(6, 1), length=1)

CAN_INSTALL = (
    """dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt: () => (window.prompted = true) }))"""
)

FITS = """dialog => dialog.scrollHeight <= dialog.clientHeight
  && [dialog, ...dialog.querySelectorAll("button, a, label")].every(part => part.scrollWidth <= part.clientWidth)"""


def resign(player):
    player.open_menu("Resign")
    player.dialog.get_by_role("button", name="Resign").last.click()


def test_the_rating_moves_and_suggests_and_help_is_asked_about(page, site):
    player = Player(page, site, opponent="easy").start()
    resign(player)
    expect(player.dialog.locator(".standing")).to_contain_text("1163 −37")
    expect(player.dialog.locator(".confetti")).to_have_count(0)
    expect(player.dialog.get_by_role("columnheader")).to_have_text(["Luck", "Skill"])
    page.evaluate(CAN_INSTALL)
    player.press("Up next Cog")
    expect(page.locator("[slot=name-1]")).to_have_text("Cog")

    player.wait("roll")
    player.use("roll")
    while player.wait() == "roll":
        player.use("roll")
    page.keyboard.press("h")
    player.press("Keep it rated")
    before = player.position
    player.play_turn()
    player.wait("roll")
    player.open_menu("Take back the last turn")
    player.press("Go on unrated")
    player.wait("move")
    assert player.position == before
    resign(player)
    expect(player.dialog).to_contain_text("Unrated: with help")
    player.press("Install")
    assert page.evaluate("prompted")

    player.finish_saving()
    page.goto(f"{site}notices.txt")
    page.goto(site)
    expect(player.dialog).to_contain_text("Your rating 1163")
    player.dialog.get_by_role("button", name="Cog").click()
    player.dialog.get_by_text("More options").click()
    player.choose("We roll our own dice")
    expect(player.dialog).to_contain_text("Unrated: your own dice")


def test_a_loss_shows_its_worst_mistake_and_a_win_is_celebrated(player):
    player.prefer(opponent="easy", manualDice=False)
    player.set_up(NEARLY_WON).type("6/5/off")
    player.use("confirm")
    player.press("See the worst mistake")
    expect(player.dialog).to_contain_text("6/off 1/off")
    # The dialog's board goes back to the mistake, and the table stays at the game's end.
    expect(player.dialog.locator('[data-point="6"]')).to_have_accessible_name("6-point, 1 white")
    expect(player.point(6)).to_have_accessible_name("6-point, empty")
    assert player.shown() == ({OFF: 14, 1: 1}, {OFF: 15})
    assert axe_violations(player.page) == []
    player.press("Back to the result")
    expect(player.dialog).to_contain_text("Unrated: a set-up position")
    player.press("Rematch")
    player.wait("move")
    player.type("6/off 1/off")
    player.use("confirm")
    expect(player.dialog.locator(".cup")).to_be_visible()
    expect(player.dialog).to_contain_text("No mistake to speak of")
    assert axe_violations(player.page) == []


def test_home_fits_a_small_phone_either_way_up_and_continues_in_one_tap(player):
    player.set_up(position(BOTTOM, length=5))
    player.page.get_by_role("button", name="Menu").click()
    player.prefer(opponent="prime")
    player.dialog.get_by_role("link", name="Home").click()
    cut = []
    for width, height in ((320, 568), (360, 640), (640, 360)):
        player.page.set_viewport_size({"width": width, "height": height})
        for language in LANGUAGES:
            player.prefer(language=language)
            player.page.wait_for_function("language => document.documentElement.lang === language", arg=language)
            cut += [] if player.dialog.evaluate(FITS) else [(language, width)]
    assert cut == []
    assert axe_violations(player.page) == []
    player.dialog.locator(".primary").click()
    expect(player.dialog).to_be_hidden()
    assert player.position.rules.length == 5


def test_every_page_has_the_same_navigation_in_one_row_and_a_picture_for_links(page, site, site_folder):
    Player(page, site, language="ru")
    page.set_viewport_size({"width": 320, "height": 568})
    page.add_init_script("window.Worker = class extends EventTarget { postMessage() {} terminate() {} }")
    page.goto(site)
    tabs = page.locator(".tabs")
    expect(tabs).to_be_visible()
    addresses = tabs.locator("a").evaluate_all("links => links.map(link => link.href)")
    assert {f"{site}{name}.html" for name in ("puzzle", "practice", "analysis", "friend")} < set(addresses)
    for address in addresses:
        page.goto(address)
        if address.endswith("puzzle.html"):  # A table fills it, as in a game.
            page.locator("[slot=menu] button").click()
        expect(tabs.locator("[aria-current=page]")).to_have_count(1)
        assert tabs.locator("a").evaluate_all("links => links.map(link => link.href)") == addresses
        assert tabs.evaluate("tabs => tabs.offsetHeight < 50 && tabs.scrollWidth <= tabs.clientWidth")
        assert "Sheshbesh" in page.locator("[property='og:title']").get_attribute("content")
        assert (site_folder / page.locator("[property='og:image']").get_attribute("content")).is_file()
    tabs.get_by_role("button").click()
    expect(tabs.locator("a").last).to_be_in_viewport(ratio=1)


def test_ios_gets_the_steps_to_install_until_they_are_declined(new_context, site):
    page = new_context(has_touch=True).new_page()
    page.add_init_script("navigator.standalone = false")
    player = Player(page, site)
    page.goto(site)
    expect(player.dialog).not_to_contain_text("Add to Home Screen")
    player.follow_link(NEARLY_WON).type("6/off 1/off")
    player.use("confirm")
    expect(player.dialog).to_contain_text("Add to Home Screen")
    player.press("No, thanks")
    expect(player.dialog).not_to_contain_text("Add to Home Screen")
    assert json.loads(page.evaluate("localStorage['sheshbesh.install']")) == {"version": 1, "declined": True}
