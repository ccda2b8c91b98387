"""grpc.health.v1. The library's servicer has no List, and its Watch would outlast a drain."""

import asyncio
from collections.abc import AsyncIterator
from typing import Any

import grpc
from grpc_health.v1.health_pb2 import HealthCheckResponse, HealthListResponse

from pinnacolo.api.methods import SERVICE

_SERVICES = ("", SERVICE)


class Health:
    def __init__(self) -> None:
        self.failing = asyncio.Event()

    async def Check(self, request: Any, context: Any) -> Any:
        if request.service not in _SERVICES:
            await context.abort(grpc.StatusCode.NOT_FOUND, "There is no such service.")
        return self._status()

    async def List(self, request: Any, context: Any) -> Any:
        return HealthListResponse(statuses={name: self._status() for name in _SERVICES})

    async def Watch(self, request: Any, context: Any) -> AsyncIterator[Any]:
        """It ends with the last change that there will be."""
        known = request.service in _SERVICES
        if not self.failing.is_set():
            yield self._status() if known else HealthCheckResponse(status="SERVICE_UNKNOWN")
            await self.failing.wait()
        if known:
            yield self._status()

    def _status(self) -> Any:
        return HealthCheckResponse(status="NOT_SERVING" if self.failing.is_set() else "SERVING")
