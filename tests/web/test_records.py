"""Saving and loading a record, and the drawer's curl command."""

import json
import subprocess

from playwright.sync_api import expect

from tests.web.games import MINE, stacked
from tests.web.visitor import alert


def test_a_saved_game_loads_in_another_browser(visit):
    me = visit(stacked()).choose("play AH", "exchange 9H")
    saved = me.save()
    assert saved["record"] == me.ask("export", token="host")["record"]

    other = visit(stacked()).load(saved)
    assert other.check() | {"gameId": ""} == me.check() | {"gameId": ""}
    assert "exchange 9H" in other.press("Undo").offered()


def test_a_saved_game_keeps_its_opponent(visit):
    me = visit(stacked()).new_game(strength=100).choose(None)
    saved = me.save()
    assert me.new_game(strength=20).load(saved).check()["players"][1]["botStrength"] == 100
    assert me.load(saved["record"]).check()["players"][1]["botStrength"] == 20


def test_a_file_may_seat_the_player_second(visit):
    me = visit(stacked()).load({"record": stacked(), "bots": [{"seat": 1}]})
    assert me.choose(None).check()["players"][0]["bot"] == "BOT_LEVEL_NORMAL"
    assert me.press("Undo").reload().check()["turn"] == 1


def test_a_record_loads_however_it_was_written(visit):
    me, record = visit(stacked()), stacked()
    record["setup"]["seed"] = "caffè ♠"
    text = json.dumps(record, indent=2, ensure_ascii=False).replace("\n", "\r\n")
    files = [
        (mark + text).encode(encoding)
        for mark in ("", "\ufeff")
        for encoding in ("utf-8", "utf-16-le", "utf-16-be")
    ]
    for file in [*files, {"record": record, "position": {}}]:
        before = me.table()["gameId"]
        assert me.load(file).table()["gameId"] != before
        assert me.cards("my-hand") == MINE
        assert me.ask("export", token="host")["record"]["setup"]["seed"] == "caffè ♠"


def test_a_bad_file_is_named_and_the_game_is_kept(visit):
    me = visit(stacked(), calls_fail=True).choose("play AH")
    before = me.check()
    junk = [b"", b"\x89PNG\r\n\x00\xff", b"{", b"null", b"[]", b"{}", b"7", b"[" * 100_000]
    files = [(file, "not a game record") for file in junk] + [
        ('{"setup": {"seed": "caffè"}}'.encode("cp1252"), "not a game record"),
        (b" " * 5_000_000, "too large"),
        ({"setup": {"seed": "x" * 3_000_000}}, "too large"),
        (stacked() | {"actions": [{"action": "play 9C"}]}, "cannot be played through"),
        ({"setup": {"<img src=x>": 1}}, "“Last API call” says why"),
    ]
    for file, message in files:
        alert(me.load(file)).to_contain_text(message)
        expect(me["#retry"]).to_be_hidden()
        assert me.check() == before
    expect(me["#reply"]).to_contain_text("<img src=x>")
    expect(me.press("Close")["#trouble"]).to_be_hidden()
    me.choose("exchange 9H").check()


def copy_and_run(me):
    me.context.grant_permissions(["clipboard-read", "clipboard-write"])
    me["#drawer summary"].click()
    expect(me.press("Copy as curl")["#copied"]).to_have_text("Copied.")
    command = me.page.evaluate("navigator.clipboard.readText()")
    done = subprocess.run(command, shell=True, capture_output=True, check=True, timeout=60)
    return json.loads(done.stdout)


def test_the_copied_command_gives_the_reply_in_the_drawer(visit):
    me = visit(stacked()).choose("play AH", "exchange 9H")
    reply, shown = copy_and_run(me), json.loads(me["#reply"].inner_text())
    assert reply["events"][0]["disExchanged"]["taken"] == "AH"
    assert (reply["events"], reply["game"]["table"]) == (shown["events"], shown["game"]["table"])


def test_the_shell_leaves_the_commands_text_alone(visit):
    field = "it's $HOME `echo` !"
    me = visit(stacked(), calls_fail=True).load({"setup": {field: 1}})
    message = copy_and_run(me)["error"]["message"]
    assert field in message
    assert message == json.loads(me["#reply"].inner_text())["error"]["message"]
