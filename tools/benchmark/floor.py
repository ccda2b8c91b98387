"""An empty gRPC handler on the service's kind of server, which counts its calls: floor.py PORT"""

import asyncio
import gc
import sys
from typing import Any

import grpc
import uvloop


async def serve(port: str) -> None:
    calls = 0

    async def empty(_request: bytes, _context: object) -> bytes:
        nonlocal calls
        calls += 1
        return b""

    async def count(_request: bytes, _context: object) -> bytes:
        return b"%d" % calls

    handlers: dict[str, Any] = {
        "ApplyAction": grpc.unary_unary_rpc_method_handler(empty),
        "Count": grpc.unary_unary_rpc_method_handler(count),
    }
    service = grpc.method_handlers_generic_handler("pinnacolo.v1.EngineService", handlers)
    server = grpc.aio.server(handlers=[service])
    server.add_insecure_port(f"127.0.0.1:{port}")
    await server.start()
    gc.freeze()
    await asyncio.Event().wait()


if __name__ == "__main__":
    uvloop.run(serve(sys.argv[1]))
