"""Two browsers, and real relay software between them."""

import re

from playwright.sync_api import expect

from sheshbesh import Double, Drop, Take
from sheshbesh.friend import HOST
from sheshbesh.game import Ending
from tests.e2e.friend.friend import assert_same_result, has_result, is_to_roll, next_up, other, play_until, seat_both
from tests.e2e.friend.peer import KIND, Peer


def test_a_whole_live_match_with_cube_resignation_crawford_and_a_rematch(ann, ben, relays):
    steady, shaky = relays
    shaky.misbehave(delays=[[0, 0], [], [900], [0, 2500]])
    seat_both(ann, ben, relays, length=4)

    leader = play_until(is_to_roll, ann, ben)
    trailer = other(leader, ann, ben)
    leader.use("double")
    trailer.use("drop")
    play_until(lambda player, need: player is leader and need == "roll", ann, ben).use("double")
    trailer.use("take")
    play_until(lambda player, need: player is trailer and need == "move", ann, ben).resign("single")
    leader.use("accept")

    play_until(is_to_roll, ann, ben)
    expect(leader.table.get_by_text("Crawford")).to_be_visible()
    expect(ann.control("double")).to_have_count(0)
    expect(ben.control("double")).to_have_count(0)
    # The rest goes over one relay, which repeats itself.
    shaky.misbehave(delays=[[0, 300]])
    steady.stop()
    play_until(lambda player, need: has_result(player, need) or need == "next", ann, ben)
    if not has_result(*next_up(ann, ben)):
        play_until(lambda player, need: player is trailer and need == "move", ann, ben).resign("backgammon")
        leader.use("accept")

    log = assert_same_result(ann, ben)
    record = log.record(HOST)
    assert {Double(), Drop(), Take()} <= set(record.actions)
    assert any(position.crawford and position.result.ending is Ending.BORNE_OFF for position in finished(record))
    for event in shaky.events:
        assert (event["kind"], event["tags"]) == (KIND, [["d", log.match]])
        assert re.fullmatch(r"A[\w+/=]{100,1200}", event["content"])

    ben.press("Rematch")
    ann.press("Accept rematch")
    ann.press("Accept")  # Ben's relays are new to her.
    for player in (ann, ben):
        expect(player.page).not_to_have_url(re.compile(log.match))
    play_until(is_to_roll, ann, ben)
    assert ann.log.match == ben.log.match
    assert ann.log.invitation.terms.rules == log.invitation.terms.rules
    assert {party.key for party in ann.log.ledger.parties}.isdisjoint(party.key for party in log.ledger.parties)


def finished(record):
    return [position for position in record.positions() if position.result]


def test_the_only_relay_loses_refuses_closes_and_dies_and_play_goes_on(ann, ben, relays):
    relay = relays[0]
    seat_both(ann, ben, [relay], "72 hours")

    def ready_to_confirm():
        return play_until(lambda player, need: need == "confirm", ann, ben)

    mover = ready_to_confirm()
    relay.misbehave(lose=True)
    relay.await_event(lambda: mover.do("confirm"))
    relay.misbehave()
    mover.renew()

    mover = ready_to_confirm()
    mover.hold_time()
    relay.misbehave(refuse="rate-limited: <b>slow down</b>")
    mover.do("confirm")
    mover.page.get_by_role("button", name="Menu").click()
    expect(mover.dialog.get_by_text("refusing: rate-limited: <b>slow down</b>")).to_be_visible()
    expect(mover.clock).to_have_count(0)
    mover.page.keyboard.press("Escape")
    refused = relay.count("EVENT")
    relay.await_renewal(mover)
    assert relay.count("EVENT") == refused
    relay.misbehave()
    mover.skip(3600)

    mover = ready_to_confirm()
    relay.stop()
    mover.do("confirm")
    expect(mover.notice).to_contain_text("No relay has taken your move")
    relay.misbehave(close="error: shutting down idle subscription")
    relay.restart()
    mover.page.get_by_role("button", name="Menu").click()
    expect(mover.dialog.get_by_text("shutting down idle subscription")).to_be_visible()
    mover.page.keyboard.press("Escape")
    relay.misbehave()
    for player in (ann, ben):
        player.renew()

    ready_to_confirm().resign("Give up the match")
    assert len(assert_same_result(ann, ben).record(HOST).actions) == 7
    expect(mover.notice).to_have_count(0)


def test_a_friend_who_comes_back_days_later_finds_the_move_and_the_time_left(ann, ben, relays):
    seat_both(ann, ben, relays, "72 hours")
    play_until(lambda player, need: player is ann and need == "confirm", ann, ben)
    ben.page.goto(f"{ben.site}friend.json")
    ann.do("confirm")
    expect(ann.clock).to_have_text("72 h")
    ann.page.goto(f"{ann.site}friend.json")
    ben.skip(48 * 3600)
    ben.visit()
    item = ben.dialog.get_by_role("link", name="Ann")
    expect(item).to_contain_text("Your turn")
    expect(item).to_contain_text("24 h")
    item.click()
    assert ben.wait() == "roll"


