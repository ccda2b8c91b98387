from __future__ import annotations

import asyncio
import threading
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from pinnacolo_client._client import AsyncClient, Client
from pinnacolo_client._seats import GameReply
from pinnacolo_client.v1 import engine_pb2 as pb

Request = TypeVar("Request")
Reply = TypeVar("Reply", bound=GameReply)


class _BaseGame:
    """`reply` is the latest reply. `token`, `auto_play` and `locale` go with each call."""

    def __init__(self, reply: GameReply, token: str, auto_play: bool, locale: str) -> None:
        self.reply = reply
        self.token = token
        self.auto_play = auto_play
        self.locale = locale
        # Only a game made by `new` or `replay` knows all three.
        self.tokens: pb.Tokens | None = getattr(reply, "tokens", None)

    @property
    def state(self) -> str:
        """Store it with `token`, and `load` takes the game up again."""
        return self.reply.game.state

    @property
    def table(self) -> pb.Table:
        return self.reply.game.table

    @property
    def hands(self) -> Sequence[pb.Hand]:
        return self.reply.game.hands

    @property
    def legal_actions(self) -> Sequence[pb.LegalAction]:
        return self.reply.game.legal_actions

    @property
    def blocked(self) -> Sequence[pb.BlockedCard]:
        return self.reply.game.blocked

    @property
    def over(self) -> bool:
        return self.table.phase == pb.PHASE_OVER

    def _keep(self, reply: Reply) -> Reply:
        self.reply = reply
        return reply

    def _action(self, action: str, seat: int, turn: int | None) -> pb.ApplyActionRequest:
        return self._request(
            pb.ApplyActionRequest,
            action=action,
            seat=seat,
            expected_turn=turn,
            auto_play=self.auto_play,
        )

    def _bot_move(
        self, level: pb.BotLevel | None, strength: int, turn: int | None, max_actions: int
    ) -> pb.PlayBotRequest:
        return self._request(
            pb.PlayBotRequest,
            level=level,
            strength=strength,
            expected_turn=turn,
            max_actions=max_actions,
        )

    def _news(self) -> pb.GetGameRequest:
        return self._request(pb.GetGameRequest, since_turn=self.table.turn)

    def _export(self) -> pb.ExportGameRequest:
        return pb.ExportGameRequest(state=self.state, token=self.token)

    def _request(self, kind: Callable[..., Request], **fields: object) -> Request:
        return kind(state=self.state, token=self.token, locale=self.locale, **fields)


class Game(_BaseGame):
    """A game that carries its state from call to call. A failed call leaves it as it was.

    With `auto_play` the bot's moves come with each of yours, and with `locale` the texts.
    """

    def __init__(
        self,
        client: Client,
        reply: GameReply,
        token: str,
        *,
        auto_play: bool = False,
        locale: str = "",
    ) -> None:
        super().__init__(reply, token, auto_play, locale)
        self._client = client
        # Two moves made at once would both start from the same state, and one would be lost.
        self._moving = threading.Lock()

    @classmethod
    def new(
        cls,
        client: Client,
        setup: pb.GameSetup | None = None,
        bots: Iterable[pb.Bot] = (),
        *,
        auto_play: bool = False,
        locale: str = "",
        binding: bool = False,
    ) -> Game:
        """Starts a game, as its host."""
        reply = client.new_game(
            pb.NewGameRequest(
                setup=setup, bots=bots, auto_play=auto_play, locale=locale, binding=binding
            )
        )
        return cls(client, reply, reply.tokens.host, auto_play=auto_play, locale=locale)

    @classmethod
    def load(
        cls,
        client: Client,
        state: str,
        token: str = "",
        *,
        auto_play: bool = False,
        locale: str = "",
    ) -> Game:
        """Takes up a stored game, as whoever holds the token."""
        reply = client.get_game(pb.GetGameRequest(state=state, token=token, locale=locale))
        return cls(client, reply, token, auto_play=auto_play, locale=locale)

    @classmethod
    def replay(
        cls,
        client: Client,
        record: pb.GameRecord,
        bots: Iterable[pb.Bot] = (),
        *,
        auto_play: bool = False,
        locale: str = "",
    ) -> Game:
        """Plays a record through to a new game, as its host."""
        reply = client.replay_game(
            pb.ReplayGameRequest(record=record, bots=bots, auto_play=auto_play, locale=locale)
        )
        return cls(client, reply, reply.tokens.host, auto_play=auto_play, locale=locale)

    def apply(
        self, action: str, *, seat: int = 0, expected_turn: int | None = None
    ) -> pb.ApplyActionResponse:
        """Makes a move, such as "play QS". A host gives `seat` for a move that a player sent."""
        with self._moving:
            return self._keep(self._client.apply_action(self._action(action, seat, expected_turn)))

    def play_bot(
        self,
        level: pb.BotLevel | None = None,
        *,
        strength: int = 0,
        expected_turn: int | None = None,
        max_actions: int = 0,
    ) -> pb.PlayBotResponse:
        """Lets the bot on turn play; with a level or strength, the host has one stand in."""
        with self._moving:
            request = self._bot_move(level, strength, expected_turn, max_actions)
            return self._keep(self._client.play_bot(request))

    def refresh(self) -> pb.GetGameResponse:
        """Catches up with a binding game. The reply has the events that were missed."""
        with self._moving:
            return self._keep(self._client.get_game(self._news()))

    def suggest(
        self, level: pb.BotLevel | None = None, *, goal: pb.Goal | None = None
    ) -> pb.SuggestActionResponse:
        """The legal actions, best first."""
        return self._client.suggest_action(
            self._request(pb.SuggestActionRequest, level=level, goal=goal)
        )

    def review(self, *, seat: int = 0, deal: int = 0) -> pb.ReviewGameResponse:
        """The expert's judgement of a seat's decisions in one deal. A host gives `seat`."""
        return self._client.review_game(self._request(pb.ReviewGameRequest, seat=seat, deal=deal))

    def export(self) -> pb.ExportGameResponse:
        """The game's record and position, which show every card."""
        return self._client.export_game(self._export())


