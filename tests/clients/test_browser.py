"""Whole games in Chromium, from a page on another origin."""

import json
import shutil
from itertools import cycle

import pytest
from google.protobuf.json_format import ParseDict

from pinnacolo.v1 import engine_pb2 as pb
from tests.clients import projects
from tests.clients.games import START, move, score_sheet_without_a_client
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
    "connect": "connect",
    "stock connect": "connect",
    "stock connect-json": "connect",
    "stock grpc-web": "grpc-web",
}


@pytest.fixture(scope="module")
def in_browser(installed, server, browser):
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
    with serving(modules) as url, browser.new_page() as page:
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


def test_one_game_hops_across_all_four_protocols(in_browser, server, remotes):
    grpc = remotes("python")
    grpc.connect(server)
    start = grpc.call("NewGame", **START)
    state, token = start.game.state, start.tokens.host
    hops = {"rest": "rest", "connect": "stock connect", "grpc-web": "stock grpc-web", "grpc": None}
    before = {transport: moves(server, transport) for transport in hops}

    for client in cycle(hops.values()):
        game = grpc.call("GetGame", state=state, token=token).game
        if game.table.phase == pb.PHASE_OVER:
            break
        state = in_browser("hop", client, state, token) if client else move(grpc, game, token).state

    made = [moves(server, transport) - before[transport] for transport in hops]
    assert min(made) >= max(made) - 1 > 0
    (line,) = score_sheet_without_a_client(server)
    assert list(game.table.score_sheet) == [ParseDict(line, pb.ScoreLine())]
