"""When the server or the browser's storage lets the table down, the game goes on."""

import json
import os
import subprocess

import pytest
from playwright.sync_api import expect

from tests.support.server import Server, new_key
from tests.web.games import stacked
from tests.web.visitor import alert

API_KEY = "a-key-that-only-this-test-knows"


def test_a_missing_api_key_is_asked_for_and_never_shown(visit, tmp_path):
    keys = tmp_path / "api-keys"
    keys.write_text(API_KEY)
    with Server("--api-key-file", keys) as server:
        me = visit(at=server, calls_fail=True)
        message = "needs an API key"
        for key in ("wrong", "chiave ♠", f" {API_KEY} "):
            alert(me).to_contain_text(message)
            me.page.get_by_label("API key").fill(key)
            me.press("Try again")
            message = "did not accept that API key"
        assert len(me.cards("my-hand")) == 12
        expect(me.reload()["#trouble"]).to_be_hidden()

        assert API_KEY not in me.page.content() + me.page.evaluate("JSON.stringify(localStorage)")
        command, env = me["#curl"].text_content(), os.environ | {"API_KEY": API_KEY}
        done = subprocess.run(command, shell=True, env=env, capture_output=True, timeout=60)
        assert json.loads(done.stdout)["game"]["hands"][0]["cards"] == me.cards("my-hand")


def test_a_server_that_goes_down_and_comes_back_and_then_loses_its_key(visit):
    with Server() as server:
        me = visit(stacked(), server, calls_fail=True)
        server.kill()
        alert(me.choose("play AH")).to_contain_text("not answering")
        alert(me.press("Try again")).to_contain_text("not answering")
        server.start()
        before = me.press("Try again").check()
        assert before["lastTrick"]["cards"][0] == "AH"
        record = me.ask("export", token="host")["record"]

        server.kill()
        assert me.save()["record"] == record
        server.key_file.write_text(new_key())
        server.start()
        alert(me.reload()).to_contain_text("no longer has the key")
        assert me.save()["record"] == record
        after = me.press("Restore the game").check()
        assert after | {"gameId": ""} == before | {"gameId": ""}


def test_a_game_can_be_saved_when_the_page_loads_and_the_api_does_not(visit):
    me = visit(stacked(), calls_fail=True).choose("play AH")
    record = me.ask("export", token="host")["record"]
    me.page.route("**/v1/*", lambda route: route.abort())
    alert(me.reload()).to_contain_text("not answering")
    assert me.save()["record"] == record


@pytest.mark.parametrize(
    ("reply", "message"),
    [
        ({"status": 502, "body": "<h1>Bad gateway</h1>"}, "not answering"),
        ({"status": 429, "json": {"error": {"details": [{"reason": "OVERLOADED"}]}}}, "busy"),
    ],
)
def test_a_turn_that_fails_can_be_tried_again(visit, reply, message):
    me = visit(stacked(), calls_fail=True)
    me.page.route("**/games:apply", lambda route: route.fulfill(**reply), times=1)
    alert(me.choose("play AH")).to_contain_text(message)
    assert me.press("Try again").check()["turn"] == 2


def store(me, **values):
    # As the page goes, so that the table cannot store over them.
    spoil = """(values) => addEventListener("pagehide", () => {
        for (const name in values) localStorage[`pinnacolo.${name}`] = values[name];
    })"""
    me.page.evaluate(spoil, values)
    return me.reload()


def test_junk_in_storage_gives_a_new_game_and_says_so(visit):
    me = visit(stacked())
    for junk in ("{", "null", '"fr"', '{"state": 1, "tokens": []}'):
        store(me, game=junk, level=junk, strength=junk, language=junk, pace=junk)
        alert(me).to_contain_text("could not be read")
        assert me.check()["trick"] == 1


def test_a_damaged_state_can_be_left_for_a_new_game(visit):
    me = visit(stacked(), calls_fail=True)
    store(me, game=json.dumps({"state": "damaged", "tokens": me.stored()["tokens"]}))
    alert(me).to_contain_text("damaged")
    expect(me["#restore"]).to_be_hidden()
    me.new_game().check()
    expect(me["#trouble"]).to_be_hidden()


def test_without_storage_the_table_warns_and_plays(visit):
    refuse = """for (const shelf of ["localStorage", "sessionStorage"]) {
        Object.defineProperty(window, shelf, { get() { throw new DOMException("no"); } });
    }"""
    me = visit(script=refuse).answer("Play")
    alert(me).to_contain_text("will not store the game")
    assert me.load(stacked()).choose("play AH", "exchange 9H").cards("turn-up") == ["9H"]