def test_the_first_to_accept_takes_the_seat(ann, ben, relays):
    link = ann.invite("72 hours", relays=relays)
    Peer(link, relays[0], "First").send()
    expect(ann.table.get_by_text("First", exact=True)).to_be_visible()
    ben.accept(link)
    expect(ben.title).to_have_text("Already accepted")
    assert ann.kept["standing"]["names"] == ["Ann", "First"]


def test_no_relay_is_contacted_until_the_player_chooses_online_play(ann, ben, site_relay):
    before = site_relay.connections
    ben.accept(ann.invite())
    ann.press("Close")
    ann.press("Invite a friend")
    ann.choose("Online")
    ann.dialog.get_by_text("More options").click()
    ann.dialog.locator("[name=relays]").fill("")
    expect(ann.dialog.get_by_text(f"Nostr relays: {site_relay.url}. They see")).to_be_visible()
    assert site_relay.connections == before

    ann.press("Create the invitation")
    site_relay.call("hear", "REQ", 1)
    ben.page.goto(ann.link)
    expect(ben.dialog.get_by_text(f"Nostr relays: {site_relay.url}. They see")).to_be_visible()
    assert site_relay.connections == before + 1
    ben.press("Accept")
    expect(ann.dialog).to_be_hidden()
    assert site_relay.connections == before + 2


def test_a_move_is_not_posted_again_for_lacking_from_an_answer_that_was_asked_for_before_it(ann, ben, relays):
    relay = relays[0]
    seat_both(ann, ben, [relay])
    mover = play_until(lambda player, need: need == "confirm", ann, ben)
    for player in (ann, ben):
        relay.await_renewal(player)
    (ben if mover is ann else ann).cut_off()
    relay.misbehave(dawdle=True, delays=[[]])
    requests, posts = relay.count("REQ"), relay.count("EVENT")
    mover.renew()
    relay.call("hear", "REQ", requests + 1)
    relay.await_event(lambda: mover.do("confirm"))
    relay.misbehave()
    relay.await_renewal(mover)
    assert relay.count("EVENT") == posts + 1


def test_rematches_offered_at_once_become_one_match(ann, ben, relays):
    relay = relays[0]
    seat_both(ann, ben, [relay])
    play_until(is_to_roll, ann, ben).resign("Give up the match")
    old = assert_same_result(ann, ben).match
    relay.misbehave(lose=True)
    for player in (ann, ben):
        player.press("Rematch")
        expect(player.dialog.get_by_role("button", name="Rematch offered")).to_be_visible()
    relay.misbehave()
    for player in (ann, ben):
        # An offer that the relay has lost twice goes again only after a pause.
        player.skip(60)
        player.renew()
    for player in (ann, ben):
        expect(player.page).not_to_have_url(re.compile(old))
    play_until(is_to_roll, ann, ben)
    assert ann.log.match == ben.log.match
    assert ann.stored("count") == ben.stored("count") == 2


def test_the_offer_of_a_rematch_shows_in_the_list_and_names_today_s_relays(ann, ben, relays):
    old, new = relays
    seat_both(ann, ben, [old])
    play_until(is_to_roll, ann, ben).resign("Give up the match")
    assert_same_result(ann, ben)
    ben.press("All matches")
    address = ann.page.url
    ann.press("All matches")
    ann.press("Invite a friend")
    ann.dialog.get_by_text("More options").click()
    ann.dialog.locator("[name=relays]").fill(new.url)
    ann.page.goto(address)
    ann.press("Rematch")

    ben.dialog.get_by_role("link", name="Offers a rematch").click()
    ben.press("Accept rematch")
    expect(ben.dialog.get_by_text(f"Nostr relays: {new.url}. They see")).to_be_visible()
    ben.press("Accept")
    expect(ann.page).not_to_have_url(address)
    assert ann.log.invitation.terms.relays == (new.url,)
    ben.open_menu("All matches")
    expect(ben.dialog.get_by_role("link", name="Offers a rematch")).to_have_count(0)


def test_all_matches_share_one_subscription_and_abandoned_ones_post_nothing(ann, relays):
    relay = relays[0]
    for number in range(3):
        peer = Peer(ann.invite("60 seconds", relays=[relay]), relay, f"Peer {number}")
        peer.send()
        peer.receive()
        ann.open_menu("All matches")
    relay.await_renewal(ann)
    posted = relay.count("EVENT")
    ann.skip(120)
    relay.await_renewal(ann)
    assert relay.count("EVENT") == posted
    assert relay.call("log")["mostSubscriptions"] == 1


def test_a_withdrawn_invitation_cannot_be_played(ann, ben, relays):
    link = ann.invite("60 seconds", relays=relays[:1])
    relays[0].await_event(lambda: ann.press("Withdraw the invitation"))
    ann.page.goto(f"{ann.site}friend.json")
    ben.accept(link)
    expect(ben.title).to_have_text("Invitation withdrawn")
