from dataclasses import replace

import pytest

from sheshbesh.friend import CORRESPONDENCE, GUEST, HOST, LIVE, Claim, Rejected, claim_from, deadline, outcome
from sheshbesh.friend.clock import FIRST_MOVE, GRACE
from sheshbesh.game import Phase
from tests.friend.pair import ONLINE, QUICK, Pair, forge

SKEWS = [(0, 0), (0, 7), (3600, 0), (0, 5 * 24 * 3600)]


def under_way(terms=ONLINE, skews=(0, 0)):
    """Both have made a first move, and one is to play."""
    pair = Pair(terms, skews=skews)
    for _ in range(4):
        pair.now += 5
        pair.step()
    return pair.until(Phase.PLAY), pair.due, 1 - pair.due


def time_left(pair, seat):
    return deadline(pair.seats[seat].log, seat) - pair.clock(seat)


def outcomes(pair):
    return [outcome(seat.log, seat.me) for seat in pair.seats]


def test_a_first_move_has_time_to_come_back_from_the_messenger():
    assert time_left(Pair(ONLINE), HOST) == FIRST_MOVE


@pytest.mark.parametrize("skews", SKEWS)
def test_both_see_the_same_time_left_however_their_clocks_are_set(skews):
    pair, _, _ = under_way(skews=skews)
    pair.now += 40
    pair.step()
    pair.now += 10
    assert time_left(pair, HOST) == time_left(pair, GUEST) == LIVE - 10


@pytest.mark.parametrize("skews", SKEWS)
def test_the_waiting_seat_wins_on_time_after_the_grace_and_no_sooner(skews):
    pair, _, waiter = under_way(skews=skews)
    pair.now += LIVE + GRACE - 1
    with pytest.raises(Rejected, match="early-claim"):
        pair.write(waiter, Claim())
    pair.now += 1
    pair.write(waiter, Claim())
    pair.deliver(waiter)
    assert outcomes(pair) == [(waiter, "time")] * 2


def test_withholding_a_share_loses_on_time():
    pair, _, roller = under_way()
    pair.step()
    pair.write(roller)
    pair.seats[roller] = pair.seats[roller].mark_posted(pair.now)
    assert pair.seats[roller].log.ledger.is_formality
    pair.now += LIVE + GRACE
    pair.write(roller, Claim())
    pair.deliver(roller)
    assert outcomes(pair) == [(roller, "time")] * 2


def test_a_late_move_stands_until_a_claim_is_made():
    pair, _, waiter = under_way()
    pair.now += 10 * LIVE
    pair.step()
    assert claim_from(pair.seats[waiter].log, waiter) is None
    assert time_left(pair, waiter) == LIVE


def test_the_next_clock_starts_when_a_relay_has_the_move():
    pair, mover, waiter = under_way()
    pair.write(mover)
    pair.now += 10 * LIVE
    with pytest.raises(Rejected, match="early-claim"):
        pair.write(mover, Claim())
    pair.deliver(mover)
    assert time_left(pair, mover) == time_left(pair, waiter) == LIVE


def test_by_correspondence_the_clock_runs_before_the_link_is_opened():
    pair, mover, waiter = under_way(QUICK)
    pair.write(mover)
    pair.now += 50 * 3600
    pair.take(waiter, pair.seats[mover].log.letter(mover))
    assert time_left(pair, mover) == time_left(pair, waiter) == CORRESPONDENCE - 50 * 3600


def test_a_backdated_stamp_cannot_start_a_clock_before_the_previous_move():
    pair, mover, waiter = under_way()
    honest = pair.seats[mover]
    pair.now += 10
    pair.write(mover)
    pair.take(waiter, forge(honest, pair.seats[mover].log.lines[-1].entry.act, stamp=1))
    assert LIVE - 10 <= time_left(pair, waiter) <= LIVE


def test_a_false_claim_is_no_loss():
    pair, mover, waiter = under_way()
    pair.now += 5
    pair.take(mover, forge(pair.seats[waiter], Claim(), stamp=pair.now + 1000))
    assert outcomes(pair)[mover] == (None, "disputed")


@pytest.mark.parametrize(("thought", "how"), [(LIVE, "disputed"), (LIVE + 1, "time")])
def test_a_move_that_crosses_a_claim_is_kept_and_judged_by_its_own_time(thought, how):
    pair, mover, waiter = under_way()
    pair.now += thought
    pair.write(mover)
    pair.seats[mover] = pair.seats[mover].mark_posted(pair.now)
    pair.now += GRACE
    pair.write(waiter, Claim())
    pair.deliver(waiter)
    pair.deliver(mover)
    assert pair.seats[HOST].log.extent == pair.seats[GUEST].log.extent
    assert (outcomes(pair)[mover].how, outcomes(pair)[waiter].how) == (how, "time")


def test_with_no_clock_there_is_no_claim():
    pair, mover, waiter = under_way(replace(QUICK, clock=0))
    pair.now += 10 * CORRESPONDENCE
    assert deadline(pair.seats[mover].log, mover) is None
    with pytest.raises(Rejected, match="early-claim"):
        pair.write(waiter, Claim())
    with pytest.raises(Rejected, match="early-claim"):
        pair.take(mover, forge(pair.seats[waiter], Claim()))
