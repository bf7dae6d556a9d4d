import json

import pytest
from playwright.sync_api import expect

from sheshbesh import parse_position
from tests.e2e.harness import ROOT
from tests.e2e.player import Player

V1 = ROOT / "tests/data/history/v1.json"
OPENING = "XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:0:0"

PUT = """([id, value]) => new Promise(resolve => {
  indexedDB.open("sheshbesh").onsuccess = ({ target: { result: database } }) => {
    const transaction = database.transaction(["matches", "pointers"], "readwrite");
    transaction.objectStore("matches").put(value, id);
    transaction.objectStore("pointers").put(id, "last");
    transaction.oncomplete = () => resolve(database.close());
  };
})"""


class History:
    def __init__(self, page, site):
        self.page = page
        self.status = page.get_by_role("status")
        self.rows = page.get_by_role("main").get_by_role("listitem")
        page.goto(f"{site}history.html")
        page.get_by_role("button", name="Import a file").wait_for()

    def load(self, content, report):
        content = content if isinstance(content, bytes) else json.dumps(content).encode()
        self.page.set_input_files("input", {"name": "history.json", "mimeType": "application/json", "buffer": content})
        expect(self.status).to_contain_text(report)

    def export(self):
        with self.page.expect_download() as download:
            self.page.get_by_role("button", name="Export everything").click()
        return json.loads(download.value.path().read_text())


@pytest.fixture
def archive():
    return json.loads(V1.read_text())


def contents(matches):
    return {name: match | {"revision": None} for name, match in matches.items()}


def test_version_1_imports_exports_and_opens_whole(page, site, archive):
    player, history = Player(page, site), History(page, site)
    history.load(b"\xef\xbb\xbf" + V1.read_bytes(), "New matches: 3")
    expect(history.rows).to_contain_text(["In progress 0–0", "In progress 0–1", "Lost 0–2"])
    expect(page.get_by_role("row", name="Easy").get_by_role("cell")).to_have_text(["1", "0", "1", "0%"])
    exported = history.export()
    assert contents(exported["matches"]) == contents(archive["matches"])
    assert exported["settings"]["theme"] == "baize"

    history.rows.nth(1).get_by_role("link", name="Continue").click()
    player.wait("move")
    assert player.position == parse_position("NARDY=--a--A------m---a-----A-M-:0:0:1:34:0:1:8:5:0")
    assert player.shown()[0] == {24: 12, 22: 1, 21: 1, 5: 1}

    page.goto(f"{site}?match=manual")
    player.wait("answer")


def test_an_import_replaces_a_match_only_by_its_continuation(page, site, archive):
    def version(actions):
        record = json.loads(match["state"]["record"]) | {"actions": actions}
        return archive | {"matches": {"manual": match | {"state": {"record": json.dumps(record), "seeds": []}}}}

    match = archive["matches"]["manual"]
    history = History(page, site)
    history.load(version(["double"]), "New matches: 1")
    history.load(version(["double", "take"]), "Brought up to date: 1")
    history.load(version(["double"]), "Already here: 1")
    history.load(version(["double", "drop"]), "New matches: 1")
    history.load(version(["double", "drop"]), "Already here: 1")
    kept = [json.loads(match["state"]["record"])["actions"] for match in history.export()["matches"].values()]
    assert kept == [["double", "take"], ["double", "drop"]]

    page.once("dialog", lambda question: question.accept())
    history.rows.first.get_by_role("button", name="Delete").click()
    expect(history.rows).to_have_count(1)


def test_a_bad_file_is_refused_with_its_cause_and_changes_nothing(page, site, archive):
    history = History(page, site)
    history.load(b" 7 point match", "not a file exported from this page")
    history.load(V1.read_bytes()[:-100], "damaged or cut short")
    history.load(archive | {"version": 2}, "newer version")
    assert history.export()["matches"] == {}


def test_damaged_and_newer_saves_are_reported_and_kept(page, site, archive):
    match = archive["matches"]["manual"]
    illegal = match["state"] | {"record": match["state"]["record"].replace("double", "take")}
    saves = {
        "shapeless": ("<b>junk</b>", "is damaged"),
        "illegal": (match | {"state": illegal}, "is damaged"),
        "later": (match | {"version": 2, "more": [1]}, "newer version"),
    }
    player = Player(page, site, opponent="human")
    History(page, site)
    for name, (value, report) in saves.items():
        page.evaluate(PUT, [name, value])
        page.goto(site)
        expect(player.dialog.get_by_role("alert")).to_contain_text(report)
    player.press("Play")
    player.wait()
    player.finish_saving()

    history = History(page, site)
    expect(history.rows).to_have_count(4)
    exported = history.export()["matches"]
    assert {name: exported[name] for name in saves} == {name: value for name, (value, _) in saves.items()}


def test_a_second_tab_cannot_overwrite_the_first(context, site):
    first = Player(context.new_page(), site).follow_link(OPENING)
    second = Player(context.new_page(), site)
    second.page.goto(site)
    second.wait("move")
    first.type("8/5")
    assert first.shown()[0][5] == 1
    first.finish_saving()
    second.type("24/23")
    expect(second.dialog).to_contain_text("Open in another tab")
    second.press("Continue here")
    second.wait("move")
    assert second.shown() == first.shown()


def test_a_linked_position_does_not_displace_the_game_in_progress(page, site, archive):
    player = Player(page, site)
    History(page, site)
    page.evaluate(PUT, ["mid-turn", archive["matches"]["mid-turn"]])
    player.follow_link(OPENING)
    page.goto(site)
    player.wait("move")
    assert player.position.variant.name == "nardy"


def test_a_typed_position_leaves_the_table_alone_until_it_is_right_and_is_then_the_game_in_progress(
    page, site, archive
):
    player = Player(page, site)
    History(page, site)
    page.evaluate(PUT, ["mid-turn", archive["matches"]["mid-turn"]])
    page.goto(site)
    player.wait("move")
    player.open_menu("New game")
    player.dialog.get_by_text("More options").click()
    field = player.dialog.locator("[name=position]")
    field.fill("XGID=typo")
    field.press("Enter")
    expect(player.dialog.get_by_role("alert")).to_be_visible()
    expect(field).to_have_value("XGID=typo")
    expect(player.dialog.get_by_role("button", name="Close")).to_be_visible()

    field.fill(OPENING)
    field.press("Enter")
    expect(player.dialog).to_be_hidden()
    player.wait("move")
    player.finish_saving()
    History(page, site)
    page.goto(site)
    player.wait("move")
    assert player.position.variant.name == "backgammon"


@pytest.mark.parametrize(
    "fault",
    [
        "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError') }",
        "IDBObjectStore.prototype.put = function () { this.transaction.abort(); throw new DOMException('', 'QuotaExceededError') }",  # noqa: E501
    ],
    ids=["denied", "full"],
)
def test_play_goes_on_without_storage_and_says_so(page, site, fault):
    page.add_init_script(fault)
    player = Player(page, site).follow_link(OPENING)
    expect(page.locator("#notices")).to_contain_text("not being saved")
    player.type("8/5 6/5")
    assert player.shown()[0][5] == 2
