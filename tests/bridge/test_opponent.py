import pytest

from tests.bridge.caller import Refused, Table

OPENING = "XGID=-b----E-C---eE---c-e----B-:0:0:-1:43:0:0:0:0:6"


def think(table, level="hard", **options):
    return table.ask("bot", state=table.state, level=level, **options)


def test_out_of_time_the_search_stops_early_with_a_legal_play():
    patient, hurried = Table(OPENING), Table(OPENING)
    think(patient, seconds=1000)
    assert hurried.act(**think(hurried, seconds=0))[0]["kind"] == "play"
    assert hurried.host.runs < patient.host.runs


def test_a_custom_level_is_checked():
    table = Table(OPENING)
    assert think(table, {"plies": 1, "noise": 0.05})["kind"] == "play"
    for level in ({"plies": 99, "noise": 0}, "grandmaster"):
        with pytest.raises(Refused, match="bad-level"):
            think(table, level)


def test_a_refused_resignation_is_not_offered_again():
    table = Table("XGID=-A-----------------n------:0:0:-1:00:0:0:0:0:0")
    offer = think(table)
    assert offer == {"kind": "resign", "seat": 1, "value": 1}
    table.act(**offer)
    table.act("reject")
    assert think(table) == {"kind": "roll"}
