"""The load generators. ghz and vegeta send their requests in a ring, over 16 connections."""

import base64
import json
import subprocess
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from pathlib import Path
from statistics import quantiles
from tempfile import NamedTemporaryFile
from typing import Any, NamedTuple

import grpc
from google.protobuf import proto

from pinnacolo.api.methods import METHODS, SERVICE

CONNECTIONS = 16
Json = dict[str, Any]


class Load(NamedTuple):
    calls: int
    seconds: float = 0
    p50_ms: float = 0
    p99_ms: float = 0


def _load(latencies_ns: list[int], seconds: float) -> Load:
    percentiles = quantiles(latencies_ns, n=100)
    return Load(len(latencies_ns), seconds, percentiles[49] / 1e6, percentiles[98] / 1e6)


def _output(*command: object, input: bytes | None = None) -> bytes:
    arguments = [str(each) for each in command]
    return subprocess.run(
        arguments, input=input, stdout=subprocess.PIPE, check=True, timeout=600
    ).stdout


def ghz(
    port: int,
    requests: Sequence[Json],
    calls: int,
    method: str = "ApplyAction",
    rate: int = 0,
    in_flight: int = CONNECTIONS,
) -> Load:
    messages = BytesIO()
    for request in requests:
        proto.serialize_length_prefixed(METHODS[method].request(**request), messages)
    with NamedTemporaryFile() as file:
        Path(file.name).write_bytes(messages.getvalue())
        report = json.loads(
            _output(
                *("ghz", "--insecure", "--format=json", "--cpus=1", f"--binary-file={file.name}"),
                f"--proto={Path(__file__).with_name('load.proto')}",
                *(f"--call={SERVICE}.{method}", f"--total={calls}", f"--rps={rate}"),
                *(f"--concurrency={in_flight}", f"--connections={min(in_flight, CONNECTIONS)}"),
                f"127.0.0.1:{port}",
            )
        )
    assert report["statusCodeDistribution"] == {"OK": calls}, report["errorDistribution"]
    return _load([call["latency"] for call in report["details"]], report["total"] / 1e9)


def vegeta(port: int, requests: Sequence[Json], protocol: str, seconds: int, rate: int = 0) -> Load:
    """Moves, over "rest" or as binary "connect"."""
    method = METHODS["ApplyAction"]
    if protocol == "rest":
        path, content_type = method.path, "application/json"
        bodies = [json.dumps(request).encode() for request in requests]
    else:
        path, content_type = f"/{SERVICE}/{method.name}", "application/proto"
        bodies = [method.request(**request).SerializeToString() for request in requests]
    target = {"method": "POST", "url": f"http://127.0.0.1:{port}{path}"}
    targets = [json.dumps(target | {"body": base64.b64encode(body).decode()}) for body in bodies]
    results = _output(
        *("vegeta", "-cpus=1", "attack", "-format=json", "-max-body=0", f"-duration={seconds}s"),
        *(f"-rate={rate}", f"-workers={CONNECTIONS}", f"-max-workers={CONNECTIONS}"),
        f"-header=content-type:{content_type}",
        input="\n".join([*targets, ""]).encode(),
    )
    calls = [json.loads(line) for line in _output("vegeta", "encode", input=results).splitlines()]
    assert {call["code"] for call in calls} == {200}
    return _load([call["latency"] for call in calls], seconds)


def mixed(port: int, calls: Sequence[tuple[str, bytes]]) -> Load:
    """gRPC calls of several methods, 16 at a time, which ghz cannot send."""
    with (
        grpc.insecure_channel(f"127.0.0.1:{port}") as channel,
        ThreadPoolExecutor(CONNECTIONS) as pool,
    ):
        stubs: dict[str, Any] = {
            name: channel.unary_unary(f"/{SERVICE}/{name}") for name in METHODS
        }
        return Load(len([*pool.map(lambda call: stubs[call[0]](call[1], timeout=60), calls)]))
