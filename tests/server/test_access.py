"""API keys, CORS and TLS."""

import ssl

import grpc
import pytest
from grpc_health.v1 import health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha.proto_reflection_descriptor_database import (
    ProtoReflectionDescriptorDatabase,
)

from pinnacolo.api.methods import METHODS
from tests.support.certificates import write_certificate
from tests.support.grpc_caller import GrpcCaller, reason_of
from tests.support.server import Server, fetch

KEY = {"authorization": "Bearer second-key"}
SITE = "https://cards.example"


@pytest.fixture(scope="module")
def api_keys(tmp_path_factory):
    path = tmp_path_factory.mktemp("keys") / "api-keys"
    path.write_text("first-key\nsecond-key\n")
    return path


@pytest.fixture(scope="module")
def server(api_keys):
    origins = {"PINNACOLO_CORS_ORIGIN": f"http://localhost:5173,{SITE}/"}
    with Server("--api-key-file", api_keys, env=origins) as running:
        yield running


def needing_a_key(server, headers):
    over_rest = {
        name
        for name, method in METHODS.items()
        if fetch(server.url + method.path, headers=headers, method=method.verb)[0] == 401
    }
    with GrpcCaller(server) as rpc:
        calls = {
            name: rpc.raw(name).future(b"", metadata=list(headers.items())) for name in METHODS
        }
        assert over_rest == {
            name for name, call in calls.items() if reason_of(call) == "API_KEY_INVALID"
        }
    return over_rest


@pytest.mark.parametrize(
    "value", [None, "Bearer", "Bearer second-ke", "Basic second-key", "second-key"]
)
def test_every_call_needs_a_key(server, value):
    assert needing_a_key(server, {"authorization": value} if value else {}) == set(METHODS)


@pytest.mark.parametrize("value", ["Bearer first-key", "bearer second-key"])
def test_any_key_of_the_file_serves(server, value):
    assert needing_a_key(server, {"authorization": value}) == set()


def test_the_key_is_checked_before_the_request(server):
    assert server.reason("new", b"{") == server.reason("new", b" " * (3 << 20)) == "API_KEY_INVALID"
    assert server.reason("new", b"{", {"authorization": "Bearer \xff"}) == "API_KEY_INVALID"


def test_health_reflection_and_pages_need_no_key(server, rpc):
    assert (
        health_pb2_grpc.HealthStub(rpc.channel).Check(health_pb2.HealthCheckRequest()).status == 1
    )
    assert ProtoReflectionDescriptorDatabase(rpc.channel).get_services()
    assert [fetch(server.url + path)[0] for path in ("/play/", "/docs", "/openapi.json")] == [
        200
    ] * 3


def test_keyless_play_guards_only_what_needs_no_game(api_keys):
    with Server("--api-key-file", api_keys, "--keyless-play", "--no-web") as server:
        assert needing_a_key(server, {}) == {"NewGame", "ReplayGame", "ListPresets"}
        assert server.post("apply", server.first_move(KEY))[0] == 200
        assert fetch(f"{server.url}/play/")[0] == fetch(f"{server.url}/")[0] == 404


def test_a_listed_site_passes_its_preflight_without_a_key_and_can_read_errors(server):
    url, asking = f"{server.url}/v1/games:new", {"access-control-request-method": "POST"}
    status, headers, _ = fetch(url, headers={"origin": SITE} | asking, method="OPTIONS")
    assert (status, headers["access-control-allow-origin"]) == (204, SITE)
    for name in ("authorization", "traceparent", "tracestate", "baggage"):
        assert name in headers["access-control-allow-headers"]
    status, headers, _ = fetch(url, b"{}", {"origin": SITE})
    assert (status, headers["access-control-allow-origin"], headers["vary"]) == (
        401,
        SITE,
        "Origin",
    )
    assert "retry-after" in headers["access-control-expose-headers"]


def test_another_site_is_not_allowed(server):
    _, headers, _ = fetch(f"{server.url}/v1/presets", headers=KEY | {"origin": f"{SITE}.example"})
    assert "access-control-allow-origin" not in headers


@pytest.mark.parametrize("kind", ["P-256", "P-384", "RSA"])
def test_tls_on_both_api_ports(tmp_path, kind):
    cert_file, key_file = write_certificate(tmp_path, kind)
    cert = cert_file.read_bytes()
    with Server("--tls-cert-file", cert_file, "--tls-key-file", key_file) as server:
        trusting = ssl.create_default_context(cadata=cert.decode())
        assert fetch(f"https://127.0.0.1:{server.http_port}/v1/presets", context=trusting)[0] == 200
        with GrpcCaller(server, grpc.ssl_channel_credentials(cert)) as rpc:
            assert rpc("ListPresets", {})["presets"]
        with GrpcCaller(server) as plain:
            assert plain.error("ListPresets", {}).code() == grpc.StatusCode.UNAVAILABLE
