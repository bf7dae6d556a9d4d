"""What a seat refuses, and why. Seats are immutable, so a refusal cannot damage one."""

from dataclasses import replace

import pytest

from sheshbesh import Accept, Double, NextGame, Play, Resign, Roll, Take, legal_plays
from sheshbesh.friend import GUEST, HOST, Cause, Claim, Concede, Decide, Rejected, Reveal, Seat, parse_code
from sheshbesh.friend.entries import Join
from sheshbesh.game import Phase
from sheshbesh.rules import Step
from tests.friend.pair import NOTARY, QUICK, START, STRICT, Pair, forge, plain_act, secret


def cause(seat, letter):
    with pytest.raises(Rejected) as caught:
        seat.receive(letter, NOTARY, START)
    return caught.value.cause


@pytest.fixture(params=[HOST, GUEST], ids=["host", "guest"])
def pair(request):
    """The cheat, who is the host or the guest, is to roll or double."""
    pair = Pair(STRICT).until(Phase.ROLL)
    if pair.due != request.param:
        pair.until(Phase.PLAY).until(Phase.ROLL)
    return pair


def sides(pair):
    return pair.seats[pair.due], pair.seats[1 - pair.due]


def test_a_share_other_than_the_promised_one(pair):
    cheat, honest = sides(pair)
    assert cause(honest, forge(cheat, replace(cheat.reveal(), share=bytes(16)))) is Cause.WRONG_REVEAL
    assert honest.receive(forge(cheat, cheat.reveal()), NOTARY, START).log.ledger.position.phase is Phase.PLAY


def test_echoing_the_other_s_promise_and_then_their_share():
    host = Seat.invite(QUICK, "", secret(1), NOTARY)
    cheat = Seat(secret(2), GUEST, host.log)
    join = Join(bytes.fromhex(NOTARY.key(cheat.secret)), host.log.invitation.promise, "")
    assert cause(host, forge(cheat, join, host.reveal())) is Cause.WRONG_REVEAL


@pytest.mark.parametrize("action", [Roll(6, 6), NextGame(), Take(), Accept(), Play((Step(24, 6),))], ids=repr)
def test_an_action_that_is_not_allowed_before_the_roll(pair, action):
    cheat, honest = sides(pair)
    assert cause(honest, forge(cheat, Decide(action))) is Cause.ILLEGAL


def test_resigning_for_the_other(pair):
    cheat, honest = sides(pair)
    assert cause(honest, forge(cheat, Decide(Resign(honest.me, 1)))) is Cause.ILLEGAL


def test_an_illegal_play(pair):
    cheat, honest = sides(pair.until(Phase.PLAY))
    steps = legal_plays(pair.position)[0].steps
    for action in (Play(), Play(steps[:1]), Play((Step(3, steps[0].die), *steps[1:])), Double()):
        assert cause(honest, forge(cheat, Decide(action))) is Cause.ILLEGAL


def test_doubling_after_asking_for_the_roll(pair):
    cheat, honest = sides(pair)
    assert cause(honest, forge(cheat, cheat.reveal(), Decide(Double()))) is Cause.OUT_OF_TURN


def test_acting_in_the_other_s_turn(pair):
    honest, cheat = sides(pair)
    for act in (cheat.reveal(), Decide(Double()), Decide(Resign(cheat.me, 1))):
        assert cause(honest, forge(cheat, act)) is Cause.OUT_OF_TURN


def test_rolling_again(pair):
    cheat, honest = sides(pair.until(Phase.PLAY))
    assert cause(honest, forge(cheat, cheat.reveal())) is Cause.OUT_OF_TURN


def test_two_different_actions_for_one_turn(pair):
    cheat, honest = sides(pair.until(Phase.PLAY))
    first, second = (forge(cheat, Decide(play)) for play in legal_plays(pair.position)[:2])
    honest = honest.receive(first, NOTARY, START)
    for letter in (second, forge(cheat, Concede()), forge(cheat, second.entries[0].act, Concede())):
        assert cause(honest, letter) is Cause.TWO_ACTIONS


def test_playing_on_after_giving_up(pair):
    cheat, honest = sides(pair)
    assert cause(honest, forge(cheat, Concede(), cheat.reveal())) is Cause.ENDED
    assert (
        cause(honest.receive(forge(cheat, Concede()), NOTARY, START), forge(cheat, cheat.reveal())) is Cause.TWO_ACTIONS
    )


def test_claiming_on_time_in_one_s_own_turn(pair):
    cheat, honest = sides(pair)
    assert cause(honest, forge(cheat, Claim())) is Cause.EARLY_CLAIM


def test_a_letter_that_its_seat_did_not_sign(pair):
    friend, honest = sides(pair)
    true = forge(friend, Decide(Double()))
    [entry] = true.entries
    for letter in (
        forge(replace(friend, secret=secret("stranger")), Decide(Double())),
        replace(true, entries=(replace(entry, act=Concede()),)),
        replace(true, entries=(replace(entry, stamp=0),)),
        replace(true, entries=(entry, replace(entry, seat=honest.me, act=Decide(Take())))),
        replace(true, start=true.start - 1),
    ):
        assert cause(honest, letter) is Cause.FORGED


def test_a_letter_from_another_match_even_with_this_one_s_id(pair):
    other = Pair(STRICT, names=("Another", "Ben")).seats[GUEST]
    letter = forge(other, Concede(), start=2)
    assert cause(pair.seats[HOST], letter) is Cause.OTHER_MATCH
    assert cause(pair.seats[HOST], replace(letter, match=pair.seats[HOST].log.match)) is Cause.FORGED


def test_letters_that_are_repeated_stale_one_s_own_or_early():
    pair = Pair()
    early_host = pair.seats[HOST]
    for _ in range(8):
        pair.step()
    host = pair.seats[HOST]
    first, *_, latest = (letter for letter in map(parse_code, pair.codes) if letter.seat == GUEST)
    assert cause(host, latest) is Cause.REPEATED
    assert cause(host, first) is Cause.STALE
    assert cause(host, host.log.letter(HOST)) is Cause.OWN
    assert cause(early_host, latest) is Cause.OUT_OF_ORDER


def test_an_invitation_works_once():
    pair = Pair()
    second = Seat.accept(pair.invitation, "Cat", secret("second"), NOTARY, START)
    assert cause(pair.seats[HOST], second.log.letter(GUEST)) is Cause.SEAT_TAKEN
    assert cause(second, pair.seats[HOST].log.letter(HOST)) is Cause.FORGED


def test_a_letter_is_taken_whole_or_not_at_all():
    pair = Pair().until(Phase.PLAY)
    cheat, honest = sides(pair)
    assert cause(honest, forge(cheat, plain_act(cheat), Reveal(bytes(16), bytes(24)))) is Cause.WRONG_REVEAL
    pair.step()
    assert pair.position.turn == honest.me
