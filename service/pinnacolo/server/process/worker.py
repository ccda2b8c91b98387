"""One worker process: both API ports on one event loop, from ready to drained."""

import asyncio
import gc
import os
import resource
import shutil
import signal
import sys
from contextlib import suppress
from multiprocessing.connection import Connection

import structlog
import uvloop

from pinnacolo.api.engine import Engine
from pinnacolo.ledger.locations import open_ledger
from pinnacolo.server.grpc.server import GrpcServer
from pinnacolo.server.http.server import HttpServer
from pinnacolo.server.pipeline import Pipeline
from pinnacolo.server.process.settings import Settings
from pinnacolo.server.scheduler import Scheduler
from pinnacolo.server.searches import SearchPool
from pinnacolo.server.telemetry import folder, logs, tracing
from pinnacolo.server.telemetry.ledger import ObservedLedger
from pinnacolo.server.telemetry.metrics import Metrics
from pinnacolo.states.keys import Keyring

_HEARTBEAT_SECONDS = 0.5
_MAX_DESCRIPTORS = 65_536


def main(supervisor: Connection) -> None:
    settings, index = supervisor.recv()
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, _MAX_DESCRIPTORS)), hard))
    metrics = Metrics(settings)
    output = logs.configure(settings, metrics)
    traces, code = tracing.from_environment(), 0
    try:
        uvloop.new_event_loop().run_until_complete(_serve(settings, metrics, traces, supervisor))
    except Exception as error:
        structlog.get_logger().error("worker failed", worker=index, error=error)
        code = 1
    traces.flush()
    output.flush()
    # Whatever still runs has had its grace; a normal exit would wait for it.
    os._exit(code)


async def _serve(
    settings: Settings, metrics: Metrics, traces: tracing.Tracing, supervisor: Connection
) -> None:
    loop, stopping = asyncio.get_running_loop(), asyncio.Event()
    loop.add_signal_handler(signal.SIGTERM, stopping.set)

    def orphaned() -> None:
        loop.remove_reader(supervisor.fileno())
        shutil.rmtree(os.environ[folder.VARIABLE], ignore_errors=True)
        stopping.set()

    scheduler = Scheduler(settings.max_queue)
    searches, ledger = SearchPool(settings, metrics, traces), None
    if settings.ledger:
        ledger = ObservedLedger(open_ledger(settings.ledger, settings.ledger_days), metrics, traces)
    engine = Engine(Keyring(settings.keys), scheduler, searches, metrics, ledger)
    pipeline = Pipeline(settings, engine, scheduler, metrics, traces.steps)
    servers = GrpcServer(settings, pipeline), HttpServer(settings, pipeline)
    for server in servers:
        await server.start()
    gc.freeze()  # spares the collector from walking all that was imported
    loop.add_reader(supervisor.fileno(), orphaned)  # it sends nothing more
    os.set_blocking(supervisor.fileno(), False)
    heartbeat = asyncio.create_task(_beat(supervisor))

    await stopping.wait()
    heartbeat.cancel()
    for server in servers:
        server.turn_callers_away()
    if not supervisor.poll():
        await asyncio.sleep(settings.shutdown_delay)
    await scheduler.let_arrivals_in(1)  # stopping cancels the calls that grpcio still holds
    await asyncio.gather(*(server.drain() for server in servers))


async def _beat(supervisor: Connection) -> None:
    """Says that this loop turns, and has a descriptor left for a new caller."""
    while True:
        with suppress(OSError):
            os.close(os.dup(supervisor.fileno()))
            supervisor.send_bytes(b"")
        await asyncio.sleep(_HEARTBEAT_SECONDS)


if __name__ == "__main__":
    main(Connection(int(sys.argv[1])))
