"""Traces, as an OTLP receiver gets them."""

import re
import socket
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer

import grpc
import pytest
from opentelemetry.proto.collector.trace.v1 import trace_service_pb2 as otlp
from opentelemetry.proto.collector.trace.v1 import trace_service_pb2_grpc

from pinnacolo.api.methods import SERVICE
from tests.support.grpc_caller import GrpcCaller
from tests.support.server import Server, free_port, wait_until
from tests.support.web_callers import WebCaller

TRACE, PARENT = "4bf92f3577b34da6a3ce929d0e0e4736", "00f067aa0ba902b7"
TRACED = {"traceparent": f"00-{TRACE}-{PARENT}-01"}


@contextmanager
def receiver(protocol):
    """Its port, and the requests that it gets."""
    received = []

    class Receiver(trace_service_pb2_grpc.TraceServiceServicer):
        def Export(self, request, context):
            received.append(request)
            return otlp.ExportTraceServiceResponse()

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = self.rfile.read(int(self.headers["content-length"]))
            if self.path == "/v1/traces":
                received.append(otlp.ExportTraceServiceRequest.FromString(body))
            self.send_response(200)
            self.end_headers()

    if protocol == "grpc":
        server = grpc.server(ThreadPoolExecutor(1))
        trace_service_pb2_grpc.add_TraceServiceServicer_to_server(Receiver(), server)
        port = server.add_insecure_port("127.0.0.1:0")
        server.start()
        yield port, received
        server.stop(0)
    else:
        with HTTPServer(("127.0.0.1", 0), Handler) as server:
            threading.Thread(target=server.serve_forever, daemon=True).start()
            yield server.server_port, received
            server.shutdown()


def traced(port, protocol="http/protobuf", **more):
    return {
        "OTEL_EXPORTER_OTLP_ENDPOINT": f"http://127.0.0.1:{port}",
        "OTEL_EXPORTER_OTLP_PROTOCOL": protocol,
        "OTEL_BSP_SCHEDULE_DELAY": "50",
    } | more


def attributes(holder):
    return {each.key: each.value.string_value for each in holder.attributes}


def spans_in(received):
    batches = [batch for request in received for batch in request.resource_spans]
    return [span for batch in batches for scope in batch.scope_spans for span in scope.spans]


@pytest.mark.parametrize("protocol", ["http/protobuf", "grpc"])
def test_each_call_is_a_span_under_its_callers_and_holds_no_secret(protocol):
    with (
        receiver(protocol) as (port, received),
        Server("--log-sample=1", env=traced(port, protocol, OTEL_SERVICE_NAME="cards")) as server,
        GrpcCaller(server) as rpc,
    ):
        move = server.first_move()
        game, wrong = {"state": move["state"], "token": move["token"]}, {"action": "play 9S:m"}
        rpc("SuggestAction", game, list(TRACED.items()))
        server.post("apply", move | wrong, TRACED)
        for content_type in ("application/proto", "application/grpc-web"):
            WebCaller(server, content_type)("ApplyAction", move, TRACED)
        wait_until(lambda: len(spans_in(received)) == 6, "the spans")
        server.stop()
        logged = [line["trace_id"] for line in server.log() if line["event"] == "call"]
    new, search, *calls = spans_in(received)
    assert logged == [new.trace_id.hex(), *[TRACE] * 4]
    assert {(span.trace_id.hex(), span.parent_span_id.hex()) for span in calls} == {(TRACE, PARENT)}
    assert (search.name, search.parent_span_id) == ("search", calls[0].span_id)
    assert calls[0].name == f"{SERVICE}/SuggestAction"
    facts = [attributes(span) for span in calls]
    assert [(each["pinnacolo.transport"], each["pinnacolo.reason"]) for each in facts] == [
        ("grpc", ""),
        ("rest", "CARD_NOT_HELD"),
        ("connect", ""),
        ("grpc-web", ""),
    ]
    assert attributes(received[0].resource_spans[0].resource)["service.name"] == "cards"
    assert not any(span.events or span.status.message for span in spans_in(received))
    values = " ".join(value for each in facts for name, value in each.items() if "_id" not in name)
    assert not re.search(r"\b[ATKQJ9][SHDC]\b", values)
    assert not any(secret in str(received) for secret in (move["token"], move["state"][12:40]))


def test_the_ledgers_operations_are_children_of_their_calls():
    with receiver("http/protobuf") as (port, received), Server(env=traced(port)) as server:
        server.post("apply", server.first_move(binding=True))
        wait_until(lambda: len(spans_in(received)) == 4, "the spans")
    create, new, append, move = spans_in(received)
    assert (create.name, create.parent_span_id) == ("ledger create", new.span_id)
    assert (append.name, append.parent_span_id) == ("ledger append", move.span_id)


@pytest.mark.parametrize("collector", ["gone", "frozen"])
def test_a_dead_collector_harms_no_call_and_not_the_stop(collector):
    with socket.create_server(("127.0.0.1", 0)) as unanswered:
        port = unanswered.getsockname()[1] if collector == "frozen" else free_port()
        environment = traced(port, OTEL_EXPORTER_OTLP_TIMEOUT="600")
        with Server("--shutdown-grace=600", env=environment) as server:
            assert {server.post("new", {})[0] for _ in range(100)} == {200}
            assert server.stop() == 0
            assert server.log()  # which is all JSON


def test_a_wrong_variable_is_a_warning():
    with Server(env=traced(free_port(), "pigeon")) as server:
        assert server.post("new", {})[0] == 200
        wait_until(lambda: "no traces" in server.output(), "the warning")


def test_off_there_is_no_trace_and_no_sdk(server):
    server.post("apply", {})
    wait_until(lambda: "BAD_REQUEST" in server.output(), "a line")
    assert "trace_id" not in server.output()
    probe = "import sys, pinnacolo.server.process.worker as w; w.tracing.from_environment(); "
    probe += "sys.exit('opentelemetry' in sys.modules)"
    subprocess.run([sys.executable, "-c", probe], check=True)
