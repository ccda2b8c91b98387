from pinnacolo_client.v1 import engine_pb2 as pb

GameReply = (
    pb.NewGameResponse
    | pb.GetGameResponse
    | pb.ApplyActionResponse
    | pb.PlayBotResponse
    | pb.ReplayGameResponse
)


def for_seat(reply: GameReply, seat: int) -> pb.GetGameResponse:
    """A copy of what a host may forward to seat 1 or 2, or with 0 to a spectator.

    It has no state, no token, and nothing that is private to another seat.
    """
    if seat not in (0, 1, 2):
        raise ValueError(f"seat must be 1, 2, or 0 for a spectator, not {seat!r}")
    game = reply.game
    on_turn = seat != 0 and seat == game.table.to_act
    # Fields are copied by name, so that one added by a later release is left out.
    return pb.GetGameResponse(
        game=pb.GameView(
            table=game.table,
            hands=[hand for hand in game.hands if hand.seat == seat],
            legal_actions=game.legal_actions if on_turn else (),
            blocked=game.blocked if on_turn else (),
        ),
        events=reply.events,
        score_deltas=reply.score_deltas,
    )
