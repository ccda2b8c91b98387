"""Running ghz and vegeta. Each sends its requests in a ring, over 16 connections."""

import base64
import json
import subprocess
from io import BytesIO
from pathlib import Path
from statistics import quantiles
from tempfile import NamedTemporaryFile
from typing import NamedTuple

from google.protobuf import proto

from pinnacolo.api.methods import METHODS, SERVICE

CONNECTIONS = 16


class Load(NamedTuple):
    calls: int
    seconds: float
    p50_ms: float
    p99_ms: float


def _load(latencies_ns, seconds):
    percentiles = quantiles(latencies_ns, n=100)
    return Load(len(latencies_ns), seconds, percentiles[49] / 1e6, percentiles[98] / 1e6)


def _output(*command, input=None):
    arguments = [str(each) for each in command]
    return subprocess.run(
        arguments, input=input, stdout=subprocess.PIPE, check=True, timeout=600
    ).stdout


def ghz(port, method, requests, calls, rate=0, connections=CONNECTIONS):
    messages = BytesIO()
    for request in requests:
        proto.serialize_length_prefixed(METHODS[method].request(**request), messages)
    with NamedTemporaryFile() as file:
        Path(file.name).write_bytes(messages.getvalue())
        report = json.loads(
            _output(
                *("ghz", "--insecure", "--format=json", "--cpus=1", f"--binary-file={file.name}"),
                *(
                    f"--proto={Path(__file__).with_name('load.proto')}",
                    f"--call={SERVICE}.{method}",
                ),
                *(f"--total={calls}", f"--rps={rate}", f"--concurrency={connections}"),
                *(f"--connections={connections}", f"127.0.0.1:{port}"),
            )
        )
    assert report["statusCodeDistribution"] == {"OK": calls}, report["errorDistribution"]
    return _load([call["latency"] for call in report["details"]], report["total"] / 1e9)


def vegeta(port, requests, seconds, rate=0):
    url = f"http://127.0.0.1:{port}/v1/games:apply"
    targets = "".join(
        json.dumps({"method": "POST", "url": url, "body": base64.b64encode(body).decode()}) + "\n"
        for body in (json.dumps(request).encode() for request in requests)
    )
    results = _output(
        *("vegeta", "-cpus=1", "attack", "-format=json", "-max-body=0", f"-duration={seconds}s"),
        *(f"-rate={rate}", f"-workers={CONNECTIONS}", f"-max-workers={CONNECTIONS}"),
        input=targets.encode(),
    )
    calls = [json.loads(line) for line in _output("vegeta", "encode", input=results).splitlines()]
    assert {call["code"] for call in calls} == {200}
    return _load([call["latency"] for call in calls], seconds)
