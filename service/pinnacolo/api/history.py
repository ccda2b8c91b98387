"""Starting a saved game, and moving it on."""

from pinnacolo.api import views
from pinnacolo.api.errors import bad_request
from pinnacolo.game import dealing, play
from pinnacolo.game.actions import Action, Kind
from pinnacolo.game.events import DealEnded, News
from pinnacolo.game.legality import check_in_play
from pinnacolo.game.notation import as_held, read_action
from pinnacolo.game.state import Game
from pinnacolo.states import log
from pinnacolo.states.codec import Saved
from pinnacolo.states.header import Header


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


def advance(saved: Saved, seat: int, action: Action) -> tuple[Saved, News]:
    game, news = play.apply(saved.game, seat, action)
    score_sheet = saved.score_sheet
    for item in news:
        if isinstance(item, DealEnded):
            score_sheet += views.score_line(item.line)
    return Saved(saved.header, game, score_sheet, saved.log + log.entry(seat, action)), news
