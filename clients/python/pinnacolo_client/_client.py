from __future__ import annotations

import asyncio
import re
import time
from collections.abc import Coroutine
from functools import partial
from typing import Any, Generic, Protocol, TypeVar, overload

import grpc

from pinnacolo_client._retries import Attempts
from pinnacolo_client.v1 import engine_pb2 as pb
from pinnacolo_client.v1.engine_pb2_grpc import EngineServiceStub

Request = TypeVar("Request", contravariant=True)
Reply = TypeVar("Reply", covariant=True)

_CHANNEL_OPTIONS = [
    ("grpc.service_config", '{"loadBalancingConfig": [{"round_robin": {}}]}'),
    # By default gRPC may wait longer than a call's deadline to look for a restarted server.
    ("grpc.dns_min_time_between_resolutions_ms", 1000),
    ("grpc.initial_reconnect_backoff_ms", 100),
    ("grpc.max_reconnect_backoff_ms", 1000),
]


class _Call(Protocol[Request, Reply]):
    def __call__(self, request: Request, *, timeout: float | None = None) -> Reply: ...


class _Rpc(Generic[Request, Reply]):
    """One call of the contract: a method on `Client`, and a coroutine on `AsyncClient`."""

    def __init__(self, request: type[Request], reply: type[Reply]) -> None:
        self._name = request.__name__.removesuffix("Request")

    @overload
    def __get__(self, client: Client, owner: type) -> _Call[Request, Reply]: ...
    @overload
    def __get__(
        self, client: AsyncClient, owner: type
    ) -> _Call[Request, Coroutine[Any, Any, Reply]]: ...
    def __get__(self, client: Client | AsyncClient | None, owner: type) -> Any:
        if client is None:
            return self
        return partial(client._call, getattr(client._stub, self._name))


class _BaseClient:
    new_game = _Rpc(pb.NewGameRequest, pb.NewGameResponse)
    get_game = _Rpc(pb.GetGameRequest, pb.GetGameResponse)
    apply_action = _Rpc(pb.ApplyActionRequest, pb.ApplyActionResponse)
    batch_apply_actions = _Rpc(pb.BatchApplyActionsRequest, pb.BatchApplyActionsResponse)
    export_game = _Rpc(pb.ExportGameRequest, pb.ExportGameResponse)
    replay_game = _Rpc(pb.ReplayGameRequest, pb.ReplayGameResponse)
    suggest_action = _Rpc(pb.SuggestActionRequest, pb.SuggestActionResponse)
    play_bot = _Rpc(pb.PlayBotRequest, pb.PlayBotResponse)
    review_game = _Rpc(pb.ReviewGameRequest, pb.ReviewGameResponse)
    list_presets = _Rpc(pb.ListPresetsRequest, pb.ListPresetsResponse)

    # The module that makes channels: grpc or grpc.aio.
    _flavour: Any

    def __init__(
        self,
        target: str = "localhost:50051",
        *,
        api_key: str | None = None,
        tls: bool | grpc.ChannelCredentials = False,
        timeout: float = 10,
        retry: bool = True,
    ) -> None:
        """Connects on the first call, and spreads calls over all the addresses of `target`.

        `tls=True` trusts the usual authorities; give credentials for your own. A call that meets
        UNAVAILABLE or OVERLOADED is retried, unless `retry` is false, for `timeout` seconds in all.
        """
        if re.match(r"https?://", target):
            raise ValueError(f"target must be the gRPC port as host:port, not the URL {target!r}")
        if api_key and not re.fullmatch(r"[!-~]+", api_key):
            raise ValueError("api_key must be printable ASCII, with no space or line break")
        if not timeout > 0:
            raise ValueError(f"timeout must be a positive number of seconds, not {timeout!r}")
        self._metadata = (("authorization", f"Bearer {api_key}"),) if api_key else ()
        self._timeout = timeout
        self._retry = retry
        if tls:
            credentials = grpc.ssl_channel_credentials() if tls is True else tls
            self._channel = self._flavour.secure_channel(target, credentials, _CHANNEL_OPTIONS)
        else:
            self._channel = self._flavour.insecure_channel(target, _CHANNEL_OPTIONS)
        self._stub = EngineServiceStub(self._channel)

    def _attempts(self, timeout: float | None) -> Attempts:
        return Attempts(self._timeout if timeout is None else timeout, self._retry)


class Client(_BaseClient):
    """The engine's calls, each of which raises `EngineError` if it fails. Threads may share it."""

    _flavour = grpc

    def close(self) -> None:
        self._channel.close()

    def __enter__(self) -> Client:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _call(self, send: Any, request: Any, *, timeout: float | None = None) -> Any:
        attempts = self._attempts(timeout)
        while True:
            try:
                return send(request, timeout=attempts.time_left(), metadata=self._metadata)
            except grpc.RpcError as failure:
                time.sleep(attempts.pause_after(failure))


class AsyncClient(_BaseClient):
    """`Client` for asyncio. Make it inside the event loop that will use it."""

    _flavour = grpc.aio

    async def close(self) -> None:
        await self._channel.close()

    async def __aenter__(self) -> AsyncClient:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def _call(self, send: Any, request: Any, *, timeout: float | None = None) -> Any:
        attempts = self._attempts(timeout)
        while True:
            try:
                return await send(request, timeout=attempts.time_left(), metadata=self._metadata)
            except grpc.RpcError as failure:
                await asyncio.sleep(attempts.pause_after(failure))
