"""The history, dice statistics and dice checker pages."""

from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from sheshbesh.bridge.dice import seed_hash, seeded_roll
from tests.e2e.harness import ROOT, axe_violations

SEED = "0123456789abcdef" * 4
ROLLS = ["{}{}".format(*seeded_roll(SEED, number)) for number in range(1, 41)]
CHECK = "check.html?" + urlencode({"seed": SEED, "hash": seed_hash(SEED), "rolls": "".join(ROLLS)})


def import_history(page, site):
    page.goto(f"{site}history.html")
    page.set_input_files("input", ROOT / "tests/data/history/v1.json")
    expect(page.locator(".matches li")).to_have_count(3)


def test_the_checker_confirms_a_true_game_and_names_what_is_false(page, site):
    def check(**fields):
        for name, value in fields.items():
            page.fill(f"[name={name}]", value)
        page.get_by_role("button", name="Check").click()

    page.goto(site + CHECK)
    status = page.get_by_role("status")
    expect(status).to_contain_text("The hash belongs to this seed.")
    expect(status).to_contain_text("Rolls checked: 40.")
    expect(page.locator(".rolls strong")).to_have_text(["-".join(roll) for roll in ROLLS])

    changed = "66" if ROLLS[2] != "66" else "11"
    check(hash=seed_hash("another"), rolls=f"{ROLLS[0][::-1]}, {'-'.join(ROLLS[1])}, {changed}")
    expect(status).to_contain_text("The hash does not belong to this seed.")
    expect(status).to_contain_text("Roll 3 does not follow")
    check(rolls="17")
    expect(status).to_contain_text("two digits from 1 to 6")
    check(seed="<b>", rolls="")
    expect(status).to_contain_text("64 characters")


def test_the_statistics_count_each_side_against_fair_dice(page, site):
    import_history(page, site)
    page.goto(f"{site}dice.html")
    figures = {"Rolls": ["88", "90"], "Doubles": ["11", "12"], "Doubles expected": ["14.7", "15.0"]}
    for name, cells in (figures | {"Usual range": ["8–22", "8–22"], "Pips expected": ["8.17", "8.17"]}).items():
        row = page.get_by_role("row").filter(has=page.get_by_role("rowheader", name=name, exact=True))
        expect(row.get_by_role("cell")).to_have_text(cells)


@pytest.mark.parametrize(("locale", "scheme", "width"), [("en-US", "light", 1000), ("ru-RU", "dark", 360)])
def test_each_page_fits_the_screen_and_axe_finds_no_violation(new_context, site, locale, scheme, width):
    context = new_context(color_scheme=scheme, viewport={"width": width, "height": 640})
    context.add_init_script(f"Object.defineProperty(navigator, 'languages', {{ value: ['{locale}'] }})")
    page = context.new_page()
    import_history(page, site)
    for address, filled in {"history.html": ".matches", "dice.html": ".by-roll", CHECK: ".rolls"}.items():
        page.goto(site + address)
        expect(page.locator(filled)).to_be_visible()
        assert page.locator("html").get_attribute("lang") == locale[:2]
        assert page.evaluate("document.documentElement.scrollWidth") <= width
        assert axe_violations(page) == []
