"""The OpenAPI document against the real gateway, and its page in a real browser."""

import copy
import json
import os
import re
import sys

import pytest
import schemathesis

from pinnacolo.v1 import engine_pb2 as pb
from tests.clients import projects
from tests.clients.sites import behind_a_prefix
from tests.support.server import Server, fetch

IN_A_NEW_GAME = {
    "state": "/game/state",
    "token": "/tokens/host",
    "action": "/game/legalActions/0/action",
}


@pytest.fixture(scope="module")
def document():
    """With no room for new fields: clients must allow them, but this release must send none."""
    closed = json.loads(projects.OPENAPI.read_text())
    for schema in closed["components"]["schemas"].values():
        if "properties" in schema:
            schema["additionalProperties"] = False
    return closed


@pytest.fixture(scope="module")
def call(document, server):
    """Makes a call, and holds its reply to the document."""
    api = schemathesis.openapi.from_dict(document)

    def call(name, body):
        operation = api.find_operation_by_id(name)
        response = operation.Case(body=body).call(server.url)
        operation.validate_response(response)
        return response.json()

    return call


def test_the_committed_document_is_served_and_is_openapi_3_1(server):
    status, headers, body = fetch(f"{server.url}/openapi.json")
    assert (status, headers.get_content_type()) == (200, "application/json")
    assert body == projects.OPENAPI.read_bytes()
    assert json.loads(body)["openapi"] == "3.1.0"
    schemathesis.openapi.from_dict(json.loads(body)).validate()


def with_links(document):
    """Leads schemathesis from a new game to each call that takes one. Generators refuse these."""
    linked = copy.deepcopy(document)
    posts = {
        path["post"]["operationId"]: path["post"]
        for path in linked["paths"].values()
        if "post" in path
    }
    links = {}
    for name in posts:
        fields = linked["components"]["schemas"][f"{name}Request"]["properties"]
        if body := {
            field: f"$response.body#{at}" for field, at in IN_A_NEW_GAME.items() if field in fields
        }:
            links[name] = {"operationId": name, "requestBody": body}
    for name in ("NewGame", "ReplayGame"):
        posts[name]["responses"]["200"]["links"] = links
    return linked


def test_schemathesis_finds_no_500_and_no_departure(document, server, tmp_path):
    (tmp_path / "openapi.json").write_text(json.dumps(with_links(document)))
    checks = (
        "not_a_server_error,status_code_conformance,content_type_conformance,"
        "response_headers_conformance,response_schema_conformance"
    )
    report = projects.run(
        *(sys.executable, "-m", "schemathesis.cli", "run", "openapi.json", f"--url={server.url}"),
        *(f"--checks={checks}", "--seed=1", "--max-examples=40", "--request-timeout=60"),
        *("--generation-database=none", "--suppress-health-check=all"),
        cwd=tmp_path,
        PYTHONPATH=os.pathsep.join(sys.path),
    )
    print(report)
    assert f"Tested: {len(document['paths'])}" in report
    assert int(re.search(r"(\d+) generated", report)[1]) > 1000


def test_every_example_of_a_request_works(document, call):
    start = call("NewGame", {"setup": {"seed": "example"}})
    posts = [path["post"] for path in document["paths"].values() if "post" in path]
    assert len(posts) == len(pb.DESCRIPTOR.services_by_name["EngineService"].methods) - 1
    for operation in posts:
        for example in operation["requestBody"]["content"]["application/json"]["examples"].values():
            text = json.dumps(example["value"])
            text = text.replace("PASTE game.state", start["game"]["state"])
            text = text.replace("PASTE tokens.host", start["tokens"]["host"])
            assert '"error"' not in json.dumps(call(operation["operationId"], json.loads(text)))


def test_the_example_of_a_game_is_a_real_one(document, call):
    (record,), (example,) = (
        document["components"]["schemas"][name]["examples"] for name in ("GameRecord", "GameView")
    )
    start = call("ReplayGame", {"record": record})
    game = call("GetGame", {"state": start["game"]["state"], "token": start["tokens"]["seat2"]})
    game["game"]["table"]["gameId"] = example["table"]["gameId"]
    assert game["game"] | {"state": example["state"]} == example


def test_every_reply_of_a_whole_match_keeps_to_the_document(document, call):
    """Made-up requests seldom get far into a game."""
    reply = call("NewGame", {"setup": {"seed": "example", "rules": {"targetScore": 1000}}})
    host, kinds = {"token": reply["tokens"]["host"]}, set()
    while reply["game"]["table"]["phase"] != "PHASE_OVER":
        host["state"] = reply["game"]["state"]
        call("ExportGame", host)
        reply = call("PlayBot", host | {"level": "BOT_LEVEL_NORMAL"})
        kinds.update(*reply["events"])
    assert kinds == set(document["components"]["schemas"]["GameEvent"]["properties"])


def test_a_call_can_be_tried_from_the_page_which_loads_nothing_from_elsewhere(page, tmp_path):
    keys = tmp_path / "api-keys"
    keys.write_text("a-key-typed-into-the-reference-page")
    asked, complaints = [], []
    page.on("request", lambda request: asked.append(request.url))
    page.on("console", lambda line: line.type == "error" and complaints.append(line.text))
    with Server(f"--api-key-file={keys}") as server:
        page.goto(f"{server.url}/docs")
        page.get_by_role("button", name="Authorize", exact=True).click()
        page.locator(".modal-ux input").fill(keys.read_text())
        page.get_by_role("button", name="Apply credentials").click()
        page.locator(".modal-ux .btn-done").click()
        page.get_by_text("NewGame: Starts a game").click()
        page.get_by_role("button", name="Execute").click()
        shown = page.locator(".live-responses-table .highlight-code pre").inner_text()
    assert json.loads(shown)["game"]["table"]["turnUp"] == "AC"
    assert [url for url in asked if not url.startswith((f"{server.url}/", "data:"))] == []
    assert complaints == []


def test_behind_a_path_prefix_the_page_posts_under_it(page, server):
    with behind_a_prefix("/cards", server.url) as url:
        page.goto(f"{url}/cards/docs")
        page.get_by_text("NewGame: Starts a game").click()
        with page.expect_response(lambda reply: reply.request.method == "POST") as posted:
            page.get_by_role("button", name="Execute").click()
        assert posted.value.url == f"{url}/cards/v1/games:new"
        assert posted.value.json()["game"]["table"]["turnUp"] == "AC"
