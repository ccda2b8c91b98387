"""What each client lets a host forward."""

import pytest

from pinnacolo.v1 import engine_pb2 as pb
from tests.clients.games import MUST_FOLLOW
from tests.clients.stand_in import NEW_FIELD, StandIn


def test_a_seat_gets_what_its_own_token_would_see_but_the_state(client, server):
    def check(reply, tokens):
        forwarded = [client.for_seat(seat) for seat in (0, 1, 2)]
        for given, token in zip(forwarded, ("", tokens.seat1, tokens.seat2), strict=True):
            seen = client.call("GetGame", state=reply.game.state, token=token).game
            seen.ClearField("state")
            expected = pb.GetGameResponse(
                game=seen, events=reply.events, score_deltas=reply.score_deltas
            )
            assert given.SerializeToString() == expected.SerializeToString()

    client.connect(server)
    reply = client.call("NewGame", setup={"seed": "example"})
    tokens = reply.tokens
    check(reply, tokens)
    for method, fields in [
        ("ApplyAction", {"action": "play KD"}),
        ("PlayBot", {"level": "BOT_LEVEL_NORMAL"}),
        ("GetGame", {"since_turn": -1}),
        ("ApplyAction", {"action": "resign", "seat": 1}),
    ]:
        reply = client.call(method, state=reply.game.state, token=tokens.host, **fields)
        check(reply, tokens)
    record = client.call("ExportGame", state=reply.game.state, token=tokens.host).record
    del record.actions[-1]
    reply = client.call("ReplayGame", record=record)
    check(reply, reply.tokens)


def test_blocked_cards_go_to_the_seat_on_turn_alone(client, server):
    client.connect(server)
    blocked = client.call("NewGame", setup=MUST_FOLLOW, locale="en").game.blocked
    assert [(each.card, each.reason) for each in blocked] == [("9D", "MUST_FOLLOW_SUIT")]
    assert [client.for_seat(seat).game.blocked for seat in (0, 1, 2)] == [[], blocked, []]


def test_one_seats_reply_has_nothing_private_for_the_other(client, server):
    client.connect(server)
    start = client.call("NewGame", setup={"seed": "example"})
    reply = client.call("GetGame", state=start.game.state, token=start.tokens.seat2)
    assert reply.game.legal_actions
    assert client.for_seat(1) == pb.GetGameResponse(game={"table": reply.game.table})


def test_a_field_from_a_later_release_is_not_forwarded(client):
    game = pb.GameView(table={"to_act": 1})
    game.MergeFromString(NEW_FIELD)
    with StandIn(pb.GetGameResponse(game=game)) as stand_in:
        client.connect(stand_in)
        client.call("GetGame")
    assert client.for_seat(1) == pb.GetGameResponse(game={"table": {"to_act": 1}})


@pytest.mark.parametrize("seat", [-1, 3])
def test_there_are_two_seats(client, server, seat):
    client.connect(server)
    client.call("NewGame")
    with pytest.raises(ValueError, match=f"seat must be 1, 2, or 0 for a spectator, not {seat}"):
        client.for_seat(seat)
