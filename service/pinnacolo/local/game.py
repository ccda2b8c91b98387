"""A game as a value: the service's own steps, with no seal and no tokens."""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from typing import Any, Self, final

from pinnacolo.api import history, messages, setups, views
from pinnacolo.api.errors import bad_request
from pinnacolo.game.events import News
from pinnacolo.game.legality import check_in_play, legal_actions
from pinnacolo.game.positions import position_of
from pinnacolo.game.refusals import Fault, Refusal
from pinnacolo.game.state import SEATS
from pinnacolo.local import json_values
from pinnacolo.local.view import View, seen_by
from pinnacolo.states import log
from pinnacolo.states.codec import Saved
from pinnacolo.states.header import new_header
from pinnacolo.v1 import engine_pb2 as pb

Json = Mapping[str, Any]

_text = cache(str)  # of an action: there are a few thousand in all


@final
class Game:
    """A game at one turn. It never changes: `apply` gives the next one."""

    __slots__ = ("_news", "_saved")
    _saved: Saved
    _news: News

    def __init__(
        self,
        rules: Json | str | None = None,
        *,
        seed: str | int | None = None,
        dealer: int | None = None,
        decks: Sequence[Json | Sequence[str]] = (),
        position: Json | None = None,
    ) -> None:
        """The arguments are a setup's fields. `rules` may also be a preset's name."""
        if isinstance(decks, list | tuple):
            decks = [deck if isinstance(deck, Mapping) else {"cards": deck} for deck in decks]
        setup = {
            "rules": {"preset": rules} if isinstance(rules, str) else rules,
            "seed": seed,
            "dealer": dealer,
            "decks": decks,
            "position": position,
        }
        request = json_values.read(pb.NewGameRequest, setup=setup)
        self._saved, self._news = _start(request.setup, "setup")

    @classmethod
    def replay(cls, record: Json) -> Self:
        """The game after the last action of a record, from `record` or from ExportGame."""
        given = json_values.read(pb.ReplayGameRequest, record=record).record
        setups.check_replayable(given.setup)
        saved, news = _start(given.setup, "record.setup")
        for at, recorded in enumerate(given.actions):
            _, saved, news = history.replay(saved, at, recorded)
        return cls._at(saved, news)

    @classmethod
    def _at(cls, saved: Saved, news: News) -> Self:
        game = cls.__new__(cls)
        game._saved, game._news = saved, news
        return game

    @property
    def turn(self) -> int:
        """The number of actions applied so far."""
        return self._saved.game.turn

    @property
    def to_act(self) -> int:
        """The seat on turn, 1 or 2; 0 once the game is over."""
        return self._saved.game.deal.to_act

    @property
    def legal_actions(self) -> tuple[str, ...]:
        """All that the seat on turn may do, but for resigning, in the service's order."""
        return tuple(map(_text, legal_actions(self._saved.game)))

    @property
    def scores(self) -> tuple[int, int]:
        """Seat 1's, then seat 2's."""
        first, second = self._saved.game.deal.players
        return first.score, second.score

    @property
    def result(self) -> pb.GameResult | None:
        """None until the game is over."""
        result = self._saved.game.result
        return messages.result(result) if result else None

    @property
    def events(self) -> tuple[pb.GameEvent, ...]:
        """What the last action made happen; at turn 0, the deal."""
        return tuple(self._reply().events)

    @property
    def score_deltas(self) -> tuple[pb.ScoreDelta, ...]:
        """What was scored with those events."""
        return tuple(self._reply().score_deltas)

    def _reply(self) -> pb.ApplyActionResponse:
        reply = pb.ApplyActionResponse()
        views.add_news(reply, self.turn, self._news)
        return reply

    def view(self, seat: int) -> View:
        return seen_by(_seat(seat), self._saved)

    def apply(self, action: str, *, seat: int | None = None) -> Self:
        """The next game, or a `Refusal`. The seat on turn acts, unless another is named."""
        if not isinstance(action, str):
            message = f"An action is text, as in 'play QS', not {type(action).__name__}."
            raise Refusal(Fault.MALFORMED_ACTION, message)
        move = history.read_move(self._saved.game, _seat(seat) if seat else 0, action)
        _, saved, news = history.advance(self._saved, *move)
        return self._at(saved, news)

    def ask_bot(self, bot: str | int = "normal") -> str:
        """What PlayBot would do next, at a level given by name, or a strength from 1 to 100."""
        chooser = _bot(bot)
        check_in_play(self._saved.game)
        return _text(chooser.choose(self._saved.game))

    def record(self) -> dict[str, Any]:
        """The whole game so far, as ExportGame gives it over REST."""
        record = pb.GameRecord(setup=messages.setup(self._saved.game.setup))
        for seat, action in log.entries(self._saved.log):
            record.actions.add(seat=seat, action=_text(action))
        return json_values.write(record)

    def position(self) -> dict[str, Any]:
        """The deal in play with every card in the open, as ExportGame gives it over REST."""
        check_in_play(self._saved.game)
        return json_values.write(messages.position(position_of(self._saved.game.deal)))

    def __eq__(self, other: object) -> bool:
        """Two games are equal if their records are."""
        return self._identity() == other._identity() if type(other) is Game else NotImplemented

    def __hash__(self) -> int:
        return hash(self._identity())

    def _identity(self) -> object:
        return self._saved.game.setup, self._saved.log

    def __reduce__(self) -> tuple[object, ...]:
        # As its record, which every later release reads, and not as this release's classes.
        return Game.replay, (self.record(),)

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __repr__(self) -> str:
        return f"<Game turn={self.turn} to_act={self.to_act} scores={self.scores}>"


def _start(setup: pb.GameSetup, path: str) -> tuple[Saved, News]:
    header = new_header(setups.read_setup(setup, path), bots=(0, 0), committed=False)
    # An id drawn by lot would make the views of equal games differ.
    return history.start(header._replace(game_id=""))


def _seat(seat: int) -> int:
    if seat not in SEATS:
        raise bad_request(f"seat is 1 or 2, not {seat!r}.")
    return int(seat)


@lru_cache(maxsize=256, typed=True)
def _bot(skill: str | int) -> setups.Bot:
    is_level = isinstance(skill, str) and not skill.strip().isdecimal()
    bot = setups.read_bot(json_values.read(pb.Bot, **{"level" if is_level else "strength": skill}))
    if bot is None:
        raise bad_request(f"A bot is a level's name or a strength from 1 to 100, not {skill!r}.")
    return bot
