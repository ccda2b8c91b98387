"""TLS, API keys, deadlines, retries and round-robin, in each client."""

from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from pinnacolo.api.errors import STATUSES
from pinnacolo.v1 import engine_pb2 as pb
from tests.clients.projects import REPLICAS
from tests.clients.remote import Failure
from tests.clients.stand_in import (
    GRPC_IS_SWAMPED,
    GRPC_LIMITS_SIZE,
    GRPC_SHUTS_DOWN,
    HANG,
    PROXY_FAILS,
    StandIn,
)
from tests.support.certificates import write_certificate
from tests.support.server import Server, free_port, wait_until

API_KEY = "a-key-for-the-tests-of-the-clients"
PASSING = ["OVERLOADED", "STATE_TOO_NEW", "LEDGER_UNAVAILABLE"]
REPLY = pb.NewGameResponse(game={"state": "as scripted"})


def failure_of_a_call(client):
    with pytest.raises(Failure) as caught:
        client.call("NewGame")
    return caught.value.code, caught.value.reason


def tls_flags(certificate):
    return f"--tls-cert-file={certificate[0]}", f"--tls-key-file={certificate[1]}"


@pytest.fixture(scope="module")
def guarded(certificate, tmp_path_factory):
    keys = tmp_path_factory.mktemp("keys") / "api-keys"
    keys.write_text(API_KEY)
    with Server(*tls_flags(certificate), f"--api-key-file={keys}") as server:
        yield server


@pytest.fixture(scope="module")
def untrusted(tmp_path_factory):
    with Server(*tls_flags(write_certificate(tmp_path_factory.mktemp("untrusted")))) as server:
        yield server


@pytest.fixture(scope="module")
def replicas(server):
    """Two servers at one port of two addresses, as behind a headless Kubernetes Service."""
    second = Server(f"--host={REPLICAS[1]}", key_file=server.key_file)
    second.grpc_port = server.grpc_port
    second.admin_url = f"http://{REPLICAS[1]}:{second.admin_port}"
    with second:
        yield server, second


def test_tls_and_an_api_key(client, guarded, certificate):
    client.connect(guarded, API_KEY, certificate[0])
    assert client.call("NewGame").game.table.trick == 1
    for key in ("", "another-key"):
        client.connect(guarded, key, certificate[0])
        assert failure_of_a_call(client) == ("UNAUTHENTICATED", "API_KEY_INVALID")


def test_an_unknown_certificate_is_refused(client, untrusted, certificate):
    client.connect(untrusted, API_KEY, certificate[0], retry=False)
    assert failure_of_a_call(client) == ("UNAVAILABLE", "")
    assert untrusted.metric("pinnacolo_requests_total") == 0


def test_bad_options_are_named_and_the_key_is_not_shown(client, server):
    with pytest.raises(ValueError, match=r"(?i)api_?key must be") as caught:
        client.connect(server, API_KEY + "\n")
    assert API_KEY not in str(caught.value)
    with pytest.raises(ValueError, match=r"(?i)timeout\w* must be"):
        client.connect(server, timeout=-1)
    with pytest.raises(ValueError, match=r"target must be|baseUrl must"):
        client.connect(SimpleNamespace(target=server.url, url=server.target))


def test_what_will_pass_is_retried(client):
    with StandIn(*PASSING, PROXY_FAILS, REPLY) as stand_in:
        client.connect(stand_in)
        assert client.call("NewGame").game.state == "as scripted"
        assert stand_in.calls == 5


def test_nothing_else_is_retried(client):
    lasting = [reason for reason in STATUSES if reason not in PASSING]
    with StandIn(*lasting, REPLY) as stand_in:
        client.connect(stand_in)
        for reason in lasting:
            assert failure_of_a_call(client) == (STATUSES[reason].code, reason)


def test_retries_can_be_turned_off(client):
    with StandIn(*PASSING, REPLY) as stand_in:
        client.connect(stand_in, retry=False)
        assert [failure_of_a_call(client)[1] for _ in PASSING] == PASSING


def test_grpcs_own_failures_are_told_apart(grpc_client):
    with StandIn(GRPC_SHUTS_DOWN, GRPC_IS_SWAMPED, GRPC_LIMITS_SIZE, REPLY) as stand_in:
        grpc_client.connect(stand_in)
        assert failure_of_a_call(grpc_client) == ("RESOURCE_EXHAUSTED", "")
        assert stand_in.calls == 3


def test_retries_back_off_and_end_with_the_last_reason(client):
    with StandIn("OVERLOADED") as stand_in:
        client.connect(stand_in, timeout=2)
        assert failure_of_a_call(client) == ("RESOURCE_EXHAUSTED", "OVERLOADED")
        # The shortest pauses are 25, 50, 100, 200, 400 and 500 ms.
        assert 2 <= stand_in.calls <= 7


def test_a_slow_refusal_is_not_hidden_by_the_deadline(every_client):
    def fail(client):
        with StandIn("LEDGER_UNAVAILABLE", HANG) as stand_in:
            client.connect(stand_in, timeout=6)
            return failure_of_a_call(client), stand_in.calls

    with ThreadPoolExecutor(len(every_client)) as threads:
        assert set(threads.map(fail, every_client)) == {(("UNAVAILABLE", "LEDGER_UNAVAILABLE"), 2)}


def test_a_call_has_a_deadline(client):
    with StandIn(HANG) as stand_in:
        client.connect(stand_in, timeout=0.3)
        assert failure_of_a_call(client) == ("DEADLINE_EXCEEDED", "")


def test_a_service_that_is_down_is_unavailable(client):
    address = f"127.0.0.1:{free_port()}"
    client.connect(SimpleNamespace(target=address, url=f"http://{address}"), retry=False)
    assert failure_of_a_call(client) == ("UNAVAILABLE", "")


def test_calls_take_turns_over_the_replicas(grpc_client, replicas):
    def served(calls):
        before = [each.metric("pinnacolo_games_started_total") for each in replicas]
        for _ in range(calls):
            grpc_client.call("NewGame")
        after = [each.metric("pinnacolo_games_started_total") for each in replicas]
        return [new - old for new, old in zip(after, before, strict=True)]

    target = "ipv4:" + ",".join(f"{host}:{replicas[0].grpc_port}" for host in REPLICAS)
    grpc_client.connect(SimpleNamespace(target=target, url=""))
    wait_until(lambda: all(served(2)), "both connections")
    assert served(20) == [10, 10]
