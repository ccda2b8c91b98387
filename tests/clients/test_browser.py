"""Whole games in Chromium, from a page on another origin."""

import json
import shutil

import pytest

from tests.clients import projects
from tests.clients.games import START, score_sheet_without_a_client
from tests.clients.sites import serving

# With no other name mapped, an import of anything from Node would fail.
IMPORTS = {
    "pinnacolo-client": "/pinnacolo-client/dist/index.js",
    "pinnacolo-client/connect": "/pinnacolo-client/dist/connect.js",
    "engine_pb": "/pinnacolo-client/dist/gen/pinnacolo/v1/engine_pb.js",
    "details_pb": "/pinnacolo-client/dist/gen/google/rpc/details_pb.js",
    "@bufbuild/protobuf": "/@bufbuild/protobuf/dist/esm/index.js",
    **{
        f"@bufbuild/protobuf/{part}": f"/@bufbuild/protobuf/dist/esm/{part}/index.js"
        for part in ("codegenv2", "wire", "wkt")
    },
    "@connectrpc/connect-web": "/@connectrpc/connect-web/dist/esm/index.js",
    "@connectrpc/connect": "/@connectrpc/connect/dist/esm/index.js",
    **{
        f"@connectrpc/connect/{part}": f"/@connectrpc/connect/dist/esm/{part}/index.js"
        for part in ("protocol", "protocol-connect", "protocol-grpc-web")
    },
}
# Each of browser.mjs's clients, and the transport that the service must count it under.
CLIENTS = {
    "rest": "rest",
}


@pytest.fixture
def in_browser(installed, server, page):
    """Calls a function of browser.mjs with one of its clients."""
    modules = installed(projects.typescript).folder / "node_modules"
    shutil.copy(projects.DRIVERS / "browser.mjs", modules)
    (modules / "index.html").write_text(
        f'<script type="importmap">{json.dumps({"imports": IMPORTS})}</script>'
    )
    script = """async ([task, client, url, ...rest]) => {
      const driver = await import("/browser.mjs");
      return driver[task](driver.clients[client](url), ...rest);
    }"""
    with serving(modules) as url:
        page.goto(url)
        yield lambda task, client, *rest: page.evaluate(script, [task, client, server.url, *rest])


def moves(server, transport):
    return sum(
        server.metric("pinnacolo_requests_total", transport=transport, method=method)
        for method in ("ApplyAction", "PlayBot")
    )


@pytest.mark.parametrize("client", CLIENTS)
def test_a_page_plays_a_game_and_reads_a_refusal(in_browser, server, client):
    (line,) = score_sheet_without_a_client(server)
    before = moves(server, CLIENTS[client])
    scores, refusal = in_browser("play", client, START)
    assert scores == [player["score"] for player in line["players"]]
    assert refusal["reason"] == "GAME_OVER"
    assert refusal["requestId"] == refusal["metadata"]["requestId"] != ""
    assert moves(server, CLIENTS[client]) - before > 24
