from urllib.parse import urlencode

from playwright.sync_api import expect

from tests.e2e.embed.reader import Embedded, nardy
from tests.e2e.harness import axe_violations
from tests.e2e.player import centre_of

HINT = '"><script>alert(1)</script> & more'


def test_an_author_drags_a_position_records_the_answer_and_publishes_the_puzzle(page, blog):
    page.set_viewport_size({"width": 1100, "height": 1000})
    page.goto(f"{blog.site}builder.html")
    source, target = (centre_of(page.locator(f'.editor [data-point="{n}"]').bounding_box()) for n in (13, 9))
    page.mouse.move(*source)
    page.mouse.down()
    page.mouse.move(*target, steps=3)
    page.mouse.up()
    expect(page.get_by_label("Or paste")).to_have_value("XGID=-b----E-CA--eD---c-e----B-:0:0:1:31:0:0:0:0:0")

    page.get_by_label("The reader can").select_option("puzzle")
    page.get_by_label("Hint").fill(HINT)
    page.get_by_role("button", name="Record an answer").click()
    assert Embedded(page, "sheshbesh-board").play("9/5") is None
    expect(page.get_by_label("Right answers")).to_have_value("9/5")
    assert axe_violations(page) == []

    page.goto(blog.publish(page.get_by_label("allows scripts").input_value(), script=False))
    board = Embedded(page, "sheshbesh-board")
    board.use("hint")
    expect(board.status).to_have_text(HINT)
    board.play("9/8/5")
    expect(board.status).to_contain_text("Right!")


def test_a_pasted_id_is_previewed_kept_in_the_address_and_saved_as_a_picture(page, blog):
    page.goto(f"{blog.site}builder.html")
    preview = page.locator("sheshbesh-board")
    page.get_by_label("Or paste").fill("NARDY=oops")
    expect(preview.get_by_role("alert")).to_contain_text("position")
    page.get_by_label("Or paste").fill(nardy("65"))
    page.wait_for_url(f"**#{urlencode({'position': nardy('65')})}")
    page.reload()
    expect(preview.get_by_role("img", name="Long nardy")).to_be_visible()

    with page.expect_download() as download:
        page.get_by_role("button", name="Save a PNG").click()
    assert download.value.suggested_filename == "nardy.png"
    assert download.value.path().read_bytes().startswith(b"\x89PNG")
