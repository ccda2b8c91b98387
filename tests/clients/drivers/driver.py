"""Lets the tests work the Python client; remote.py has the protocol. Give "asyncio" for that."""

import asyncio
import inspect
import re
import sys
from pathlib import Path

import grpc

from pinnacolo_client import AsyncClient, Client, EngineError, for_seat, pb


async def result(value):
    return await value if inspect.isawaitable(value) else value


async def main(connect):
    client = reply = None
    for line in sys.stdin:
        try:
            match line.rstrip("\n").split("\t"):
                case ["connect", target, key, authority, timeout_ms, retry]:
                    if client:
                        await result(client.close())
                    tls = authority and grpc.ssl_channel_credentials(Path(authority).read_bytes())
                    client = connect(
                        target,
                        api_key=bytes.fromhex(key).decode(),
                        tls=tls or False,
                        timeout=int(timeout_ms) / 1000,
                        retry=retry == "true",
                    )
                    answer = ["ok", ""]
                case ["call", method, body]:
                    request = getattr(pb, f"{method}Request").FromString(bytes.fromhex(body))
                    call = getattr(client, re.sub(r"\B(?=[A-Z])", "_", method).lower())
                    reply = await result(call(request))
                    answer = ["ok", reply.SerializeToString().hex()]
                case ["seat", seat]:
                    answer = ["ok", for_seat(reply, int(seat)).SerializeToString().hex()]
        except EngineError as error:
            facts = ";".join(f"{name}={value}" for name, value in error.metadata.items())
            texts = [error.localized_message.encode().hex(), facts.encode().hex(), error.message]
            answer = ["failed", error.code.name, error.reason, error.request_id, *texts]
        except ValueError as error:
            answer = ["invalid", str(error)]
        print("\t".join(answer).replace("\n", " "), flush=True)


asyncio.run(main(AsyncClient if sys.argv[1:] == ["asyncio"] else Client))
