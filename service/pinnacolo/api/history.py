"""Starting a saved game, and moving it on."""

from typing import NamedTuple

from pinnacolo.api import setups, views
from pinnacolo.api.errors import Reason, Refusal, bad_request, quoted
from pinnacolo.game import dealing, play
from pinnacolo.game.actions import Action, Kind
from pinnacolo.game.events import DealEnded, News
from pinnacolo.game.legality import check_in_play
from pinnacolo.game.notation import as_held, read_action
from pinnacolo.game.state import Game
from pinnacolo.states import log
from pinnacolo.states.codec import Saved
from pinnacolo.states.header import Header
from pinnacolo.v1 import engine_pb2 as pb

REPLAYED_AT_A_TIME = 160


class Step(NamedTuple):
    action: Action
    after: Saved
    news: News


def check_turn(game: Game, expected: int) -> None:
    if expected != game.turn:
        raise Refusal(
            Reason.STALE_TURN,
            f"This state is at turn {game.turn}, not {expected}: "
            "look at the table again before acting.",
            turn=game.turn,
        )


def read_move(game: Game, seat: int, text: str) -> tuple[int, Action]:
    """Who acts, and the action that the text means. Seat 0 stands for the seat on turn."""
    action = read_action(text)
    if not seat:
        if action.kind is Kind.RESIGN:
            raise bad_request("'resign' needs seat, 1 or 2, to say who gives up.")
        check_in_play(game)
        seat = game.deal.to_act
    return seat, as_held(action, game.deal.player(seat))


def start(header: Header) -> tuple[Saved, News]:
    game, news = dealing.start(header.setup)
    return Saved(header, game), news


def advance(saved: Saved, seat: int, action: Action) -> Step:
    game, news = play.apply(saved.game, seat, action)
    score_sheet = saved.score_sheet
    for item in news:
        if isinstance(item, DealEnded):
            score_sheet += views.score_line(item.line)
    after = Saved(saved.header, game, score_sheet, saved.log + log.entry(seat, action))
    return Step(action, after, news)


def replay(saved: Saved, at: int, recorded: pb.RecordedAction) -> Step:
    """Advance by the action at that index of a record."""
    try:
        setups.check_seat(recorded.seat, "seat")
        return advance(saved, *read_move(saved.game, recorded.seat, recorded.action))
    except Refusal as why:
        which = f"Action {at + 1} (actions[{at}], {quoted(recorded.action)})"
        message = f"{which} is refused. {why}"
        raise Refusal(Reason.BAD_RECORD, message, index=at, refusal=why.reason) from None
