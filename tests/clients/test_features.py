"""What a frontend asks for, through each client, against the real service."""

import pytest

from pinnacolo.v1 import engine_pb2 as pb
from tests.clients.games import MUST_FOLLOW
from tests.clients.remote import Failure


def test_zero_and_false_are_not_unset(client, server):
    def rules(**options):
        setup = {"rules": {"preset": "classic", **options}}
        return client.call("NewGame", setup=setup).game.table.rules

    client.connect(server)
    assert (rules().dis_is_free, rules(dis_is_free=False).dis_is_free) == (True, False)
    move = server.first_move()
    host = {"state": client.call("ApplyAction", **move).game.state, "token": move["token"]}
    assert client.call("GetGame", **host).game.table.turn == 1
    assert client.call("GetGame", **host, at_turn=0).game.table.turn == 0


def test_a_refusal_has_its_facts_and_a_players_words(client, server):
    client.connect(server)
    start = client.call("NewGame", setup=MUST_FOLLOW, locale="it")
    move = {"state": start.game.state, "token": start.tokens.seat1, "action": "play 9D"}
    with pytest.raises(Failure) as caught:
        client.call("ApplyAction", **move, locale="it")
    refusal = caught.value
    info, localized = server.post("apply", move | {"locale": "it"})[1]["error"]["details"]
    assert refusal.localized == localized["message"] != refusal.message
    assert refusal.metadata == info["metadata"] | {"requestId": refusal.request_id}
    assert "AS" in refusal.metadata.values()
    assert "picche" in start.game.legal_actions[0].label


def test_a_bot_has_a_strength_and_a_hint_a_goal(client, server):
    client.connect(server)
    start = client.call("NewGame", setup=MUST_FOLLOW, bots=[{"seat": 2, "strength": 37}])
    assert start.game.table.players[1].bot_strength == 37
    seat = {"state": start.game.state, "token": start.tokens.seat1}
    (only,) = client.call("SuggestAction", **seat, goal="GOAL_WIN", locale="en").suggestions
    # It loses both tricks, and a chance of nothing is still a chance that was given.
    assert (only.HasField("win_probability"), only.win_probability) == (True, 0)
    assert only.reasons[0].code == pb.REASON_CODE_ONLY_ACTION
    assert only.reasons[0].text


def test_a_binding_game_takes_a_retry_but_no_second_thought(client, server):
    client.connect(server)
    start = client.call("NewGame", setup={"seed": "example"}, binding=True)
    assert start.game.table.binding
    first = {"state": start.game.state, "token": start.tokens.seat2}
    played = client.call("ApplyAction", **first, action="play KD").game.table
    assert client.call("ApplyAction", **first, action="play KD").game.table == played
    with pytest.raises(Failure) as caught:
        client.call("ApplyAction", **first, action="play AH")
    assert (caught.value.code, caught.value.reason) == ("ABORTED", "ALREADY_PLAYED")
    assert client.call("GetGame", **first).game.table == played