class AsyncGame(_BaseGame):
    """`Game` for asyncio."""

    def __init__(
        self,
        client: AsyncClient,
        reply: GameReply,
        token: str,
        *,
        auto_play: bool = False,
        locale: str = "",
    ) -> None:
        super().__init__(reply, token, auto_play, locale)
        self._client = client
        self._moving = asyncio.Lock()

    @classmethod
    async def new(
        cls,
        client: AsyncClient,
        setup: pb.GameSetup | None = None,
        bots: Iterable[pb.Bot] = (),
        *,
        auto_play: bool = False,
        locale: str = "",
        binding: bool = False,
    ) -> AsyncGame:
        reply = await client.new_game(
            pb.NewGameRequest(
                setup=setup, bots=bots, auto_play=auto_play, locale=locale, binding=binding
            )
        )
        return cls(client, reply, reply.tokens.host, auto_play=auto_play, locale=locale)

    @classmethod
    async def load(
        cls,
        client: AsyncClient,
        state: str,
        token: str = "",
        *,
        auto_play: bool = False,
        locale: str = "",
    ) -> AsyncGame:
        reply = await client.get_game(pb.GetGameRequest(state=state, token=token, locale=locale))
        return cls(client, reply, token, auto_play=auto_play, locale=locale)

    @classmethod
    async def replay(
        cls,
        client: AsyncClient,
        record: pb.GameRecord,
        bots: Iterable[pb.Bot] = (),
        *,
        auto_play: bool = False,
        locale: str = "",
    ) -> AsyncGame:
        reply = await client.replay_game(
            pb.ReplayGameRequest(record=record, bots=bots, auto_play=auto_play, locale=locale)
        )
        return cls(client, reply, reply.tokens.host, auto_play=auto_play, locale=locale)

    async def apply(
        self, action: str, *, seat: int = 0, expected_turn: int | None = None
    ) -> pb.ApplyActionResponse:
        async with self._moving:
            request = self._action(action, seat, expected_turn)
            return self._keep(await self._client.apply_action(request))

    async def play_bot(
        self,
        level: pb.BotLevel | None = None,
        *,
        strength: int = 0,
        expected_turn: int | None = None,
        max_actions: int = 0,
    ) -> pb.PlayBotResponse:
        async with self._moving:
            request = self._bot_move(level, strength, expected_turn, max_actions)
            return self._keep(await self._client.play_bot(request))

    async def refresh(self) -> pb.GetGameResponse:
        async with self._moving:
            return self._keep(await self._client.get_game(self._news()))

    async def suggest(
        self, level: pb.BotLevel | None = None, *, goal: pb.Goal | None = None
    ) -> pb.SuggestActionResponse:
        request = self._request(pb.SuggestActionRequest, level=level, goal=goal)
        return await self._client.suggest_action(request)

    async def review(self, *, seat: int = 0, deal: int = 0) -> pb.ReviewGameResponse:
        request = self._request(pb.ReviewGameRequest, seat=seat, deal=deal)
        return await self._client.review_game(request)

    async def export(self) -> pb.ExportGameResponse:
        return await self._client.export_game(self._export())
